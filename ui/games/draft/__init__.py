"""Draft League in the window: its cards, the draft room, the table and leagues."""
