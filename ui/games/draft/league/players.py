"""Every hitter's or pitcher's figures, and the page of one player."""

from collections.abc import Sequence
from itertools import chain

from engine.games.draft.league.statistics import Hitter, Pitcher
from engine.games.draft.league.tables import batting_table, pitching_table, player_table
from engine.scoring.box_score import Table
from engine.scoring.lines import DASH
from ui.games.draft.card_art import CardView
from ui.games.draft.league.fixtures import open_fixture
from ui.games.draft.league.league_table import LeagueTable
from ui.games.draft.league.office import Office
from ui.games.draft.league.reports import Report, ReportScreen, StageChooser, Tab
from ui.kit.widgets import Button, chooser, column, label, panel, row

Man = Hitter | Pitcher


class PlayersTab(Tab):
    """Of one club, with its totals, or of the whole league."""

    def __init__(self, office: Office, pitchers: bool, club: int | None = None) -> None:
        super().__init__(office)
        self._pitchers, self._club = pitchers, club
        self._kind = "pitching" if pitchers else "batting"
        self._men: Sequence[Man] = ()
        self.list = LeagueTable(self._kind.capitalize(), self._open, 2 if club is None else 1, True)
        self.stage = StageChooser(self.refresh)
        self.order = chooser("Sort by", [("Roster order", "")])
        self.order.setMinimumContentsLength(12)
        self.order.currentIndexChanged.connect(self.refresh)
        self.list.horizontalHeader().sectionClicked.connect(self._sort_by)
        page = Button("Player page", self.list.open_picked)
        self.setLayout(column((self.list, 1), row(page, None, self.order, self.stage)))

    def refresh(self) -> None:
        stats, club = self.office.statistics(self.stage.playoffs), self._club
        clubs: Sequence[Sequence[Man]] = stats.pitchers if self._pitchers else stats.hitters
        men = list(chain(*clubs) if club is None else clubs[club])
        header, rows = (pitching_table if self._pitchers else batting_table)(stats, club)
        if self.order.count() == 1:
            for name in header[2:]:
                self.order.addItem(f"Sort by {name}", name)
        lines = list(zip(men, rows, strict=False))
        if by := self.order.currentData():
            lines.sort(key=lambda line: _rank(line[1][header.index(by)], lowest=by == "ERA"))
        self._men = [man for man, _ in lines]
        rows = [cells for _, cells in lines] + rows[len(men) :]
        if club is not None:
            header, *rows = ([first, *rest] for first, _, *rest in (header, *rows))
        self.list.show_table(Table(header, rows), self.office.league)

    def report(self) -> Report:
        whose = "" if self._club is None else f"{self.office.league.names[self._club]} "
        return Report(self.stage.titled(whose + self._kind), self.list.table)

    def _sort_by(self, heading: int) -> None:
        self.order.setCurrentIndex(max(self.order.findData(self.list.table.header[heading]), 0))

    def _open(self, place: int) -> None:
        if place < len(self._men):
            self.office.shell.push(PlayerScreen(self.office, self._men[place], self.stage.playoffs))


def _rank(figure: str, lowest: bool) -> float:
    return float("inf") if figure == DASH else float(figure) * (1 if lowest else -1)


class PlayerScreen(ReportScreen):
    def __init__(self, office: Office, man: Man, playoffs: bool) -> None:
        super().__init__(office.shell)
        self.follow(office)
        self._man = man
        card = CardView(man.card.title)
        card.show_card(man.card)
        card.setMinimumWidth(170)
        self.games = LeagueTable("His games", self._open, text_columns=2)
        self.summary = label(role="heading", wrap=True)
        self.stage = StageChooser(self.refresh)
        foot = row(Button("Box score", self.games.open_picked), None, self.stage)
        body = row((card, 1), (column(self.summary, (self.games, 1), foot), 4), spacing=12)
        title = f"{man.card.title}, {office.league.names[man.club]}"
        self.lay_out(title, panel(body), *self.paper_buttons())
        self.stage.setCurrentIndex(playoffs)
        self.setFocusProxy(self.games)

    def entered(self) -> None:
        super().entered()
        self.games.setFocus()

    def refresh(self) -> None:
        stats, was = self.office.statistics(self.stage.playoffs), self._man
        men = stats.hitters if isinstance(was, Hitter) else stats.pitchers
        self._man = man = men[was.club][was.number - 1]
        table = player_table(stats, man)
        self.games.show_table(table, self.office.league)
        totals = dict(zip(table.header, table.rows[-1], strict=True))
        if isinstance(man, Hitter):
            words = "{AVG} / {OBP} / {SLG} · {HR} HR · {RBI} RBI".format_map(totals)
        else:
            words = "{0[W]}–{0[L]} · {ERA} ERA · {SO} SO · {0[S]} SV".format(
                man.decisions, **totals
            )
        games = f"{len(man.games)} game{'s' * (len(man.games) != 1)}"
        self.summary.setText(f"{games} · {words}" if man.games else "He has not played yet.")

    def report(self) -> Report:
        return Report(self.stage.titled(self._man.card.title), self.games.table)

    def _open(self, place: int) -> None:
        if place < len(self._man.games):
            open_fixture(self, self.office, self._man.games[place].fixture)
