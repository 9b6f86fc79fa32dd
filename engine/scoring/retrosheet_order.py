"""A side fitted into Retrosheet's nine slots, with somebody at every fielding position."""

from collections.abc import Collection, Sequence
from typing import Final

from engine.core.teams import Player
from engine.scoring.scorebook import TeamBook

SLOTS: Final = 9
PITCHER, DESIGNATED_HITTER, PINCH_HITTER, PINCH_RUNNER = 1, 10, 11, 12

_FIELD: Final = range(2, 10)
_NUMBERS: Final = {"C": 2, "1B": 3, "2B": 4, "3B": 5, "SS": 6, "LF": 7, "CF": 8, "RF": 9, "DH": 10}
_OUTFIELD: Final = ("LF", "CF", "RF")


class Order:
    """Readers insist that the fielders be in the batting order, but not every game places them.

    Without `positions`, slots to spare go to stand-ins, who share the field. With none to spare,
    positions go to the batters by slot, as a matter of form, and no play is credited to them.
    """

    def __init__(self, team: TeamBook, lineup: Sequence[Player], positions: Sequence[str]) -> None:
        boxes = team.boxes
        first_up = dict.fromkeys(box.batted_for or box.play.batter for box in boxes)
        self.slots = list(lineup or first_up)[:SLOTS]
        # Somebody who is run for may bat again while his runner still holds his slot.
        runners = {box.pinch_runner for box in boxes if box.pinch_runner}
        self._batters = min(len(self.slots) + len(runners), SLOTS)
        self._regulars = {*lineup, *first_up, *(box.play.batter for box in boxes)}
        self.slots += [Player(-1 - n, "Unknown fielder") for n in range(len(self.slots), SLOTS)]
        fielding = range(self._batters if self.has_stand_ins else 0, SLOTS)
        self.positions = [[DESIGNATED_HITTER] for _ in self.slots]
        for turn, slot in enumerate(fielding[: len(_FIELD)]):
            self.positions[slot] = list(_FIELD[turn :: len(fielding)])
        if positions:
            outfield = (field for field in _OUTFIELD if field not in positions)
            self.positions = [[_NUMBERS[next(outfield) if p == "OF" else p]] for p in positions]
        self.due = 0
        self.pinched: set[int] = set()  # slots whose holders have yet to take the field

    @property
    def has_stand_ins(self) -> bool:
        return self._batters < SLOTS

    def slot_for_newcomer(self, on_base: Collection[Player]) -> int:
        """The next whose holder is not on base, sparing the regular batters if it can."""
        slots = [(self.due + later) % self._batters for later in range(self._batters)]
        return min(slots, key=lambda n: (self.slots[n] in on_base, self.slots[n] in self._regulars))

    def put(self, batter: Player, slot: int, pinch: bool) -> None:
        self.slots[slot] = batter
        self.pinched = self.pinched | {slot} if pinch else self.pinched - {slot}
