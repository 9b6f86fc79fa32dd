"""The pictured signs by which things are chosen in Practice."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.core.innings import Situation
from engine.core.teams import Side
from engine.scoring.commentary import ordinal
from ui.art.bases import paint_bases
from ui.art.inks import FADED, GREEN, INK
from ui.art.lettering import CENTRE, LEFT, draw_paragraph, draw_text
from ui.kit.theme import GO
from ui.screens.signposts import Action, Sign
from ui.table.overlays.overlay import SUNNY, paint_icon


class Headway(NamedTuple):
    """How far somebody has got with what a sign leads to."""

    words: str
    stars: Sequence[bool] = ()


class PracticeSign(Sign):
    """Its description says how far they have got, so it is drawn again when that changes."""

    def __init__(self, title: str, action: Action, picture: str = "") -> None:
        super().__init__(title, action)
        self._picture, self.headway = picture, Headway("")

    def show_headway(self, headway: Headway) -> None:
        self.headway, stars = headway, headway.stars
        counted = f" Stars: {sum(stars)} of {len(stars)}." if stars else ""
        self.setAccessibleDescription(f"{headway.words}.{counted}")
        self.update()

    def paint_stars(self, painter: QPainter, row: QRectF) -> None:
        size, stars = row.height(), self.headway.stars
        for place, won in enumerate(stars):
            left = row.center().x() + (place - len(stars) / 2) * size
            picture = "practice/star" if won else "practice/no-star"
            paint_icon(painter, QRectF(left, row.top(), size, size), picture)


class RoomSign(PracticeSign):
    """A large picture, over a title, a few words and any stars."""

    units = QSize(330, 380)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        size = 170 if self.headway.stars else 196
        picture = QRectF(face.center().x() - size / 2, face.top() + 22, size, size)
        paint_icon(painter, picture, self._picture)
        title = QRectF(face.left() + 12, picture.bottom() + 8, face.width() - 24, 46)
        draw_text(painter, title, self.text(), 36, INK, "title")
        words = QRectF(title.left(), title.bottom(), title.width(), 64)
        draw_paragraph(painter, words, self.headway.words, 23, FADED, "bold", CENTRE)
        self.paint_stars(painter, QRectF(face.left(), face.bottom() - 52, face.width(), 40))


class LessonSign(PracticeSign):
    """A picture over a title, with its star in the corner."""

    units = QSize(260, 236)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        paint_icon(painter, QRectF(face.center().x() - 56, 18, 112, 112), self._picture)
        title = QRectF(face.left() + 10, 132, face.width() - 20, 60)
        draw_paragraph(painter, title, self.text(), 24, INK, "title", CENTRE)
        game = QRectF(title.left(), title.bottom(), title.width(), 24)
        draw_text(painter, game, self.headway.words, 17, FADED, "bold")
        self.paint_stars(painter, QRectF(face.right() - 54, face.top() + 8, 46, 46))


class LastChanceSign(PracticeSign):
    """The bases, the outs and the score as it begins, with its odds and its stars."""

    units = QSize(270, 204)

    def __init__(self, title: str, action: Action, now: Situation, side: Side, game: str) -> None:
        super().__init__(title, action)
        self._now, self._side, self._game = now, side, game

    def draw(self, painter: QPainter, face: QRectF) -> None:
        now, side = self._now, self._side
        draw_text(painter, QRectF(16, 10, face.width() - 22, 34), self.text(), 24, INK, "title")
        paint_bases(painter, QRectF(18, 48, 104, 112), now.bases, now.outs, SUNNY)
        line = QRectF(134, 48, 122, 32)
        score = f"{now.runs[side]}–{now.runs[side.other]}, {ordinal(now.inning)}"
        draw_text(painter, line, score, 26, GO, "title", LEFT)
        draw_text(painter, line.translated(0, 32), self.headway.words, 19, GREEN, "bold", LEFT)
        self.paint_stars(painter, QRectF(132, 114, 88, 44))
        draw_text(painter, QRectF(16, 163, face.width() - 22, 24), self._game, 16, FADED, "bold")
