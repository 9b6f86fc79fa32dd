"""What is shown of a finished game: the winners, the best plays and the story."""
