"""Jointed ballplayers, put together from the parts in assets/art/people."""
