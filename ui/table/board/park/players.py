"""The pawns and the ball on the board, put wherever a plan says."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ui.art.inks import CREAM, GOLD, INK, mix, paint_rounded, paint_with
from ui.art.lettering import draw_text, text_width
from ui.art.pawns import Uniform, paint_ball, paint_player, paint_shadow, pawn_bounds
from ui.art.poses import Pose
from ui.table.board.park.sprites import Drawing, Pictures, Sprite
from ui.table.plan.ground import DOORS, HEIGHT, HOME, POSITIONS, size_at
from ui.table.plan.tracks import Leg, Outfit, Stance, Track

_SHADOW: Final = Drawing((-22, -7, 52, 20), paint_shadow)
_DOORWAY: Final = 26  # a pawn fades over this distance as he goes in
_TRAIL_SECONDS: Final = {Pose.BALL: 1.1, Pose.THROWN: 0.7, Pose.PITCHED: 0.14}
_DOT_GAP: Final = 17
_CLEAR_OF_PLATE: Final = 158  # on either side. Cards and dice lie beyond
_CLEAR_OF_DICE: Final = 940  # the tag of a runner on first ends here


def depth(y: float) -> float:
    """Nearer things are drawn over further ones."""
    return 2 + y / 1000


@lru_cache(maxsize=256)
def player_picture(uniform: Uniform, pose: Pose, glove: bool, facing: int) -> Drawing:
    box = pawn_bounds(pose, facing)
    bounds = box.x(), box.y(), box.width(), box.height()
    return Drawing(bounds, paint_player, (uniform, pose, glove, facing))


def _paint_spotlight(painter: QPainter) -> None:
    paint_with(painter, QColor(255, 226, 120, 190), GOLD, 3)
    painter.drawEllipse(QPointF(0, 1), 44, 18)


def _paint_tag(
    painter: QPainter, name: str, colour: str, lit: bool, size: float, width: float
) -> None:
    tag = QRectF(-width / 2, 0, width, size + 5)
    paint_rounded(painter, tag, 8, GOLD if lit else CREAM, mix(colour, INK, 0.2), 1.6)
    draw_text(painter, tag.adjusted(5, 0, -5, 0), name, size, INK, "bold", least=0.8)


def _paint_dot(painter: QPainter, ink: str) -> None:
    paint_with(painter, ink, QColor(0, 0, 0, 150), 1.2)
    painter.drawEllipse(QPointF(), 3.8, 3.8)


def _paint_ball(painter: QPainter, hanging: bool) -> None:
    """At the size that it has at the top of a fly."""
    painter.scale(2.1, 2.1)
    paint_ball(painter, hanging)


_BALL: Final = Drawing((-22, -22, 44, 44), _paint_ball, (False,))
_BALLS: Final = {Pose.HANGING: Drawing((-53, -53, 106, 106), _paint_ball, (True,)), Pose.GONE: None}
_SPOTLIGHT: Final = Drawing((-47, -20, 94, 42), _paint_spotlight)
_HIT, _THROW = (Drawing((-5, -5, 10, 10), _paint_dot, (ink,)) for ink in ("#ffe23a", "white"))


class Pawn:
    """A ballplayer, with a shadow and a name tag."""

    def __init__(self, pictures: Pictures, uniforms: Sequence[Uniform]) -> None:
        self._uniforms = uniforms
        self.body, self._shadow, self.tag = (
            Sprite(pictures),
            Sprite(pictures, 1.8),
            Sprite(pictures, 4),
        )
        self.look, self._lettering = Outfit(), 0.0
        self.stance: Stance | None = None

    def put(self, look: Outfit, stance: Stance, lettering: float) -> None:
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
        if not look.name or pose in (Pose.SLUMP, Pose.CHEER, Pose.SLIDE):
            self.tag.wear(None)
            return
        width = min(text_width(look.name, lettering, "bold") + 14, 8.5 * lettering)
        details = look.name, uniform.colour, look.lit, lettering, width
        self.tag.wear(Drawing((-width / 2 - 1, -1, width + 2, lettering + 7), _paint_tag, details))
        # It slides aside near the plate, and in centre field, where a runner on second would be.
        aside = max(min((x - HOME.real) / 24, 1), -1) * max(1 - abs(place - HOME) / 260, 0)
        deep = max(1 - abs(place - POSITIONS[8]) / 70, 0)
        outwards = aside * (width / 2 + (34 if look.glove else -14)) + deep * (width / 2 + 22)
        overhang = max(abs(x + outwards - HOME.real) + width / 2 - _CLEAR_OF_PLATE, 0)
        outwards -= max(min(2 * aside, 1), -1) * overhang
        if not look.glove:
            outwards -= max(x + outwards + width / 2 - _CLEAR_OF_DICE, 0)
        self.tag.setPos(x + outwards, min(y + 9 * size - 26 * deep, HEIGHT - lettering - 9))
        self.tag.setOpacity(opacity)

    def hide(self) -> None:
        self.stance = None
        for sprite in (self.body, self._shadow, self.tag):
            sprite.wear(None)


class Ball:
    """With its shadow, and a trail of dots that shows the way it came."""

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
        size = size_at(place)
        self.body.wear(_BALLS.get(pose, _BALL))
        self.body.setPos(place.real, place.imag - height * size)
        self.body.setScale(0.12 + 0.42 * size + max(height - 100, 0) / 480)
        self._shadow.wear(None if pose is Pose.GONE else _SHADOW)
        self._shadow.setPos(place.real, place.imag + 3)
        self._shadow.setScale(0.5 * size + height / 500)

    def lay_trail(self, track: Track) -> None:
        """Work out a plan's dots. `show_trail` then has only to show and hide them."""
        self._changes = []
        for leg in track.legs:
            if life := _TRAIL_SECONDS.get(leg.pose):
                picture = _HIT if leg.pose is Pose.BALL else _THROW
                for time, (x, y) in _dots_along(track, leg):
                    if len(self._changes) == 2 * len(self._dots):
                        self._dots.append(Sprite(self._pictures, 3.9, smooth=False))
                    dot = len(self._changes) // 2
                    self._dots[dot].setPos(x, y)
                    self._changes += [(time, dot, picture), (time + life, dot, None)]
        self._changes.sort(key=itemgetter(0), reverse=True)

    def show_trail(self, time: float) -> None:
        while self._changes and self._changes[-1][0] <= time:
            _, dot, picture = self._changes.pop()
            self._dots[dot].wear(picture)


def _dots_along(track: Track, leg: Leg) -> Iterator[tuple[float, tuple[float, float]]]:
    """Evenly spaced as they are seen, each with the time at which the ball passes it."""
    latest, steps = None, round((leg.end - leg.start) * 200) * (leg.source.spot != leg.target.spot)
    for step in range(steps):
        time = leg.start + step / 200
        place, _, height, _ = track.at(time)
        seen = place - 1j * height * size_at(place)
        if latest is None or abs(seen - latest) >= _DOT_GAP:
            latest = seen
            yield time, (seen.real, seen.imag)
