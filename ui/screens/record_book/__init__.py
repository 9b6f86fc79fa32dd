"""The family's record book."""
