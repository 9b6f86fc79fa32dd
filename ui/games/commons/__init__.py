"""Commons Baseball on screen and on paper."""
