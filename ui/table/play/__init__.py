"""The session, the turn and every action. It draws nothing."""
