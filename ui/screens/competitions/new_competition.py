"""Making a series, a cup or a league. As it opens, it is ready to start."""

from collections.abc import Container
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from engine.competition.competition import MOST_ROUNDS, Competition, Format
from engine.competition.organiser import organiser_for
from engine.competition.words import free_name
from engine.errors import SandlotError
from engine.games import game_named
from saves.competitions import CompetitionStore
from ui.kit.widgets import (
    Button,
    chooser,
    clear,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
    spinner,
    typed_name,
)
from ui.screens.competitions.extras import extras_for
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.competitions.team_row import TeamRow, headings
from ui.screens.setup.people import check_apart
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
_USUAL_LENGTHS: Final = {"cup": 0, "league": 3, "series": 2}
_MOST_TEAMS: Final = 16


class NewCompetitionScreen(Screen):
    """The game and the format, beside a line for each team."""

    def __init__(self, shell: Shell, taken: Container[str]) -> None:
        super().__init__(shell)
        self._taken = taken
        self.rows: list[TeamRow] = []
        games = [(listing.name, key) for key, listing in shell.listings.items()]
        self.game = chooser("Game", games, shell.settings.now.last_game)
        self.kind = chooser("Format", _KINDS)
        self.name = QLineEdit(maxLength=60)
        self.name.setAccessibleName("Name")
        self.teams = spinner("Teams", 3, _MOST_TEAMS, 4)
        self.rounds = spinner("Times that each pair meets", 1, MOST_ROUNDS, 2)
        self.length = chooser("Length of each playoff", ((text, text) for text in _LENGTHS))
        self.innings = spinner("Innings", 1, 9, 9)
        self.outline, self.problem = label(role="faded", wrap=True), label("", "warning", True)
        self.start = Button("Start", self._start, primary=True, big=True)
        self._form, self._list = QFormLayout(), column(spacing=6)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        fields: dict[str, QWidget] = {"Format": self.kind, "Name": self.name, "Teams": self.teams}
        fields |= {"Pairs meet": self.rounds, "Playoffs": self.length, "Innings": self.innings}
        self._form.addRow(self.game)
        for text, field in fields.items():
            self._form.addRow(text, field)
        left = column(self._form, self.outline, None, self.problem, self.start)
        teams = scrolling(holder(column(self._list, None)))
        body = row((panel(left), 2), (panel(column(teams)), 5), spacing=10)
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
        self._list.addWidget(holder(headings(self._extras)))
        self._resize()
        for was, now in zip(old, self.rows, strict=False):
            now.name.setText(was.name.text())
            now.people.setText(was.people.text())
            now.colour.setCurrentIndex(was.colour.currentIndex())
            now.seat.setCurrentText(was.seat.currentText())

    def _change_kind(self) -> None:
        kind = self.kind.currentData()
        self.name.setPlaceholderText(free_name(_NAMES[kind], self._taken))
        self.length.setCurrentIndex(_USUAL_LENGTHS[kind])
        self._form.setRowVisible(self.teams, kind != "series")
        self._form.setRowVisible(self.rounds, kind == "league")
        self._resize()

    def _resize(self) -> None:
        teams, format_ = self._count, self._format()
        while len(self.rows) < teams:
            self.rows.append(TeamRow(self._game, self._extras, len(self.rows)))
            self._list.addWidget(self.rows[-1])
        for place, each in enumerate(self.rows):
            each.setVisible(place < teams)
        games, byes = format_.rounds * (teams - 1), 2 ** (teams - 1).bit_length() - teams
        outlines = {
            "series": "The teams take turns at home, until one has won.",
            "cup": "Lose once and you are out. The draw is by lot"
            + (f", and gives {byes} a bye." if byes else "."),
            "league": f"{games} games for each team, {games * teams // 2:,} in all; "
            f"then the top {format_.qualifiers} play off.",
        }
        self.outline.setText(outlines[self.kind.currentData()])

    def _format(self) -> Format:
        return Format(
            rounds=self.rounds.value() * (self.kind.currentData() == "league"),
            qualifiers=4 if self._count >= 4 else 2,
            best_of=_LENGTHS[self.length.currentData()],
        )

    def _competition(self) -> Competition:
        organiser, rows = organiser_for(self._game), self.rows[: self._count]
        try:
            options = replace(
                self._game.exhibition().options, innings=self.innings.value(), strict_rotation=True
            )
            entrants = tuple(organiser.league_entrant(each.team, each.seat.level) for each in rows)
            check_apart(entrant.team for entrant in entrants)
            for away, home in zip(entrants, (*entrants[1:], entrants[0]), strict=True):
                self._game.setup_type(options=options, away=away.team, home=home.team)
            return Competition(
                game=self._game.key,
                name=typed_name(self.name.text()) or self.name.placeholderText(),
                options=organiser.league_options(options),
                entrants=entrants,
                format=self._format(),
            )
        except ValueError as error:
            raise SandlotError(f"{str(error)[:1].upper()}{str(error)[1:]}.") from error

    def _start(self) -> None:
        try:
            saved = CompetitionStore(self.shell.database).create(self._competition())
        except SandlotError as error:
            self.problem.setText(str(error))
            return
        self.shell.push(CompetitionScreen(self.shell, saved), replace=True)
