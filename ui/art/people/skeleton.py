"""Where a body's joints are in a posture. It has no Qt, so a plan can find a hand or a glove.

Places are complex numbers, with y downwards. A ballplayer faces right and stands on the origin,
and a child is about 118 tall. The near side is the left one as seen, and has the throwing hand.
"""

from cmath import rect
from collections.abc import Iterable
from enum import Enum, auto
from math import radians, sqrt
from typing import Any, Final, NamedTuple

from ui.art.looks import Build
from ui.art.poses import Mood

CHILDS_HEIGHT: Final = 118.0
BONE: Final = 17.0  # the length at which every part of a limb is drawn
ANKLE: Final = 6.0
HEAD_SCALE: Final = 0.58
_NUMBERS: Final = (int, float, complex)
_HIP, _SHOULDER, _NECK = 32.5, 24.0, 29.0


class Holding(Enum):
    """What is in both hands. Otherwise a fielder has his glove on."""

    NOTHING = auto()
    BAT = auto()
    CUP = auto()


class Posture(NamedTuple):
    """A body at one instant, in a child's measures. Angles are degrees clockwise."""

    hip: complex = 0j  # from where it is when standing
    lean: float = 0
    nod: float = 0
    twist: float = 1  # of the shoulders: 0 is side on, and -1 right round
    near_hand: complex = -17 + 31j  # from between the shoulders
    far_hand: complex = 18 + 31j
    near_elbow: float = 1  # how far, and which way, it bends out of line
    far_elbow: float = -1
    near_foot: complex = -9 + 0j  # on the ground
    far_foot: complex = 8 + 0j
    near_knee: float = -0.6
    far_knee: float = -0.6
    near_toe: float = 0
    far_toe: float = 0
    bat: float = 0  # from upright
    bat_length: float = 1  # less when it points at us, or away
    mood: Mood = Mood.CALM
    holding: Holding = Holding.NOTHING
    splayed: bool = False  # the near foot points left
    far_arm_behind: bool = False
    hands_over_face: bool = False

    def towards(self, other: "Posture", share: float) -> "Posture":
        """Part of the way there. What cannot be blended changes half way."""
        nearer = self if share < 0.5 else other
        fields: Iterable[tuple[Any, Any, Any]] = zip(self, other, nearer, strict=True)
        blended = Posture._make(
            start + (end - start) * share if type(start) in _NUMBERS else whole
            for start, end, whole in fields
        )
        if self.holding is not other.holding:  # a bat is taken up or dropped where it is
            return blended._replace(bat=nearer.bat, bat_length=nearer.bat_length)
        return blended._replace(bat=self.bat + ((other.bat - self.bat + 180) % 360 - 180) * share)


class Limb(NamedTuple):
    """Shoulder, elbow and hand, or hip, knee and ankle."""

    root: complex
    joint: complex
    end: complex


class Skeleton(NamedTuple):
    """The joints of one body in one posture."""

    hip: complex
    neck: complex
    near_arm: Limb
    far_arm: Limb
    near_leg: Limb
    far_leg: Limb


def turn(degrees: float) -> complex:
    """Multiplying a place by this turns it clockwise."""
    return rect(1, radians(degrees))


def skeleton_of(posture: Posture, build: Build) -> Skeleton:
    legs, arms, lean = build.legs, build.arms, turn(posture.lean)
    hip = (posture.hip - _HIP * 1j) * legs - ANKLE * 1j
    chest = hip - _SHOULDER * 1j * build.trunk * lean
    shoulder, haunch = 12 * build.girth * posture.twist * lean, 7 * build.girth * lean
    broad = complex(arms + (build.girth - arms) * 0.45, arms)

    def arm(root: complex, hand: complex, bend: float) -> Limb:
        reach = complex(hand.real * broad.real, hand.imag * broad.imag)
        if posture.holding is Holding.CUP:  # it is just over his head, and heads are all alike
            reach = hand
        return _limb(root, chest + reach, bend, BONE * arms)

    def leg(root: complex, foot: complex, bend: float) -> Limb:
        return _limb(root, foot * legs - ANKLE * 1j, bend, BONE * legs)

    return Skeleton(
        hip,
        hip - _NECK * 1j * build.trunk * lean,
        arm(chest - shoulder, posture.near_hand, posture.near_elbow),
        arm(chest + shoulder, posture.far_hand, posture.far_elbow),
        leg(hip - haunch, posture.near_foot, posture.near_knee),
        leg(hip + haunch, posture.far_foot, posture.far_knee),
    )


def _limb(root: complex, end: complex, bend: float, bone: float) -> Limb:
    """It stretches if it must, as a cartoon's does."""
    span = end - root or 0.01j
    if abs(span) > 2.3 * bone:  # a hand or a foot would be pulled out of shape
        return Limb(root, end - span / abs(span) * 1.15 * bone, end)
    out = sqrt(max(bone**2 - abs(span / 2) ** 2, 0))
    return Limb(root, root + span / 2 + span / abs(span) * 1j * out * bend, end)
