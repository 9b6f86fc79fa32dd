"""A line for each team on a form for many, such as a cup's or a draft's."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from engine.core.game import Level
from engine.core.teams import Team
from engine.family import FamilyTeam
from saves.documents import Document
from ui.art.colours import COLOURS
from ui.art.emblems import EMBLEMS, badge_icon, usual_name
from ui.kit.widgets import MenuButton, chooser, clear, column, line_edit, row, typed_name
from ui.screens.setup.bench import FacesAndTeams
from ui.screens.setup.own_team import own_team
from ui.screens.setup.people import LONGEST_NAME
from ui.screens.setup.people_chooser import PeopleChooser
from ui.screens.setup.people_picker import PeoplePicker
from ui.screens.setup.team_picker import TeamPicker
from ui.screens.shell import Shell

Seats = Sequence[tuple[str, Level | None]]  # a person's, and then the computer's, by their words


class TeamRow(QWidget):
    """Its badge, its name, who plays it and its people.

    The first is a person's, and the rest are the computer's, until somebody says otherwise.
    """

    changed = Signal()  # its name or its look

    def __init__(self, shell: Shell, place: int, made_up: FamilyTeam, seats: Seats) -> None:
        super().__init__()
        self.title, self._is_first, self._made_up = f"Team {place + 1}", place == 0, made_up
        self._named_by: Team | None = None  # a roster that has a name and colours of its own
        self._chosen: dict[str, str] = {}  # a colour or an emblem that was picked here
        self._levels = [level for _, level in seats]
        self.badge = MenuButton("", tip="Choose its emblem and colour")
        self.badge.setAccessibleName(f"{self.title}'s emblem and colour")
        self.badge.setIconSize(QSize(26, 26))
        self.badge.choices.aboutToShow.connect(self._offer_looks)
        self.name = line_edit(f"{self.title}'s name", most=LONGEST_NAME)
        self.seat = chooser(
            f"Who plays {self.title.lower()}", ((words, None) for words, _ in seats)
        )
        self.seat.setMinimumContentsLength(max(len(words) for words, _ in seats) - 3)
        self.people = PeopleChooser(shell)
        self.people.setAccessibleName(f"The people of {self.title.lower()}")
        self.lines = column(row(self.badge, (self.name, 6), self.seat, (self.people, 5), spacing=4))
        self.setLayout(self.lines)
        self.take(None)
        self.name.textChanged.connect(self._show)
        self.seat.currentIndexChanged.connect(self._show)

    @property
    def level(self) -> Level | None:
        return self._levels[self.seat.currentIndex()]

    @property
    def look(self) -> FamilyTeam:
        """Its name, colours and emblem. `team` has its people too."""
        look = self.family.body if self.family else self._made_up
        if (roster := self._named_by) and not self.family:
            colour = roster.colour or look.colour
            look = FamilyTeam(colour=colour, trim=roster.trim, emblem=roster.emblem)
        name = typed_name(self.name.text()) or self.name.placeholderText()
        return replace(look, name=name, **self._chosen)

    @property
    def team(self) -> FamilyTeam:
        return replace(self.look, players=() if self.level else self.people.people)

    def take(self, family: Document[FamilyTeam] | None, for_people: bool = True) -> None:
        """Become somebody's team, or go back to being a made-up one.

        The first row is then left `for_people`, unless they have other rows.
        """
        self.family, self._chosen = family, {}
        self.name.setText(family.body.name if family else "")
        self.people.choose(family.body.players if family else ())
        self._seat_as(None if family or (self._is_first and for_people) else Level.REGULAR)
        self._show()

    def take_roster(self, roster: Team) -> None:
        """Go by its name, colours and people, unless this is one of the family's teams."""
        self._named_by = roster
        if roster.players and not self.family:
            self.people.choose(roster.players)
            self._seat_as(None)
        self._show()

    def copy(self, other: "TeamRow") -> None:
        """What was chosen for another game."""
        if other.family:
            self.take(other.family)
        self.name.setText(other.name.text() or self.name.text())
        self.people.choose(other.people.people or self.people.people)
        if other.family or not self.people.people or not other.level:
            self._seat_as(other.level)
        self._choose(**other._chosen)

    def _offer_looks(self) -> None:
        menu, look = self.badge.choices, self.look
        menu.clear()
        for colour in COLOURS:
            icon = badge_icon(replace(look, colour=colour))
            menu.addAction(icon, colour.title(), partial(self._choose, colour=colour))
        menu.addSeparator()
        emblems = menu.addMenu("Emblem")
        for emblem, name in EMBLEMS.items():
            icon = badge_icon(replace(look, emblem=emblem))
            emblems.addAction(icon, name, partial(self._choose, emblem=emblem))

    def _choose(self, **look: str) -> None:
        self._chosen |= look
        self._show()

    def _show(self) -> None:
        look, made_up = self.look, self._made_up
        usual = made_up.name if look.emblem == made_up.emblem else usual_name(look)
        self.name.setPlaceholderText(self._named_by.name if self._named_by else usual)
        self.people.offer(not self.level)
        self.badge.setIcon(badge_icon(self.look))
        self.changed.emit()

    def _seat_as(self, level: Level | None) -> None:
        self.seat.setCurrentIndex(self._levels.index(level) if level in self._levels else 1)


