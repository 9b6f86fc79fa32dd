"""The spectators, who lean on the fence and the rails, and clap, cheer and groan."""

from enum import Enum
from typing import Final

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from ui.table.board.park.daylight import Daylight
from ui.table.board.park.fans import Fan, Gesture, picture_of
from ui.table.board.park.sprites import Pictures, Sprite

_LAYER: Final = 0.5  # under every ballplayer


class Reaction(Enum):
    """Two gestures that follow each other, and how many times a second they change."""

    CLAPPING = Gesture.HANDS_APART, Gesture.CLAP, 5
    CHEERING = Gesture.CHEER, Gesture.LEAP, 5
    HOPING = Gesture.HOPE, Gesture.HOPE, 0
    GROANING = Gesture.GROAN, Gesture.GROAN, 0


class Crowd:
    """Each spectator is one sprite, so a gesture repaints very little."""

    def __init__(self, scene: QGraphicsScene, layer: QGraphicsItem) -> None:
        self.fans: list[Fan] = []
        self.gestures: list[Gesture] = []
        self._pictures, self._smooth = Pictures(scene, layer), False
        self._family = Pictures(scene, layer)  # who are not dimmed
        self._sprites: list[Sprite] = []
        self._unpainted: list[tuple[Fan, Gesture]] = []
        self._spare_moment = QTimer(scene, singleShot=True, interval=10)
        self._spare_moment.timeout.connect(self._paint_a_few)

    def seat(self, fans: list[Fan]) -> None:
        """Once, before the game."""
        self.fans, self.gestures = fans, [Gesture.REST] * len(fans)
        for fan in fans:
            self._sprites.append(sprite := Sprite(self._pictures_of(fan), _LAYER, smooth=False))
            sprite.setPos(fan.place.real, fan.place.imag)
            sprite.wear(picture_of(fan, Gesture.REST))

    def set_smooth(self, smooth: bool) -> None:
        """They need it only while the camera enlarges them."""
        if smooth != self._smooth:
            self._smooth = smooth
            for sprite in self._sprites:
                sprite.set_smooth(smooth)

    def set_density(self, density: float) -> None:
        if density != self._pictures.density:
            self._pictures.set_density(density)
            self._family.set_density(density)
            self._forget_pictures()

    def set_light(self, daylight: Daylight) -> None:
        self._pictures.set_wash(QColor(*daylight.value.crowd_wash))
        self._forget_pictures()

    def paint_ahead(self) -> None:
        """Paint the gestures in spare moments, so that no frame has to."""
        if self._unpainted and self._pictures.density:
            self._spare_moment.start()

    def hold_painting(self) -> None:
        """A step is being acted, and no moment is spare."""
        self._spare_moment.stop()

    def react(self, reaction: Reaction, seconds: float, t: float) -> None:
        """They join in one after another, and leave off in the same way."""
        first, second, rate = reaction.value
        for number in range(len(self.fans)):
            late = number * 0.618 % 1
            since = t * seconds - 0.08 - 0.25 * late
            if t < 1 and 0 <= since < seconds - 0.33:
                self._show(number, second if int(since * rate + 3.25 * late) % 2 else first)
            else:
                self._show(number, Gesture.REST)

    def fidget(self, seconds: float, t: float) -> None:
        """Now and then somebody waves, and the family most of all."""
        beat = int(t * seconds * 2.5)
        for number, fan in enumerate(self.fans):
            own_turn = fan.is_family and beat % 2 and (beat // 6 + number) % 2
            waving = t < 1 and (own_turn or number == beat // 2 * 13 % len(self.fans))
            self._show(number, Gesture.WAVE if waving else Gesture.REST)

    def _pictures_of(self, fan: Fan) -> Pictures:
        return self._family if fan.is_family else self._pictures

    def _forget_pictures(self) -> None:
        self._unpainted = [(fan, gesture) for gesture in Gesture for fan in self.fans]
        self.paint_ahead()

    def _paint_a_few(self) -> None:
        for fan, gesture in self._unpainted[-4:]:
            self._pictures_of(fan).pixmap(picture_of(fan, gesture))
        del self._unpainted[-4:]
        self.paint_ahead()

    def _show(self, number: int, gesture: Gesture) -> None:
        if gesture is not self.gestures[number]:
            self.gestures[number] = gesture
            self._sprites[number].wear(picture_of(self.fans[number], gesture))
