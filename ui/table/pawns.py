"""Pawns and the ball."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from engine.core.teams import AWAY, Side
from ui.kit.colours import paint_token
from ui.kit.inks import CREAM, GOLD, INK, RED, mix, paint_with
from ui.kit.lettering import draw_text, text_width
from ui.table.piece import Piece

SHADOW = QColor(0, 0, 0, 70)


class Pawn(Piece):
    """It stands on its origin, with a name tag below, or above if the catcher is in the way."""

    def __init__(self, size: float = 1.0, z: float = 2, tag_above: bool = False) -> None:
        top = -72 * size - 22 * tag_above
        super().__init__(QRectF(-72, top, 144, 38 - top), z)
        self._size, self._tag_top = size, top + 3 if tag_above else 11 * size
        self._look = (AWAY, "", "", False)

    @property
    def name(self) -> str:
        return self._look[2]

    def dress(self, side: Side, colour: str, name: str = "", lit: bool = False) -> None:
        if self._look != (side, colour, name, lit):
            self._look = (side, colour, name, lit)
            self.update()

    def stand(self, place: QPointF) -> None:
        self.setPos(place)
        self.setRotation(0)
        self.setOpacity(1)
        self.show()

    def draw(self, painter: QPainter) -> None:
        side, colour, name, lit = self._look
        painter.save()
        painter.scale(self._size, self._size)
        if lit:
            paint_with(painter, QColor(255, 226, 120, 170), GOLD, 3)
            painter.drawEllipse(QPointF(0, 1), 38, 20)
        paint_pawn(painter, side, colour)
        painter.restore()
        if name:
            size = 15 if self._size >= 1 else 13
            width = min(text_width(name, size, "bold") + 14, 140)
            tag = QRectF(-width / 2, self._tag_top, width, size + 6)
            paint_with(painter, GOLD if lit else CREAM, mix(colour, INK, 0.3), 1.2)
            painter.drawRoundedRect(tag, 7, 7)
            draw_text(painter, tag.adjusted(5, 0, -5, 0), name, size, INK, "bold", least=0.8)


def paint_pawn(painter: QPainter, side: Side, colour: str) -> None:
    paint_with(painter, SHADOW)
    painter.drawEllipse(QPointF(5, 3), 22, 9)
    body = QPainterPath(QPointF(-6, -40))
    body.cubicTo(-6, -22, -12, -12, -19, -4)
    body.cubicTo(-21, 10, 21, 10, 19, -4)
    body.cubicTo(12, -12, 6, -22, 6, -40)
    gloss = QLinearGradient(-19, 0, 19, 0)
    gloss.setColorAt(0, mix(colour, "white", 0.1))
    gloss.setColorAt(0.3, mix(colour, "white", 0.35))
    gloss.setColorAt(1, mix(colour, "black", 0.3))
    edge = mix(colour, "black", 0.55)
    paint_with(painter, None, edge, 1.8)
    painter.setBrush(gloss)
    painter.drawPath(body)
    paint_token(painter, QPointF(0, -48), 13.5, side, colour, edge)
    paint_with(painter, QColor(255, 255, 255, 150))
    painter.drawEllipse(QPointF(-4, -52), 3.4, 3.4)


class Ball(Piece):
    def __init__(self) -> None:
        super().__init__(QRectF(-10, -10, 20, 20), z=6)
        self.hide()

    def draw(self, painter: QPainter) -> None:
        paint_with(painter, "white", INK, 1.2)
        painter.drawEllipse(QPointF(), 8, 8)
        paint_with(painter, None, RED, 1.2)
        painter.drawArc(QRectF(-17, -7, 14, 14), -45 * 16, 90 * 16)
        painter.drawArc(QRectF(3, -7, 14, 14), 135 * 16, 90 * 16)
