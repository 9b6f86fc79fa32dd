"""The cards that a household owns."""
