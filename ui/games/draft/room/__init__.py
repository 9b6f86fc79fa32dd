"""The draft room: starting a draft, picking in turn, and taking the clubs to a game."""
