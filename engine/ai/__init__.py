"""Computer play that suits any game."""
