"""A side's do-overs, as tokens that lie over its dugout."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from engine.core.names import isolated
from engine.core.words import counted
from ui.art.inks import CREAM, GOLD, canvas, ink_on, mix, paint_with, pen, placed, polygon
from ui.kit.widgets import Button, tooltip


class Tokens(Button):
    """They glow while one may be spent, and a press then spends it."""

    def __init__(self, team: str, colour: str, dealt: int) -> None:
        super().__init__("")
        self._team, self._colour, self._dealt = team, colour, dealt
        self.left = dealt
        self.setAccessibleName(f"{team}: do-overs")
        self.setMinimumSize(1, 1)
        self.setEnabled(False)

    def show_left(self, left: int) -> None:
        self.left, words = left, f"{isolated(self._team)} have {counted(left, 'do-over')} left"
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, canvas(painter, QRectF(self.rect()), 220, 56):
            for place in range(self._dealt):
                centre = QPointF(110 + 42 * (place - (self._dealt - 1) / 2), 28)
                if place >= self.left:
                    paint_with(painter, None)
                    painter.setPen(pen(CREAM, 1.6, Qt.PenStyle.DotLine))
                    painter.drawEllipse(centre, 16, 16)
                    continue
                offered = self.isEnabled() and place == self.left - 1
                if offered:
                    paint_with(painter, "white" if self.hasFocus() else GOLD, CREAM, 2)
                    painter.drawEllipse(centre, 26, 26)
                _paint_chip(painter, centre, 21 if offered else 18, self._colour)


def _paint_chip(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    """A chip with an arrow that goes round again."""
    with placed(painter, centre, scale=radius / 20):
        paint_with(painter, mix(colour, "black", 0.5))
        painter.drawEllipse(QPointF(0, 2.5), 20, 20)
        paint_with(painter, colour, CREAM, 2.5)
        painter.drawEllipse(QPointF(), 18.5, 18.5)
        paint_with(painter, None, ink_on(colour), 4)
        painter.drawArc(QRectF(-9, -9, 18, 18), 170 * 16, 305 * 16)
        paint_with(painter, ink_on(colour))
        painter.drawPolygon(polygon((-4.5, -14.5), (-11, -5), (0.5, -3)))
