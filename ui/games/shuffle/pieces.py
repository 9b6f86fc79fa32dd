"""What lies on the shuffle table, and in the two corners that its fan leaves free."""

from math import hypot
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QQuaternion
from PySide6.QtWidgets import QGraphicsScene

from engine.games.shuffle.aim import REACH
from engine.games.shuffle.table import BANDS, COIN_RADIUS, COINS, DIE, EDGE, RINGS, Lie, Zone
from ui.art.inks import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    RED,
    SHADOW,
    ink_on,
    mix,
    paint_rounded,
    paint_with,
    polygon,
)
from ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from ui.art.stamps import stamp
from ui.games.shuffle.surface import SCALE, ZONE_COLOURS, on_scene
from ui.table.board.dice.faces import PIP_FACES, Die, paint_from_above
from ui.table.board.dice.piece import DiePiece, paint_die
from ui.table.board.dice.solids import SOLIDS
from ui.table.board.dice.tumble import Attitude, length, lying, rolled
from ui.table.board.piece import Piece
from ui.table.overlays.overlay import SIGN, paint_slab

OUT: Final = "×"
_UNDERLINED: Final = ("6", "9")  # or one could be taken for the other, upside down
_HALF: Final = DIE * SCALE / 2
_ENLARGED, _DEGREES_A_UNIT = 2, 1.7
_PAINTED_DIE: Final = 76  # as wide as `paint_from_above` draws one
_GAUGE: Final = QRectF(0, 0, 350, 108)
_TIPS: Final = {  # by whether it is the batter's flick
    True: "Pull back and let go, or use the arrows",
    False: "Pick a fielder or its number, and flick it",
}
_BAR: Final = QRectF(14, 42, 322, 22)


class TableDie(Piece):
    """A fielder's die or an out, at its true size."""

    def __init__(self, z: float = 3) -> None:
        super().__init__(QRectF(-22, -22, 44, 44), z)
        self.colour, self.face, self.turn = GREEN, "", 0.0

    def mark(self, colour: str, face: str) -> None:
        if (colour, face) != (self.colour, self.face):
            self.colour, self.face = colour, face
            self.update()

    def lie(self, pose: Lie) -> None:
        self.setPos(on_scene(pose.point))
        if pose.turn != self.turn:  # Qt keeps no picture of an item that it turns itself
            self.turn = pose.turn
            self.update()
        self.setOpacity(_opacity(pose))
        self.show()

    def draw(self, painter: QPainter) -> None:
        painter.rotate(self.turn)
        body = QRectF(-_HALF, -_HALF, 2 * _HALF, 2 * _HALF)
        paint_rounded(painter, body.adjusted(-2.5, -2.5, 2.5, 2.5), 4, SHADOW)
        paint_rounded(painter, body, 3.5, self.colour, "white", 1.4)
        draw_text(painter, body.translated(0, -1.5), self.face, 20, ink_on(self.colour), "bold")
        if self.face in _UNDERLINED:
            painter.fillRect(QRectF(-6, _HALF - 3.6, 12, 2.4), ink_on(self.colour))


class BattersDie(DiePiece):
    """Drawn at twice the size that it has in the physics, which stored games depend on."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene, z=2.8)
        self.face = PIP_FACES[0]

    def lie(self, pose: Lie) -> None:
        self.put(Die(self.face), self._lying(pose))
        self.setOpacity(_opacity(pose))

    def turn_up(self, face: int) -> None:
        """The face that it shows when it next lies still."""
        self.face = str(face)

    def roll(self, pose: Lie, rest: Lie, start: Attitude, t: float) -> None:
        """It has as far left to turn as it has left to go, and so stops on its face."""
        flat, left = self._lying(pose), on_scene(rest.point) - on_scene(pose.point)
        turn = rolled(left, -_DEGREES_A_UNIT * length(left)) * flat.turn
        turn = QQuaternion.slerp(start.turn, turn, min(t * 12, 1))
        self.put(Die(self.face), flat._replace(turn=turn), turning=t < 1)
        self.setOpacity(_opacity(pose))

    def _lying(self, pose: Lie) -> Attitude:
        turn = lying(SOLIDS["cube"], Die(self.face).facet, pose.turn)
        return Attitude(on_scene(pose.point), turn, size=_ENLARGED * 2 * _HALF / _PAINTED_DIE)


def _opacity(pose: Lie) -> float:
    """A die fades as it falls off the edge."""
    return 1 - 0.7 * min(max((hypot(pose.x, pose.y) - EDGE) / DIE, 0), 1)


class Runner(Piece):
    """A batter's die standing on a base. It is only a marker, so it is drawn large."""

    def __init__(self) -> None:
        super().__init__(QRectF(-76, -18, 152, 64), z=2)
        self._colour, self.name = GREEN, ""

    def mark(self, colour: str, name: str) -> None:
        if (colour, name) != (self._colour, self.name):
            self._colour, self.name = colour, name
            self.update()

    def draw(self, painter: QPainter) -> None:
        width = min(text_width(self.name, 19, "bold") + 14, 148)
        tag = QRectF(-width / 2, 19, width, 25)
        paint_rounded(painter, tag, 7, CREAM, mix(self._colour, INK, 0.3), 1.2)
        draw_text(painter, tag.adjusted(5, 0, -5, 0), self.name, 19, INK, "bold", least=0.8)
        painter.scale(0.38, 0.38)
        paint_from_above(painter, Die(PIP_FACES[0], self._colour))


