"""The shelf on which a person's cups and badges stand."""

from collections.abc import Sequence
from datetime import date
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from engine.core.times import local_time
from engine.record_book.badges import GOALS, Award, Badge, Shelf
from saves.competitions import CompetitionSummary
from ui.art.badges import PRIZES, paint_award, paint_unearned
from ui.art.inks import CREAM, INK, canvas, mix, paint_rounded
from ui.art.lettering import draw_text
from ui.art.prizes import WOOD, paint_trophy
from ui.kit.tables import Index
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY

WALL: Final = SIGN
_ACROSS, _DOWN = 7, 4
_PLANK: Final = 0.23  # its share of a row's height


class ShelfPlace(NamedTuple):
    """A place on the shelf, for a cup or for a badge that may be still to come."""

    title: str
    about: str
    badge: Badge | None = None
    won: Award | CompetitionSummary | None = None  # the latest
    times: int = 0
    share: float = 0  # of the way to it


def places_of(shelf: Shelf, cups: Sequence[CompetitionSummary]) -> list[ShelfPlace]:
    """Cups come first. Each badge always has the same place after them."""
    won = [
        ShelfPlace(cup.name, f"Won on {_day(local_time(cup.played_at).date())}.", won=cup)
        for cup in cups
    ]
    return won + [_place_of(badge, shelf) for badge in Badge]


def _place_of(badge: Badge, shelf: Shelf) -> ShelfPlace:
    title, about = badge.capitalize(), f"{badge.how}."
    if awards := [award for award in shelf.awards if award.badge is badge]:
        latest = awards[-1]
        about = f"{latest.total} {latest.figure} in one game." if latest.figure else about
        about += f" Earned on {_day(latest.game.played_on)}."
        return ShelfPlace(title, about, badge, latest, len(awards))
    so_far = shelf.progress[badge]
    about += f" {so_far} so far." if so_far else " Not earned yet."
    about += f" It brings a {PRIZES[badge].kit}." if badge in PRIZES else ""
    return ShelfPlace(title, about, badge, share=so_far / GOALS[badge].needed if so_far else 0)


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def paint_plank(painter: QPainter, box: QRectF, radius: float = 0) -> None:
    paint_rounded(painter, box, radius, WOOD)
    top = QRectF(box.left(), box.top(), box.width(), box.height() * 0.42)
    painter.fillRect(top, QColor(WOOD))
    top.setHeight(box.height() * 0.14)
    painter.fillRect(top, QColor(mix(WOOD, "white", 0.45)))


class ShelfView(QListWidget):
    """Choosing something that has been won asks to see it happen again."""

    watch = Signal(object)  # an `Award`, or a `CompetitionSummary`

    def __init__(self) -> None:
        super().__init__()
        self.places: Sequence[ShelfPlace] = ()
        self.setAccessibleName("Shelf")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Places(self))
        self.itemEntered.connect(self.setCurrentItem)
        self.itemClicked.connect(self._choose)
        for enter in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(enter, self, self._choose, context=Qt.ShortcutContext.WidgetShortcut)

    def show_places(self, places: Sequence[ShelfPlace]) -> None:
        self.clear()
        self.places = places
        for place in places:
            QListWidgetItem(f"{place.title}. {place.about}", self)
        self._fit()

    def _choose(self) -> None:
        if self.currentRow() >= 0 and (won := self.places[self.currentRow()].won):
            self.watch.emit(won)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """It takes many cups to make it scroll."""
        across = _ACROSS if len(self.places) <= _ACROSS * _DOWN else _ACROSS + 1
        fits = len(self.places) <= across * _DOWN
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAlwaysOn
        )
        room = self.viewport().size()
        self.setGridSize(QSize((room.width() - 2) // across, max(room.height() // _DOWN, 1)))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The planks run from wall to wall, whatever stands on them."""
        row = max(self.gridSize().height(), 1)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(WALL))
            for foot in range(row - self.verticalOffset() % row, self.height() + row, row):
                plank = QRectF(0, foot - row * _PLANK, self.width(), row * _PLANK)
                painter.fillRect(plank.translated(0, row / 24), QColor(mix(WALL, "black", 0.4)))
                paint_plank(painter, plank)
        super().paintEvent(event)


class _Places(QStyledItemDelegate):
    """Paints a cup or a badge, with its name on the plank below."""

    def __init__(self, shelf: ShelfView) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize().expandedTo(QSize(1, 1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, box = self._shelf.places[index.row()], QRectF(option.rect)
        plank = box.adjusted(3, box.height() * (1 - _PLANK * 0.9), -3, 0)
        side = min(box.width() * 0.9, box.height() * (0.93 - _PLANK))
        stands = QRectF(box.center().x() - side / 2, plank.top() - side, side, side)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            lit = QRectF(box.left() + 2, stands.top() - 4, box.width() - 4, side + 2)
            paint_rounded(painter, lit, side / 7, mix(WALL, CREAM, 0.16), SUNNY, side / 32)
        with canvas(painter, stands, 100, 100):
            _paint_place(painter, place)
        size = min(plank.height() * 0.68, box.width() * 0.15)
        ink = INK if place.won else mix(WOOD, INK, 0.72)
        draw_text(painter, plank, place.title, size, ink, "bold" if place.won else "plain")
        painter.restore()


def _paint_place(painter: QPainter, place: ShelfPlace) -> None:
    whole = QRectF(0, 0, 100, 100)
    if isinstance(cup := place.won, CompetitionSummary):
        paint_trophy(painter, whole, team=cup.trophy.team if cup.trophy else None)
    elif place.badge:
        if place.won:
            paint_award(painter, whole, place.badge)
        else:
            paint_unearned(painter, whole, place.badge, WALL)
    if place.times > 1:
        paint_rounded(painter, count := QRectF(66, 68, 40, 28), 14, CREAM, EDGE, 2.4)
        draw_text(painter, count.adjusted(3, 0, -3, 0), f"×{place.times}", 20, INK, "title")
    if place.share:
        paint_rounded(painter, bar := QRectF(14, 80, 72, 12), 6, mix(WALL, "black", 0.6))
        bar.setWidth(12 + 60 * place.share)
        paint_rounded(painter, bar.adjusted(2, 2, -2, -2), 4, SUNNY)
