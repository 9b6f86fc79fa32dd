"""The pawns and the ball on the board, put wherever a plan says."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ui.kit.inks import CREAM, GOLD, INK, mix, paint_with
from ui.kit.lettering import draw_text, text_width
from ui.kit.pawns import Uniform, paint_ball, paint_player, paint_shadow, pawn_bounds
from ui.kit.poses import Pose
from ui.table.park.sprites import Picture, Pictures, Sprite
from ui.table.plan.ground import DOORS, HEIGHT, HOME, POSITIONS, size_at
from ui.table.plan.tracks import Look, Stance, Track

_SHADOW: Final = Picture((-22, -7, 52, 20), paint_shadow)
_BALLS: Final = {
    Pose.BALL: Picture((-11, -11, 22, 22), paint_ball),
    Pose.TOSSED: Picture((-11, -11, 22, 22), paint_ball),
    Pose.HANGING: Picture((-26, -26, 52, 52), paint_ball, (True,)),
}
_DOORWAY: Final = 26  # a pawn fades over this distance as he goes in
_TRAIL_DOTS, _TRAIL_STEP = 18, 1 / 45


def depth(y: float) -> float:
    """Nearer things are drawn over further ones."""
    return 2 + y / 1000


@lru_cache(maxsize=256)
def player_picture(uniform: Uniform, pose: Pose, glove: bool, facing: int) -> Picture:
    box = pawn_bounds(pose, facing)
    bounds = box.x(), box.y(), box.width(), box.height()
    return Picture(bounds, paint_player, (uniform, pose, glove, facing))


def _paint_spotlight(painter: QPainter) -> None:
    paint_with(painter, QColor(255, 226, 120, 190), GOLD, 3)
    painter.drawEllipse(QPointF(0, 1), 44, 18)


def _paint_tag(
    painter: QPainter, name: str, colour: str, lit: bool, size: float, width: float
) -> None:
    tag = QRectF(-width / 2, 0, width, size + 5)
    paint_with(painter, GOLD if lit else CREAM, mix(colour, INK, 0.2), 1.6)
    painter.drawRoundedRect(tag, 8, 8)
    draw_text(painter, tag.adjusted(5, 0, -5, 0), name, size, INK, "bold", least=0.8)


def _paint_dot(painter: QPainter) -> None:
    paint_with(painter, QColor(255, 255, 255, 215), QColor(0, 0, 0, 70), 1)
    painter.drawEllipse(QPointF(), 3.6, 3.6)


_SPOTLIGHT: Final = Picture((-47, -20, 94, 42), _paint_spotlight)
_DOT: Final = Picture((-5, -5, 10, 10), _paint_dot)


class Pawn:
    """A ballplayer, with a shadow and a name tag."""

    def __init__(self, pictures: Pictures, uniforms: Sequence[Uniform]) -> None:
        self._uniforms = uniforms
        self.body, self._shadow, self._tag = (
            Sprite(pictures),
            Sprite(pictures, 1.8),
            Sprite(pictures, 4),
        )
        self.look, self._lettering = Look(), 0.0
        self.stance: Stance | None = None

    def put(self, look: Look, stance: Stance, lettering: float) -> None:
        if (stance, look, lettering) == (self.stance, self.look, self._lettering):
            return
        self.look, self.stance, self._lettering = look, stance, lettering
        place, pose, height, facing = stance
        x, y, size, uniform = place.real, place.imag, size_at(place), self._uniforms[look.side]
        opacity = min(abs(place - DOORS[look.side]) / _DOORWAY, 1)
        self.body.wear(player_picture(uniform, pose, look.glove, facing))
        self.body.setPos(x, y - height * size)
        self.body.setZValue(depth(y))
        self._shadow.wear(_SPOTLIGHT if look.lit else _SHADOW)
        self._shadow.setPos(x, y)
        for sprite in (self.body, self._shadow):
            sprite.setScale(size)
            sprite.setOpacity(opacity)
        if not look.name or pose in (Pose.SLUMP, Pose.CHEER):
            self._tag.wear(None)
            return
        width = min(text_width(look.name, lettering, "bold") + 14, 8.5 * lettering)
        details = look.name, uniform.colour, look.lit, lettering, width
        self._tag.wear(Picture((-width / 2 - 1, -1, width + 2, lettering + 7), _paint_tag, details))
        # It slides aside near the plate, and in centre field, where a runner on second would be.
        aside = max(min((x - HOME.real) / 24, 1), -1) * max(1 - abs(place - HOME) / 260, 0)
        deep = max(1 - abs(place - POSITIONS[8]) / 70, 0)
        outwards = aside * (width / 2 + (34 if look.glove else -14)) + deep * (width / 2 + 22)
        self._tag.setPos(x + outwards, min(y + 9 * size - 26 * deep, HEIGHT - lettering - 9))
        self._tag.setOpacity(opacity)

    def hide(self) -> None:
        self.stance = None
        for sprite in (self.body, self._shadow, self._tag):
            sprite.wear(None)


class Ball:
    """With its shadow, and a tail of dots that shows the way it came."""

    def __init__(self, pictures: Pictures) -> None:
        self.body, self._shadow = Sprite(pictures, 10), Sprite(pictures, 1.9)
        self._dots = [Sprite(pictures, 9.8) for _ in range(_TRAIL_DOTS)]
        self._ticks = [-1] * _TRAIL_DOTS
        self.stance = Stance(HOME, Pose.GONE)

    def put(self, stance: Stance) -> None:
        if stance == self.stance:
            return
        self.stance = place, pose, height, _ = stance
        size = size_at(place)
        self.body.wear(_BALLS.get(pose))
        self.body.setPos(place.real, place.imag - height * size)
        self.body.setScale(0.25 + 0.65 * size + max(height - 90, 0) / 330)
        self._shadow.wear(None if pose is Pose.GONE else _SHADOW)
        self._shadow.setPos(place.real, place.imag + 3)
        self._shadow.setScale(0.42 * size + height / 900)

    def trail(self, track: Track | None, time: float = 0) -> None:
        latest = int(time / _TRAIL_STEP)
        for tick in range(latest - _TRAIL_DOTS + 1, latest + 1):
            slot = tick % _TRAIL_DOTS
            if track is None:
                self._ticks[slot] = -1
                self._dots[slot].wear(None)
            elif self._ticks[slot] != tick >= 0:
                self._ticks[slot] = tick
                place, pose, height, _ = track.at(tick * _TRAIL_STEP)
                moving = pose is Pose.BALL and place != track.at((tick + 1) * _TRAIL_STEP).spot
                self._dots[slot].wear(_DOT if moving else None)
                self._dots[slot].setPos(place.real, place.imag - height * size_at(place))
