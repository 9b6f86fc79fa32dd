"""Setting up Party Ball: who has come, which side each starts on, and their ballplayers."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from msgspec.structs import asdict, replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.core.game import Game, Level
from engine.core.teams import Options
from engine.core.words import counted
from engine.games.party.setup import (
    HIGHEST_BUDGET,
    HIGHEST_LIMIT,
    MOST_A_SIDE,
    PartyOptions,
    PartySetup,
    PartyTeam,
)
from ui.art.drawings import paint_drawing
from ui.games.party.character import CharacterCard
from ui.games.party.words import CHOOSING, usual_name
from ui.kit.tiles import NoteTile
from ui.kit.widgets import Button, chooser, column, row, spinner
from ui.screens.setup.form import SetupForm
from ui.screens.setup.sides import PLACES, TITLES, Sides
from ui.screens.shell import Shell

# With these a game has runs in it.
USUAL: Final = PartyOptions(pass_pitching=True, pitching_limit=1)


class SideCharacters(QObject):
    """A card for each of a side's people, or for whoever stands in for none, and for its guests."""

    def __init__(self, form: SetupForm, place: int) -> None:
        super().__init__(form)
        self._form, self._place = form, place
        self._people: dict[str, CharacterCard] = {}  # the stand-in has no name
        self.guests: dict[CharacterCard, Button] = {}  # each with the button that takes it away
        self.add = Button("Add a guest or a computer", self._add_guest)
        self.add.setAccessibleName(f"{TITLES[place]}: add a guest or a computer")
        self._list = column(spacing=10)
        form.columns[place].rows.addRow(self._list)
        form.columns[place].rows.addRow(self.add)

    @property
    def cards(self) -> list[CharacterCard]:
        return [*self._people.values(), *self.guests]

    @property
    def levels(self) -> list[Level | None]:
        """For each card, the computer that plays it."""
        own = [self._form.sides.computers[self._place]] * len(self._people)
        return [*own, *(card.seat.level for card in self.guests)]

    def show_people(self, names: Sequence[str]) -> None:
        before, self._people = self._people, {}
        for number, name in enumerate(names or [""]):
            card = before.pop(name) if name in before else CharacterCard(USUAL, (), number)
            self._people[name] = card
            card.fix_name(name)
            self._list.insertWidget(number, card)
        for card in before.values():
            _discard(card)
        self.add.setEnabled(len(self.cards) < MOST_A_SIDE)

    def team(self) -> PartyTeam:
        seats = zip(self.cards, self.levels, strict=True)
        players = (
            card.person.name for card, level in seats if card.name.text().strip() and not level
        )
        team = self._form.dress(self._place, PartyTeam())
        return replace(team, people=tuple(c.person for c in self.cards), players=tuple(players))

    def _add_guest(self) -> None:
        card = CharacterCard(USUAL, (), len(self.cards))
        remove = Button("×", partial(self._remove, card), tip="Take this player away")
        self.guests[card] = remove
        remove.setAccessibleName("Remove")
        card.kind.addWidget(remove)
        card.seat.currentIndexChanged.connect(self._form.show_choices)
        self._list.addWidget(card)
        self._form.show_choices()
        card.name.setFocus()

    def _remove(self, card: CharacterCard) -> None:
        del self.guests[card]
        self._form.show_choices()
        self.add.setFocus()
        _discard(card)


def _discard(card: CharacterCard) -> None:
    card.hide()
    card.deleteLater()


class PartyForm(SetupForm):
    """Each person has a seat and a character of their own."""

    second_page = "Ballplayers"

    def __init__(self, shell: Shell, game: Game[Any], sides: Sides) -> None:
        super().__init__(shell, game, sides)
        self.kind = chooser("Team game or mixer", [("Team game", False), ("Mixer", True)])
        self.kind.setToolTip("In a mixer, the sides are dealt again for each inning.")
        self.kind.setSizeAdjustPolicy(self.kind.SizeAdjustPolicy.AdjustToContents)
        self.kind.setMinimumContentsLength(0)
        self.budget = spinner("Points for each player", 0, HIGHEST_BUDGET, USUAL.budget)
        self.limit = spinner("Highest modifier", 1, HIGHEST_LIMIT, USUAL.limit)
        self.limit.setPrefix("+")
        self.characters = tuple(SideCharacters(self, place) for place in PLACES)
        self.asks = NoteTile(
            CHOOSING.title, "Swing and position", partial(paint_drawing, name="table/call")
        )
        self.asks.setToolTip(CHOOSING.meaning(True))
        self.add_beside_length(self.asks)
        self.add_tool(self.kind)
        self.options.addRow("Points each", row(self.budget, None))
        self.options.addRow("Highest modifier", row(self.limit, None))
        self.rules.show_values(asdict(USUAL))
        self.kind.currentIndexChanged.connect(self.show_choices)
        for box in (self.budget, self.limit):
            box.setKeyboardTracking(False)  # the 1 of a 12 must not cost anyone their points
            box.valueChanged.connect(self.show_choices)
        self.who.deals_out = True

    @property
    def seats(self) -> list[CharacterCard]:
        return [card for side in self.characters for card in side.cards]

    def kept(self) -> dict[str, QWidget]:
        own = {"kind": self.kind, "budget": self.budget, "limit": self.limit, "asks": self.asks}
        return super().kept() | own

    def notes(self, place: int) -> list[str]:
        notes = super().notes(place)
        if guests := len(self.characters[place].guests):
            notes.append(f"with {counted(guests, 'guest')}")
        return notes

    def show_choices(self) -> None:
        if self.isHidden():
            return
        self.rules.withhold(Options.house_rules if self.kind.currentData() else ())
        for place, side in enumerate(self.characters):
            side.show_people(self.sides.team(place).players)
        levels = [level for side in self.characters for level in side.levels]
        for seat, (card, level) in enumerate(zip(self.seats, levels, strict=True)):
            card.name.setPlaceholderText(usual_name(seat, level is not None))
            card.allow(self._options())
        super().show_choices()

    def computers(self, away: int, home: int) -> dict[int, Level]:
        levels = self.characters[away].levels + self.characters[home].levels
        return {seat: level for seat, level in enumerate(levels) if level}

    def setup(self, away: int, home: int) -> PartySetup:
        visitors, hosts = (self.characters[place].team() for place in (away, home))
        return PartySetup(options=self._options(), away=visitors, home=hosts)

    def _options(self) -> PartyOptions:
        budget, limit = self.budget.value(), self.limit.value()
        mixer, asks = self.kind.currentData(), self.asks.isChecked()
        return self.chosen(PartyOptions(mixer=mixer, budget=budget, limit=limit, asks=asks))
