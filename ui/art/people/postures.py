"""How each pose moves: a few key postures, and the ones between them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import cos, pi, sin
from typing import Final

from ui.art.people.skeleton import Holding, Posture, turn
from ui.art.poses import Mood, Pose

Movement = Callable[[float], Posture]  # from the seconds since it began

WIND_UP_TAKES: Final = 0.36
COCK_TAKES: Final = 0.14
SWING_TAKES: Final = 0.1  # until the bat meets the ball
CARTWHEEL_TAKES: Final = 0.7


def _keys(*keys: tuple[float, Posture]) -> Movement:
    """It passes through each at its time, and stays in the last."""

    def at(age: float) -> Posture:
        for (start, source), (end, target) in pairwise(keys):
            if age < end:
                return source.towards(target, (age - start) / (end - start))
        return keys[-1][1]

    return at


def _still(posture: Posture) -> Movement:
    return lambda _: posture


def _rocking(one: Posture, other: Posture, seconds: float) -> Movement:
    return lambda age: one.towards(other, (1 - cos(2 * pi * age / seconds)) / 2)


def _striding(body: Posture, seconds: float, stride: float, lift: float, age: float) -> Posture:
    """Two steps take so many seconds. Arms swing against the legs."""
    phase = 2 * pi * age / seconds + 0.5

    def foot(phase: float) -> tuple[complex, float]:
        raised = lift * max(cos(phase + 0.7) + 0.6, 0) / 1.6
        return complex(stride * sin(phase) - lift / 4, -raised), raised * 1.5 - lift * 1.6 * sin(
            phase
        )

    (near, near_toe), (far, far_toe) = foot(phase), foot(phase + pi)
    swing = stride * 1.15 * sin(phase)
    return body._replace(
        hip=body.hip - 1j * lift * 0.24 * sin(phase) ** 2,
        nod=body.nod + 2 * cos(2 * phase),
        near_foot=near,
        far_foot=far,
        near_toe=near_toe,
        far_toe=far_toe,
        near_hand=body.near_hand - swing + 1j * lift * 0.3 * sin(phase),
        far_hand=body.far_hand + swing - 1j * lift * 0.3 * sin(phase),
    )


def _trot(age: float) -> Posture:
    stride = _striding(_RUN._replace(lean=4, nod=-6, mood=Mood.JOY), 0.42, 19, 15, age)
    return stride._replace(far_hand=complex(35, -26 + 4 * sin(age * 15)), twist=0.8)


def _cartwheel(age: float) -> Posture:
    """A star, turned about its middle."""
    share = min(age / CARTWHEEL_TAKES, 1)
    degrees = 360 * share * share * (3 - 2 * share)
    spin, rise = turn(degrees), -24j * (1 - cos(degrees * pi / 180))
    hip = rise - 32.5j
    return _CHEER._replace(
        hip=rise,
        lean=(degrees + 180) % 360 - 180,
        nod=0,
        near_hand=(-38 - 24j) * spin,
        far_hand=(38 - 24j) * spin,
        near_foot=hip + (-20 + 32j) * spin,
        far_foot=hip + (20 + 32j) * spin,
        near_toe=(degrees + 180) % 360 - 180,
        far_toe=(degrees + 180) % 360 - 180,
    )


# fmt: off
_STAND = Posture(splayed=True, near_knee=0.4, far_knee=-0.4)
_WIDE = Posture(hip=7j, near_foot=-18, far_foot=18, near_knee=0.8, far_knee=-0.8, splayed=True)
_READY = _WIDE._replace(lean=5, nod=-5, near_hand=-17 + 27j, far_hand=21 + 24j, mood=Mood.CALM)
_LEAD_OFF = _WIDE._replace(hip=3 + 8j, lean=14, nod=-12, near_hand=-30 + 21j, far_hand=27 + 18j,
                           near_foot=-21, far_foot=20, mood=Mood.KEEN)
_SIT = Posture(hip=10j, near_hand=-18 + 28j, far_hand=15 + 23j, near_foot=2 + 1j, far_foot=18,
               near_knee=-0.85, far_knee=-0.85)
_ANXIOUS = _STAND._replace(hip=2j, near_hand=-6 + 1j, far_hand=9 + 1j, near_elbow=0.8,
                           far_elbow=-0.8, mood=Mood.SHOCK, hands_over_face=True)
_CLAP = _STAND._replace(near_hand=-8 + 10j, far_hand=22 + 8j, near_elbow=0.8, far_elbow=-0.4,
                        mood=Mood.JOY)
_WAVE = _STAND._replace(far_hand=38 - 18j, far_elbow=1, nod=-4)
_RUN = Posture(hip=3 + 4j, lean=24, nod=-17, twist=0.35, near_hand=-4 + 14j, far_hand=7 + 12j,
               near_elbow=1, far_elbow=1, near_knee=-1, far_knee=-1, mood=Mood.EFFORT,
               far_arm_behind=True)
_WALK = _RUN._replace(hip=1.5j, lean=4, nod=-3, twist=0.7, near_hand=-7 + 28j, far_hand=12 + 27j,
                      mood=Mood.CALM)
_SLUMP = _STAND._replace(hip=-2 + 3j, lean=11, nod=15, twist=0.85, near_hand=-9 + 34j,
                         far_hand=13 + 35j, mood=Mood.DISMAY)
_TRUDGE = _WALK._replace(hip=3j, lean=14, nod=12, near_hand=-5 + 33j, far_hand=10 + 33j,
                         mood=Mood.DISMAY)
_SLIDE = Posture(hip=-16 + 28j, lean=-52, nod=32, twist=0.8, near_hand=-30 + 18j,
                 far_hand=30 - 26j, near_foot=8 + 1j, far_foot=24 - 3j, near_knee=-0.5,
                 near_toe=-40, far_toe=-62, mood=Mood.EFFORT, far_arm_behind=True)
_CHEER = _STAND._replace(nod=-5, near_hand=-38 - 26j, far_hand=39 - 27j, near_elbow=-1, far_elbow=1,
                         near_foot=-12, far_foot=12, mood=Mood.JOY)
_DANCE = _WIDE._replace(hip=-6 + 4j, lean=10, nod=-14, near_hand=-16 + 22j, far_hand=42 - 24j,
                        mood=Mood.JOY)
_FLEX = _WIDE._replace(hip=4j, near_hand=-34 - 15j, far_hand=35 - 15j, near_elbow=-1, far_elbow=1,
                       mood=Mood.KEEN, hands_over_face=True)
_STUMBLE = Posture(hip=-4 + 2j, lean=-18, nod=6, near_hand=-42 - 6j, far_hand=38 - 18j,
                   near_elbow=-1, far_elbow=1, near_foot=-6, far_foot=22 - 14j, far_toe=-45,
                   mood=Mood.SHOCK)
_SHAKE = Posture(lean=5, twist=0.7, near_hand=-12 + 30j, far_hand=34 + 14j, far_elbow=1)
_LIFT_CUP = _CHEER._replace(nod=0, near_hand=-29 - 55j, far_hand=30 - 55j, holding=Holding.CUP)

_BAT = _WIDE._replace(hip=-1 + 5j, lean=3, nod=-3, twist=0.85, near_hand=-28 + 4j,
                      far_hand=-25 + 11j, near_elbow=-0.7, far_elbow=-0.8, near_foot=-16,
                      far_foot=16, bat=-17, mood=Mood.KEEN, holding=Holding.BAT)
_LOADED = _BAT._replace(hip=-5 + 5j, lean=-4, near_hand=-30 + 3j, far_hand=-26 + 9j, bat=-48,
                        far_foot=12 - 7j, mood=Mood.EFFORT)
_COMING = _LOADED._replace(hip=1 + 7j, lean=2, near_hand=-8 + 15j, far_hand=-3 + 15j, near_elbow=1,
                           bat=-98, bat_length=0.8, far_foot=21)
_CONTACT = _COMING._replace(hip=4 + 7j, lean=-5, nod=8, twist=0.5, near_hand=28 + 15j,
                            far_hand=23 + 15j, far_elbow=0.6, bat=-268, bat_length=1,
                            near_knee=-0.9, far_knee=-0.2, near_toe=42, near_foot=-19 - 4j,
                            splayed=False)
_ROUND = _COMING.towards(_CONTACT, 0.5)._replace(bat_length=0.3)
_WRAPPED = _CONTACT._replace(hip=4 + 4j, lean=-9, nod=0, near_hand=29 - 2j, far_hand=27 + 4j,
                             bat=-338, mood=Mood.CALM)
_SPUN = _WRAPPED._replace(hip=2 + 9j, lean=-22, nod=-8, bat=-385, near_hand=27 - 8j,
                          far_hand=29 - 2j, far_foot=22 - 12j, far_toe=-40, mood=Mood.SHOCK)
_BUNT = _WIDE._replace(hip=6 + 12j, lean=4, nod=-4, near_hand=-8 + 13j, far_hand=27 + 11j, bat=85,
                       far_elbow=-0.8, mood=Mood.KEEN, holding=Holding.BAT)

_CROUCH = Posture(hip=22j, near_hand=-33 - 8j, far_hand=20 + 22j, near_elbow=-0.8, near_foot=-17,
                  far_foot=17, near_knee=1, far_knee=-1, splayed=True, mood=Mood.AWAY)
_HOLD = _STAND._replace(near_hand=2 + 15j, far_hand=9 + 14j, near_elbow=0.8, far_elbow=-0.7,
                        mood=Mood.KEEN)
_KICK = _HOLD._replace(hip=-5 - 1j, lean=-20, nod=16, twist=0.7, near_hand=-4 + 8j, far_hand=2 + 7j,
                       near_foot=-6, far_foot=27 - 41j, far_knee=-1, far_toe=-35, splayed=False)
_COCKED = _WIDE._replace(hip=5j, lean=-10, nod=8, near_hand=-38 - 17j, far_hand=35 + 2j,
                         near_elbow=-1, near_foot=-19, far_foot=23, mood=Mood.EFFORT)
_RELEASE = _COCKED._replace(hip=8 + 8j, lean=18, nod=-14, twist=-0.3, near_hand=37 - 4j,
                            far_hand=-28 + 14j, near_elbow=0.5, far_elbow=1, near_foot=-20 - 4j,
                            near_knee=-0.5, near_toe=50, splayed=False, far_arm_behind=True)
_THROWN = _RELEASE._replace(hip=11 + 6j, lean=30, nod=-24, near_hand=17 + 29j, far_hand=-27 + 4j,
                            near_foot=-21 - 19j, near_toe=95, far_foot=19)
_CATCH = _WIDE._replace(hip=3 + 5j, lean=7, nod=-7, near_hand=-20 + 22j, far_hand=36 + 3j,
                        far_elbow=1, mood=Mood.KEEN)
_REACH = _STAND._replace(lean=-7, nod=-12, near_hand=-32 + 14j, far_hand=36 - 42j, near_foot=-12,
                         far_foot=12, mood=Mood.SHOCK)
_LEAP = _REACH._replace(near_foot=-20 - 10j, far_foot=10 - 14j, near_knee=-1, far_knee=-1,
                        near_toe=70, far_toe=35, far_hand=34 - 48j, splayed=False, mood=Mood.EFFORT)
_SCOOP = _WIDE._replace(hip=-3 + 16j, lean=27, nod=-17, near_hand=2 + 29j, far_hand=19 + 33j,
                        near_foot=-22, far_foot=17, mood=Mood.KEEN)
_DIVE = Posture(hip=-24 + 23j, lean=76, nod=-56, twist=0.4, near_hand=26 + 17j, far_hand=52 + 8j,
                near_foot=-55 - 19j, far_foot=-58 - 5j, near_toe=120, far_toe=105,
                mood=Mood.EFFORT, far_arm_behind=True)
_WATCH = _WIDE._replace(hip=-3 + 7j, lean=14, nod=-12, near_hand=-20 + 29j, far_hand=14 + 29j)
_STRIKE = _WIDE._replace(hip=3j, lean=-6, near_hand=-43 - 8j, far_hand=12 + 16j, mood=Mood.SHOCK)
_OUT = _STRIKE._replace(near_hand=-35 - 28j, near_elbow=-1, mood=Mood.EFFORT)
_SAFE = _WIDE._replace(near_hand=-42 + 4j, far_hand=42 + 4j, mood=Mood.SHOCK)

_MOVEMENTS: Final[dict[Pose, Movement]] = {
    Pose.STAND: _still(_STAND),
    Pose.READY: _still(_READY),
    Pose.LEAD_OFF: _still(_LEAD_OFF),
    Pose.SIT: _still(_SIT),
    Pose.SIT_SAD: _still(_SIT._replace(lean=10, nod=14, mood=Mood.DISMAY)),
    Pose.ANXIOUS: _still(_ANXIOUS),
    Pose.CLAP: _rocking(_CLAP, _CLAP._replace(near_hand=5 + 9j, far_hand=11 + 8j), 0.26),
    Pose.WAVE: _rocking(_WAVE, _WAVE._replace(far_hand=45 - 8j), 0.4),
    Pose.RUN: partial(_striding, _RUN, 0.34, 24, 20),
    Pose.JOG: partial(_striding, _RUN._replace(lean=14, nod=-10, mood=Mood.CALM), 0.36, 21, 16),
    Pose.WALK: partial(_striding, _WALK, 0.42, 15, 8),
    Pose.TRUDGE: partial(_striding, _TRUDGE, 0.36, 18, 10),
    Pose.TROT: _trot,
    Pose.SLIDE: _still(_SLIDE),
    Pose.CHEER: _rocking(_CHEER, _CHEER._replace(hip=4j, near_hand=-37 - 12j, far_hand=38 - 13j),
                         1 / 3),
    Pose.DANCE: _rocking(_DANCE, _DANCE._replace(hip=6 + 4j, lean=-10, nod=14, far_hand=16 + 22j,
                                                 near_hand=-42 - 24j), 0.5),
    Pose.FLEX: _rocking(_FLEX, _FLEX._replace(hip=8j, near_hand=-30 - 11j, far_hand=31 - 11j), 0.4),
    Pose.CARTWHEEL: _cartwheel,
    Pose.SLUMP: _still(_SLUMP),
    Pose.STUMBLE: _rocking(_STUMBLE, _STUMBLE._replace(near_hand=-38 - 20j, far_hand=42), 0.22),
    Pose.SHAKE_HANDS: _rocking(_SHAKE, _SHAKE._replace(far_hand=34 + 20j), 0.25),
    Pose.LIFT_CUP: _still(_LIFT_CUP),
    Pose.BAT: _still(_BAT),
    Pose.WAGGLE: _rocking(_BAT, _BAT._replace(hip=-3 + 7j, bat=-38, near_hand=-30 + 5j), 0.7),
    Pose.DUCK: _still(_LOADED._replace(hip=-9 + 9j, lean=-24, nod=6, far_foot=16, mood=Mood.SHOCK)),
    Pose.SWING: _keys((0, _LOADED), (0.05, _COMING), (0.075, _ROUND), (SWING_TAKES, _CONTACT)),
    Pose.FOLLOW_THROUGH: _keys((0, _CONTACT), (0.1, _WRAPPED)),
    Pose.MISS: _keys((0, _CONTACT), (0.08, _WRAPPED), (0.2, _SPUN)),
    Pose.BUNT: _still(_BUNT),
    Pose.CROUCH: _still(_CROUCH),
    Pose.CROUCH_HIGH: _still(_CROUCH._replace(hip=6j, near_hand=-34 - 40j)),
    Pose.CROUCH_LOW: _still(_CROUCH._replace(hip=25j, lean=-10, near_hand=-34 + 20j)),
    Pose.HOLD: _still(_HOLD),
    Pose.WIND_UP: _keys((0, _HOLD), (0.09, _KICK), (0.23, _KICK), (0.31, _COCKED),
                        (WIND_UP_TAKES, _RELEASE)),
    Pose.COCK: _keys((0, _COCKED), (0.09, _COCKED), (COCK_TAKES, _RELEASE)),
    Pose.THROW: _keys((0, _RELEASE), (0.12, _THROWN)),
    Pose.CATCH: _still(_CATCH),
    Pose.REACH: _still(_REACH),
    Pose.LEAP: _still(_LEAP),
    Pose.SCOOP: _still(_SCOOP),
    Pose.DIVE: _still(_DIVE),
    Pose.WATCH: _still(_WATCH),
    Pose.CALL_STRIKE: _still(_STRIKE),
    Pose.CALL_OUT: _still(_OUT),
    Pose.CALL_SAFE: _still(_SAFE),
}
# fmt: on
_ENDING: Final = (Pose.SWING, Pose.FOLLOW_THROUGH, Pose.MISS, Pose.THROW)


def posture_of(pose: Pose, age: float | None = None) -> Posture:
    """So many seconds after the pose was taken, or else as it is when held still."""
    if age is None:
        age = 1 if pose in _ENDING else 0
    return _MOVEMENTS[pose](age)
