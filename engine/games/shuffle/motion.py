"""A flick as it turned out: how it is written in a record, checked, and played back."""

import re
from bisect import bisect_right
from itertools import pairwise
from math import dist
from typing import Final, NamedTuple

from engine.errors import IllegalStep
from engine.games.shuffle.table import BALL, DIE, EDGE, PLATE, Dice, Lie, Zone, rail_gap, zone_of

BAT: Final = "bat:"
FIELD: Final = "field:"
TICKS_A_SECOND: Final = 240
MOST_TICKS: Final = 4 * TICKS_A_SECOND
SLOWING: Final = 1400.0  # mm/s²
SPIN_SLOWING: Final = 2500.0  # degrees/s²
KEYFRAME_TICKS: Final = 12  # a straight line between two is then within half a millimetre
FALLEN: Final = EDGE + DIE  # a die is followed until it is this far from the plate

_LENGTH: Final = r"-?[0-9]{1,3}(?:\.[0-9])?"
_FRAME: Final = rf"[0-9]{{1,3}},{_LENGTH},{_LENGTH},-?[0-9]{{1,5}}"
_TRACK: Final = rf"[0-9]@{_FRAME}(?:;{_FRAME}){{0,{MOST_TICKS}}}"
_MOTION: Final = re.compile(rf"(?:{BAT}([1-6])|{FIELD}([13-9])):({_TRACK}(?:/{_TRACK}){{0,8}})")


class Keyframe(NamedTuple):
    """Where one die is at one tick of a flick."""

    tick: int
    pose: Lie


Tracks = dict[int, list[Keyframe]]  # only the dice that move


class Motion(NamedTuple):
    """All that moved in one flick, from start to rest."""

    die: int  # the one that was flicked
    face: int  # of the batter's die, or 0 for a fielding flick, where it is ignored
    tracks: Tracks

    def __str__(self) -> str:
        tracks = "/".join(
            f"{die}@" + ";".join(f"{t},{x:g},{y:g},{turn:g}" for t, (x, y, turn) in frames)
            for die, frames in self.tracks.items()
        )
        return f"{BAT}{self.face}:{tracks}" if self.die == BALL else f"{FIELD}{self.die}:{tracks}"

    @classmethod
    def parse(cls, answer: str) -> "Motion":
        if not (match := _MOTION.fullmatch(answer)):
            raise IllegalStep(f"{answer[:40]!r} is not a flick, nor a place where one stopped")
        face, fielder, written = match.groups()
        tracks: Tracks = {}
        for track in written.split("/"):
            if (die := int(track[0])) in tracks:
                raise IllegalStep(f"the flick moves die {die} twice")
            frames = (frame.split(",") for frame in track[2:].split(";"))
            tracks[die] = [Keyframe(int(t), Lie(*map(float, pose))) for t, *pose in frames]
        return cls(int(fielder or BALL), int(face or 0), tracks)

    @property
    def seconds(self) -> float:
        return max(frames[-1].tick for frames in self.tracks.values()) / TICKS_A_SECOND

    @property
    def knocks(self) -> list[float]:
        """When each of the other dice is first struck, in seconds."""
        starts = (frames[0].tick for die, frames in self.tracks.items() if die != self.die)
        return sorted(tick / TICKS_A_SECOND for tick in starts)

    @property
    def rest(self) -> Dice:
        return {die: frames[-1].pose for die, frames in self.tracks.items()}

    def at(self, seconds: float) -> Dice:
        """Where each die that moves is at this moment."""
        tick = seconds * TICKS_A_SECOND
        return {die: _between(frames, tick) for die, frames in self.tracks.items()}

    def check(self, dice: Dice) -> None:
        """Raises `IllegalStep` unless the motion could have begun with the dice as they stand."""
        if self.die not in self.tracks or self.tracks[self.die][0].tick:
            raise IllegalStep("the flicked die must be the first to move")
        for die, frames in self.tracks.items():
            if frames[0].pose != dice.get(die):
                raise IllegalStep(f"die {die} does not start from where it stands")
            ticks = [*(frame.tick for frame in frames), MOST_TICKS + 1]
            if any(earlier >= later for earlier, later in pairwise(ticks)):
                raise IllegalStep(f"die {die}'s keyframes are out of order, or go on too long")
            for _, (x, y, _) in frames:
                if rail_gap(x, y) < 0 or dist((x, y), PLATE.point) > EDGE + 10 * DIE:
                    raise IllegalStep(f"die {die} goes where no die can")
        lying = {die: pose for die, pose in (dice | self.rest).items() if zone_of(pose) != Zone.OFF}
        for die in self.tracks.keys() & lying.keys():
            for other, pose in lying.items():
                if other != die and dist(pose.point, lying[die].point) < DIE / 2:
                    raise IllegalStep(f"dice {die} and {other} stop in the same place")


def motion_of(answer: str) -> Motion | None:
    """What there is to play back in a step: nothing, for a pass or a call from a real table."""
    return Motion.parse(answer) if answer.startswith((BAT, FIELD)) else None


def _between(frames: list[Keyframe], tick: float) -> Lie:
    index = bisect_right(frames, tick, key=lambda frame: frame.tick)
    if index in (0, len(frames)):
        return frames[-1 if index else 0].pose
    (start, before), (end, then) = frames[index - 1 : index + 1]
    share = (tick - start) / (end - start)
    return Lie(*(a + (b - a) * share for a, b in zip(before, then, strict=True)))
