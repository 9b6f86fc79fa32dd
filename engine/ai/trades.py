"""What a call gains against what it gives up, in points: chances to win, out of 100."""

from typing import NamedTuple

from engine.core.words import many


class Spending(NamedTuple):
    """A card or a do-over that may be spent. Both figures are against throwing it away."""

    now: float
    kept: float

    def words(self, thing: str) -> str:
        """`thing` is such as "the card"."""
        return f"Used now, {thing} wins you {points(self.now)}. Kept, it is worth {_kept(self)}."


class Gamble(NamedTuple):
    """A runner's try for a base. Both figures are against his staying where he is."""

    if_safe: float
    if_out: float

    @property
    def words(self) -> str:
        return f"Safe wins you {points(self.if_safe)}, and out loses you {points(-self.if_out)}."


def points(share: float) -> str:
    """Small ones have a decimal place, and none is less than nothing."""
    figure = round(100 * max(share, 0.0), 1)
    if figure >= 10 or figure.is_integer():
        return many(round(figure), "point")
    return f"{figure} points"


def _kept(spending: Spending) -> str:
    return points(spending.kept) if spending.kept >= 0.0005 else "nothing"
