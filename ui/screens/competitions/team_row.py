"""One team's line on the form for a new competition."""

from typing import Any, Final

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QSizePolicy, QWidget

from engine.competition.rivals import RIVALS
from engine.core.game import Game, Level
from engine.core.teams import Team
from ui.kit.colours import COLOURS
from ui.kit.emblems import badge_icon
from ui.kit.widgets import chooser, label, row, typed_name
from ui.screens.competitions.extras import Extras
from ui.screens.setup.people import LONGEST_NAME, PeopleEdit
from ui.screens.setup.seats import SeatChooser

_SHARES: Final = (7, 11, 10, 9, 14)


def _in_columns(*fields: QWidget | None) -> QBoxLayout:
    shown = [(field, share) for field, share in zip(fields, _SHARES, strict=True) if field]
    for field, _ in shown:
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return row(*shown, spacing=6)


def headings(extras: Extras) -> QBoxLayout:
    words = "Colour", "Name", "Played by", "People", extras.roster_word
    return _in_columns(*(label(text, "faded") if text else None for text in words))


class TeamRow(QWidget):
    """The first is a person's, and the rest are the computer's, until somebody says otherwise."""

    def __init__(self, game: Game[Any], extras: Extras, place: int) -> None:
        super().__init__()
        self._game, self._extras, self._rival = game, extras, RIVALS[place]
        title, colours = f"Team {place + 1}", [(colour.capitalize(), colour) for colour in COLOURS]
        self.colour = chooser(f"{title}'s colour", colours, self._rival.colour)
        self.colour.setIconSize(QSize(22, 22))
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(f"{title}'s name")
        self.seat = SeatChooser(game, Level.REGULAR if place else None)
        self.seat.setAccessibleName(f"Who plays {title.lower()}")
        self.people, self.roster = PeopleEdit(extras.shell), extras.roster_chooser(place)
        self.setLayout(_in_columns(self.colour, self.name, self.seat, self.people, self.roster))
        self.name.textChanged.connect(self._dress)
        self.seat.currentIndexChanged.connect(self._dress)
        self._take_name(self._rival)
        if self.roster:
            self.roster.list.setAccessibleName(f"{title}'s {extras.roster_word.lower()}")
            self.roster.named.connect(self._take_name)
            self.roster.announce()

    @property
    def team(self) -> Team:
        cards = self.roster.team if self.roster else self._game.exhibition().away
        people = () if self.seat.level else self.people.people
        team = replace(cards, name=self._name, colour=self.colour.currentData(), players=people)
        return self._extras.completed(team)

    @property
    def _name(self) -> str:
        return typed_name(self.name.text()) or self.name.placeholderText()

    def _take_name(self, cards: Team) -> None:
        self.name.setPlaceholderText(cards.name)
        if cards.players:
            self.people.setText(", ".join(cards.players))
            self.seat.setCurrentIndex(0)
        self._dress()

    def _dress(self) -> None:
        self.people.offer(not self.seat.level)
        for n, colour in enumerate(COLOURS):
            self.colour.setItemIcon(n, badge_icon(Team(name=self._name, colour=colour)))
