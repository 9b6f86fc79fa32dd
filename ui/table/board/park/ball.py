"""The ball on the board, with its shadow and its trail."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Final

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from ui.art.baseball import paint_ball
from ui.art.inks import paint_with
from ui.art.poses import Pose
from ui.table.board.park.players import SHADOW
from ui.table.board.park.sprites import Drawing, Pictures, Sprite
from ui.table.plan.camera import seen_at
from ui.table.plan.ground import HOME, Spot, size_at
from ui.table.plan.tracks import BallTrack, Leg, Stance

_TRAIL_SECONDS: Final = {Pose.BALL: 0.8, Pose.THROWN: 0.55, Pose.PITCHED: 0.1}
_DOT_GAP: Final = 19
_YELLOW: Final = "#ffe23a"
_LARGEST: Final = 3.4  # its size at the top of a home run


def _paint_dot(painter: QPainter, ink: str) -> None:
    paint_with(painter, ink, QColor(0, 0, 0, 150), 1.2)
    painter.drawEllipse(QPointF(), 3.8, 3.8)


def _paint_ball(painter: QPainter, hanging: bool) -> None:
    painter.scale(_LARGEST, _LARGEST)
    paint_ball(painter, hanging)


def _paint_flying(painter: QPainter) -> None:
    """In a ring of the trail's yellow, so that it shows against grass, crowd and houses."""
    paint_with(painter, _YELLOW, QColor(0, 0, 0, 170), 4)
    painter.drawEllipse(QPointF(), 46, 46)
    _paint_ball(painter, False)


_BALL: Final = Drawing((-36, -36, 72, 72), _paint_ball, (False,))
_BALLS: Final = {
    Pose.HANGING: Drawing((-86, -86, 172, 172), _paint_ball, (True,)),
    Pose.BALL: Drawing((-49, -49, 98, 98), _paint_flying),
    Pose.GONE: None,
}
_HIT, _THROW = (Drawing((-5, -5, 10, 10), _paint_dot, (ink,)) for ink in (_YELLOW, "white"))


class Ball:
    """A trail of dots shows the way it came."""

    def __init__(self, pictures: Pictures) -> None:
        self.body, self._shadow = Sprite(pictures, 10), Sprite(pictures, 1.9)
        self._pictures = pictures
        self._dots: list[Sprite] = []
        self._changes: list[tuple[float, int, Drawing | None]] = []  # to a dot; the soonest last
        self.stance = Stance(HOME, Pose.GONE)

    def put(self, stance: Stance) -> None:
        if stance == self.stance:
            return
        self.stance = place, pose, height, _ = stance
        size, seen = size_at(place), seen_at(stance)
        self.body.wear(_BALLS.get(pose, _BALL))
        self.body.setPos(seen.real, seen.imag)
        near = 0.11 if pose is Pose.HELD else 0.19  # in flight it is larger than life
        self.body.setScale(min(0.11 + near * size + max(height - 110, 0) / 800, 1))
        self._shadow.wear(None if pose in (Pose.GONE, Pose.HELD) else SHADOW)
        self._shadow.setPos(place.real, place.imag + 3)
        self._shadow.setScale(0.25 * size + height / 900)

    def lay_trail(self, track: BallTrack) -> None:
        """Work out a plan's dots. `show_trail` then has only to show and hide them."""
        self.show_trail(float("inf"))
        for leg in track.legs:
            if life := _TRAIL_SECONDS.get(leg.pose):
                picture = _HIT if leg.pose is Pose.BALL else _THROW
                for time, seen in _dots_along(leg):
                    if len(self._changes) == 2 * len(self._dots):
                        self._dots.append(Sprite(self._pictures, 3.9, smooth=False))
                    dot = len(self._changes) // 2
                    self._dots[dot].setPos(seen.real, seen.imag)
                    self._changes += [(time, dot, picture), (time + life, dot, None)]
        self._changes.sort(key=itemgetter(0), reverse=True)

    def show_trail(self, time: float) -> None:
        while self._changes and self._changes[-1][0] <= time:
            _, dot, picture = self._changes.pop()
            self._dots[dot].wear(picture)


def _dots_along(leg: Leg) -> Iterator[tuple[float, Spot]]:
    """Evenly spaced as they are seen, each with the time at which the ball passes it."""
    latest = seen_at(leg.source)
    for step in range(round((leg.end - leg.start) * 200)):
        time = leg.start + step / 200
        if abs((seen := seen_at(leg.at(time))) - latest) >= _DOT_GAP:
            latest = seen
            yield time, seen
