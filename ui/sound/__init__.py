"""Sound, all of it synthesised. No device or library means silence."""
