"""Baseball Shuffle, in which dice are flicked across a table."""
