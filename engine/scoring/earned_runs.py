"""Which runs are earned: Official Rule 9.16, which plays the half-inning again without errors."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Final, Generic, TypeVar

from engine.core.events import BATTERS_BOX, FREE_PASSES, HIT_BASES, HOME_PLATE, Play, PlayKind
from engine.core.innings import OUTS_PER_HALF
from engine.core.teams import Player

Trip = TypeVar("Trip", bound=Hashable)  # one batter's way round the bases

# When one runner moves up on these, or on a fly, so would any other.
_MOVES_EVERYONE: Final = {PlayKind.BALK, PlayKind.WILD_PITCH, PlayKind.SACRIFICE_BUNT}


class ErrorlessHalf(Generic[Trip]):
    """A half-inning as it would have gone, from its first error on.

    A runner who has really scored may still be on base here, and his run is earned only when a
    later play brings him home. In doubt, he holds.
    """

    def __init__(self, bases: Mapping[Trip, int], pitchers: Iterable[Player]) -> None:
        self._bases = dict(bases)  # lead runner first
        self._outs_missed = dict.fromkeys(pitchers, 0)  # since each came in
        # Each runner who would have been out, with the pitchers who have the credit for it.
        self._reprieved: dict[Trip, list[Player]] = {}

    def enter(self, play: Play, trips: Mapping[Player, Trip]) -> list[Trip]:
        """Those whom this play would have brought home."""
        self._outs_missed.setdefault(play.pitcher, 0)
        last = play.moves[-1]
        batter = trips[last.runner] if play.ends_turn and not last.out else None
        if play.kind is PlayKind.ERROR:
            self._reprieved[trips[play.batter]] = list(self._outs_missed)
            self._outs_missed = {pitcher: outs + 1 for pitcher, outs in self._outs_missed.items()}
            return []
        for trip in (trips[move.runner] for move in play.moves if move.out):
            self._bases.pop(trip, None)
            credited = self._reprieved.pop(trip, [])
            if credited and batter is not None and play.kind is PlayKind.FIELDERS_CHOICE:
                self._reprieved[batter], batter = credited, None
            else:
                for pitcher in credited:  # one man cannot be out twice
                    self._outs_missed[pitcher] -= 1
        if play.kind not in FREE_PASSES:
            self._advance(play, trips)
        if batter is not None:
            self._push(batter, last.end - last.on_error)
        home = [trip for trip, base in self._bases.items() if base == HOME_PLATE]
        self._bases = {trip: base for trip, base in self._bases.items() if base < HOME_PLATE}
        return home

    def over_for(self, pitcher: Player, outs: int) -> bool:
        """Whether the outs missed behind him would have ended it, with so many really made."""
        missed = self._outs_missed[pitcher]
        return missed > 0 and outs + missed >= OUTS_PER_HALF

    def over_for_team(self, outs: int) -> bool:
        """Whether all the outs missed would have ended it, whoever was pitching."""
        return any(self.over_for(pitcher, outs) for pitcher in self._outs_missed)

    def _advance(self, play: Play, trips: Mapping[Player, Trip]) -> None:
        """Each goes as far as he really did, or as the play takes anyone, but passes nobody."""
        gains = {trips[m.runner]: m.end - m.start - m.on_error for m in play.moves if not m.out}
        shared = play.kind in _MOVES_EVERYONE or play.flight == "fly"
        anyones = HIT_BASES.get(play.kind, int(shared and any(gains.values())))
        furthest = HOME_PLATE
        for trip, base in self._bases.items():
            gain = max(gains.get(trip, anyones), HIT_BASES.get(play.kind, 0))
            self._bases[trip] = end = min(base + gain, furthest)
            furthest = end - (end < HOME_PLATE)

    def _push(self, batter: Trip, base: int) -> None:
        self._bases[batter] = BATTERS_BOX
        for trip in reversed(self._bases):
            self._bases[trip] = max(self._bases[trip], base)
            base = min(self._bases[trip] + 1, HOME_PLATE)
