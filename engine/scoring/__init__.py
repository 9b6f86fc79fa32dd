"""One scorebook, folded from events, and the reports that read it."""
