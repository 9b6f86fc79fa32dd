"""The shelf on which a person's milestones and cups stand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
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
from engine.core.times import local_time
from engine.record_book.careers import FinishedGame, Person
from engine.record_book.feats import Feat
from engine.record_book.milestones import PersonalMilestone
from engine.scoring.box_score import Table
from saves.competitions import CompetitionSummary
from ui.art.inks import CREAM, GOLD, GREEN, INK, mix, paint_rounded
from ui.art.lettering import draw_text
from ui.art.medals import paint_medal
from ui.art.prizes import paint_trophy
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


Won = PersonalMilestone | CompetitionSummary
Shelves = Mapping[Person, Sequence[Won]]


class ShelfPlace(NamedTuple):
    """A place on the shelf: a trophy, or the shadow of one that is still to be won."""

    paint: Callable[[QPainter, QRectF], None]
    title: str
    under: str
    trophy: Won | None = None


class Shelf(QListWidget):
    """The latest trophy comes first. Choosing one asks to see it happen again."""

    watch = Signal(object)  # what was `Won`

    def __init__(self) -> None:
        super().__init__()
        self.places: list[ShelfPlace] = []
        self.setAccessibleName("Shelf")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Places(self))
        self.itemClicked.connect(self._choose)
        for enter in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(enter, self, self._choose, context=Qt.ShortcutContext.WidgetShortcut)

    def show_trophies(self, shelves: Shelves) -> None:
        trophies, named = _latest_first(shelves), len(shelves) > 1
        self.places = [
            ShelfPlace(
                _picture(won), _title(won), f"{isolated(who.name)} · " * named + _day(won), won
            )
            for who, won in trophies
        ]
        done = {won.feat for _, won in trophies if isinstance(won, PersonalMilestone)}
        self.places += [
            ShelfPlace(partial(paint_medal, feat=feat), feat.capitalize(), how)
            for feat, how in _TO_WIN.items()
            if feat not in done
        ]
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

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize().expandedTo(QSize(1, _HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, box = self._shelf.places[index.row()], QRectF(option.rect)
        lit = option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        stands = box.adjusted(0, 10 - 5 * bool(lit and place.trophy), 0, 4 - _PLANK)
        painter.setOpacity(1 if place.trophy else 0.17)
        place.paint(painter, stands)
        painter.setOpacity(1)
        plate = QRectF(box.left() + 6, box.bottom() - _PLANK + 10, box.width() - 12, 38)
        fill = mix(GOLD, CREAM, 0.55) if place.trophy else mix(_WOOD, INK, 0.35)
        ink = INK if place.trophy else CREAM
        paint_rounded(painter, plate, 4, fill, CREAM if lit else None, 2.5)
        draw_text(painter, plate.adjusted(4, 1, -4, -17), place.title, 14.5, ink, "title")
        draw_text(painter, plate.adjusted(4, 19, -4, -2), place.under, 12.5, ink)
        painter.restore()


def shelf_table(shelves: Shelves, titles: Mapping[str, str]) -> Table:
    """The same, for printing and exporting."""
    rows = [
        [_day(won), who.name, _title(won), titles.get(key := _won_at(won).game, key)]
        for who, won in _latest_first(shelves)
    ]
    return Table(["Date", "Name", "Trophy", "Game"], rows)


def _latest_first(shelves: Shelves) -> list[tuple[Person, Won]]:
    """Of those from one game, the rarest comes first."""

    def order(won: Won) -> tuple[int, int]:
        return _won_at(won).save_order, won.feat.rarity if isinstance(won, PersonalMilestone) else 1

    trophies = [(person, won) for person, all_won in shelves.items() for won in all_won]
    return sorted(trophies, key=lambda each: order(each[1]), reverse=True)


def _won_at(won: Won) -> FinishedGame | CompetitionSummary:
    return won.game if isinstance(won, PersonalMilestone) else won


def _picture(won: Won) -> Callable[[QPainter, QRectF], None]:
    if isinstance(won, PersonalMilestone):
        return partial(paint_medal, feat=won.feat)
    return partial(paint_trophy, team=won.trophy.team if won.trophy else None)


def _title(won: Won) -> str:
    if not isinstance(won, PersonalMilestone):
        return won.name
    return f"Record: {won.total} {won.figure}" if won.figure else won.feat.capitalize()


def _day(won: Won) -> str:
    day = won.game.played_on if isinstance(won, PersonalMilestone) else local_time(won.played_at)
    return f"{day.day} {day:%b %Y}"
