"""A table in which clubs wear their badges, and a row can be opened."""

from collections.abc import Callable
from heapq import nlargest
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from engine.core.teams import Team
from engine.games.draft.league.league import League
from engine.scoring.box_score import Table
from ui import dialogs
from ui.games.draft.league.emblems import badge_icon
from ui.lettering import text_width
from ui.tables import Index, TableView
from ui.theme import theme

_CLUB_COLUMNS: Final = ("Club", "Visitors", "Home", "Winner")
_NO_COLUMN: Final = 1000
_WIDEST_NAME: Final = 15  # in ems


class LeagueTable(TableView):
    """Enter or a double click calls `opened` with the row."""

    def __init__(
        self, name: str, opened: Callable[[int], object], text_columns: int = 1, tall: bool = False
    ) -> None:
        super().__init__(name, text_columns, stretch=_NO_COLUMN)
        self.clubs: dict[str, Team] = {}
        self.cut: int | None = None  # a line is ruled under so many rows
        self._opened, self._tall, self._words = opened, tall, text_columns
        self._wanted: list[int] = []
        self.setItemDelegate(_Badges(self))
        self.setIconSize(QSize(24, 24))
        self.setHorizontalScrollMode(TableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(20)
        self.activated.connect(self.open_picked)

    def show_table(self, table: Table, league: League) -> None:
        """The cursor and the scroll bar stay where they were."""
        self.clubs = {member.club.name: member.club for member in league.members}
        if table != self.table:
            picked, top = self.picked or 0, self.verticalScrollBar().value()
            self.set_table(table)
            self._wanted = [
                self._width(*cells) for cells in zip(table.header, *table.rows, strict=True)
            ]
            self._fit()
            self.selectRow(min(picked, len(table.rows) - 1))
            self.verticalScrollBar().setValue(top)

    def open_picked(self) -> None:
        if self.picked is not None:
            with dialogs.reporting(self):
                self._opened(self.picked)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _width(self, heading: str, *cells: str) -> int:
        """Qt measures only the rows in sight, and would cut a season's totals short."""
        size, longest = self.font().pixelSize(), nlargest(4, set(cells), key=len)
        words = max((text_width(cell, size, "bold") for cell in longest), default=0)
        badge = (self.iconSize().width() + 6) * (heading in _CLUB_COLUMNS)
        wanted = max(words + badge + 9, text_width(heading, size, "bold") + 13)
        return round(min(wanted, _WIDEST_NAME * size))

    def _fit(self) -> None:
        """Spare width is shared by every column, and a shortage comes out of the names."""
        wanted, spare = self._wanted, self.viewport().width() - sum(self._wanted)
        names = [n for n, width in enumerate(wanted[: self._words]) if width > 110]
        for n, width in enumerate(wanted):
            if spare >= 0:
                width += (spare + n) // len(wanted)
            elif n in names:
                width = max(width + spare // len(names), 110)
            self.setColumnWidth(n, width)
        least = self.fontMetrics().height() + 9
        share = self.viewport().height() // max(len(self.table.rows), 1) if self._tall else 0
        self.verticalHeader().setDefaultSectionSize(max(least, min(share, 2 * least)))


class _Badges(QStyledItemDelegate):
    @property
    def _view(self) -> LeagueTable:
        view = self.parent()
        assert isinstance(view, LeagueTable)
        return view

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        table = self._view.table
        club = self._view.clubs.get(option.text)
        if club and table.header[index.column()] in _CLUB_COLUMNS:
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
            option.icon = badge_icon(club)
        if index.row() == len(table.rows) - 1 and table.rows[-1][0] == "Totals":
            option.font.setBold(True)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.row() + 1 == self._view.cut:
            painter.save()
            painter.setPen(QPen(QColor(theme().heading), 2, Qt.PenStyle.DotLine))
            painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
            painter.restore()
