"""The way into the draft room: a new draft, or one that was saved."""

from functools import partial
from random import sample
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.names import isolated
from engine.core.times import local_time
from engine.errors import SandlotError
from engine.family import FamilyTeam
from engine.games.draft.cards.card import MILLION
from engine.games.draft.club import CAP, SPOTS
from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs, DraftSummary
from engine.games.draft.drafting.draft import MOST_SEATS, Draft, Seat
from engine.games.draft.ready_clubs import ready_clubs
from saves.documents import Document, DocumentStore, Listed
from ui.art.colours import COLOURS
from ui.art.emblems import paint_badge
from ui.games.draft.card_art import CardFan
from ui.games.draft.pool_browser import POOLS
from ui.games.draft.room.clubs import ClubsScreen
from ui.games.draft.room.picking import PickingScreen
from ui.kit import dialogs
from ui.kit.tab_order import tab_in_reading_order
from ui.kit.tables import ItemTable
from ui.kit.widgets import (
    Button,
    Picture,
    chooser,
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
from ui.screens.setup.people import LONGEST_NAME, PeopleEdit, check_apart
from ui.screens.setup.team_picker import TeamPicker
from ui.screens.shell import Screen, Shell

_NAMES: Final = (
    *("Reds", "Blues", "Golds", "Purples", "Oranges", "Pinks", "Teals", "Black Sox"),
    *("Robins", "Jays", "Finches", "Martins"),
)
_ABOUT: Final = (
    "Take turns to pick real seasons: 9 hitters, 5 starters and 4 relievers, for "
    f"${CAP // MILLION}M or less. Whoever picks last in a round picks first in the next."
)


class SeatRow(QWidget):
    """One club of a new draft: its name, and who picks for it."""

    def __init__(self, place: int) -> None:
        super().__init__()
        title, colour = f"Club {place + 1}", list(COLOURS)[place % len(COLOURS)]
        self._made_up, self._is_first = FamilyTeam(name=_NAMES[place], colour=colour), not place
        self.name = line_edit(f"{title}'s name", hint=_NAMES[place], most=LONGEST_NAME)
        self.picker = chooser(f"{title} is picked by", (("A person", False), ("Computer", True)))
        self.picker.currentIndexChanged.connect(self._show_people)
        self.people, self._badge = PeopleEdit(), Picture(paint_badge, 34, 34)
        self._badge.setFixedSize(34, 34)
        self.setLayout(row(self._badge, (self.name, 1), self.picker, (self.people, 1), spacing=6))
        self.take(None)

    @property
    def seat(self) -> Seat:
        name = typed_name(self.name.text()) or self.name.placeholderText()
        computer = self.picker.currentData()
        players = () if computer else self.people.people
        return replace(self._team, name=name, players=players).dress(Seat(computer=computer))

    def take(self, family: Document[FamilyTeam] | None) -> None:
        """Become one of the family's teams, or go back to being a made-up one."""
        self.family_id = family.id if family else None
        self._team = family.body if family else self._made_up
        self._badge.show_with(self._team)
        self.name.setText(self._team.name if family else "")
        self.people.setText(", ".join(self._team.players))
        self.picker.setCurrentIndex(not (family or self._is_first))
        self._show_people()

    def _show_people(self) -> None:
        self.people.offer(not self.picker.currentData())


class DraftLobbyScreen(Screen):
    """The clubs of a new draft, beside the list of saved ones."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = DocumentStore(shell.database, SAVED_DRAFTS)
        self.lay_out(
            "Draft room", row((self._new_draft(), 4), (self._saved_drafts(), 3), spacing=12)
        )
        self._show_seats()

    def entered(self) -> None:
        saved = []
        with dialogs.reporting(self):
            saved = self._store.listed()
        self.list.show_items(saved, ["Clubs", "Stage", "Last pick"], map(_cells, saved))
        self.empty.setVisible(not saved)
        for control in (self.list, self.open, self.delete):
            control.setVisible(bool(saved))
        half_done = saved and not _finished(saved[0].summary)
        (self.list if half_done else self.start).setFocus()

    def _new_draft(self) -> QWidget:
        self.count = spinner("Number of clubs", 2, MOST_SEATS, 2)
        self.count.valueChanged.connect(self._show_seats)
        self.pool = chooser("Cards to draft from", POOLS)
        self.seats: list[SeatRow] = []
        self._rows = column(spacing=6)
        self.teams = TeamPicker(self.shell, lambda id_: bool(self._seats_of(id_)))
        self.teams.picked.connect(self._enter)
        self.teams.dropped.connect(self._withdraw)
        self.draw = QCheckBox("Draw lots for the order")
        self.start = Button("Start the draft", self._start, primary=True, big=True)
        return panel(
            column(
                label("A new draft", "title"),
                label(_ABOUT, "faded", wrap=True),
                row(label("Clubs"), self.count, (self.pool, 1)),
                (scrolling(holder(column(self.teams, self._rows, None))), 1),
                self.draw,
                self.start,
            )
        )

    def _saved_drafts(self) -> QWidget:
        self.list = ItemTable[Listed[DraftSummary]]("Saved drafts", text_columns=3)
        clubs = ready_clubs()
        stars = CardFan((clubs[1].starters[0], clubs[2].lineup[2], clubs[-2].starters[0]))
        none = label("None yet. A draft is saved here at every pick.", "faded", wrap=True)
        self.empty = holder(column(none, (stars, 1)))
        self.open = self.list.button("Open", self._open, primary=True)
        self.delete = self.list.button("Delete…", self._ask_to_delete)
        buttons = row(self.open, self.delete, None)
        return panel(
            column(label("Saved drafts", "title"), (self.empty, 1), (self.list, 1), buttons)
        )

    def _show_seats(self) -> None:
        while len(self.seats) < self.count.value():
            added = SeatRow(len(self.seats))
            self._rows.addWidget(added)
            self.seats.append(added)
        for place, seat in enumerate(self.seats):
            seat.setVisible(place < self.count.value())
        self.teams.show_teams()
        tab_in_reading_order(self)

    def _seats_of(self, id_: int | None) -> list[SeatRow]:
        return [seat for seat in self.seats[: self.count.value()] if seat.family_id == id_]

    def _enter(self, team: Document[FamilyTeam]) -> None:
        """In the first seat that is not yet a family team's, which may mean one more club."""
        if not self._seats_of(None):
            self.count.stepUp()
        (self._seats_of(None) or [self.seats[self.count.value() - 1]])[0].take(team)
        self._show_seats()

    def _withdraw(self, id_: int) -> None:
        for seat in self._seats_of(id_):
            seat.take(None)
        self._show_seats()

    def _start(self) -> None:
        with dialogs.reporting(self):
            seats = [each.seat for each in self.seats[: self.count.value()]]
            check_apart(seats)
            if len({seat.name.casefold() for seat in seats}) < len(seats):
                raise SandlotError("Each club needs a name of its own.")
            order = sample(seats, len(seats)) if self.draw.isChecked() else seats
            draft = Draft(seats=tuple(order), pool=self.pool.currentData())
            self.shell.push(PickingScreen(self.shell, Document(DraftAndClubs(draft))))

    def _open(self, draft: Listed[DraftSummary]) -> None:
        saved = self._store.load(draft.id)
        screen = ClubsScreen if saved.body.clubs else PickingScreen
        self.shell.push(screen(self.shell, saved))

    def _ask_to_delete(self, draft: Listed[DraftSummary]) -> None:
        detail = "Its clubs go with it. Games and leagues that they play in are kept."
        answers = {"Delete": partial(self._delete, draft.id)}
        dialogs.ask(self, f"Delete the draft of {isolated(draft.name)}?", detail, answers)

    def _delete(self, draft_id: int) -> None:
        self._store.delete(draft_id)
        self.entered()


def _finished(draft: DraftSummary) -> bool:
    return draft.picks >= draft.seats * len(SPOTS)


def _cells(draft: Listed[DraftSummary]) -> list[str]:
    so_far = draft.summary
    stage = "Finished" if _finished(so_far) else f"Round {so_far.picks // so_far.seats + 1}"
    return [draft.name, stage, f"{local_time(draft.changed_at):%Y-%m-%d %H:%M}"]
