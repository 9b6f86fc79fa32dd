"""Rules, scoring and computer players. No Qt and no SQL."""
