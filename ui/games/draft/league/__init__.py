"""What Draft League adds to the competition screens."""
