"""Commons Baseball in Practice."""
