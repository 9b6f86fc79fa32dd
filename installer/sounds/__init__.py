"""Makes the files in assets/sounds. `./run sounds` runs it, with tools that players never need."""
