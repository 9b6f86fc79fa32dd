"""Commons cards, whole, as records and saves hold them."""

import re
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from engine.core.teams import check_name

Rank = Annotated[int, Meta(ge=1, le=10)]
Threshold = str | None  # four die faces, such as "4535", or None if no roll reaches it

_FOUR_FACES: Final = re.compile("[1-6]{4}")


def _check_thresholds(*thresholds: Threshold) -> None:
    for threshold in thresholds:
        if threshold is not None and not _FOUR_FACES.fullmatch(threshold):
            raise ValueError(f"a threshold is four die faces, 1111 to 6666, not {threshold[:12]!r}")


class Card(Struct, frozen=True, kw_only=True, cache_hash=True):
    """What a batter's card and a pitcher's have in common."""

    name: str
    rank: Rank
    # The rest is for show and for telling namesakes apart; play never depends on it.
    season: int | None = None
    team: str = ""
    player_id: str = ""

    def __post_init__(self) -> None:
        for text in (self.name, self.team, self.player_id):
            check_name(text)
        if not self.name.strip():
            raise ValueError("a card needs a name")


class BatterCard(Card, frozen=True, kw_only=True):
    """A batter, with the lowest roll that earns each hit and a steal."""

    bats: Literal["L", "R", "B"]
    traded: bool = False
    single: Threshold
    double: Threshold
    triple: Threshold
    homer: Threshold
    steal: Threshold = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_thresholds(self.single, self.double, self.triple, self.homer, self.steal)

    @property
    def hits(self) -> tuple[Threshold, ...]:
        """From single to home run, with None for a hit that a better one leaves no roll for."""
        starts = (self.single, self.double, self.triple, self.homer)
        return tuple(None if at in starts[n + 1 :] else at for n, at in enumerate(starts))


class Column(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A pitcher's thresholds against batters of one hand."""

    out: Threshold = None
    hit: Threshold = None

    def __post_init__(self) -> None:
        _check_thresholds(self.out, self.hit)


class PitcherCard(Card, frozen=True, kw_only=True):
    """A pitcher, with his thresholds for a walk, an out and a hit."""

    throws: Literal["L", "R"]
    walk: Threshold
    vs_left: Column
    vs_right: Column

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_thresholds(self.walk)

    def faces_left(self, batter: BatterCard) -> bool:
        """A switch hitter bats opposite to the pitcher's arm."""
        return batter.bats == "L" or (batter.bats == "B" and self.throws == "R")
