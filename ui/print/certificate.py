"""A champion's certificate, for the wall."""

from datetime import datetime
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from engine.competition.trophy import Trophy
from engine.core.names import joined
from ui.art.emblems import main_colour, paint_badge
from ui.art.inks import FADED, GOLD, GREEN, INK, canvas, mix, paint_with, polygon, star
from ui.art.lettering import CENTRE, draw_paragraph, draw_text
from ui.art.prizes import paint_ribbon, paint_trophy
from ui.print.pages import Paper, page_area

_WIDTH, _HEIGHT = 720, 540
_MARGIN: Final = 30


class Certificate:
    """One page, on its side, with little ink but the border."""

    page_count = 1

    def __init__(self, trophy: Trophy, game: str, won_at: datetime, paper: Paper) -> None:
        self._trophy, self._game, self._day = trophy, game, won_at.astimezone()
        self.title, self.layout = f"{trophy.name} champions", paper.layout(landscape=True)

    def paint(self, painter: QPainter, page: int) -> None:
        def line(top: float, size: float) -> QRectF:
            return QRectF(70, top, _WIDTH - 140, size * 1.4)

        trophy, team, day = self._trophy, self._trophy.team, self._day
        with canvas(painter, page_area(self, _MARGIN), _WIDTH, _HEIGHT):
            self._border(painter)
            draw_text(painter, line(46, 18), trophy.name.upper(), 18, INK, "bold")
            draw_text(painter, line(64, 60), "Champions", 60, GREEN, "title")
            paint_with(painter, mix(GOLD, "white", 0.78))
            painter.drawPolygon(star(360, 232, 84, 62, 18))
            paint_trophy(painter, QRectF(290, 156, 140, 152))
            for left in (150, 470):
                paint_badge(painter, QRectF(left, 184, 100, 104), team)
            paint_ribbon(painter, QRectF(110, 314, 500, 62), team)
            people = joined(team.players, "  ·  ")
            draw_paragraph(painter, line(378, 28), people, 24, INK, "title", CENTRE)
            how = line(418 if people else 394, 16)
            draw_text(painter, how, f"{trophy.how}, at {self._game}", 16, INK)
            for left, words, under in (
                (90, f"{day.day} {day:%B %Y}", "Date"),
                (440, "", "Commissioner"),
            ):
                draw_text(painter, QRectF(left, 456, 190, 22), words, 15, INK, "title")
                paint_with(painter, None, INK, 0.8)
                painter.drawLine(QLineF(left, 480, left + 190, 480))
                draw_text(painter, QRectF(left, 482, 190, 16), under, 11, FADED, "bold")
            paint_with(painter, GOLD, mix(GOLD, INK, 0.35), 1)
            painter.drawPolygon(star(360, 478, 31, 26, 20))
            draw_text(painter, QRectF(336, 466, 48, 24), "Sandlot", 12, INK, "title")

    def _border(self, painter: QPainter) -> None:
        """A base path, with a base at each corner."""
        colour, edge = main_colour(self._trophy.team), QRectF(14, 14, _WIDTH - 28, _HEIGHT - 28)
        paint_with(painter, None, colour, 9)
        painter.drawRect(edge)
        paint_with(painter, None, GOLD, 2)
        painter.drawRect(edge.adjusted(11, 11, -11, -11))
        paint_with(painter, "white", colour, 3)
        for x in (edge.left() + 5, edge.right() - 5):
            for y in (edge.top() + 5, edge.bottom() - 5):
                painter.drawPolygon(polygon((x, y - 17), (x + 17, y), (x, y + 17), (x - 17, y)))
