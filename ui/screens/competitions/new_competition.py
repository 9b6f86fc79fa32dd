"""Making a series, a cup or a league. As it opens, it is ready to start."""

from collections.abc import Container
from typing import Final

from PySide6.QtWidgets import QWidget

from engine.competition.competition import MOST_ROUNDS, Competition, Entrant, Format
from engine.competition.organiser import organiser_for
from engine.competition.words import free_name
from engine.core.words import sentence
from engine.errors import SandlotError
from engine.family import FamilyTeam
from engine.games import game_named
from saves.competitions import CompetitionStore
from saves.documents import Document
from ui.kit.forms import wide_rows
from ui.kit.tab_order import tab_in_reading_order
from ui.kit.widgets import (
    Button,
    Picture,
    chooser,
    clear,
    column,
    holder,
    label,
    line_edit,
    panel,
    row,
    scrolling,
    spinner,
    typed_name,
)
from ui.screens.competitions.boards import paint_line_up
from ui.screens.competitions.extras import extras_for
from ui.screens.competitions.house_rules import HouseRules
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.competitions.team_row import TeamRow, headings
from ui.screens.setup.people import check_apart
from ui.screens.setup.team_picker import TeamPicker
from ui.screens.shell import Screen, Shell

_KINDS: Final = (("Knockout cup", "cup"), ("League", "league"), ("Series", "series"))
_NAMES: Final = {"cup": "Family Cup", "league": "Sandlot League", "series": "Sandlot Series"}
_LENGTHS: Final = {
    "One game": (1,),
    "One game; final of 3": (1, 3),
    "Best of 3": (3,),
    "Best of 3; final of 5": (3, 5),
    "Best of 5": (5,),
    "Best of 7": (7,),
}
_LENGTH_WORDS: Final = {"cup": "Rounds", "league": "Playoffs", "series": "Length"}
_USUAL_LENGTHS: Final = {"cup": 0, "league": 3, "series": 2}
_MOST_TEAMS: Final = 16


