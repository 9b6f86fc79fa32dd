"""A table in which teams show their faces or badges, and a row can be opened."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen

from engine.scoring.box_score import Table
from ui.kit import dialogs
from ui.kit.tables import ItemTable
from ui.kit.theme import theme
from ui.screens.competitions.faces import DrawnTeam, faces_icon


class TeamTable(ItemTable[Any]):
    """Enter or a double click calls `opened` with the row. `badged` are the columns of teams."""

    def __init__(
        self,
        name: str,
        opened: Callable[[int], object],
        text_columns: int,
        badged: Collection[int],
        tall: bool = False,
    ) -> None:
        super().__init__(name, text_columns)
        self.cuts: Collection[int] = ()  # a line is ruled above each of these rows
        self._clubs: dict[str, DrawnTeam] = {}
        self._opened, self._badged, self.grows = opened, badged, tall
        self.activated.connect(self.open_picked)

    def show_table(self, table: Table, clubs: Iterable[DrawnTeam]) -> None:
        """The cursor and the scroll bar stay where they were."""
        self._clubs = {club.team.name: club for club in clubs}
        if table != self.table:
            picked, top = self.picked or 0, self.verticalScrollBar().value()
            self.set_table(table)
            self.selectRow(min(picked, len(table.rows) - 1))
            self.verticalScrollBar().setValue(top)

    def open_picked(self) -> None:
        if self.picked is not None:
            with dialogs.reporting(self):
                self._opened(self.picked)

    @property
    def badge_size(self) -> int:
        return round(2.4 * self.fontMetrics().height()) if self.grows else super().badge_size

    def badge(self, column: int, text: str) -> QIcon | None:
        club = self._clubs.get(text)
        return faces_icon(club) if club and column in self._badged else None

    def fit(self) -> None:
        super().fit()
        least = self.fontMetrics().height() + 9
        share = self.viewport().height() // max(len(self.table.rows), 1) if self.grows else 0
        height = max(least, min(share, 7 * least // 2))
        self.verticalHeader().setDefaultSectionSize(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setPen(QPen(QColor(theme().heading), 2, Qt.PenStyle.DotLine))
            for y in map(self.rowViewportPosition, self.cuts):
                painter.drawLine(0, y, self.viewport().width(), y)
