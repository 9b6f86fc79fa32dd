"""The deck builder: the shelf of decks, and making, importing and printing one."""
