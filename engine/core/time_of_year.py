"""The clock by which a real player joins and leaves a club."""

from typing import Final

WHOLE_SEASON: Final = 1000  # a time of year is counted in thousandths
