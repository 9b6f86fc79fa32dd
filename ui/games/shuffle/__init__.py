"""Baseball Shuffle at the table."""
