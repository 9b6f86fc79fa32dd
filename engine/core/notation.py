"""What a game adds to its score sheet."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Final, NamedTuple

from engine.core.events import HITS, Flight, PitchCall, PlayKind, Step
from engine.core.teams import Player, Side

USUAL_PLAYS: Final = (*HITS, PlayKind.OUT)


class Symbol(NamedTuple):
    """Letters on a score sheet, and their line in its key."""

    letters: str
    meaning: str


class MarginChart(NamedTuple):
    """A chart to play from, for the margin of a blank sheet."""

    title: str
    rows: Sequence[tuple[str, str]]  # each a roll and its result


class Notation:
    """A game's own part of a score sheet, for one set-up. A game overrides what it has."""

    # What the game can make, and so what its key lists.
    plays: Collection[PlayKind] = USUAL_PLAYS
    flights: Collection[Flight] = ()
    pitches: Collection[PitchCall] = ()
    names_fielders = False
    pinch_hits = False
    extra_base = Symbol("XB", "extra base tried")
    abbreviations: Sequence[Symbol] = ()  # for the key, beyond those of plays and calls
    has_deck = False  # `batters` come up in their order, once each

    calls: ClassVar[Mapping[str, Symbol]] = {}  # the answers that are marked in a batter's box

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    def open_calls(self) -> Collection[Symbol]:
        """Those of `calls` that this set-up allows."""
        return self.calls.values()

    def batters(self, side: Side) -> Sequence[Player]:
        """Those who may bat, as far as is known before the game."""
        return tuple(self.rules.lineup(side))

    def pitchers(self, side: Side) -> Sequence[Player]:
        return ()

    def positions(self, side: Side) -> Sequence[str]:
        """Where each of the line-up plays, as "C", "1B", "OF" or "DH", if the game says."""
        return ()

    def about_batter(self, side: Side, batter: Player) -> str:
        """A few letters to print by his name."""
        return ""

    def about_pitcher(self, side: Side, pitcher: Player) -> str:
        return ""

    def rolled(self, steps: Sequence[Step]) -> str:
        """In a few letters, from the steps of one batter's turn that were left to chance."""
        return " ".join(step.answer for step in steps[-1:])

    def tokens(self, side: Side) -> Mapping[str, int]:
        """What a side has to spend, for ticking off on a blank sheet."""
        return {}

    def charts(self, side: Side) -> Sequence[MarginChart]:
        return ()
