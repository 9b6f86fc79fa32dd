"""What the board says: the banner, the chips that mark the count, and confetti."""

from random import Random
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.scoring.commentary import Comment
from ui.kit.colours import COLOURS
from ui.kit.inks import CREAM, GOLD, GREEN, INK, RED, ink_on, mix, paint_with
from ui.kit.lettering import CENTRE, LEFT, draw_paragraph, draw_text
from ui.table.pawns import SHADOW
from ui.table.piece import Piece

_CHIPS: Final = {"BALLS": 3, "STRIKES": 2, "OUTS": 3}


class Banner(Piece):
    """The latest result, and why it happened."""

    def __init__(self) -> None:
        super().__init__(QRectF(-440, -46, 880, 96), z=9)
        self.comment, self._colour = Comment(""), GREEN

    def say(self, comment: Comment, colour: str = GREEN) -> None:
        self.comment, self._colour = comment, colour
        self.setVisible(bool(comment.headline))
        self.update()

    def draw(self, painter: QPainter) -> None:
        headline, story, reason = self.comment
        half_width = 430 if max(len(story), len(reason)) > 46 else 340
        card = QRectF(-half_width, -42, 2 * half_width, 84)
        paint_with(painter, SHADOW)
        painter.drawRoundedRect(card.translated(3, 5), 14, 14)
        paint_with(painter, CREAM, mix(self._colour, INK, 0.4), 2)
        painter.drawRoundedRect(card, 14, 14)
        flag = QRectF(card.left() + 6, card.top() + 6, 232, 72)
        paint_with(painter, self._colour)
        painter.drawRoundedRect(flag, 9, 9)
        lettering, room = ink_on(self._colour), flag.adjusted(8, 0, -8, 0)
        if len(headline) > 16:
            draw_paragraph(painter, room, headline, 25, lettering, "title", CENTRE)
        else:
            draw_text(painter, room, headline, 35, lettering, "title")
        words = card.adjusted(252, 5, -12, -5)
        if not (story and reason):
            draw_paragraph(painter, words, story or reason, 21, INK, "bold", LEFT)
            return
        draw_text(painter, words.adjusted(0, 2, 0, -44), reason, 20, INK, "bold", LEFT)
        draw_paragraph(painter, words.adjusted(0, 30, 0, 0), story, 18, INK, "plain", LEFT)


class CountChips(Piece):
    def __init__(self) -> None:
        super().__init__(QRectF(0, 0, 212, 124), z=1)
        self.marks: dict[str, int] = {}

    def mark(self, outs: int, count: tuple[int, int] | None) -> None:
        marks = {"BALLS": count[0], "STRIKES": count[1]} if count else {}
        self.marks = marks | {"OUTS": outs}
        self.update()

    def draw(self, painter: QPainter) -> None:
        height = 12 + 36 * len(self.marks)
        top = self.bounds.height() - 2 - height
        paint_with(painter, GREEN, mix(GREEN, CREAM, 0.35), 1.5)
        painter.drawRoundedRect(QRectF(1, top, 208, height), 12, 12)
        for line, (name, chips) in enumerate(self.marks.items()):
            y = top + 24 + 36 * line
            draw_text(painter, QRectF(14, y - 14, 84, 28), name, 18, CREAM, "bold", LEFT)
            for place in range(_CHIPS[name]):
                centre = QPointF(116 + 34 * place, y)
                if place >= chips:
                    paint_with(painter, mix(GREEN, "black", 0.35), mix(GREEN, CREAM, 0.3), 1.2)
                    painter.drawEllipse(centre, 12, 12)
                    continue
                paint_with(painter, mix(RED, "red", 0.3), CREAM, 2)
                painter.drawEllipse(centre, 14, 14)
                box = QRectF(centre.x() - 10, y - 12, 20, 24)
                draw_text(painter, box, str(place + 1), 17, "white", "bold")


class Confetti(Piece):
    def __init__(self) -> None:
        super().__init__(QRectF(170, 0, 660, 440), z=8.5)
        self.setCacheMode(Piece.CacheMode.NoCache)
        luck, colours = Random(4), [*COLOURS.values(), GOLD, CREAM]
        self._scraps = [
            (luck.uniform(-320, 320), luck.uniform(-520, -60), QColor(luck.choice(colours)))
            for _ in range(70)
        ]
        self._time = 0.0
        self.hide()

    def burst(self, t: float) -> None:
        self._time = t
        self.setVisible(t < 1)
        self.setOpacity(min(1, 4 * (1 - t)))
        self.update()

    def draw(self, painter: QPainter) -> None:
        t = self._time
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for across, up, colour in self._scraps:
            x, y = 500 + across * (1 - (1 - t) ** 2), 190 + up * t + 300 * t * t
            painter.fillRect(QRectF(x, max(y, 0), 9, 3 + (across + t * 60) % 8), colour)
