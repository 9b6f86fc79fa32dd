"""The sounds of the park, and the announcer's voice. No device or library means silence."""
