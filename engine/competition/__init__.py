"""Many games between the same teams, whichever game they play."""
