"""The best five at each of a dozen things."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout

from engine.competition.competition import RealLeader
from engine.competition.statistics import Hitter, Pitcher
from engine.competition.tables import Leaders, leaders
from engine.core.names import isolated
from engine.scoring.box_score import Table
from ui.art.emblems import paint_badge
from ui.art.lettering import LEFT, RIGHT, Face, draw_text
from ui.kit import dialogs
from ui.kit.finding import FindDialog
from ui.kit.tables import Index, TableView
from ui.kit.theme import theme
from ui.kit.widgets import chooser, column, holder, label, row, scrolling
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.players import PlayerScreen
from ui.screens.competitions.reports import Report, StatisticsPage

_TOP: Final = 5
_ACROSS: Final = 4
_LEAGUES: Final = {"AL": "American League", "NL": "National League"}
_KEY: Final = "To lead in an average, a player needs a fair share of the team’s turns."


class LeadersPage(StatisticsPage):
    """A short list for each thing that somebody leads in."""

    def __init__(self, live: LiveCompetition) -> None:
        super().__init__(live)
        self.boards: dict[str, _Board] = {}
        self._grid, self._key = QGridLayout(), label(role="faded", wrap=True)
        self._grid.setSpacing(10)
        boards = scrolling(holder(column(self._grid, None)))
        self.league = chooser(
            "League", [(_LEAGUES[name], name) for name in self._leagues], self._ours
        )
        self.league.setMinimumContentsLength(15)
        self.league.currentIndexChanged.connect(lambda: self.refresh())
        self.setLayout(column((boards, 1), row((self._key, 1), self.league, self.stage)))

    @property
    def _leagues(self) -> list[str]:
        """Those that have real leaders of their own."""
        return sorted({each.league for each in self.live.competition.real_leaders} - {""})

    @property
    def _ours(self) -> str:
        competition = self.live.competition
        return next((competition.entrants[team].league for team in competition.people), "")

    @property
    def _shown_league(self) -> str:
        return "" if self.playoffs else self.league.currentData() or ""

    def _leaders(self) -> list[Leaders]:
        return leaders(self.live.statistics(self.playoffs), _TOP, self._shown_league)

    def refresh(self) -> None:
        self.league.setVisible(bool(self._shown_league))
        found = {best.title: best for best in self._leaders()}
        led = [title for title, best in found.items() if best.table.rows]
        for title, best in found.items():
            if title not in self.boards:
                self.boards[title] = board = _Board(self.live, best)
                board.activated.connect(partial(self._open, board))
            box = self.boards[title].box
            if title in led:
                self._grid.addWidget(box, *divmod(led.index(title), _ACROSS))
                self._grid.setColumnStretch(led.index(title) % _ACROSS, 1)
                self.boards[title].show_leaders(best, self._real(best))
            box.setVisible(title in led)
        self._key.setText(_KEY if led else "Nobody leads at anything yet.")

    def report(self) -> Report:
        found = [best for best in self._leaders() if best.table.rows]
        tables = []
        for best in found:
            real = ([f"Really: {r.player}", r.team, r.figure] for r in self._real(best))
            tables.append(Table(best.table.header, [*best.table.rows, *real]))
        rows = [[table.header[0], *cells] for table in tables for cells in table.rows]
        table = Table(["Category", "Player", "Team", "Figure"], rows)
        return Report(self.titled(f"{self._shown_league} leaders".strip()), table, tuple(tables))

    def _real(self, best: Leaders) -> list[RealLeader]:
        real = () if self.playoffs else self.live.competition.real_leaders
        return [
            each for each in real if (each.column, each.league) == (best.column, self._shown_league)
        ]

    def _open(self, board: "_Board", index: Index) -> None:
        best, names = board.leaders, self.live.competition.names
        if index.row() < len(best.men):
            self._show_player(best.men[index.row()])
        else:
            tied = [(f"{isolated(man.name)}, {names[man.team]}", man) for man in best.tied]
            title = f"{best.title}: {best.table.rows[-1][0]}"
            dialogs.show(FindDialog(self, title, tied, self._show_player))

    def _show_player(self, man: Hitter | Pitcher) -> None:
        self.live.shell.push(PlayerScreen(self.live, man, self.playoffs))


class _Board(TableView):
    """One list of leaders, each a badge, a name and a figure in a single cell."""

    def __init__(self, live: LiveCompetition, best: Leaders) -> None:
        super().__init__(best.title)
        self._live, self.leaders = live, best
        self.real = label(role="faded", wrap=True)
        self.box = holder(column(label(best.title, "heading"), self, self.real, None, spacing=2))
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.setMinimumWidth(160)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_leaders(self, best: Leaders, real: list[RealLeader]) -> None:
        names = " and ".join(each.player for each in real)
        self.real.setText(f"Really: {names}, {real[0].figure}" if real else "")
        self.real.setVisible(bool(real))
        self.leaders, place = best, self.picked or 0
        rows = best.table.rows
        self.set_rows([""], len(rows), lambda n: [", ".join(filter(None, rows[n]))], [])
        self.selectRow(min(place, len(rows) - 1))
        self.verticalHeader().setDefaultSectionSize(line := self.fontMetrics().height() + 8)
        self.setFixedHeight(_TOP * line + 6)

    def paint_cell(self, painter: QPainter, box: QRect, row: int, column: int, lit: bool) -> None:
        name, _, figure = self.leaders.table.rows[row]
        look, size, side, cell = theme(), self.font().pixelSize(), box.height(), QRectF(box)
        if lit:
            painter.fillRect(
                box, look.lit if self.hasFocus() else (look.field, look.paper)[row % 2]
            )
        if row < len(self.leaders.men):
            team = self._live.competition.teams[self.leaders.men[row].team]
            paint_badge(painter, QRectF(box.left() + 4, box.top() + 2, side - 4, side - 4), team)
        face: Face = "plain" if row else "bold"
        room = cell.adjusted(side + 5, 0, -3.2 * size, 0)
        draw_text(painter, room, name, size, look.ink, face, LEFT, least=0.75)
        draw_text(painter, cell.adjusted(0, 0, -6, 0), figure, size, look.heading, "bold", RIGHT)
