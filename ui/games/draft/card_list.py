"""A short list of a club's men, a line to each, that stretches to fill its room."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from engine.games.draft.cards.card import Card, HitterCard, Spot
from ui.art.inks import CREAM, GREEN, NAVY, RED, mix, paint_rounded
from ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from ui.games.draft.card_art import runs_text
from ui.kit.tables import Index
from ui.kit.theme import theme

_PLACE: Final = Qt.ItemDataRole.UserRole


class CardLine(NamedTuple):
    """One man in a list, or a spot that has nobody yet."""

    tag: str
    card: Card | None
    note: str = ""
    empty: str = ""  # what to say if there is no card
    marked: bool = False  # he breaks the cap

    @property
    def words(self) -> str:
        name = self.card.title if self.card else f"no {self.empty} yet"
        return f"{self.tag} {name} {self.note}{' over the cap' if self.marked else ''}".strip()


def card_line(spot: Spot, card: Card) -> CardLine:
    """An average player, who fills a gap, says so in place of his Runs+."""
    return CardLine(spot, card, runs_text(card.runs_plus) if card.season else "stand-in")


class CardList(QListWidget):
    """Men in a list, each with a tag for his spot and a note."""

    looked_at = Signal(object)  # the card that the cursor has come to

    def __init__(self, name: str, numbered: bool = False) -> None:
        super().__init__()
        self.lines: Sequence[CardLine] = ()
        self.numbered = numbered
        self.setAccessibleName(name)
        self.setItemDelegate(_LinePainter(self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._look)

    @property
    def picked(self) -> Card | None:
        item = self.currentItem()
        return self.lines[item.data(_PLACE)].card if item else None

    def show_lines(self, lines: Sequence[CardLine]) -> None:
        """The cursor stays where it was."""
        self.blockSignals(True)
        while self.count() > len(lines):
            self.takeItem(self.count() - 1)
        self.lines = lines
        self.addItems([""] * (len(lines) - self.count()))
        for place, line in enumerate(lines):
            self.item(place).setText(line.words)
            self.item(place).setData(_PLACE, place)
        self.setCurrentRow(max(self.currentRow(), 0))
        self.blockSignals(False)
        self.viewport().update()

    def order(self) -> list[int]:
        """Which of `lines` is at each place, after a drag."""
        return [self.item(place).data(_PLACE) for place in range(self.count())]

    def sizeHint(self) -> QSize:
        return QSize(220, 120)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._look()

    def _look(self) -> None:
        if card := self.picked:
            self.looked_at.emit(card)


class _LinePainter(QStyledItemDelegate):
    """Paints the lines of a `CardList`, and shares its height among them."""

    @property
    def _men(self) -> CardList:
        men = self.parent()
        assert isinstance(men, CardList)
        return men

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        least, men = self._men.fontMetrics().height() + 1, self._men
        return QSize(100, max(least, min((men.height() - 6) // men.count(), 4 * least)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        men, look, box = self._men, theme(), QRectF(option.rect)
        line, size = men.lines[index.data(_PLACE) or 0], men.font().pixelSize()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, mix(look.lit, look.field, 0 if men.hasFocus() else 0.55))
        elif index.row() % 2:
            painter.fillRect(box, look.paper)
        left = box.left() + 5
        if men.numbered:
            number = QRectF(left, box.top(), size * 1.3, box.height())
            draw_text(painter, number, str(index.row() + 1), size * 1.15, look.heading, "title")
            left = number.right() + 4
        tag = QRectF(left, box.center().y() - size * 0.55, size * 2, size * 1.1)
        colour = RED if line.marked else GREEN if isinstance(line.card, HitterCard) else NAVY
        paint_rounded(painter, tag, 4, mix(colour, CREAM, 0.1) if line.card else look.band)
        draw_text(painter, tag, line.tag, size * 0.78, CREAM if line.card else look.faded, "bold")
        note, ink = (f"! {line.note}", look.warning) if line.marked else (line.note, look.faded)
        draw_text(painter, box.adjusted(0, 0, -6, 0), note, size * 0.9, ink, align=RIGHT)
        box.adjust(tag.right() + 6 - box.left(), 0, -12 - text_width(note, size * 0.9), 0)
        if line.card:
            draw_text(painter, box, line.card.title, size, look.ink, "bold", LEFT, least=0.75)
        else:
            draw_text(painter, box, line.empty, size * 0.9, look.faded, align=LEFT)
        painter.restore()
