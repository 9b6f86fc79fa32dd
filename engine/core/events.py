"""What a step makes happen. Events are all that the scorebook and the animation see."""

from enum import StrEnum
from typing import Final, Literal

from msgspec import Struct

from engine.core.teams import Player, Side

BATTERS_BOX: Final = 0
HOME_PLATE: Final = 4


class PlayKind(StrEnum):
    """How a play is scored."""

    SINGLE = "single"
    DOUBLE = "double"
    TRIPLE = "triple"
    HOME_RUN = "home-run"
    WALK = "walk"
    INTENTIONAL_WALK = "intentional-walk"
    HIT_BY_PITCH = "hit-by-pitch"
    ERROR = "error"
    FIELDERS_CHOICE = "fielders-choice"
    OUT = "out"
    STRIKEOUT = "strikeout"
    DOUBLE_PLAY = "double-play"
    SACRIFICE_FLY = "sacrifice-fly"
    SACRIFICE_BUNT = "sacrifice-bunt"
    STOLEN_BASE = "stolen-base"
    CAUGHT_STEALING = "caught-stealing"
    BALK = "balk"
    WILD_PITCH = "wild-pitch"
    OUT_ADVANCING = "out-advancing"  # how a wild pitch is scored if nobody gains by it
    EXTRA_BASE = "extra-base"  # a runner goes on after a hit, and is scored as part of it


HITS: Final = (PlayKind.SINGLE, PlayKind.DOUBLE, PlayKind.TRIPLE, PlayKind.HOME_RUN)
HIT_BASES: Final = {kind: bases for bases, kind in enumerate(HITS, 1)}
FREE_PASSES: Final = (PlayKind.WALK, PlayKind.INTENTIONAL_WALK, PlayKind.HIT_BY_PITCH)

Flight = Literal["", "grounder", "fly", "liner", "bunt"]
PitchCall = Literal["ball", "strike", "foul", "contact"]


class Move(Struct, frozen=True, array_like=True, gc=False):
    """One runner's part in a play. If he is out, `end` is the base he was making for."""

    runner: Player
    start: int
    end: int
    out: bool = False
    why: str = ""  # set where a newcomer would wonder, as when a runner stays put
    on_error: bool = False  # he owes his last base to an error

    @property
    def scores(self) -> bool:
        return self.end == HOME_PLATE and not self.out


class _Event(Struct, frozen=True, array_like=True, gc=False):
    """Saves hold events as arrays: add fields only at the end, and with a default."""


class Play(_Event, frozen=True, tag="play"):
    """Anything that moves a runner or makes an out. Moves run from the lead runner back."""

    kind: PlayKind
    batter: Player
    pitcher: Player
    moves: tuple[Move, ...]
    reason: str
    flight: Flight = ""
    fielder: int = 0  # 1 (pitcher) to 9 (right field), or 0 where the game names none

    @property
    def runs(self) -> int:
        return sum(move.scores for move in self.moves)

    @property
    def outs(self) -> int:
        return sum(move.out for move in self.moves)

    @property
    def ends_turn(self) -> bool:
        """Whether the batter is out or on base after it, and not still at the plate."""
        return self.moves[-1].start == BATTERS_BOX

    @property
    def is_grand_slam(self) -> bool:
        return self.kind is PlayKind.HOME_RUN and self.runs == 4


class Pitch(_Event, frozen=True, tag="pitch"):
    """One pitch, and the count after it."""

    call: PitchCall
    balls: int
    strikes: int
    reason: str


class Substitution(_Event, frozen=True, tag="sub"):
    """A new batter, runner or pitcher comes in."""

    role: Literal["batter", "runner", "pitcher"]
    incoming: Player
    outgoing: Player | None
    reason: str


class Note(_Event, frozen=True, tag="note"):
    """Worth saying, though it scores nothing."""

    headline: str
    reason: str = ""


class Aside(Note, frozen=True, tag="aside"):
    """A step on the way to a play. It is said as it happens, and has no line in the log."""


class DoOver(Note, frozen=True, tag="do-over"):
    """A side has had the batter's roll thrown out."""

    side: Side = Side.AWAY


class HalfOver(_Event, frozen=True, tag="half"):
    """The third out has been made."""

    inning: int
    batting: Side


class GameOver(_Event, frozen=True, tag="end"):
    """The game has ended. With no winner it is a tie, or had no fixed sides."""

    winner: Side | None
    how: Literal["played", "conceded", "called"] = "played"


Event = Play | Pitch | Substitution | Note | Aside | DoOver | HalfOver | GameOver
Events = tuple[Event, ...]


class Step(Struct, frozen=True, array_like=True, gc=False):
    """One answer and what came of it."""

    answer: str
    events: Events = ()
    die: str = ""  # set if the answer was left to chance
    by_computer: bool = False

    @property
    def ending(self) -> GameOver | None:
        for event in self.events:
            if isinstance(event, GameOver):
                return event
        return None
