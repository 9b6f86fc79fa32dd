"""Porch Ball, a made-up game with one die."""
