"""The park between steps: all that it needs to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.core.bases import Bases, runners
from engine.core.events import HOME_PLATE
from engine.core.teams import Player, Side
from ui.art.looks import Look
from ui.table.plan.ground import CATCHER, PITCHER, SHORTSTOP, Spot


class Wait(Enum):
    """How a play stands frozen while a roll or a call is waited for."""

    NOTHING = auto()
    PITCHED = auto()  # the ball is on its way to the plate
    BUNT = auto()  # the batter has squared round
    CONTACT = auto()  # the ball has just left the bat
    TO_FIELDER = auto()  # it is on its way to a fielder
    TO_GAP = auto()  # it is on its way to where nobody is
    RELAY = auto()  # after a hit the cut-off man has it, and a runner may go on
    SENT = auto()  # and one has
    STEAL = auto()
    TAG_UP = auto()  # a fly has been caught, and every runner is off
    LOOSE_BALL = auto()  # a pitch has got past the catcher, and every runner is off


class Pending(NamedTuple):
    """A play that has begun, and is not yet decided."""

    wait: Wait = Wait.NOTHING
    base: int = 0  # that a stealing or sent runner has left; the lead runner's if 0
    fielder: int = 0  # where the game has named one


class Fielder(NamedTuple):
    """Where one of the nine is stationed, and whether he is picked out."""

    place: Spot
    name: str = ""
    lit: bool = False


class Ending(NamedTuple):
    """How the game finished. With no winner, both sides take the field."""

    winner: Side | None
    cup: bool = False


class Contact(Enum):
    """How well the dice say that the ball was struck, where a game's chart has such shades."""

    UNSAID = auto()
    FEEBLE = auto()
    ORDINARY = auto()
    ROBBED = auto()  # all but a hit


class Ballplayers(NamedTuple):
    """A side's ballplayers by name: enough to fill the field, with some over for the bench."""

    names: tuple[str, ...]
    batters: int  # so many of the first take turns at bat
    people: frozenset[str]  # those who are at the table
    pitcher: str
    coach: Look


class Snapshot(NamedTuple):
    """All that the park shows of a game's state."""

    batting: Side
    bases: Bases
    batter: Player | None
    fielders: Mapping[int, Fielder]
    squads: Sequence[Ballplayers]
    look_of: Callable[[str], Look]
    pending: Pending = Pending()
    ending: Ending | None = None
    whim: int = 0  # for choices that must come out the same on every step of one play
    tense: bool = False

    @property
    def running(self) -> list[int]:
        """The bases whose runners are on their way to the next."""
        wait, base, _ = self.pending
        taken = [base for base, _ in runners(self.bases)]
        if wait in (Wait.STEAL, Wait.SENT):
            return [base] if base else taken[:1]
        return taken if wait in (Wait.TAG_UP, Wait.LOOSE_BALL) else []

    @property
    def ball_is_for(self) -> int:
        """The fielder who has the ball, or is about to."""
        match self.pending.wait:
            case Wait.TO_FIELDER | Wait.TAG_UP:
                return self.pending.fielder or (7, 9)[self.whim % 2]
            case Wait.RELAY | Wait.SENT:
                return SHORTSTOP
            case Wait.STEAL:
                return PITCHER if self.running == [HOME_PLATE - 1] else CATCHER
            case Wait.LOOSE_BALL:
                return CATCHER
        return PITCHER
