"""Every hitter's or pitcher's figures, and the page of one player."""

from collections.abc import Sequence
from typing import Any

from engine.competition.real_figures import REAL, beside_real, with_real_totals
from engine.competition.statistics import Hitter, Pitcher
from engine.competition.tables import (
    LOWEST_IS_BEST,
    batting_table,
    pitching_table,
    player_table,
    players,
)
from engine.core.names import joined
from engine.core.words import many
from engine.scoring.box_score import Table
from engine.scoring.lines import DASH
from ui.kit.widgets import Button, chooser, column, label, panel, row
from ui.screens.competitions.extras import extras_for
from ui.screens.competitions.faces import clubs_in
from ui.screens.competitions.fixtures import open_fixture
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.reports import PagesScreen, Report, StatisticsPage
from ui.screens.competitions.team_table import TeamTable

Man = Hitter | Pitcher


class PlayersPage(StatisticsPage):
    """Of one team, with its totals, or of the whole competition."""

    def __init__(self, live: LiveCompetition, pitchers: bool, team: int | None = None) -> None:
        super().__init__(live)
        self._pitchers, self._team = pitchers, team
        self._kind = "pitching" if pitchers else "batting"
        self._men: Sequence[Man] = ()
        names = 2 if team is None else 1
        self.list = TeamTable(self._kind.capitalize(), self._open, names, badged=(1,), tall=True)
        self.order = chooser("Sort by", [("Team order", "")])
        self.order.setMinimumContentsLength(12)
        self.order.currentIndexChanged.connect(self.refresh)
        self.list.horizontalHeader().sectionClicked.connect(self._sort_by)
        page = Button("Player page", self.list.open_picked)
        self.setLayout(column((self.list, 1), row(page, None, self.order, self.stage)))

    def refresh(self) -> None:
        stats, team = self.live.statistics(self.playoffs), self._team
        teams: Any = stats.pitchers if self._pitchers else stats.hitters
        men = players(teams, team)
        table = (pitching_table if self._pitchers else batting_table)(stats, team)
        header, rows = table if self.playoffs else beside_real(table, men)
        if self.order.count() == 1:
            for name in header[2:]:
                self.order.addItem(f"Sort by {name}", name)
        lines = list(zip(men, rows, strict=False))
        if (by := self.order.currentData()) in header:
            lowest = by.removeprefix(REAL) in LOWEST_IS_BEST
            lines.sort(key=lambda line: _rank(line[1][header.index(by)], lowest))
        self._men = [man for man, _ in lines]
        rows = [cells for _, cells in lines] + rows[len(men) :]
        if team is not None:
            for cells in (header, *rows):
                del cells[1]
        self.list.show_table(Table(header, rows), clubs_in(self.live.saved))

    def report(self) -> Report:
        whose = "" if self._team is None else f"{self.live.competition.names[self._team]} "
        return Report(self.titled(whose + self._kind), self.list.table)

    def _sort_by(self, heading: int) -> None:
        self.order.setCurrentIndex(max(self.order.findData(self.list.table.header[heading]), 0))

    def _open(self, place: int) -> None:
        if place < len(self._men):
            self.live.shell.push(PlayerScreen(self.live, self._men[place], self.playoffs))


def _rank(figure: str, lowest: bool) -> float:
    return float("inf") if figure == DASH else float(figure) * (1 if lowest else -1)


class PlayerPage(StatisticsPage):
    """One player's games."""

    def __init__(self, live: LiveCompetition, man: Man) -> None:
        super().__init__(live)
        self._man = man
        self.games = TeamTable("Games", self._open, 2, badged=())
        self.summary = label(role="heading", wrap=True)
        foot = row(Button("Box score", self.games.open_picked), None, self.stage)
        self.setLayout(column(self.summary, (self.games, 1), foot))

    def refresh(self) -> None:
        stats, was = self.live.statistics(self.playoffs), self._man
        men = (stats.hitters if isinstance(was, Hitter) else stats.pitchers)[was.team]
        self._man = man = men.get(was.who) or type(was)(was.team, was.who, was.name)
        table = player_table(stats, man)
        self.games.show_table(table if self.playoffs else with_real_totals(table, man), ())
        totals = dict(zip(table.header, table.rows[-1], strict=True))
        if isinstance(man, Hitter):
            words = "{AVG} / {OBP} / {SLG} · {HR} HR · {RBI} RBI".format_map(totals)
        else:
            won, lost, saved = (man.decisions[each] for each in "WLS")
            words = f"{won}–{lost} · {totals['ERA']} ERA · {totals['SO']} SO · {saved} SV"
        games = many(len(man.games), "game")
        self.summary.setText(f"{games} · {words}" if man.games else "No games yet.")

    def report(self) -> Report:
        return Report(self.titled(self._man.name), self.games.table)

    def _open(self, place: int) -> None:
        if place < len(self._man.games):
            open_fixture(self, self.live, self._man.games[place].fixture)


class PlayerScreen(PagesScreen):
    """A player's games, beside his card if he has one."""

    def __init__(self, live: LiveCompetition, man: Man, playoffs: bool) -> None:
        super().__init__(live.shell)
        page, entrant = PlayerPage(live, man), live.competition.entrants[man.team]
        page.stage.setCurrentIndex(playoffs)
        self.show_pages(live, {"Games": page})
        body = row((self.tabs, 4), spacing=12)
        if card := extras_for(live.shell, live.competition.game).card(entrant, man):
            body.insertWidget(0, card, 1)
        self.lay_out(joined((man.name, entrant.team.name)), panel(body), *self.paper)
        self.games = page.games

    def entered(self) -> None:
        super().entered()
        self.games.setFocus()
