"""The entry point and command line, which wire the rest together."""
