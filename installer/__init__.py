"""Builds the stand-alone program. `./run package` runs it."""
