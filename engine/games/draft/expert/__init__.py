"""The chance to win, for the coach and for Expert."""
