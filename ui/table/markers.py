"""What the board says: the banner, the marks of the count, and confetti."""

from random import Random
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.scoring.commentary import Comment
from ui.kit.colours import COLOURS
from ui.kit.inks import CREAM, GOLD, GREEN, INK, ink_on, mix, paint_with, polygon, star
from ui.kit.lettering import CENTRE, LEFT, Face, draw_paragraph, draw_text, text_width
from ui.kit.pawns import SHADOW
from ui.table.piece import Piece
from ui.table.script import ease_out

_MARK_INKS: Final = {"BALLS": "#35b558", "STRIKES": "#ffc21f", "OUTS": "#d92b1c"}


def paint_mark(
    painter: QPainter, name: str, centre: QPointF, radius: float, lit: bool = True
) -> None:
    """A ball is a circle, a strike a triangle, and an out a stop sign."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 14, radius / 14)
    if lit:
        paint_with(painter, _MARK_INKS[name], "white", 2)
    else:
        paint_with(painter, mix(GREEN, "black", 0.35), mix(GREEN, CREAM, 0.4), 1.2)
    if name == "BALLS":
        painter.drawEllipse(QPointF(), 13, 13)
    elif name == "STRIKES":
        painter.drawPolygon(polygon((0, -15), (15, 12), (-15, 12)))
    else:
        painter.rotate(22.5)
        painter.drawPolygon(star(0, 0, 15, 15, 4))
        painter.rotate(-22.5)
        if lit:
            paint_with(painter, None, "white", 3.6)
            painter.drawLines([QLineF(-6, -6, 6, 6), QLineF(-6, 6, 6, -6)])
    painter.restore()


class Banner(Piece):
    """The latest result, and why it happened."""

    def __init__(self) -> None:
        super().__init__(QRectF(-404, -34, 810, 72), z=9)
        self.comment, self._colour = Comment(""), GREEN
        self._rest = 52.0

    def rest_at(self, x: float, y: float) -> None:
        self._rest = y
        self.setPos(x, y)

    def drop(self, t: float) -> None:
        self.setY(self._rest - 16 * (1 - ease_out(t)))

    def say(self, comment: Comment, colour: str = GREEN) -> None:
        self.comment, self._colour = comment, colour
        self.setVisible(bool(comment.headline))
        self.update()

    def draw(self, painter: QPainter) -> None:
        headline, story, reason = self.comment
        words_width = max(text_width(reason, 20, "bold"), text_width(story, 19))
        flag_width = max(min(text_width(headline, 36, "title") + 30, 250), 150)
        width = min(flag_width + 10 + (words_width + 28) * bool(words_width), 800)
        card = QRectF(-width / 2, -32, width, 64)
        paint_with(painter, SHADOW)
        painter.drawRoundedRect(card.translated(3, 4), 13, 13)
        paint_with(painter, CREAM, mix(self._colour, INK, 0.4), 2)
        painter.drawRoundedRect(card, 13, 13)
        flag = QRectF(card.left() + 5, card.top() + 5, flag_width, 54)
        paint_with(painter, self._colour)
        painter.drawRoundedRect(flag, 9, 9)
        lettering, room = ink_on(self._colour), flag.adjusted(8, 0, -8, 0)
        if len(headline) > 18:
            draw_paragraph(painter, room, headline, 22, lettering, "title", CENTRE)
        else:
            draw_text(painter, room, headline, 36, lettering, "title")
        words = card.adjusted(flag_width + 17, 3, -10, -3)
        if not (story and reason):
            face: Face = "plain" if story else "bold"
            draw_paragraph(painter, words, story or reason, 19 if story else 20, INK, face, LEFT)
        elif words_width > words.width() / 0.85:
            draw_paragraph(painter, words, f"{reason}. {story}", 18, INK, "plain", LEFT)
        else:
            draw_text(painter, words.adjusted(0, 2, 0, -29), reason, 20, INK, "bold", LEFT)
            draw_text(painter, words.adjusted(0, 28, 0, -3), story, 19, INK, "plain", LEFT)


class Confetti(Piece):
    """Scraps of paper that burst over the middle of a board."""

    def __init__(self, frame: QRectF) -> None:
        super().__init__(frame.adjusted(170, 0, -170, -130), z=8.5)
        self.setCacheMode(Piece.CacheMode.NoCache)
        luck, reach = Random(4), self.bounds.width() / 2 - 12
        self._scraps = [
            (
                QColor(ink),
                [(luck.uniform(-reach, reach), luck.uniform(-480, -50)) for _ in range(11)],
            )
            for ink in (*COLOURS.values(), GOLD, CREAM)
        ]
        self._time = 0.0
        self.hide()

    def burst(self, t: float) -> None:
        self._time = t
        self.setVisible(t < 1)
        self.setOpacity(min(1, 4 * (1 - t)))
        self.update()

    def draw(self, painter: QPainter) -> None:
        t, middle = self._time, self.bounds.center().x()
        spread, fall = 1 - (1 - t) ** 3, 200 + 300 * t * t
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for ink, scraps in self._scraps:
            for across, up in scraps:
                tall = 3 + (across + t * 60) % 8
                painter.fillRect(QRectF(middle + across * spread, fall + up * t, 9, tall), ink)