class FaceUp(Piece):
    """The batter's die, large enough to read across a room."""

    def __init__(self) -> None:
        super().__init__(QRectF(-48, -48, 104, 108), z=2)
        self.die = Die("1")

    def show_die(self, die: Die) -> None:
        if die != self.die:
            self.die = die
            self.update()
        self.show()

    def draw(self, painter: QPainter) -> None:
        stamp(painter, self.bounds, paint_die, self.die)


class Gauge(Piece):
    """The power of a flick. For a batter it is marked with how far that carries."""

    def __init__(self) -> None:
        super().__init__(_GAUGE, z=2)
        self.power, self._bearing, self._batting = 0.0, 0.0, True

    def show_aim(self, bearing: float, power: float, batting: bool) -> None:
        self.power, self._bearing, self._batting = power, bearing, batting
        self.update()

    def draw(self, painter: QPainter) -> None:
        stamp(painter, _GAUGE, _paint_gauge, self._batting)
        words = QRectF(14, 5, 322, 26)
        draw_text(painter, words, f"POWER {self.power:.0%}", 19, CREAM, "bold", LEFT)
        draw_text(painter, words, heading(self._bearing), 19, CREAM, "bold", RIGHT)
        if not self._batting:
            painter.fillRect(_stretch(0, self.power), GOLD)
        paint_with(painter, None, CREAM, 1.2)
        painter.drawRect(_BAR)
        x = _stretch(0, self.power).right()
        paint_with(painter, mix(RED, "red", 0.4), "white", 1.2)
        painter.drawPolygon(polygon((x - 8, 31), (x + 8, 31), (x + 1.5, 44), (x + 1.5, 69),
                                    (x - 1.5, 69), (x - 1.5, 44)))  # fmt: skip


def _paint_gauge(painter: QPainter, batting: bool) -> None:
    """All that stays the same while a flick is aimed."""
    paint_slab(painter, _GAUGE.adjusted(2, 2, -2, -10), 16, SIGN)
    draw_text(painter, QRectF(12, 70, 326, 24), _TIPS[batting], 18, mix(SIGN, CREAM, 0.85), "bold")
    painter.fillRect(_BAR, mix(GREEN, "black", 0.5))
    if not batting:
        return
    for zone, (inner, outer) in RINGS.items():
        painter.fillRect(_stretch(inner / REACH, outer / REACH), ZONE_COLOURS[zone])
    paint_with(painter, GOLD)
    radius = COIN_RADIUS / REACH * _BAR.width() + 2
    coin = _stretch(0, QLineF(0, 0, *COINS[0]).length() / REACH).right()
    painter.drawEllipse(QPointF(coin, _BAR.center().y()), radius, radius)
    for bases, band in enumerate(BANDS, 1):
        inner, outer = RINGS[band]
        box = _stretch(inner / REACH, outer / REACH)
        draw_text(painter, box, str(bases), 15, INK, "bold")
    infield = _stretch(0, RINGS[Zone.INFIELD][1] / REACH)
    draw_text(painter, infield, "infield", 18, INK, "bold")


def _stretch(start: float, end: float) -> QRectF:
    return _BAR.adjusted(_BAR.width() * start, 0, _BAR.width() * (end - 1), 0)


def heading(bearing: float) -> str:
    turn = round((bearing + 180) % 360 - 180)
    return f"{abs(turn)}° {'right' if turn > 0 else 'left'}" if turn else "straight"
