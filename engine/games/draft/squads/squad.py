"""All who play for a club in a real season. It is stored whole, so it never needs the library."""

from math import ceil
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.core.time_of_year import WHOLE_SEASON
from engine.games.draft.cards import formula
from engine.games.draft.cards.card import HitterCard, PitcherCard, Role
from engine.games.draft.club import Club

LAST_MOMENT: Final = WHOLE_SEASON - 1  # the time of year of the playoffs
_ALL_YEAR: Final = ((0, WHOLE_SEASON),)


class _Man(Struct, frozen=True, kw_only=True, gc=False):
    """What a squad's hitters and pitchers share."""

    stays: tuple[tuple[int, int], ...]  # as a library `Member`'s

    def is_here(self, time: int) -> bool:
        return self.stays == _ALL_YEAR or any(came <= time < left for came, left in self.stays)

    def share_gone(self, time: int) -> float:
        """How much of his stay with the club is over by that time of year."""
        if self.stays == _ALL_YEAR:
            return time / WHOLE_SEASON
        gone = whole = 0
        for came, left in self.stays:
            gone += max(0, min(time, left) - came)
            whole += left - came
        return gone / whole if whole else 0


class SquadHitter(_Man, frozen=True, kw_only=True):
    """A hitter, and how much he really played."""

    card: HitterCard
    turns: float  # his plate appearances, less those that are pooled in the pitcher's spot
    games_at: tuple[int, ...]  # each of his card's positions


class SquadPitcher(_Man, frozen=True, kw_only=True):
    """A pitcher, and how many batters he really faced in a start and in relief."""

    card: PitcherCard  # as a starter
    start_length: float
    relief_length: float

    @property
    def relief_games(self) -> int:
        return self.card.real.games - self.card.real.starts

    def in_role(self, role: Role) -> PitcherCard:
        if role == "SP":
            return self.card
        runs = formula.in_relief(self.card.runs_plus)
        return replace(
            self.card,
            role=role,
            finishes_under=0,
            stamina=formula.stamina(role, ceil(self.relief_length)),
            runs_plus=round(runs, 1),
            price=formula.price(role, runs),
        )


class Chosen(Struct, frozen=True):
    """The eighteen that a manager has picked for one fixture."""

    fixture: int
    club: Club
    lineup_stands: bool = False  # for later games too, while all nine are with the club


class Squad(Struct, frozen=True, kw_only=True):
    """Each card's `number` is its place here, from 1. The pitcher's spot follows the hitters."""

    hitters: tuple[SquadHitter, ...]
    pitchers: tuple[SquadPitcher, ...]
    pitchers_spot: HitterCard | None  # none in a league with the designated hitter
    chosen: Chosen | None = None

    @property
    def hitters_cards(self) -> list[HitterCard]:
        cards = [man.card for man in self.hitters]
        return [*cards, self.pitchers_spot] if self.pitchers_spot else cards

    @property
    def pitchers_cards(self) -> list[PitcherCard]:
        """Each in the role that he mostly had."""
        return [
            man.in_role("RP" if man.relief_games > man.card.real.starts else "SP")
            for man in self.pitchers
        ]
