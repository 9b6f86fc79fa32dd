"""What lies over the board: the score, prompt, calls, cards, log and coach."""
