"""Somebody's ballplayer on show, away from a game."""

from collections.abc import Callable
from math import pi, sin
from typing import Final

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter

from ui.art.inks import canvas
from ui.art.looks import Look
from ui.art.people.figure import Uniform, height_of, paint_figure, paint_shadow
from ui.art.poses import CELEBRATING, Gear, Mood, Pose
from ui.kit.widgets import Painted
from ui.settings import Preferences

_WIDTH, _HEIGHT = 124, 150
_TALLEST: Final = 130  # a grown-up is drawn smaller, to leave room for a crown or a jump
_SECONDS: Final = 4
_A_CARTWHEEL_EVERY: Final = 1.3  # seconds


def resting_pose(look: Look) -> Pose:
    """Their celebration, unless that would leave them upside down."""
    pose = CELEBRATING[look.celebration]
    return Pose.CHEER if pose is Pose.CARTWHEEL else pose


class Ballplayer(Painted):
    """It stands at the foot of its box, as large as fits."""

    def __init__(
        self,
        look: Look,
        pose: Pose,
        tapped: Callable[[], object],
        uniform: Uniform | None = None,
        gear: Gear = Gear.NONE,
        mood: Mood | None = None,
    ) -> None:
        super().__init__()
        self.look, self.pose = look, pose
        self._tapped, self._uniform, self._gear, self._mood = tapped, uniform, gear, mood
        self.celebration = QVariantAnimation(self)
        self.celebration.setDuration(1000 * _SECONDS)
        self.celebration.setStartValue(0.0)
        self.celebration.setEndValue(float(_SECONDS))
        self.celebration.valueChanged.connect(lambda _: self.update())
        self.celebration.finished.connect(self.update)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_look(self, look: Look, pose: Pose) -> None:
        self.look, self.pose = look, pose
        self.celebration.stop()
        self.update()

    def celebrate(self, preferences: Preferences) -> None:
        if preferences.speed != "instant" and not preferences.reduced_motion:
            self.celebration.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and self.rect().contains(event.pos()):
            self._tapped()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def draw(self, painter: QPainter) -> None:
        look, pose, age = self.look, self.pose, None
        if self.celebration.state() is QVariantAnimation.State.Running:
            pose, age = CELEBRATING[look.celebration], self.celebration.currentValue()
            age %= _A_CARTWHEEL_EVERY if pose is Pose.CARTWHEEL else _SECONDS
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        box = QRectF(0, self.height() - scale * _HEIGHT, self.width(), scale * _HEIGHT)
        with canvas(painter, box, _WIDTH, _HEIGHT):
            painter.translate(_WIDTH / 2, _HEIGHT - 9)
            size = min(_TALLEST / height_of(look), 1)
            painter.scale(size, size)
            paint_shadow(painter)
            if age and pose is Pose.CHEER:
                painter.translate(0, -10 * abs(sin(pi * age * 2)))
            paint_figure(painter, look, self._uniform, pose, self._gear, age=age, mood=self._mood)
