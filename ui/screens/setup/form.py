"""What every game's set-up form has: who is playing, and two pages that are folded away."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Final, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QMetaProperty, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QTabWidget, QWidget

from engine.core.game import Game, Level
from engine.core.teams import AWAY, HOME, Options, Setup, Team
from engine.core.timeline import Timeline
from engine.core.words import sentence
from engine.errors import SandlotError
from engine.family import FamilyTeam
from engine.match import Match
from ui.art.emblems import paint_badge, usual_name
from ui.kit.forms import add_named_row, wide_rows
from ui.kit.widgets import (
    Headline,
    Picture,
    chooser,
    column,
    holder,
    label,
    row,
    scrolling,
    spinner,
    tick_box,
)
from ui.screens.setup.forecast import ForecastBar
from ui.screens.setup.lengths import Lengths
from ui.screens.setup.rule_fields import RuleFields, handicaps_of, rules_of
from ui.screens.setup.sides import OURS, PLACES, THEIRS, TITLES, Sides
from ui.screens.setup.who_plays import WhoPlays
from ui.screens.shell import Shell

Chosen = TypeVar("Chosen", bound=Options)
T = TypeVar("T", bound=Team)
Values = dict[str, str | int | bool]
TOSS: Final = 2


class SideColumn(QFrame):
    """What one team chooses for itself: its handicap, and any `rows` that a game adds."""

    def __init__(self, game: Game[Any], place: int) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self.setAccessibleName(TITLES[place])
        self._badge, self._name = Picture(paint_badge, 44, 44), Headline()
        self._badge.setFixedWidth(44)
        self.handicap = RuleFields(handicaps_of(game), TITLES[place])
        self.rows = wide_rows()
        heading = row(self._badge, (self._name, 1))
        self.setLayout(column(heading, self.rows, self.handicap, None, margin=(10, 8, 10, 8)))

    def show_team(self, team: FamilyTeam) -> None:
        self._badge.show_with(team)
        self._name.setText(team.name)
        self.handicap.show_values(team.handicap)


class SetupForm(QTabWidget):
    """A game supplies `setup`, and adds its own fields to `cards`, `columns` and `options`."""

    changed = Signal()
    second_page = "Handicaps"

    def __init__(self, shell: Shell, game: Game[Any], sides: Sides) -> None:
        super().__init__()
        self.shell, self.game, self.sides = shell, game, sides
        self.tabBar().setAccessibleName("Pages of the set-up")
        # The tabs are made as tall as the fields in the corner.
        self.tabBar().setProperty("tall", True)
        listing = shell.listings[game.key]
        self.innings = spinner("Innings", 1, 9, listing.innings)
        self._corner = row(label(" Innings", "strong"), self.innings)
        self.setCornerWidget(holder(self._corner))
        self.who = WhoPlays(shell, sides)
        self._beside_length = row((Lengths(listing, self.innings), 3), spacing=16)
        self.who.lines.addLayout(self._beside_length)
        self.cards = self.who.matchup.cards
        self.columns = tuple(SideColumn(game, place) for place in PLACES)
        self.forecast = ForecastBar()
        self.host = chooser("At home", [*zip(TITLES, PLACES, strict=True), ("Toss for it", TOSS)])
        self._usual_host, self._host_chosen = self.host.currentText(), False
        self.real_dice = tick_box(
            "We roll real dice", tip="Roll your own, and tap what came up. Sandlot keeps the score."
        )
        self.watch = QCheckBox("The computer plays both teams")
        self.watch.clicked.connect(self._watch)
        self.rules = RuleFields(rules_of(game))
        self.options = wide_rows()
        add_named_row(self.options, "At home", self.host, "Which team is at home")
        self.options.addRow(self.real_dice)
        self.options.addRow(self.watch)
        self._add_pages()
        for place, side in enumerate(self.columns):
            side.handicap.changed.connect(partial(self._set_handicap, place))
        for signal in (sides.changed, self.rules.changed, self.innings.valueChanged):
            signal.connect(self.show_choices)
        self.host.currentIndexChanged.connect(self._choose_host)
        self.real_dice.toggled.connect(self.changed)
        self.forecast.changed.connect(self.changed)

    def setup(self, away: int, home: int) -> Setup:
        """From the places on the form of the two sides."""
        raise NotImplementedError

    def suggested_name(self, place: int) -> str:
        """For a team that has none."""
        return usual_name(self.sides.team(place))

    def notes(self, place: int) -> list[str]:
        """What goes under a team's name."""
        host, handicaps = self.host.currentData(), self.columns[place].handicap.in_force
        if host == TOSS:
            return handicaps
        return ["Home" if host == place else "Visitors", *handicaps]

    def decides(self, place: int) -> bool:
        """Whether a side has any decisions to make, so that a computer's level would matter."""
        return True

    def computers(self, away: int, home: int) -> dict[int, Level]:
        """By seat."""
        levels = (self.sides.computers[place] for place in (away, home))
        return {seat: level for seat, level in enumerate(levels) if level}

    def kept(self) -> dict[str, QWidget]:
        """The fields that open as they were last played, by the names that the settings use."""
        return {"host": self.host, "innings": self.innings, "real_dice": self.real_dice}

    def values(self) -> Values:
        """What the settings remember of it."""
        fields = {name: _value(field).read(field) for name, field in self.kept().items()}
        return fields | {"host": self._usual_host} | self.rules.values

    def show_values(self, values: Mapping[str, object]) -> None:
        self.rules.show_values({**self.rules.values, **values})
        for name, field in self.kept().items():
            if name in values:
                _value(field).write(field, values[name])
        self._host_chosen = False

    def refresh(self) -> None:
        """The player is back from another screen, where something may have been made."""

    def add_tool(self, button: QWidget) -> None:
        """A way to another screen, where this game's teams are built."""
        self._corner.insertWidget(0, button)

    def add_beside_length(self, switch: QWidget) -> None:
        """One more choice for the first page."""
        self._beside_length.addWidget(switch, 1)

    def dress(self, place: int, team: T) -> T:
        """A game's team, deck or club, as the side in this place."""
        return self._named(place).dress(team).with_hands(self.sides.helping_hands(place))

    def chosen(self, options: Chosen) -> Chosen:
        """A game's options, with the innings and house rules that were chosen."""
        return self.rules.applied_to(
            replace(options, innings=self.innings.value(), strict_rotation=True, nicknames=True)
        )

    def match(self) -> Match[Any]:
        """The game that the form describes, or a `SandlotError` that says what to change."""
        home = secrets.randbelow(2) if self.host.currentData() == TOSS else self.host.currentData()
        timeline = Timeline(self.game, self._checked_setup(home))
        return Match(timeline, self.computers(1 - home, home), real_dice=self.real_dice.isChecked())

    def summary(self) -> str:
        """Whatever was chosen on a page that is folded away, and would surprise at the table."""
        dice = ["Real dice"] if self.real_dice.isChecked() else []
        choices = " · ".join([*dice, *self.rules.in_force])
        return "\n".join(filter(None, (self.forecast.words, choices)))

    def show_choices(self) -> None:
        if self.isHidden():  # another game's form is on top, and this one is shown afresh
            return
        self._show_host()
        teams = [self._named(place) for place in PLACES]
        for side, team in zip(self.columns, teams, strict=True):
            side.show_team(team)
        self.who.show_sides(teams, list(map(self.notes, PLACES)), list(map(self.decides, PLACES)))
        self.watch.setChecked(all(self.sides.computers))
        self._show_forecast()
        self.changed.emit()

    def _choose_host(self) -> None:
        self._usual_host, self._host_chosen = self.host.currentText(), True
        self.show_choices()

    def _show_host(self) -> None:
        """Somebody new who plays alone bats first, unless that has just been chosen otherwise."""
        has_played = bool(self.shell.settings.now.last_game)
        bats_first = not self._host_chosen and self.sides.is_lone_first_game(has_played)
        with QSignalBlocker(self.host):
            self.host.setCurrentText(TITLES[THEIRS] if bats_first else self._usual_host)

    def is_handicapped(self) -> bool:
        return any(side.handicap.in_force for side in self.columns)

    def _show_forecast(self) -> None:
        setup, host = None, self.host.currentData()
        home = OURS if host == TOSS else host
        if self.is_handicapped():
            with suppress(SandlotError):  # Play says what is wrong
                setup = self._checked_setup(home)
        self.forecast.show_for(self.game, setup, HOME if home == OURS else AWAY)

    def _checked_setup(self, home: int) -> Setup:
        try:
            return self.setup(1 - home, home)
        except ValueError as error:
            raise SandlotError(sentence(error)) from error

    def _named(self, place: int) -> FamilyTeam:
        team = self.sides.team(place)
        return replace(team, name=team.name or self.suggested_name(place))

    def _set_handicap(self, place: int) -> None:
        self.sides.set_handicap(place, self.columns[place].handicap.values)

    def _watch(self, both: bool) -> None:
        if both:
            self.sides.play_solo(True)
        self.sides.seat(OURS, self.sides.computers[THEIRS] if both else None)

    def _add_pages(self) -> None:
        game = column(label("This game", "heading"), self.options, None)
        rules = column(label("House rules", "heading"), self.rules, None)
        sides = row(*((side, 1) for side in self.columns), spacing=12)
        teams = column(self.forecast, (sides, 1))
        if not handicaps_of(self.game) or not self.game.evaluator:
            self.forecast.hide()
        self.addTab(scrolling(self.who), "Who is playing")
        # Styling a page is most of the time that it takes, so that waits until it is unfolded.
        self._folded = {1: holder(teams), 2: holder(row((game, 1), (rules, 1), spacing=28))}
        for title in (self.second_page, "More choices"):
            self.addTab(holder(column()), title)
        self.currentChanged.connect(self._unfold)

    def _unfold(self, number: int) -> None:
        page = self.widget(number)
        if number in self._folded and page and (layout := page.layout()):
            layout.addWidget(scrolling(self._folded.pop(number)))
            self.changed.emit()


def _value(field: QWidget) -> QMetaProperty:
    """Its text, number or tick. A drop-down ignores an entry that it no longer has."""
    return field.metaObject().userProperty()
