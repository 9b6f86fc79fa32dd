"""A season: clubs, fixtures, results, and all that is derived from them."""
