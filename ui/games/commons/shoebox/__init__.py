"""The shoebox's own screens."""
