"""Commons cards as vectors: one painter serves the table, the deck builder and the printer."""
