"""The shelf on which a person's milestones stand."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC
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

from engine.core.names import isolated
from engine.record_book.careers import Person
from engine.record_book.feats import Feat
from engine.record_book.milestones import PersonalMilestone
from engine.scoring.box_score import Table
from ui.kit.inks import CREAM, GOLD, GREEN, INK, mix, paint_with
from ui.kit.lettering import draw_text
from ui.kit.medals import paint_medal
from ui.kit.tables import Index
from ui.kit.widgets import tooltip

_WIDTH, _HEIGHT, _PLANK = 165, 178, 62
_WALL: Final = mix(GREEN, "black", 0.15)
_WOOD: Final = "#8a5a33"
_TO_WIN: Final = {
    Feat.FIRST_HOME_RUN: "Hit one out of the park",
    Feat.FAMILY_RECORD: "Beat everyone’s best game",
    Feat.GRAND_SLAM: "A home run, bases loaded",
    Feat.CYCLE: "All four hits in one game",
    Feat.NO_HITTER: "Allow no hit in a game",
    Feat.PERFECT_GAME: "Let nobody reach base",
}


class Place(NamedTuple):
    """A place on the shelf: a trophy, or the shadow of one that is still to be won."""

    feat: Feat
    title: str
    under: str
    trophy: PersonalMilestone | None = None


class Shelf(QListWidget):
    """The latest trophy comes first. Choosing one asks to see it happen again."""

    watch = Signal(object)  # a `PersonalMilestone`

    def __init__(self) -> None:
        super().__init__()
        self.places: list[Place] = []
        self.setAccessibleName("Shelf")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Places(self, lambda row: self.places[row]))
        self.itemClicked.connect(self._choose)
        QShortcut(Qt.Key.Key_Return, self, self._choose, context=Qt.ShortcutContext.WidgetShortcut)

    def show_trophies(self, shelves: Mapping[Person, Sequence[PersonalMilestone]]) -> None:
        self.places = [
            Place(t.feat, _title(t), f"{isolated(who.name)} · " * (len(shelves) > 1) + _day(t), t)
            for who, t in _latest_first(shelves)
        ]
        won = {place.feat for place in self.places}
        self.places += [Place(f, f.capitalize(), how) for f, how in _TO_WIN.items() if f not in won]
        self.clear()
        for place in self.places:
            words = f"{place.title}. {place.under}." + " Not won yet." * (not place.trophy)
            QListWidgetItem(words, self).setToolTip(tooltip("Watch it again" * bool(place.trophy)))

    def _choose(self) -> None:
        if self.currentRow() >= 0 and (trophy := self.places[self.currentRow()].trophy):
            self.watch.emit(trophy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = (
            self.width() - self.verticalScrollBar().sizeHint().width() - 2 * self.frameWidth() - 6
        )
        self.setGridSize(QSize(room // max(room // _WIDTH, 1), _HEIGHT))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The planks run from wall to wall, whatever stands on them."""
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(_WALL))
            first = _HEIGHT - _PLANK - self.verticalOffset() % _HEIGHT
            for top in range(first, self.height(), _HEIGHT):
                for down, deep, shade in ((0, _PLANK - 8, 0), (0, 7, -0.25), (_PLANK - 12, 4, 0.4)):
                    colour = mix(_WOOD, "black" if shade > 0 else "white", abs(shade))
                    painter.fillRect(0, top + down, self.width(), deep, QColor(colour))
        super().paintEvent(event)


class _Places(QStyledItemDelegate):
    """Paints a trophy over its brass plate."""

    def __init__(self, shelf: Shelf, place_at: Callable[[int], Place]) -> None:
        super().__init__(shelf)
        self._shelf, self._place_at = shelf, place_at

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize().expandedTo(QSize(1, _HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, box = self._place_at(index.row()), QRectF(option.rect)
        lit = option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        stands = box.adjusted(0, 10 - 5 * bool(lit and place.trophy), 0, 4 - _PLANK)
        painter.setOpacity(1 if place.trophy else 0.17)
        paint_medal(painter, stands, place.feat)
        painter.setOpacity(1)
        plate = QRectF(box.left() + 6, box.bottom() - _PLANK + 10, box.width() - 12, 38)
        fill, ink = (
            (mix(GOLD, CREAM, 0.55), INK) if place.trophy else (mix(_WOOD, INK, 0.35), CREAM)
        )
        paint_with(painter, fill, CREAM if lit else None, 2.5)
        painter.drawRoundedRect(plate, 4, 4)
        draw_text(painter, plate.adjusted(4, 1, -4, -17), place.title, 14.5, ink, "title")
        draw_text(painter, plate.adjusted(4, 19, -4, -2), place.under, 12.5, ink)
        painter.restore()


def shelf_table(
    shelves: Mapping[Person, Sequence[PersonalMilestone]], titles: Mapping[str, str]
) -> Table:
    """The same, for printing and exporting."""
    rows = [
        [_day(t), who.name, _title(t), titles.get(t.game.game, t.game.game)]
        for who, t in _latest_first(shelves)
    ]
    return Table(["Date", "Name", "Milestone", "Game"], rows)


def _latest_first(
    shelves: Mapping[Person, Sequence[PersonalMilestone]],
) -> list[tuple[Person, PersonalMilestone]]:
    won = [(person, trophy) for person, trophies in shelves.items() for trophy in trophies]
    return sorted(won, key=lambda each: (-each[1].game.save_order, -each[1].feat.rarity))


def _title(trophy: PersonalMilestone) -> str:
    return f"Record: {trophy.total} {trophy.figure}" if trophy.figure else trophy.feat.capitalize()


def _day(trophy: PersonalMilestone) -> str:
    day = trophy.game.played_at.replace(tzinfo=UTC).astimezone()
    return f"{day.day} {day:%b %Y}"
