"""The park between steps: what it needs to know of a game, and where that puts everyone."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Final, Literal, NamedTuple

from engine.core.bases import Bases, runners
from engine.core.events import BATTERS_BOX, HOME_PLATE
from engine.core.teams import Player, Side
from ui.art.poses import Pose
from ui.table.plan.ground import (
    BACKSTOP,
    BASES,
    BATTERS_SPOT,
    CATCHER,
    CUT_OFF,
    HOME,
    MITT,
    MOUND,
    OUTFIELDERS,
    PITCHER,
    SEATS,
    SHORTSTOP,
    Spot,
    between,
    spot,
)
from ui.table.plan.tracks import Outfit, Stance

# How high the ball is in a glove, for each pose that holds it.
LOW, CHEST, OVERHEAD = 9.0, 32.0, 98.0
ON_THE_WAY: Final = 0.42  # how far a runner has got when he waits for the dice
OFF_THE_BAT: Final = Stance(HOME + 4 - 34j, Pose.HANGING, 44)

# Nine team-mates round their hero.
_HUDDLE: Final = (
    0j,
    -62 - 8j,
    62 - 8j,
    -36 - 44j,
    36 - 44j,
    -118 - 30j,
    118 - 30j,
    -92 - 66j,
    92 - 66j,
)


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


class Snapshot(NamedTuple):
    """All that the park shows of a game's state."""

    batting: Side
    bases: Bases
    batter: Player | None
    fielders: Mapping[int, Fielder]
    pending: Pending = Pending()
    ending: Ending | None = None
    whim: int = 0  # for choices that must come out the same on every step of one play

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


class Role(NamedTuple):
    """Which pawn is which. Fielders go by position, and runners by base, with the batter at 0."""

    side: Side
    job: Literal["fielder", "runner", "bench", "winner"]
    number: int


Cast = dict[Role, tuple[Outfit, Stance]]


def facing(source: Spot, target: Spot) -> int:
    return 1 if target.real >= source.real else -1


def cast_of(now: Snapshot) -> Cast:
    """Every pawn that can be seen."""
    if now.ending:
        return _after_the_game(now.ending, now.batting)
    return _bench(Side.AWAY) | _bench(Side.HOME) | _fielders(now) | _runners(now)


def ball_of(now: Snapshot) -> Stance:
    if now.ending:
        return Stance(MOUND, Pose.GONE)
    match now.pending.wait:
        case Wait.PITCHED:
            return Stance(between(MOUND, MITT, 0.5), Pose.HANGING, CHEST)
        case Wait.CONTACT:
            return OFF_THE_BAT
        case Wait.TO_FIELDER if now.ball_is_for == CATCHER:
            return Stance(HOME + 46 - 30j, Pose.HANGING, 60)
        case Wait.TO_FIELDER:
            place = between(HOME, now.fielders[now.ball_is_for].place, 0.55)
            return Stance(place, Pose.HANGING, 190 if now.ball_is_for in OUTFIELDERS else 30)
        case Wait.TO_GAP:
            return Stance(spot((-14, 14)[now.whim % 2], 62), Pose.HANGING, 170)
        case Wait.STEAL if now.ball_is_for == CATCHER:
            return Stance(MITT, Pose.BALL, CHEST)
        case Wait.LOOSE_BALL:
            return Stance(BACKSTOP, Pose.BALL)
    holder = _fielders(now)[Role(now.batting.other, "fielder", now.ball_is_for)][1]
    return Stance(holder.spot, Pose.BALL, OVERHEAD if holder.pose is Pose.REACH else CHEST)


def _bench(side: Side, pose: Pose = Pose.STAND) -> Cast:
    return {
        Role(side, "bench", number): (Outfit(side), Stance(seat, pose, 0, facing(seat, HOME)))
        for number, seat in enumerate(SEATS[side])
    }


def _fielders(now: Snapshot) -> Cast:
    cast, side, wait = {}, now.batting.other, now.pending.wait
    for number, (place, name, lit) in now.fielders.items():
        pose = {PITCHER: Pose.HOLD, CATCHER: Pose.CROUCH}.get(number, Pose.STAND)
        if number == PITCHER and now.ball_is_for != PITCHER:
            pose = Pose.STAND
        elif number == PITCHER and wait in (Wait.PITCHED, Wait.CONTACT, Wait.TO_GAP):
            pose = Pose.THROW
        elif number == now.ball_is_for:
            if wait in (Wait.RELAY, Wait.SENT):
                place, pose = CUT_OFF, Pose.HOLD
            elif wait is Wait.TAG_UP:
                place, pose = place + 40 + 10j, Pose.REACH
            elif wait is Wait.LOOSE_BALL:
                place, pose = between(place, BACKSTOP, 0.45), Pose.RUN
        towards = 1 if number in (PITCHER, CATCHER) else facing(place, HOME)
        stance = Stance(place, pose, 0, towards)
        cast[Role(side, "fielder", number)] = Outfit(side, name, True, lit), stance
    return cast


def _runners(now: Snapshot) -> Cast:
    cast, side, wait = {}, now.batting, now.pending.wait
    for base, runner in runners(now.bases):
        here, ahead = BASES[base : base + 2]
        stance = Stance(here, Pose.STAND, 0, facing(here, ahead))
        if base in now.running:
            stance = stance._replace(spot=between(here, ahead, ON_THE_WAY), pose=Pose.RUN)
        cast[Role(side, "runner", base)] = Outfit(side, runner.name), stance
    if now.batter and wait not in (Wait.RELAY, Wait.SENT, Wait.TAG_UP):
        pose = {
            Wait.BUNT: Pose.BUNT,
            Wait.CONTACT: Pose.SWING,
            Wait.TO_FIELDER: Pose.FOLLOW_THROUGH,
            Wait.TO_GAP: Pose.FOLLOW_THROUGH,
        }.get(wait, Pose.BAT)
        cast[Role(side, "runner", BATTERS_BOX)] = (
            Outfit(side, now.batter.name),
            Stance(BATTERS_SPOT, pose),
        )
    return cast


def _after_the_game(ending: Ending, batting: Side) -> Cast:
    """The winners gather at the plate after a walk-off, and otherwise at the mound."""
    if ending.winner is None:
        return _huddle(Side.AWAY, MOUND - 150 + 20j, 5) | _huddle(Side.HOME, MOUND + 150 + 20j, 5)
    centre = HOME if ending.winner is batting else MOUND + 70j
    winners = _huddle(ending.winner, centre, len(_HUDDLE), ending.cup)
    return winners | _bench(ending.winner.other, Pose.SLUMP)


def _huddle(side: Side, centre: Spot, pawns: int, cup: bool = False) -> Cast:
    cast = {}
    for number, offset in enumerate(_HUDDLE[:pawns]):
        pose = Pose.LIFT_CUP if cup and not number else Pose.CHEER
        stance = Stance(centre + offset, pose, 0, facing(offset, 0))
        cast[Role(side, "winner", number)] = Outfit(side), stance
    return cast
