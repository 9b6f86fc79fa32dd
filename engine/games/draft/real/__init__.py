"""Real clubs, and real seasons played again."""
