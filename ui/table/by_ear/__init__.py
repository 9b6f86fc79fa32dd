"""Playing by ear: the announcer, its keys, and the game read line by line."""
