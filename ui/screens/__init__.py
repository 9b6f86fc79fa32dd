"""The screens that all the games share."""
