"""Building a club under the cap, in turns or freely."""
