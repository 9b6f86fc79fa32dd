"""The coach: odds and hints during a game, and the review after it."""
