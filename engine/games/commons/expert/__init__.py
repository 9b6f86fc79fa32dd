"""The Commons Expert: a solved game between ordinary players, and a search with the real ones."""
