"""Lessons, puzzles and last chances: what a game declares, and what is done with it."""
