"""The best five at each of a dozen things."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from engine.games.draft.league.season import Season
from engine.games.draft.league.statistics import Statistics
from engine.games.draft.league.tables import Leaders, leaders
from engine.scoring.box_score import Table
from ui.games.draft.league.emblems import paint_badge
from ui.games.draft.league.office import Office
from ui.games.draft.league.players import PlayerScreen
from ui.games.draft.league.reports import Report, StageChooser, Tab
from ui.kit.lettering import LEFT, RIGHT, Face, draw_text
from ui.kit.tables import Index
from ui.kit.theme import theme
from ui.kit.widgets import column, holder, label, row, scrolling

_TOP: Final = 5
_ACROSS: Final = 4
_KEY: Final = "To lead in a rate takes 3.1 plate appearances, or one inning, for every nine played."


class LeadersTab(Tab):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self.stage = StageChooser(self.refresh)
        blank = leaders(Statistics(Season(office.league)))
        self.boards = [_Board(office, best) for best in blank]
        grid = QGridLayout()
        grid.setSpacing(10)
        grid.setContentsMargins(0, 0, 4, 0)
        for place, board in enumerate(self.boards):
            board.activated.connect(partial(self._open, board))
            box = column(label(board.leaders.title, "heading"), board, None, spacing=2)
            grid.addLayout(box, *divmod(place, _ACROSS))
            grid.setColumnStretch(place % _ACROSS, 1)
        foot = row((label(_KEY, "faded", wrap=True), 1), self.stage)
        self.setLayout(column((scrolling(holder(grid)), 1), foot))

    def refresh(self) -> None:
        found = leaders(self.office.statistics(self.stage.playoffs), _TOP)
        for board, best in zip(self.boards, found, strict=True):
            board.show_leaders(best)

    def report(self) -> Report:
        boards = [board.leaders for board in self.boards]
        rows = [[best.title, *cells] for best in boards for cells in best.table.rows]
        table = Table(["Category", "Player", "Club", "Figure"], rows)
        return Report(self.stage.titled("leaders"), table, tuple(best.table for best in boards))

    def _open(self, board: "_Board", index: Index) -> None:
        man = board.leaders.men[index.row()]
        self.office.shell.push(PlayerScreen(self.office, man, self.stage.playoffs))


class _Board(QListWidget):
    def __init__(self, office: Office, best: Leaders) -> None:
        super().__init__()
        self.office, self.leaders = office, best
        self.setAccessibleName(best.title)
        self.setItemDelegate(_Line(self))
        self.setMinimumWidth(160)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def line_height(self) -> int:
        return self.fontMetrics().height() + 8

    def show_leaders(self, best: Leaders) -> None:
        self.leaders, place = best, max(self.currentRow(), 0)
        self.clear()
        self.addItems([", ".join(cells) for cells in best.table.rows])
        self.setCurrentRow(min(place, self.count() - 1))
        self.ensurePolished()
        self.setFixedHeight(_TOP * self.line_height + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                size = self.font().pixelSize()
                draw_text(painter, QRectF(self.rect()), "Nobody yet", size, theme().faded)


class _Line(QStyledItemDelegate):
    @property
    def _board(self) -> _Board:
        board = self.parent()
        assert isinstance(board, _Board)
        return board

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self._board.line_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        board, look, box, place = self._board, theme(), QRectF(option.rect), index.row()
        name, _, figure = board.leaders.table.rows[place]
        club = board.office.league.members[board.leaders.men[place].club].club
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(box, look.lit)
        elif place % 2:
            painter.fillRect(box, look.paper)
        size, side = board.font().pixelSize(), box.height()
        face: Face = "plain" if place else "bold"
        paint_badge(painter, QRectF(box.left() + 4, box.top() + 2, side - 4, side - 4), club)
        room = box.adjusted(side + 5, 0, -3.2 * size, 0)
        draw_text(painter, room, name, size, look.ink, face, LEFT, least=0.75)
        draw_text(painter, box.adjusted(0, 0, -6, 0), figure, size, look.heading, "bold", RIGHT)
