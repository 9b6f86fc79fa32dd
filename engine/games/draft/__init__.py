"""Draft League: real player-seasons, drafted under a cap and played with a d100."""
