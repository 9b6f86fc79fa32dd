"""Practice: lessons, puzzles and last chances, each played on the real table."""
