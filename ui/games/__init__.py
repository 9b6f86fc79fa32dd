"""Each game's own controls and pictures."""
