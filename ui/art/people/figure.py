"""A whole ballplayer: which parts, and where. The board and a painter use the same list."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from engine.core.teams import AWAY, Side
from ui.art.colours import COLOURS, paint_token
from ui.art.inks import CREAM, INK, SHADOW, paint_with
from ui.art.looks import Build, Look
from ui.art.people.heads import (
    back_hair_of,
    head_bounds,
    paint_back_hair,
    paint_head,
    pupils_of,
    skin_of,
)
from ui.art.people.parts import Tints, paint_part, part_bounds
from ui.art.people.postures import posture_of
from ui.art.people.skeleton import BONE, HEAD_SCALE, Holding, Limb, Posture, skeleton_of, turn
from ui.art.poses import Gear as Gear
from ui.art.poses import Mood, Pose

# The visitors are in grey and the home side in white with pinstripes, for eyes that mix colours.
_TROUSERS: Final = {Side.AWAY: "#b9bec7", Side.HOME: "#fbf8f0", None: "#4d6a96"}
_CHIN: Final = 51 + 88j  # where a head's drawing meets the neck
_EYE_ROOM: Final = 2.3  # how far a pupil can move


class Uniform(NamedTuple):
    """What one side wears. With no side, it is everyday clothes."""

    side: Side | None
    colour: str
    trim: str = CREAM
    emblem: Callable[[QPainter, QRectF], object] | None = None


class Part(NamedTuple):
    """How to paint one part about its joint: `paint(painter, *details)`."""

    bounds: tuple[float, float, float, float]
    paint: Callable[..., object]
    details: tuple[Hashable, ...]
    scale: float = 1  # at about which it is worn


class Placed(NamedTuple):
    """A part, where its joint is, and what its own x and y have become."""

    part: Part
    joint: complex
    across: complex
    down: complex

    @property
    def transform(self) -> QTransform:
        _, joint, across, down = self
        return QTransform(across.real, across.imag, down.real, down.imag, joint.real, joint.imag)


UMPIRES_CLOTHES: Final = Uniform(None, "#3a4150", "#c3ccd6")


def paint_shadow(painter: QPainter) -> None:
    """On the ground under a ballplayer."""
    paint_with(painter, SHADOW)
    painter.drawEllipse(QPointF(2, 1), 28, 8)


def loose_part(name: str, uniform: Uniform) -> Part:
    return _part(name, Tints(team=uniform.colour))


def height_of(look: Look) -> float:
    """To the top of the cap, when standing."""
    neck = skeleton_of(Posture(), look.measures).neck
    return _CHIN.imag * HEAD_SCALE * look.measures.head - neck.imag


def own_clothes(look: Look) -> Uniform:
    return Uniform(None, COLOURS[look.colour])


def paint_figure(
    painter: QPainter,
    look: Look,
    uniform: Uniform | None = None,
    pose: Pose = Pose.STAND,
    gear: Gear = Gear.NONE,
    facing: int = 1,
    *,
    age: float | None = None,
    mood: Mood | None = None,
    gaze: complex = 0j,
) -> None:
    """It stands on the origin. `age` is how many seconds it has been in the pose."""
    posture = posture_of(pose, age)
    posture = posture._replace(mood=mood or posture.mood)
    for placed in assemble(look, uniform or own_clothes(look), gear, posture, facing, gaze):
        painter.save()
        painter.scale(facing, 1)
        painter.setTransform(placed.transform, combine=True)
        placed.part.paint(painter, *placed.part.details)
        painter.restore()


def assemble(
    look: Look, uniform: Uniform, gear: Gear, posture: Posture, facing: int = 1, gaze: complex = 0j
) -> list[Placed]:
    """The parts from the furthest to the nearest, facing right. Whoever shows them mirrors them.

    `gaze` is the way that the eyes look on the screen, and is at most 1 long.
    """
    build, away = look.measures, posture.mood is Mood.AWAY
    kit, bones = _kit(look, uniform, gear, facing, away), skeleton_of(posture, build)
    thick = (1 + build.girth) / 2

    def limb(limb: Limb, upper: Part, lower: Part) -> list[Placed]:
        return [_bone(upper, limb.root, limb.joint, thick), _bone(lower, *limb[1:], thick)]

    def leg(bones: Limb, toe: float, way: int) -> list[Placed]:
        shoe = turn(toe) * thick
        return [
            *limb(bones, kit.thigh, kit.shin),
            Placed(kit.shoe, bones.end, shoe * way, shoe * 1j),
        ]

    legs = leg(bones.far_leg, posture.far_toe, 1)
    legs += leg(bones.near_leg, posture.near_toe, -1 if posture.splayed else 1)
    near, far = (limb(arm, kit.upper_arm, kit.forearm) for arm in (bones.near_arm, bones.far_arm))
    trunk = _turned(kit.trunk, bones.hip, turn(posture.lean))
    head = _head(look, uniform, gear, posture, bones.neck, complex(gaze.real * facing, gaze.imag))
    hair, held = [], []
    if back_hair := back_hair_of(look):
        locks = Part(part_bounds(back_hair), paint_back_hair, (look, uniform.colour), HEAD_SCALE)
        hair = [head[0]._replace(part=locks)]
    if posture.holding is Holding.BAT:
        way = turn(posture.bat)
        held = [Placed(kit.bat, bones.near_arm.end, way, way * 1j * posture.bat_length)]
    elif posture.holding is Holding.CUP:
        held = [_turned(_part("gear/cup"), (bones.near_arm.end + bones.far_arm.end) / 2 - 2j, 1)]
    elif gear is not Gear.NONE:
        arm, gloved = (bones.near_arm, near) if away else (bones.far_arm, far)
        way = (arm.end - arm.joint) / abs(arm.end - arm.joint)
        gloved.append(_turned(_part("gear/glove"), arm.end, way * 1j * thick))
    if away:
        return [*near, *far, *legs, trunk, *hair, *head]
    if posture.far_arm_behind:
        return [*hair, *far, *legs, trunk, *held, *head, *near]
    if posture.holding is Holding.BAT and abs(turn(posture.bat).imag) > 0.9:  # it is level
        return [*hair, *legs, trunk, *far, *near, *head, *held]
    if posture.hands_over_face:
        return [*hair, *legs, trunk, far[0], near[0], *head, *far[1:], *near[1:]]
    return [*hair, *legs, trunk, *held, *far[:2], *near, *head, *far[2:]]


def _turned(part: Part, joint: complex, way: complex) -> Placed:
    return Placed(part, joint, way, way * 1j)


def _bone(part: Part, start: complex, end: complex, thick: float) -> Placed:
    """One that points at us is drawn short, but never flat."""
    way, length = (end - start) / abs(end - start), max(abs(end - start), BONE * 0.55)
    return Placed(part, start, way * -1j * thick, way * length / BONE)


def _head(
    look: Look, uniform: Uniform, gear: Gear, posture: Posture, neck: complex, gaze: complex
) -> list[Placed]:
    if gear is Gear.CATCHER and look.cap:
        look = look._replace(cap="backwards")
    way = turn(posture.lean + posture.nod) * HEAD_SCALE * look.measures.head
    picture = Part(
        head_bounds(look, posture.mood),
        paint_head,
        (look, uniform.colour, posture.mood),
        HEAD_SCALE,
    )
    parts = [_turned(picture, neck - _CHIN * way, way)]
    if pupils := pupils_of(look, posture.mood):
        if posture.mood is Mood.DISMAY:
            gaze = 1j
        parts.append(
            _turned(
                _part(pupils)._replace(scale=HEAD_SCALE),
                neck + (gaze * _EYE_ROOM - _CHIN) * way,
                way,
            )
        )
    return parts


class _Kit(NamedTuple):
    """One ballplayer's tinted parts."""

    trunk: Part
    upper_arm: Part
    forearm: Part
    thigh: Part
    shin: Part
    shoe: Part
    bat: Part


