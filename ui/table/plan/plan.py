"""A plan: everybody's track through one step, with the sounds and effects along the way."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from engine.core.teams import AWAY, Side
from ui.sound.cues import Noise
from ui.table.plan.ground import Spot
from ui.table.plan.tracks import EASE, BallTrack, Track


class Show(Enum):
    """Things that appear for a moment."""

    ZONE = auto()
    BALL = auto()
    STRIKE = auto()
    OUT = auto()
    SAFE = auto()
    RUN = auto()
    FOUL = auto()
    ERROR = auto()
    BALK = auto()
    WILD_PITCH = auto()
    IMPACT = auto()
    DUST = auto()
    DROPPED_BAT = auto()
    INTO_THE_SEATS = auto()
    FIREWORK = auto()
    CONFETTI = auto()
    OVATION = auto()
    CALL_UP = auto()
    GRAND_SLAM = auto()
    COMEBACK = auto()
    WINNERS = auto()
    WALK_OFF = auto()
    CHAMPIONS = auto()


class Effect(NamedTuple):
    """One showing, at a place and for a side where those matter."""

    show: Show
    start: float
    seconds: float
    spot: Spot = 0j
    height: float = 0
    side: Side = AWAY
    follows: Track | None = None  # in place of a spot
    marks: int = 1  # how many balls, or strikes, that makes


class Prop(Enum):
    """Something that turns up unexpectedly. It is seen only while it is on its track."""

    DOG = auto()
    DOG_WITH_BALL = auto()
    PIGEON = auto()
    CAP = auto()


@dataclass
class Plan:
    """One step, acted out. Times are in seconds at normal speed, from the start of the step."""

    ball: BallTrack
    pawns: list[Track]
    moment: float = 0  # at which the eye knows the result, and so it may be told
    sounds: list[tuple[float, Noise, Spot | None]] = field(default_factory=list)  # see `cues_of`
    effects: list[Effect] = field(default_factory=list)
    runs: list[float] = field(default_factory=list)  # when each crosses the plate, in order
    close_plays: list[tuple[float, Spot]] = field(default_factory=list)  # every try at a tag
    props: list[tuple[Prop, Track]] = field(default_factory=list)
    # Those on their way to the bench or out of the park, for whom the game does not wait.
    stragglers: list[Track] = field(default_factory=list)
    meetings: Iterator[None] = field(default_factory=lambda: iter(()))  # see `keep_apart`

    @property
    def seconds(self) -> float:
        """Until the next roll may be asked for."""
        ends = (pawn.end for pawn in self.pawns if pawn not in self.stragglers)
        return max(self.moment, self.ball.end, *self.runs, *ends)

    @property
    def cleared(self) -> float:
        """When the last of them all has come to rest."""
        others = (*self.stragglers, *(track for _, track in self.props))
        return max([self.seconds, *(track.end for track in others)]) + 2 * EASE

    def keep_apart(self, most: int | None = None) -> None:
        """See to so many of the places where two would meet, or to all.

        A change of sides has too many to hold up a press for, so the board does a few each frame.
        """
        deque(islice(self.meetings, most), maxlen=0)

    def cut_effects_short(self) -> None:
        """So that none keeps the next roll waiting."""
        end = self.seconds
        self.effects = [e._replace(seconds=min(e.seconds, end - e.start)) for e in self.effects]
