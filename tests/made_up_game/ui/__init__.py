"""Porch Ball in the window."""