def _part(name: str, tints: Tints | None = None) -> Part:
    return Part(part_bounds(name), paint_part, (name, tints))


@lru_cache(maxsize=128)
def _kit(look: Look, uniform: Uniform, gear: Gear, facing: int, away: bool) -> _Kit:
    """Each part is given only the tints that it uses, so that team-mates share its picture."""
    clothes = Tints(team=uniform.colour, trim=uniform.trim, cloth=_TROUSERS[uniform.side])
    tints, build = clothes._replace(skin=skin_of(look)), look.measures
    shin = "trouser" if uniform.side is None else "shin"
    if gear is Gear.CATCHER and not away:
        shin = "shin-guard"
    left, top, width, height = part_bounds("body/shirt")
    bounds = left * build.girth, top * build.trunk, width * build.girth, height * build.trunk
    return _Kit(
        Part(bounds, _paint_trunk, (uniform, tints, build, gear is Gear.CATCHER, facing, away)),
        _part("body/upper-arm", tints),
        _part("body/forearm", Tints(tints.skin)),
        _part("body/thigh", Tints(cloth=tints.cloth)),
        _part(f"body/{shin}", clothes),
        _part("body/shoe"),
        _part(f"bats/{look.bat}", clothes),
    )


def _paint_trunk(
    painter: QPainter,
    uniform: Uniform,
    tints: Tints,
    build: Build,
    padded: bool,
    facing: int,
    away: bool,
) -> None:
    painter.save()
    painter.scale(build.girth, build.trunk)
    paint_part(painter, "body/back" if away else "body/shirt", tints)
    if uniform.side not in (None, AWAY) and not away:
        paint_part(painter, "body/pinstripes", tints)
    if (padded and not away) or uniform == UMPIRES_CLOTHES:
        paint_part(painter, "body/protector")
    painter.restore()
    if padded or uniform.side is None:
        return
    painter.save()
    painter.translate(2 * build.girth, -13.5 * build.trunk)
    size = min(build.girth, build.trunk)
    painter.scale(facing * size, size)  # so that an emblem is never seen in a mirror
    if uniform.emblem:
        uniform.emblem(painter, QRectF(-9.5, -9.5, 19, 19))
    else:
        paint_token(painter, QPointF(), 5, uniform.side, uniform.trim, INK)
    painter.restore()