class TeamRows(QWidget):
    """As many rows as there are teams, and a `bench` of faces and teams to tap into them."""

    changed = Signal()  # a team's name or look, or how many there are
    full = Signal()  # a family team wants a row and every row has one, so add one if you can

    def __init__(self, shell: Shell, make: Callable[[int], TeamRow]) -> None:
        super().__init__()
        self._make, self._count = make, 0
        self._every: list[TeamRow] = []  # a hidden one keeps what was typed in it
        self.picker = TeamPicker(shell, lambda id_: bool(self._rows_of(id_)))
        self.picker.picked.connect(self._enter)
        self.picker.dropped.connect(self._withdraw)
        self.people = PeoplePicker(shell, lambda name: bool(self._rows_with(name)))
        self.people.joined.connect(self._enter_person)
        self.people.left.connect(self._withdraw_person)
        self.bench = FacesAndTeams(self.people, self.picker)
        self._lines = column(spacing=6)
        self.setLayout(self._lines)

    @property
    def rows(self) -> list[TeamRow]:
        return self._every[: self._count]

    def show_rows(self, count: int) -> None:
        while len(self._every) < count:
            self._every.append(added := self._make(len(self._every)))
            self._lines.addWidget(added)
            added.changed.connect(self.changed)
            added.people.changed.connect(self._show)
        self._count = count
        for place, each in enumerate(self._every):
            each.setVisible(place < count)
        self._show()

    def make_again(self) -> None:
        """With what was chosen in each row, as for another game."""
        old, self._every = self._every, []
        clear(self._lines)
        self.show_rows(self._count)
        for was, now in zip(old, self._every, strict=False):
            now.copy(was)
        self._show()

    def _show(self) -> None:
        self.people.show_people([name for each in self.rows for name in each.team.players])
        self.picker.show_teams()
        self.changed.emit()

    def _rows_with(self, name: str) -> list[TeamRow]:
        return [each for each in self.rows if each.team.has(name)]

    def _rows_of(self, id_: int) -> list[TeamRow]:
        return [each for each in self.rows if each.family and each.family.id == id_]

    def _enter(self, team: Document[FamilyTeam]) -> None:
        """In the first row that is not yet anybody's, or else the last."""
        for each in self.rows:  # its people give up teams of their own
            if _is_one_person(each) and any(map(team.body.has, each.team.players)):
                each.take(None, for_people=False)
        if all(each.family for each in self.rows):
            self.full.emit()
        next((each for each in self.rows if not each.family), self.rows[-1]).take(team)
        self._show()

    def _enter_person(self, name: str) -> None:
        if not self._rows_with(name):
            self._enter(Document(own_team(self.people.people[name])))

    def _withdraw_person(self, name: str) -> None:
        for each in self._rows_with(name):
            if _is_one_person(each):
                self._empty(each)
            else:
                each.people.choose(each.team.without(name).players)
        self._show()

    def _withdraw(self, id_: int) -> None:
        for each in self._rows_of(id_):
            self._empty(each)
        self._show()

    def _empty(self, line: TeamRow) -> None:
        line.take(None, for_people=False)
        if all(each.level for each in self.rows):
            self.rows[0].take(self.rows[0].family)


def _is_one_person(line: TeamRow) -> bool:
    """It was entered by a tap on a face, and is no stored team."""
    return bool(line.family and line.family.id is None and len(line.team.players) == 1)
