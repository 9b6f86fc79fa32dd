"""Series, cups and leagues, of any game."""
