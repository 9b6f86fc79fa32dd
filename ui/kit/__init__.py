"""Ordinary widgets, and their theme."""
