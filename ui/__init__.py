"""The window, and everything that is drawn or printed."""
