"""One team's line on the form for a new competition."""

from typing import Any, Final

from msgspec.structs import replace
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from engine.competition.rivals import RIVALS
from engine.core.game import Game, Level
from engine.core.teams import Team
from engine.family import FamilyTeam
from saves.documents import Document
from ui.art.colours import COLOURS
from ui.art.emblems import EMBLEMS, badge_icon, usual_name
from ui.kit.widgets import chooser, column, label, line_edit, row, typed_name
from ui.screens.competitions.extras import Extras
from ui.screens.setup.people import LONGEST_NAME, PeopleEdit
from ui.screens.setup.seats import SeatChooser

_SHARES: Final = (10, 7, 13, 13, 11)


def _in_columns(*fields: QWidget) -> QBoxLayout:
    for field in fields:
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return row(*zip(fields, _SHARES, strict=True), spacing=4)


def headings() -> QBoxLayout:
    words = "Emblem", "Colour", "Name", "Played by", "People"
    return _in_columns(*(label(text, "faded") for text in words))


class TeamRow(QWidget):
    """The first is a person's, and the rest are the computer's, until somebody says otherwise."""

    changed = Signal()  # its name or its look

    def __init__(self, game: Game[Any], extras: Extras, place: int) -> None:
        super().__init__()
        self._place, title = place, f"Team {place + 1}"
        self._cards: Team | None = None  # a roster that names its team
        emblems = [("Initials", ""), *((name, emblem) for emblem, name in EMBLEMS.items())]
        self.emblem = chooser(f"{title}'s emblem", emblems)
        self.emblem.setIconSize(QSize(26, 26))
        for n, emblem in enumerate(EMBLEMS, 1):
            self.emblem.setItemIcon(n, badge_icon(Team(colour="blue", emblem=emblem)))
        self.colour = chooser(f"{title}'s colour", ((each.title(), each) for each in COLOURS))
        self.name = line_edit(f"{title}'s name", most=LONGEST_NAME)
        self.seat, self._levels = SeatChooser(game), [None, *game.managers]
        self.seat.setAccessibleName(f"Who plays {title.lower()}")
        self.people, self.roster = PeopleEdit(), extras.roster_chooser(place)
        self.people.setAccessibleName(f"The people of {title.lower()}, with commas between")
        lines = column(
            _in_columns(self.emblem, self.colour, self.name, self.seat, self.people), spacing=3
        )
        self.setLayout(lines)
        self.take(None)
        self.name.textChanged.connect(self._dress)
        for box in (self.emblem, self.colour, self.seat):
            box.currentIndexChanged.connect(self._dress)
        if self.roster:
            lines.addLayout(row(None, label(extras.roster_word, "faded"), (self.roster, 3)))
            lines.addSpacing(8)
            self.roster.list.setAccessibleName(f"{title}'s {extras.roster_word.lower()}")
            self.roster.named.connect(self._take_name)
            self.roster.announce()

    @property
    def look(self) -> FamilyTeam:
        return replace(
            self.family.body if self.family else FamilyTeam(),
            name=typed_name(self.name.text()) or self.name.placeholderText(),
            colour=self.colour.currentData(),
            emblem=self.emblem.currentData(),
        )

    @property
    def team(self) -> FamilyTeam:
        return replace(self.look, players=() if self.seat.level else self.people.people)

    def take(self, family: Document[FamilyTeam] | None) -> None:
        """Become one of the family's teams, or go back to being a made-up one."""
        self.family, look = family, family.body if family else RIVALS[self._place]
        emblem = "" if self._cards and not family else look.emblem
        self.emblem.setCurrentIndex(max(self.emblem.findData(emblem), 0))
        self.colour.setCurrentIndex(max(self.colour.findData(look.colour), 0))
        self.name.setText(look.name if family else "")
        self.people.setText(", ".join(look.players))
        self._seat_as(Level.REGULAR if self._place and not family else None)
        self._dress()

    def copy(self, other: "TeamRow") -> None:
        """What was chosen for another game."""
        if other.family:
            self.take(other.family)
        for field, was in ((self.name, other.name), (self.people, other.people)):
            field.setText(was.text() or field.text())
        self.colour.setCurrentIndex(other.colour.currentIndex())
        if other.family or not self.people.text() or not other.seat.level:
            self._seat_as(other.seat.level)

    def _take_name(self, cards: Team) -> None:
        first, self._cards = not self._cards, cards
        if first and not self.family:
            self.emblem.setCurrentIndex(0)
        if cards.players and not self.family:
            self.people.setText(", ".join(cards.players))
            self._seat_as(None)
        self._dress()

    def _dress(self) -> None:
        look, rival = self.look, RIVALS[self._place]
        usual = rival.name if look.emblem == rival.emblem else usual_name(look)
        self.name.setPlaceholderText(self._cards.name if self._cards else usual)
        self.people.offer(not self.seat.level)
        self.emblem.setItemIcon(self.emblem.currentIndex(), badge_icon(self.look))
        self.changed.emit()

    def _seat_as(self, level: Level | None) -> None:
        self.seat.setCurrentIndex(self._levels.index(level) if level in self._levels else 1)
