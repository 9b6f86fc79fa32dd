"""Making a series, a cup or a league. As it opens, it is ready to start."""

from collections.abc import Container
from functools import partial
from typing import Final

from PySide6.QtWidgets import QWidget

from engine.competition.competition import MOST_ROUNDS, Competition, Entrant, Format
from engine.competition.organiser import organiser_for
from engine.competition.rivals import RIVALS
from engine.competition.words import free_name
from engine.core.names import joined
from engine.core.words import sentence
from engine.errors import SandlotError
from engine.games import game_named
from saves.competitions import CompetitionStore
from ui.art.drawings import paint_drawing
from ui.kit.forms import wide_rows
from ui.kit.tab_order import tab_in_reading_order
from ui.kit.tiles import Offer, PictureChoice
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
    tabbed,
    typed_name,
)
from ui.screens.competitions.boards import paint_line_up
from ui.screens.competitions.extras import RosterChooser, extras_for
from ui.screens.competitions.faces import clubs_of
from ui.screens.competitions.house_rules import HouseRules
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.setup.lengths import Lengths
from ui.screens.setup.people import check_apart
from ui.screens.setup.team_row import TeamRow, TeamRows
from ui.screens.shell import Screen, Shell
from ui.screens.unsaved import UnsavedWork
from ui.table.play.game_menu import seat_names

