"""Score sheets, filled and blank."""
