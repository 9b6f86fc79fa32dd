"""What a collector prints to play Commons at a real table. Each is a `Printout`."""
