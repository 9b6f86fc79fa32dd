"""Making a league. As it opens, it is ready to start."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from engine.core.game import Progress
from engine.core.teams import Team
from engine.errors import SandlotError
from engine.games.draft.cards.pool import pool_named
from engine.games.draft.club import Club
from engine.games.draft.documents import SAVED_DRAFTS
from engine.games.draft.drafting.roster import Roster
from engine.games.draft.league.league import FEWEST_CLUBS, MOST_CLUBS, MOST_ROUNDS, League, Member
from engine.games.draft.ready_clubs import ready_clubs
from saves.documents import DocumentStore
from saves.leagues import LeagueStore
from ui.games.draft.league.emblems import badge_icon
from ui.games.draft.league.roster_builder import PutBy, RosterScreen
from ui.games.draft.league.screen import LeagueScreen
from ui.kit import dialogs
from ui.kit.background import Job
from ui.kit.colours import COLOURS
from ui.kit.widgets import (
    Button,
    chooser,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
    spinner,
    typed_name,
)
from ui.screens.setup.people import PeopleEdit, check_apart
from ui.screens.setup.team_box import LONGEST_NAME
from ui.screens.shell import Screen, Shell

_AUTO: Final = "Auto-build a new roster"
_COLUMNS: Final = {"Colour": 7, "Name": 10, "Managed by": 8, "People": 8, "Roster": 11}


class ClubRow(QWidget):
    def __init__(
        self, shell: Shell, place: int, clubs: Sequence[tuple[str, Club]], pick: int
    ) -> None:
        super().__init__()
        self._shell, title = shell, f"Club {place + 1}"
        self._clubs = [club for _, club in clubs]
        self._building: Job[Club] | None = None
        self._put_by: PutBy = {}
        self.club = self._clubs[pick]
        colours = [(colour.capitalize(), colour) for colour in COLOURS]
        self.colour = chooser(f"{title}'s colour", colours, colours[place % len(colours)][1])
        self.colour.setIconSize(QSize(22, 22))
        self.colour.setMinimumContentsLength(5)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(f"{title}'s name")
        seats = (("A person", False), ("The computer", True))
        self.seat = chooser(f"Who manages {title.lower()}", seats, place > 0)
        self.people = PeopleEdit(shell)
        rosters = [(text, n) for n, (text, _) in enumerate(clubs)]
        self.roster = chooser(f"{title}'s roster", [*rosters, (_AUTO, None)], pick)
        self.build = Button("Build…", self._build)
        self.build.setAccessibleName(f"Build {title.lower()}'s roster")
        fields = self.colour, self.name, self.seat, self.people, self.roster
        for field in fields:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*zip(fields, _COLUMNS.values(), strict=True), self.build, spacing=6))
        self.roster.activated.connect(self._pick_roster)
        self.name.textChanged.connect(self._dress)
        self.seat.currentIndexChanged.connect(self._dress)
        self._take_people()
        self._dress()

    @property
    def waiting(self) -> bool:
        return self._building is not None

    def member(self) -> Member:
        computer = self.seat.currentData()
        club = replace(
            self.club,
            name=self._name,
            colour=self.colour.currentData(),
            players=() if computer else self.people.people,
        )
        return Member(club=club, computer=computer)

    @property
    def _name(self) -> str:
        return typed_name(self.name.text()) or self.club.name

    def _dress(self) -> None:
        self.name.setPlaceholderText(self.club.name)
        self.people.offer(not self.seat.currentData())
        for n, colour in enumerate(COLOURS):
            self.colour.setItemIcon(n, badge_icon(Team(name=self._name, colour=colour)))

    def _take_people(self) -> None:
        """A drafted club brings the people who drafted it."""
        if self.club.players:
            self.people.setText(", ".join(self.club.players))
            self.seat.setCurrentIndex(0)

    def _pick_roster(self) -> None:
        if self._building:
            self._building.cancel()
            self._building = None
        if (pick := self.roster.currentData()) is None:
            self._building = Job(self, _auto_build, self._keep)
        else:
            self.club = self._clubs[pick]
            self._take_people()
            self._dress()

    def _build(self) -> None:
        club = replace(self.club, name=self._name)
        self._shell.push(RosterScreen(self._shell, club, self._keep, self._put_by))

    def _keep(self, club: Club) -> None:
        """A roster made here joins the list, so that trying another loses nothing."""
        self._building, self.club = None, club
        star = max(club.cards, key=lambda card: card.runs_plus)
        self.roster.insertItem(0, f"Built round {star.title}", len(self._clubs))
        self.roster.setCurrentIndex(0)
        self._clubs.append(club)
        self._dress()


def _auto_build(_: Progress) -> Club:
    roster = Roster().filled(pool_named(), Random())
    return roster.club(f"{roster.cards[0].name}’s Nine")


class NewLeagueScreen(Screen):
    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell)
        self._clubs = [(club.name, club) for club in ready_clubs()]
        with dialogs.reporting(self):
            drafts = DocumentStore(shell.database, SAVED_DRAFTS).bodies()
            self._clubs[:0] = [(f"Drafted: {c.name}", c) for draft in drafts for c in draft.clubs]
        self.rows: list[ClubRow] = []
        self.name = QLineEdit(placeholderText=name, maxLength=60)
        self.name.setAccessibleName("The league's name")
        self.clubs = spinner("Clubs", FEWEST_CLUBS, MOST_CLUBS, 6)
        self.rounds = spinner("Times that each pair meets", 1, MOST_ROUNDS, 4)
        self.innings = spinner("Innings", 1, 9, 9)
        self.length, self.problem = label(role="faded", wrap=True), label(role="warning", wrap=True)
        self.start = Button("Start the season", self._start, primary=True, big=True)
        self._list = column(spacing=6)
        top = row(
            label("Name", "strong"),
            (self.name, 1),
            *(label("Clubs", "strong"), self.clubs),
            *(label("Each pair meets", "strong"), self.rounds),
            *(label("Innings", "strong"), self.innings),
        )
        self._headings = row(spacing=6)
        for text, share in _COLUMNS.items():
            heading = label(text, "faded")
            heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._headings.addWidget(heading, share)
        clubs = scrolling(holder(column(self._headings, self._list, None, spacing=4)))
        foot = row((column(self.length, self.problem, spacing=0), 1), self.start)
        self.lay_out("New league", panel(column(top, (clubs, 1), foot, spacing=12)))
        self.problem.hide()
        for box in (self.clubs, self.rounds):
            box.valueChanged.connect(self._resize)
        self._resize()
        self.rows[0].build.ensurePolished()
        self._headings.addSpacing(self.rows[0].build.sizeHint().width() + 6)

    def entered(self) -> None:
        self.start.setFocus()

    def _resize(self) -> None:
        clubs, rounds = self.clubs.value(), self.rounds.value()
        while len(self.rows) < clubs:
            self._add_row()
        for place, each in enumerate(self.rows):
            each.setVisible(place < clubs)
        self.length.setText(
            f"{rounds * (clubs - 1)} games for each club, {rounds * clubs * (clubs - 1) // 2:,} "
            "in all; then the top four play off."
        )

    def _add_row(self) -> None:
        """With the first club whose name is free: the latest drafted, then the ready-made."""
        taken = {each.club.name.casefold() for each in self.rows}
        free = (n for n, (_, club) in enumerate(self._clubs) if club.name.casefold() not in taken)
        added = ClubRow(self.shell, len(self.rows), self._clubs, next(free))
        self._list.addWidget(added)
        last: QWidget = self.rows[-1].build if self.rows else self.innings
        for field in (
            added.colour,
            added.name,
            added.seat,
            added.people,
            added.roster,
            added.build,
        ):
            self.setTabOrder(last, field)
            last = field
        self.rows.append(added)

    def _league(self) -> League:
        rows = self.rows[: self.clubs.value()]
        if any(each.waiting for each in rows):
            raise SandlotError("A roster is still being built. Try again in a moment.")
        members = tuple(each.member() for each in rows)
        check_apart(member.club for member in members)
        try:
            return League(
                name=typed_name(self.name.text()) or self.name.placeholderText(),
                members=members,
                rounds=self.rounds.value(),
                innings=self.innings.value(),
            )
        except ValueError as error:
            raise SandlotError(f"{str(error).capitalize()}.") from error

    def _start(self) -> None:
        store = LeagueStore(self.shell.database)
        try:
            saved = store.load(store.create(self._league()))
        except SandlotError as error:
            self.problem.setText(str(error))
            self.problem.show()
            return
        self.shell.push(LeagueScreen(self.shell, saved), replace=True)
