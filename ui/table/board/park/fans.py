"""Who is watching, and how one spectator is drawn."""

from collections.abc import Sequence
from enum import Enum
from random import Random
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.art.colours import COLOURS
from ui.art.faces import paint_face
from ui.art.looks import SKINS, Look, seeded_look
from ui.art.people.figure import Uniform, paint_figure
from ui.art.poses import Mood, Pose
from ui.table.board.park.daylight import Lighting
from ui.table.board.park.fence import fence_top
from ui.table.board.park.layout import Park
from ui.table.board.park.parts import paint_part
from ui.table.board.park.sprites import Drawing
from ui.table.plan.ground import HOME, Spot

_SHIRTS: Final = ("#f7c93e", "#e8685a", "#fdf6e6", "#5fb0e8", "#f2a0c0", "#8fd07a", "#b08ae0")
_HELD: Final = ("", "balloon", "", "", "", "sign", "", "", "", "", "")  # by seat, over and over
_HEAD: Final = QRectF(-20, -47, 40, 40)
_FAMILY_SIZE, _MOST_FAMILY = 1.3, 5
_SEATED_SIZE: Final = 0.43


class Gesture(Enum):
    """What a spectator does: the arms, face and rise of one at a rail, or the pose on a bench."""

    REST = "rest", Mood.CALM, 0, Pose.SIT, 0.0
    HOPE = "clap", Mood.SHOCK, 2, Pose.ANXIOUS, 0.0
    WAVE = "wave", Mood.JOY, 1, Pose.WAVE, 0.0
    GROAN = "groan", Mood.DISMAY, -1, Pose.SIT_SAD, 0.0
    HANDS_APART = "apart", Mood.CALM, 2, Pose.CLAP, 0.0
    CLAP = "clap", Mood.CALM, 3, Pose.CLAP, 0.13
    CHEER = "up", Mood.JOY, 3, Pose.CHEER, 0.0
    LEAP = "up", Mood.JOY, 9, Pose.CHEER, 0.15


class Fan(NamedTuple):
    """One spectator, on a bench or behind a rail."""

    look: Look
    shirt: str
    place: Spot
    size: float
    seated: bool = False
    slope: float = 0  # of the rail
    holding: str = ""
    is_family: bool = False

    @property
    def facing(self) -> int:
        return 1 if self.place.real < HOME.real else -1


def fans_of(park: Park, family: Sequence[Look]) -> list[Fan]:
    """From the back forwards. The family are larger, and wave pennants in their own colours."""
    luck = Random(park.grass)

    def stranger(place: Spot) -> Fan:
        grown_up = luck.random() < 0.35
        look = seeded_look(luck.getrandbits(32), grown_up, luck.choice(list(COLOURS)))
        hair = "grey" if grown_up and luck.random() < 0.4 else look.hair
        look = look._replace(hair=hair, cap=luck.choice(("", "", "", "cap", "backwards")))
        size = 0.98 if grown_up else luck.uniform(0.74, 0.88)
        return Fan(look, luck.choice(_SHIRTS), place, size)

    seats = [place for row in park.benches for place in row.places]
    fans = [stranger(place)._replace(size=_SEATED_SIZE, seated=True) for place in seats]
    fans += [stranger(place) for row in park.rails for place in row.places]
    at_fence = [
        stranger(fence_top(x))._replace(
            slope=(fence_top(x + 1) - fence_top(x)).imag, holding=_HELD[seat % len(_HELD)]
        )
        for seat, x in enumerate(park.along_the_fence)
    ]
    relatives = [
        Fan(look, COLOURS[look.colour], fan.place, _FAMILY_SIZE, False, fan.slope, "pennant", True)
        for look, fan in zip(family[:_MOST_FAMILY], at_fence, strict=False)
    ]
    return fans + at_fence[len(relatives) :] + relatives


def picture_of(fan: Fan, gesture: Gesture) -> Drawing:
    if fan.seated:
        return Drawing((-25, -72, 50, 76), _paint_on_bench, (fan, gesture))
    reach, top = (58, 80) if fan.holding else (27, 60)
    left = -27 if fan.facing > 0 else -reach
    x, y, width, height = (side * fan.size for side in (left, -top, reach + 27, top + 8))
    return Drawing((x, y, width, height), _paint_at_rail, (fan, gesture))


def _paint_on_bench(painter: QPainter, fan: Fan, gesture: Gesture) -> None:
    *_, pose, age = gesture.value
    painter.scale(fan.size, fan.size)
    paint_figure(painter, fan.look, Uniform(None, fan.shirt), pose, facing=fan.facing, age=age)


def _paint_at_rail(painter: QPainter, fan: Fan, gesture: Gesture) -> None:
    """With the top of the rail at the origin."""
    arms, mood, rise, *_ = gesture.value
    if gesture is Gesture.REST and (fan.holding or fan.shirt in _SHIRTS[::3]):
        arms = "holding" if fan.holding else "chin"
    slope, lifted = fan.slope * fan.facing, -1j * max(rise, 0)
    painter.scale(fan.size * fan.facing, fan.size)
    painter.shear(0, slope)
    painter.setClipRect(QRectF(-30, -70, 60, 70))
    paint_part(painter, "fan-shirt", Lighting(), -1j * rise, paint=fan.shirt)
    painter.setClipping(False)
    painter.shear(0, -slope)
    paint_face(painter, _HEAD.translated(0, -rise), fan.look, mood)
    painter.shear(0, slope)
    if fan.holding and arms in ("holding", "wave", "up"):
        hand = 20.5 - 13j if arms == "holding" else 21 - 22j + lifted / 3
        paint_part(painter, f"fan-{fan.holding}", Lighting(), hand, paint=COLOURS[fan.look.colour])
    paint_part(painter, f"fan-arms-{arms}", Lighting(), lifted, paint=SKINS[fan.look.skin])
