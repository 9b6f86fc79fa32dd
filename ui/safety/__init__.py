"""Keeping games safe from bad disks, bad files and our own mistakes."""
