"""Who played, and what it all adds up to."""
