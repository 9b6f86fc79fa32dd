"""Measurements of speed and strength: `./run bench`."""