_KINDS: Final = {"cup": "home/trophy", "league": "home/calendar", "series": "home/saved"}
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
    """The game and the format, beside the faces to tap and the teams that they make."""

    def __init__(self, shell: Shell, taken: Container[str]) -> None:
        super().__init__(shell)
        self._taken = taken
        self.rosters: dict[int, RosterChooser | None] = {}  # by place
        self._refused: UnsavedWork | None = None  # what Start could not save
        games = [(listing.name, key) for key, listing in shell.listings.items()]
        self.game = chooser("Game", games, shell.last_game)
        kinds = (
            Offer(k, k.capitalize(), partial(paint_drawing, name=art)) for k, art in _KINDS.items()
        )
        self.kind = PictureChoice("Format", kinds, captioned=True)
        self.name = line_edit("Name", most=60)
        self.teams = spinner("Teams", 3, _MOST_TEAMS, 4)
        self.rounds = spinner("Times that each pair meets", 1, MOST_ROUNDS, 2)
        self.length = chooser("Length of each playoff", ((text, text) for text in _LENGTHS))
        self.innings = spinner("Innings", 1, 9, 9)
        self.outline, self.problem = label(role="faded", wrap=True), label("", "warning", True)
        self.start = Button("Start", self._start, primary=True, big=True)
        self._form = wide_rows()
        fields: dict[str, QWidget] = {"Name": self.name, "Teams": self.teams}
        fields |= {"Pairs meet": self.rounds, "Playoffs": self.length, "Innings": self.innings}
        self._form.addRow(self.game)
        self._form.addRow(self.kind)
        self._length_label = label()
        for text, field in fields.items():
            self._form.addRow(self._length_label if field is self.length else label(text), field)
        self._teams = TeamRows(shell, self._make_row)
        self.picker, self._own = self._teams.picker, column()
        self._teams.changed.connect(self._show_teams)
        self._teams.full.connect(self._add_team)
        choices = scrolling(holder(column(self._form, self.outline, self._own, None)))
        left = panel(column((choices, 1), self.problem), 12)
        self._line_up = Picture(paint_line_up, 130, 130)
        lines = scrolling(holder(column(self._teams, None)))
        self.tabs = tabbed("Teams", {"Line-up": self._line_up, "Change the teams": lines})
        self._lengths = row()
        self.start.setMinimumWidth(160)
        foot = row((self._lengths, 3), (self.start, 1), spacing=12)
        teams = column(self._teams.bench, (self.tabs, 1), foot)
        body = row((left, 1), (panel(teams, 12), 3), spacing=10)
        left.setMinimumWidth(17 * left.fontMetrics().height())
        self.lay_out("New cup or league", body)
        self.game.currentIndexChanged.connect(self._change_game)
        self.kind.chosen.connect(self._change_kind)
        for box in (self.teams, self.rounds):
            box.valueChanged.connect(self._resize)
        self._change_game()
        self._change_kind()

    def entered(self) -> None:
        self.start.setFocus()

    def unsaved_work(self) -> UnsavedWork | None:
        return self._refused

    @property
    def _count(self) -> int:
        return 2 if self.kind.value == "series" else self.teams.value()

    @property
    def rows(self) -> list[TeamRow]:
        return self._teams.rows

    def _change_game(self) -> None:
        self._game = game_named(self.game.currentData())
        self._extras = extras_for(self.shell, self._game.key)
        self._teams.make_again()
        clear(self._lengths)
        self._lengths.addWidget(Lengths(self.shell.listings[self._game.key], self.innings))
        clear(self._own)
        self.rules = HouseRules(self._game, self._extras)
        self._own.addWidget(self.rules)
        self._resize()

    def _make_row(self, place: int) -> TeamRow:
        line = TeamRow(self.shell, place, RIVALS[place], seat_names(self._game))
        self.rosters[place] = roster = self._extras.roster_chooser(place)
        if roster:
            word = self._extras.roster_word
            line.lines.addLayout(row(None, label(word, "faded"), (roster, 3)))
            line.lines.addSpacing(4)
            roster.list.setAccessibleName(f"{line.title}'s {word.lower()}")
            roster.named.connect(line.take_roster)
            roster.announce()
        return line

    def _add_team(self) -> None:
        if self.kind.value != "series":
            self.teams.stepUp()

    def _change_kind(self) -> None:
        kind = self.kind.value
        self.name.setPlaceholderText(free_name(_NAMES[kind], self._taken))
        self.length.setCurrentIndex(_USUAL_LENGTHS[kind])
        self._length_label.setText(_LENGTH_WORDS[kind])
        self._form.setRowVisible(self.teams, kind != "series")
        self._form.setRowVisible(self.rounds, kind == "league")
        self._resize()

    def _resize(self) -> None:
        teams, format_ = self._count, self._format()
        self._teams.show_rows(teams)
        games, byes = format_.rounds * (teams - 1), 2 ** (teams - 1).bit_length() - teams
        outlines = {
            "series": "The teams take turns at home, until one has won.",
            "cup": "Lose a round and you are out. The draw is by lot"
            + (f", and gives {byes} a bye." if byes else "."),
            "league": f"{games} games for each team, {games * teams // 2:,} in all; "
            f"then the top {format_.qualifiers} play off.",
        }
        tab_in_reading_order(self)
        self.outline.setText(outlines[self.kind.value])

    def _show_teams(self) -> None:
        entrants = [Entrant(team=each.team, computer=each.level) for each in self.rows]
        self._line_up.show_with(clubs_of(entrants, self._teams.people.people))
        self._line_up.setAccessibleName(joined([each.look.name for each in self.rows]))

    def _format(self) -> Format:
        return Format(
            rounds=self.rounds.value() if self.kind.value == "league" else 0,
            qualifiers=4 if self._count >= 4 else 2,
            best_of=_LENGTHS[self.length.currentData()],
        )

    def _competition(self) -> Competition:
        def entrant(place: int, line: TeamRow) -> Entrant:
            roster = self.rosters[place]
            team = self.rules.dress(line.team, roster.team if roster else None)
            return organiser.league_entrant(self._extras.completed(team, options), line.level)

        organiser, options = organiser_for(self._game), self.rules.options(self.innings.value())
        entrants = tuple(entrant(place, line) for place, line in enumerate(self.rows))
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
            competition = self._competition()
        except SandlotError as error:
            self.problem.setText(str(error))
            return
        create = partial(CompetitionStore(self.shell.database).create, competition)
        try:
            saved = create()
        except SandlotError as error:
            self._refused = UnsavedWork(competition.name, create)
            self.problem.setText(str(error))
            return
        self._refused = None
        self.shell.push(CompetitionScreen(self.shell, saved), replace=True)
