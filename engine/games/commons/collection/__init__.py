"""A collector's side of Commons: making cards, finding them, and building decks."""
