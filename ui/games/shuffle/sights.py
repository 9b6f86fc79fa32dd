"""What shows an aim: the line, the ring round the chosen die, the elastic and the gauge."""

from math import sqrt
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from engine.games.shuffle.aim import Aim, stopping_point
from engine.games.shuffle.table import BALL, EDGE, Dice
from ui.art.inks import CREAM, GOLD, INK, pen
from ui.games.shuffle.pieces import Gauge
from ui.games.shuffle.surface import HOME, SCALE, on_scene

# Judging the rest of the way is the game, unless a side has the assist.
_SHOWN: Final = 0.8


class Sights:
    """Qt's own items, so that following the pointer paints almost nothing in Python."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.gauge = Gauge()
        scene.addItem(self.gauge)
        self._edge = scene.addPath(QPainterPath(), pen(INK, 6))
        self.arrow = scene.addPath(QPainterPath(), pen("white", 3.4))
        self._ring = scene.addEllipse(QRectF(-22, -22, 44, 44), pen("#ffd23c", 4))
        self.target = scene.addEllipse(QRectF(-20, -20, 40, 40), pen("#ff4a36", 3))
        self._elastic = scene.addPath(QPainterPath(), pen(GOLD, 3), QColor(CREAM))
        strokes = (self._edge, self.arrow, self._ring, self.target, self._elastic)
        for stroke in strokes:
            stroke.setZValue(2.5)
        self._parts = (*strokes, self.gauge)
        self.hide()

    def put_gauge(self, room: QRectF) -> None:
        """In the bottom right corner of this part of the scene, and a little wider than it."""
        size = self.gauge.bounds.size()
        scale = min(1.25 * room.width() / size.width(), 1)
        self.gauge.setScale(scale)
        self.gauge.setPos(room.bottomRight() - QPointF(size.width() + 8, size.height() + 2) * scale)

    def hide(self) -> None:
        for part in self._parts:
            part.hide()

    def show(self, dice: Dice, aim: Aim, assisted: bool, pull: QLineF | None) -> None:
        path = QLineF(on_scene(dice[aim.die].point), on_scene(stopping_point(dice, aim)))
        line = QLineF(path.p1(), path.pointAt(1 if assisted else _SHOWN))
        line.setLength(min(line.length(), _length_on_table(line)))
        arrow = _arrow(line)
        self._edge.setPath(arrow)
        self.arrow.setPath(arrow)
        self._ring.setPos(path.p1())
        self._ring.setScale(1.6 if aim.die == BALL else 1)
        self._elastic.setPath(QPainterPath() if pull is None else _elastic(pull))
        self.gauge.show_aim(aim.bearing, aim.power, aim.die == BALL)
        for part in self._parts:
            part.show()
        self.target.setPos(path.p2() if aim.die == BALL else on_scene(dice[BALL].point))
        self.target.setScale(1 if aim.die == BALL else 1.8)
        self.target.setVisible(assisted or aim.die != BALL)


def _length_on_table(line: QLineF) -> float:
    """How far it could run before it passed the table's far edge."""
    along, start = line.unitVector(), line.p1() - HOME
    ahead = start.x() * along.dx() + start.y() * along.dy()
    return sqrt(max(ahead**2 + (EDGE * SCALE) ** 2 - QPointF.dotProduct(start, start), 0)) - ahead


def _arrow(line: QLineF) -> QPainterPath:
    path = QPainterPath(line.p1())
    path.lineTo(line.p2())
    for barb in (-152, 152):
        path.moveTo(line.p2())
        path.lineTo(line.p2() + QLineF.fromPolar(17, line.angle() + barb).p2())
    return path


def _elastic(pull: QLineF) -> QPainterPath:
    """A catapult: two posts where the pointer went down, and a pouch where it is now."""
    path = QPainterPath()
    for side in (-90, 90):
        post: QPointF = pull.p1() + QLineF.fromPolar(20, pull.angle() + side).p2()
        path.moveTo(post)
        path.lineTo(pull.p2())
        path.addEllipse(post, 3.5, 3.5)
    path.addEllipse(pull.p2(), 8, 8)
    return path
