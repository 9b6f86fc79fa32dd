"""Setting up Party Ball: who has come, and which side each starts on."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from engine.core.game import Game, Level
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.games.party.setup import (
    HIGHEST_BUDGET,
    HIGHEST_LIMIT,
    MOST_A_SIDE,
    PartyOptions,
    PartySetup,
    PartyTeam,
)
from engine.match import Match
from engine.record_book.appearances import name_key
from engine.record_book.careers import Person
from ui.games.party.character import CharacterCard
from ui.kit.widgets import Button, chooser, column, label, row, spinner, typed_name
from ui.screens.setup.form import SetupForm
from ui.screens.setup.matchup import Matchup
from ui.screens.setup.people import known_people
from ui.screens.setup.team_box import TeamBox
from ui.screens.shell import Shell


class SideBox(TeamBox):
    """A team whose people each have a seat and a character of their own."""

    def __init__(self, shell: Shell, game: Game[Any], title: str, colour: str) -> None:
        super().__init__(shell, game, title, colour, None)
        self.rows.setRowVisible(self.seat, False)
        self.rows.setRowVisible(self.people, False)
        self.cards: dict[CharacterCard, Button] = {}  # each with the button that takes it away
        self.add = Button("Add a player")
        self._list = column(spacing=4)
        self.rows.addRow(self._list)
        self.rows.addRow(self.add)

    def take(self, card: CharacterCard, remove: Button) -> None:
        card.kind.addWidget(remove)
        rule = QFrame(frameShape=QFrame.Shape.HLine, frameShadow=QFrame.Shadow.Sunken)
        card.lines.insertWidget(0, rule)
        self._list.addWidget(card)
        last: QWidget = list(self.cards.values())[-1] if self.cards else self.people
        # Tab goes down the page, rather than in the order that things were made.
        for control in (*card.controls, remove, self.add):
            QWidget.setTabOrder(last, control)
            last = control
        self.cards[card] = remove
        card.name.textChanged.connect(self.list_names)

    def list_names(self) -> None:
        """The hidden list of names is what ticks the buttons of known people."""
        names = (card.name.text() for card in self.cards)
        self.people.setText(", ".join(name for name in names if "," not in name))

    def card_of(self, name: str) -> CharacterCard | None:
        return next((c for c in self.cards if name_key(c.name.text()) == name_key(name)), None)

    def team(self) -> PartyTeam:
        people = tuple(card.person for card in self.cards)
        named = (card for card in self.cards if card.name.text().strip() and not card.seat.level)
        players = tuple(card.person.name for card in named)
        return replace(self.dress(PartyTeam()), people=people, players=players)


class PartyForm(SetupForm):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, game)
        usual = PartyOptions()
        kinds = [("Team game: most runs wins", False), ("Mixer: new sides each inning", True)]
        self.kind = chooser("Team game or mixer", kinds)
        self.budget = spinner("Points for each player", 0, HIGHEST_BUDGET, usual.budget)
        self.limit = spinner("Highest modifier", 1, HIGHEST_LIMIT, usual.limit)
        self.limit.setPrefix("+")
        for box in (self.budget, self.limit):
            box.setKeyboardTracking(False)  # the 1 of a 12 must not cost anyone their points
            box.valueChanged.connect(self._show_players)
        self.sides = (
            SideBox(shell, game, "Your team", "red"),
            SideBox(shell, game, "The other team", "blue"),
        )
        sides = row((self.sides[0], 1), (self.sides[1], 1), spacing=10)
        game_row = row((self.kind, 1), label("Innings"), self.innings)
        host_row = row(label("At home"), self.host, label(), self.real_dice, None)
        points = row(label("Points each"), self.budget, label("At most"), self.limit)
        points.addWidget(label("on one modifier"), 1)
        matchup = Matchup(self.sides, self.host)
        self.setLayout(column((matchup, 99), game_row, host_row, sides, points, None, spacing=8))
        for side, level in zip(self.sides, (None, Level.ROOKIE), strict=True):
            sides.setAlignment(side, Qt.AlignmentFlag.AlignTop)
            side.add.clicked.connect(partial(self._add_person, side))
            side.picker.added.connect(partial(self._sign, side))
            side.people.textChanged.connect(partial(self._release_unticked, side))
            self._add(side, level)

    @property
    def cards(self) -> list[CharacterCard]:
        return [card for side in self.sides for card in side.cards]

    def kept(self) -> dict[str, QWidget]:
        fields = super().kept() | {"kind": self.kind}
        for n, side in enumerate(self.sides, 1):
            fields |= {f"name_{n}": side.name, f"colour_{n}": side.colour}
        return fields | {"budget": self.budget, "limit": self.limit}

    def match(self) -> Match[Any]:
        sides = self.away_and_home(self.sides)
        away, home = (side.team() for side in sides)
        try:
            setup = PartySetup(options=self._options(), away=away, home=home)
        except ValueError as error:
            raise SandlotError(f"{str(error)[:1].upper()}{str(error)[1:]}.") from error
        levels = [card.seat.level for side in sides for card in side.cards]
        computers = {seat: level for seat, level in enumerate(levels) if level}
        return Match(Timeline(self.game, setup), computers, real_dice=self.real_dice.isChecked())

    def _options(self) -> PartyOptions:
        return PartyOptions(
            innings=self.innings.value(),
            mixer=self.kind.currentData(),
            budget=self.budget.value(),
            limit=self.limit.value(),
        )

    def _sign(self, side: SideBox, person: Person) -> None:
        """A known person takes the first seat that has no name, or else a new one."""
        for other in self.sides:
            if other is not side:
                other.people.drop(person.name)
        card = side.card_of("")
        if not card and len(side.cards) < MOST_A_SIDE:
            card = self._add(side, None)
        if card:
            card.name.setText(person.name)
            card.seat.setCurrentIndex(0)
        side.list_names()

    def _release_unticked(self, side: SideBox, _names: str) -> None:
        for card in list(side.cards):
            name = typed_name(card.name.text())
            if not name or "," in name or side.people.has(name):
                continue
            if len(side.cards) > 1:
                self._remove(side, card)
            else:
                card.name.clear()

    def _add_person(self, side: SideBox) -> None:
        self._add(side, None).name.setFocus()

    def _add(self, side: SideBox, level: Level | None) -> CharacterCard:
        card = CharacterCard(self._options(), known_people(self.shell), len(side.cards), level)
        remove = Button("×", partial(self._remove, side, card), tip="Remove this player")
        remove.setAccessibleName("Remove")
        side.take(card, remove)
        self._show_players()
        return card

    def _remove(self, side: SideBox, card: CharacterCard) -> None:
        del side.cards[card]
        side.list_names()
        self._show_players()
        side.add.setFocus()
        card.hide()
        card.deleteLater()

    def _show_players(self) -> None:
        for number, card in enumerate(self.cards, 1):
            card.name.setPlaceholderText(f"Player {number}")
            card.allow(self._options())
        for side in self.sides:
            side.add.setEnabled(len(side.cards) < MOST_A_SIDE)
            for remove in side.cards.values():
                remove.setEnabled(len(side.cards) > 1)
