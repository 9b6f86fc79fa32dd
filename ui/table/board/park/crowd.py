"""The spectators, who lean on the fence and the rails, and clap, cheer and groan."""

from collections.abc import Sequence
from enum import Enum
from random import Random
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.art.colours import COLOURS
from ui.art.faces import paint_face
from ui.art.looks import SKINS, Look, seeded_look
from ui.art.poses import Mood
from ui.table.board.park.daylight import Lighting
from ui.table.board.park.fence import fence_top
from ui.table.board.park.layout import Park
from ui.table.board.park.parts import paint_part
from ui.table.board.park.sprites import Drawing, Pictures, Sprite
from ui.table.plan.ground import Spot

_SHIRTS: Final = ("#f7c93e", "#e8685a", "#fdf6e6", "#5fb0e8", "#f2a0c0", "#8fd07a", "#b08ae0")
_HEAD: Final = QRectF(-20, -47, 40, 40)
_FAMILY_SIZE: Final = 1.3
_LAYER: Final = 0.5  # under every ballplayer


class Gesture(Enum):
    """What a spectator does: with the arms, the face, and how far out of the seat."""

    REST = "rest", Mood.CALM, 0
    WAVE = "wave", Mood.JOY, 1
    HANDS_APART = "apart", Mood.CALM, 2
    CLAP = "clap", Mood.CALM, 3
    CHEER = "up", Mood.JOY, 3
    LEAP = "up", Mood.JOY, 9
    HOPE = "clap", Mood.SHOCK, 2
    GROAN = "groan", Mood.DISMAY, -1


class Reaction(Enum):
    """Two gestures that follow each other, and how many times a second they change."""

    CLAPPING = Gesture.HANDS_APART, Gesture.CLAP, 5
    CHEERING = Gesture.CHEER, Gesture.LEAP, 5
    HOPING = Gesture.HOPE, Gesture.HOPE, 0
    GROANING = Gesture.GROAN, Gesture.GROAN, 0


class Fan(NamedTuple):
    """One spectator, behind a rail that has this slope."""

    look: Look
    shirt: str
    place: Spot
    size: float
    slope: float
    is_family: bool = False


def fans_of(park: Park, family: Sequence[Look]) -> list[Fan]:
    """From the back row forwards. The family have the first places along the fence."""
    seats = [
        (complex(left + (right - left) * seat / (people - 1), y), 0.0)
        for left, right, y, people in park.rows
        for seat in range(people)
    ]
    first_on_fence, luck, fans = len(seats), Random(park.grass), []
    seats += [(fence_top(x), (fence_top(x + 1) - fence_top(x)).imag) for x in park.along_the_fence]
    relatives = dict(enumerate(family, first_on_fence))
    for number, (place, slope) in enumerate(seats):
        grown_up = luck.random() < 0.4
        look = seeded_look(f"{park.grass} {number}", grown_up, luck.choice(list(COLOURS)))
        look = look._replace(cap=luck.choice(("", "", "cap", "cap", "backwards")))
        fan = Fan(look, luck.choice(_SHIRTS), place, 1.04 if grown_up else 0.92, slope)
        if own := relatives.get(number):
            fan = Fan(own, COLOURS[own.colour], place, _FAMILY_SIZE, slope, is_family=True)
        fans.append(fan)
    return sorted(fans, key=lambda fan: fan.is_family)


def paint_fan(painter: QPainter, fan: Fan, gesture: Gesture) -> None:
    """With the top of the rail at the origin."""
    arms, mood, rise = gesture.value
    skin, facing = SKINS[fan.look.skin], -1 if fan.place.real > 600 else 1
    painter.save()
    painter.scale(fan.size, fan.size)
    painter.shear(0, fan.slope)
    painter.setClipRect(QRectF(-30, -70, 60, 70))
    paint_part(painter, "fan-shirt", Lighting(), -1j * rise, paint=fan.shirt)
    painter.setClipping(False)
    painter.shear(0, -fan.slope)
    painter.scale(facing, 1)
    paint_face(painter, _HEAD.translated(0, -rise), fan.look, mood)
    painter.shear(0, fan.slope * facing)
    paint_part(painter, f"fan-arms-{arms}", Lighting(), -1j * max(rise, 0), paint=skin)
    painter.restore()


def _picture(fan: Fan, gesture: Gesture) -> Drawing:
    size = fan.size
    return Drawing((-27 * size, -60 * size, 54 * size, 68 * size), paint_fan, (fan, gesture))


class Crowd:
    """Each spectator is one sprite, so a gesture repaints very little."""

    def __init__(self, pictures: Pictures) -> None:
        self.fans: list[Fan] = []
        self.gestures: list[Gesture] = []
        self._pictures, self._smooth = pictures, False
        self._sprites: list[Sprite] = []
        self._unpainted: list[Drawing] = []

    def seat(self, fans: list[Fan]) -> None:
        """Once, before the game."""
        self.fans, self.gestures = fans, [Gesture.REST] * len(fans)
        for fan in fans:
            self._sprites.append(sprite := Sprite(self._pictures, _LAYER, smooth=False))
            sprite.setPos(fan.place.real, fan.place.imag)
            sprite.wear(_picture(fan, Gesture.REST))

    def set_smooth(self, smooth: bool) -> None:
        """They need it only while the camera enlarges them."""
        if smooth != self._smooth:
            self._smooth = smooth
            for sprite in self._sprites:
                sprite.set_smooth(smooth)

    def forget_pictures(self) -> None:
        self._unpainted = [_picture(fan, gesture) for gesture in Gesture for fan in self.fans]

    def paint_ahead(self) -> bool:
        """Paint a few of the gestures that will be needed. Says whether any are left."""
        for picture in self._unpainted[-3:]:
            self._pictures.pixmap(picture)
        del self._unpainted[-3:]
        return bool(self._unpainted)

    def react(self, reaction: Reaction, seconds: float, t: float) -> None:
        """They join in one after another, and leave off in the same way."""
        first, second, rate = reaction.value
        for number in range(len(self.fans)):
            late = number * 0.618 % 1
            since = t * seconds - 0.08 - 0.25 * late
            if t < 1 and 0 <= since < seconds - 0.33:
                self._show(number, second if int(since * rate + late) % 2 else first)
            else:
                self._show(number, Gesture.REST)

    def fidget(self, seconds: float, t: float) -> None:
        """Now and then somebody waves."""
        beat = t * seconds * 1.5
        for number in range(len(self.fans)):
            waving = t < 1 and number == int(beat) * 13 % len(self.fans)
            self._show(number, Gesture.WAVE if waving else Gesture.REST)

    def _show(self, number: int, gesture: Gesture) -> None:
        if gesture is not self.gestures[number]:
            self.gestures[number] = gesture
            self._sprites[number].wear(_picture(self.fans[number], gesture))
