"""What a call gains against what it gives up, in points: chances to win, out of 100."""

from typing import Final, NamedTuple

from engine.core.words import many

SLIGHT: Final = 0.0005  # any less is told as nothing


class Spending(NamedTuple):
    """A card or a do-over that may be spent. Both figures are against throwing it away."""

    now: float
    kept: float

    def words(self, thing: str) -> str:
        """`thing` is such as "the card"."""
        now, kept = points(self.now), points(self.kept)
        return f"Used now, {thing} gains {now}. Kept, it is worth {kept}."


class Gamble(NamedTuple):
    """A runner's try for a base. Both figures are against his staying where he is."""

    if_safe: float
    if_out: float

    @property
    def words(self) -> str:
        return f"Safe gains {points(self.if_safe)}, and out loses {points(-self.if_out)}."


def points(share: float) -> str:
    """Small ones have a decimal place, and the least is "nothing"."""
    if (figure := round(100 * share, 1)) <= 0:
        return "nothing"
    if figure >= 10 or figure.is_integer():
        return many(round(figure), "point")
    return f"{figure} points"
