"""A list whose rows are pictured cards, which stand in front of the park."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeVar

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import paint_rounded
from ui.art.lettering import LEFT, RIGHT, Face, draw_text, text_width
from ui.kit.tables import ItemTable
from ui.kit.theme import theme

T = TypeVar("T")
_TALL: Final = 4.7  # in ems


class CardWords(NamedTuple):
    """Two lines of words on the left, and two on the right."""

    title: str
    about: str
    standing: str
    when: str


class PicturedList(ItemTable[T]):
    """Each card is worded and pictured only when it comes into sight."""

    def __init__(
        self,
        name: str,
        card_of: Callable[[T], CardWords],
        picture: Callable[[QPainter, QRectF, T], object],
        pictures_across: float = 1,
    ) -> None:
        super().__init__(name)
        self._card_of, self._picture, self._across = card_of, picture, pictures_across
        self.setProperty("clear", True)
        self.setAlternatingRowColors(False)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().hide()
        self.show_cards([])

    def show_cards(self, items: Sequence[T]) -> None:
        """The first is picked."""
        self.clearSelection()
        self.items, self.card_at = items, lru_cache(64)(lambda row: self._card_of(items[row]))
        self.set_rows(
            [""], len(items), lambda row: [". ".join(filter(None, self.card_at(row)))], []
        )
        self.selectRow(0)

    def fit(self) -> None:
        self.setColumnWidth(0, self.viewport().width())
        self.verticalHeader().setDefaultSectionSize(round(self.font().pixelSize() * _TALL))

    def paint_cell(self, painter: QPainter, box: QRect, row: int, column: int, lit: bool) -> None:
        card, look, em = self.card_at(row), theme(), self.font().pixelSize()
        face = QRectF(box).adjusted(2, 2, -2, -7)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge, width = (look.focus, 3.5) if lit and self.hasFocus() else (look.edge, 2)
        paint_rounded(painter, face.adjusted(0, 0, 0, 2), 15, edge, edge, width)
        paint_rounded(painter, face, 15, look.lit if lit else look.paper, edge, width)
        side = face.height() - 8
        picture = QRectF(face.left() + 8, face.top() + 4, side * self._across, side)
        self._picture(painter, picture, self.items[row])
        upper = QRectF(picture.right() + 12, face.top() + em * 0.35, 0, em * 1.9)
        upper.setRight(face.right() - 14)
        lower, quiet = upper.translated(0, em * 1.6), look.ink if lit else look.faded
        lines: tuple[tuple[QRectF, str, str, float, str, Face], ...] = (
            (upper, card.title, card.standing, em * 1.25, look.ink, "title"),
            (lower, card.about, card.when, em, quiet, "bold"),
        )
        for line, left, right, size, ink, kind in lines:
            taken = min(text_width(right, size, kind) + 2, line.width() * 0.45)
            words = line.adjusted(0, 0, -taken - em, 0)
            draw_text(painter, words, left, size, ink, kind, LEFT, least=0.68)
            end = line.adjusted(line.width() - taken, 0, 0, 0)
            draw_text(painter, end, right, size, ink, kind, RIGHT, least=0.7)
        painter.restore()
