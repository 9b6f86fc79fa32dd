"""Picking eighteen, and their order, from all of a real club's players."""