class NewCompetitionScreen(Screen):
    """The game and the format, beside a line for each team."""

    def __init__(self, shell: Shell, taken: Container[str]) -> None:
        super().__init__(shell)
        self._taken = taken
        self.rows: list[TeamRow] = []
        games = [(listing.name, key) for key, listing in shell.listings.items()]
        self.game = chooser("Game", games, shell.last_game)
        self.kind = chooser("Format", _KINDS)
        self.name = line_edit("Name", most=60)
        self.teams = spinner("Teams", 3, _MOST_TEAMS, 4)
        self.rounds = spinner("Times that each pair meets", 1, MOST_ROUNDS, 2)
        self.length = chooser("Length of each playoff", ((text, text) for text in _LENGTHS))
        self.innings = spinner("Innings", 1, 9, 9)
        self.outline, self.problem = label(role="faded", wrap=True), label("", "warning", True)
        self.start = Button("Start", self._start, primary=True, big=True)
        self._form, self._list = wide_rows(), column(spacing=6)
        fields: dict[str, QWidget] = {"Format": self.kind, "Name": self.name, "Teams": self.teams}
        fields |= {"Pairs meet": self.rounds, "Playoffs": self.length, "Innings": self.innings}
        self._form.addRow(self.game)
        self._length_label = label()
        for text, field in fields.items():
            self._form.addRow(self._length_label if field is self.length else label(text), field)
        self.picker, self._own = TeamPicker(shell, lambda id_: bool(self._rows_of(id_))), column()
        self.picker.picked.connect(self._enter)
        self.picker.dropped.connect(self._withdraw)
        choices = scrolling(holder(column(self._form, self.outline, self._own, None)))
        left = panel(column((choices, 1), self.problem, self.start), 12)
        self._line_up = Picture(paint_line_up, 130, 130)
        lines = scrolling(holder(column(self._list, (self._line_up, 1), spacing=10)))
        teams = column(self.picker, (lines, 1))
        body = row((left, 1), (panel(teams, 12), 3), spacing=10)
        left.setMinimumWidth(17 * left.fontMetrics().height())
        self.lay_out("New cup or league", body)
        self.game.currentIndexChanged.connect(self._change_game)
        self.kind.currentIndexChanged.connect(self._change_kind)
        for box in (self.teams, self.rounds):
            box.valueChanged.connect(self._resize)
        self._change_game()
        self._change_kind()

    def entered(self) -> None:
        self.start.setFocus()

    @property
    def _count(self) -> int:
        return 2 if self.kind.currentData() == "series" else self.teams.value()

    def _change_game(self) -> None:
        self._game = game_named(self.game.currentData())
        self._extras, old, self.rows = extras_for(self.shell, self._game.key), self.rows, []
        clear(self._list)
        self._list.addWidget(holder(headings()))
        self._resize()
        for was, now in zip(old, self.rows, strict=False):
            now.copy(was)
        clear(self._own)
        self.rules = HouseRules(self._game, self._extras)
        self._own.addWidget(self.rules)
        self._resize()

    def _enter(self, team: Document[FamilyTeam]) -> None:
        """In the first line that is not yet a family team's, which may mean one more team."""
        taken = [bool(each.family) for each in self.rows[: self._count]]
        if all(taken) and self.kind.currentData() != "series":
            self.teams.stepUp()
        place = min([*taken, False].index(False), self._count - 1)
        self.rows[place].take(team)
        self.picker.show_teams()

    def _withdraw(self, id_: int) -> None:
        for each in self._rows_of(id_):
            each.take(None)
        self.picker.show_teams()

    def _rows_of(self, id_: int) -> list[TeamRow]:
        return [each for each in self.rows[: self._count] if each.family and each.family.id == id_]

    def _change_kind(self) -> None:
        kind = self.kind.currentData()
        self.name.setPlaceholderText(free_name(_NAMES[kind], self._taken))
        self.length.setCurrentIndex(_USUAL_LENGTHS[kind])
        self._length_label.setText(_LENGTH_WORDS[kind])
        self._form.setRowVisible(self.teams, kind != "series")
        self._form.setRowVisible(self.rounds, kind == "league")
        self._resize()

    def _resize(self) -> None:
        teams, format_ = self._count, self._format()
        while len(self.rows) < teams:
            self.rows.append(TeamRow(self._game, self._extras, len(self.rows)))
            self._list.addWidget(self.rows[-1])
            self.rows[-1].changed.connect(self._show_teams)
        for place, each in enumerate(self.rows):
            each.setVisible(place < teams)
        games, byes = format_.rounds * (teams - 1), 2 ** (teams - 1).bit_length() - teams
        outlines = {
            "series": "The teams take turns at home, until one has won.",
            "cup": "Lose a round and you are out. The draw is by lot"
            + (f", and gives {byes} a bye." if byes else "."),
            "league": f"{games} games for each team, {games * teams // 2:,} in all; "
            f"then the top {format_.qualifiers} play off.",
        }
        self._show_teams()
        self.picker.show_teams()
        tab_in_reading_order(self)
        self.outline.setText(outlines[self.kind.currentData()])

    def _show_teams(self) -> None:
        self._line_up.show_with([each.look for each in self.rows[: self._count]])

    def _format(self) -> Format:
        return Format(
            rounds=self.rounds.value() * (self.kind.currentData() == "league"),
            qualifiers=4 if self._count >= 4 else 2,
            best_of=_LENGTHS[self.length.currentData()],
        )

    def _competition(self) -> Competition:
        def entrant(line: TeamRow) -> Entrant:
            team = self.rules.dress(line.team, line.roster.team if line.roster else None)
            return organiser.league_entrant(self._extras.completed(team, options), line.seat.level)

        organiser, options = organiser_for(self._game), self.rules.options(self.innings.value())
        entrants = tuple(map(entrant, self.rows[: self._count]))
        check_apart(each.team for each in entrants)
        try:
            competition = Competition(
                game=self._game.key,
                name=typed_name(self.name.text()) or self.name.placeholderText(),
                options=organiser.league_options(options),
                entrants=entrants,
                format=self._format(),
            )
            organiser.check(competition)
        except ValueError as error:
            raise SandlotError(sentence(error)) from error
        return competition

    def _start(self) -> None:
        try:
            saved = CompetitionStore(self.shell.database).create(self._competition())
        except SandlotError as error:
            self.problem.setText(str(error))
            return
        self.shell.push(CompetitionScreen(self.shell, saved), replace=True)
