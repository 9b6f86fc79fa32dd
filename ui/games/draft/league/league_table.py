"""A table in which clubs wear their badges, and a row can be opened."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen

from engine.core.teams import Team
from engine.games.draft.league.league import League
from engine.scoring.box_score import Table
from ui.games.draft.league.emblems import badge_icon
from ui.kit import dialogs
from ui.kit.tables import TableView
from ui.kit.theme import theme

_CLUB_COLUMNS: Final = ("Club", "Visitors", "Home", "Winner")


class LeagueTable(TableView):
    """Enter or a double click calls `opened` with the row."""

    def __init__(
        self, name: str, opened: Callable[[int], object], text_columns: int = 1, tall: bool = False
    ) -> None:
        super().__init__(name, text_columns)
        self.clubs: dict[str, Team] = {}
        self.cut: int | None = None  # a line is ruled under so many rows
        self._opened, self._tall = opened, tall
        self.activated.connect(self.open_picked)

    def show_table(self, table: Table, league: League) -> None:
        """The cursor and the scroll bar stay where they were."""
        self.clubs = {member.club.name: member.club for member in league.members}
        if table != self.table:
            picked, top = self.picked or 0, self.verticalScrollBar().value()
            self.set_table(table)
            self.selectRow(min(picked, len(table.rows) - 1))
            self.verticalScrollBar().setValue(top)

    def open_picked(self) -> None:
        if self.picked is not None:
            with dialogs.reporting(self):
                self._opened(self.picked)

    def badge(self, column: int, text: str) -> QIcon | None:
        club = self.clubs.get(text)
        return badge_icon(club) if club and self.table.header[column] in _CLUB_COLUMNS else None

    def fit(self) -> None:
        super().fit()
        least = self.fontMetrics().height() + 9
        share = self.viewport().height() // max(len(self.table.rows), 1) if self._tall else 0
        self.verticalHeader().setDefaultSectionSize(max(least, min(share, 5 * least // 2)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.cut:
            y = self.rowViewportPosition(self.cut)
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(QColor(theme().heading), 2, Qt.PenStyle.DotLine))
                painter.drawLine(0, y, self.viewport().width(), y)
