"""The way into the draft room: a new draft, or one that was saved."""

from functools import partial
from random import sample
from typing import Final

from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.game import Level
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
from ui.art.emblems import EMBLEMS
from ui.games.draft.card_art import CardFan
from ui.games.draft.pool_browser import POOLS
from ui.games.draft.room.clubs import ClubsScreen
from ui.games.draft.room.picking import PickingScreen
from ui.kit import dialogs
from ui.kit.tab_order import tab_in_reading_order
from ui.kit.tables import ItemTable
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
)
from ui.screens.setup.people import check_apart
from ui.screens.setup.team_row import TeamRow, TeamRows
from ui.screens.shell import Screen, Shell

_ABOUT: Final = (
    "Take turns to pick real seasons: 9 hitters, 5 starters and 4 relievers, for "
    f"${CAP // MILLION}M or less. Whoever picks last in a round picks first in the next."
)


def _club_row(shell: Shell, place: int) -> TeamRow:
    colour, emblem = (list(keys)[place % len(keys)] for keys in (COLOURS, EMBLEMS))
    made_up = FamilyTeam(name=EMBLEMS[emblem], colour=colour, emblem=emblem)
    return TeamRow(shell, place, made_up, (("A person", None), ("Computer", Level.REGULAR)))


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
        self.clubs = TeamRows(self.shell, partial(_club_row, self.shell))
        self.clubs.full.connect(self.count.stepUp)
        self.draw = QCheckBox("Draw lots for the order")
        self.start = Button("Start the draft", self._start, primary=True, big=True)
        return panel(
            column(
                label("A new draft", "title"),
                label(_ABOUT, "faded", wrap=True),
                row(label("Clubs"), self.count, (self.pool, 1)),
                (scrolling(holder(column(self.clubs.bench, self.clubs, None))), 1),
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
        self.clubs.show_rows(self.count.value())
        tab_in_reading_order(self)

    def _start(self) -> None:
        with dialogs.reporting(self):
            seats = [each.team.dress(Seat(computer=bool(each.level))) for each in self.clubs.rows]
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
        name = f"the draft of {isolated(draft.name)}"
        dialogs.ask_to_delete(self, name, detail, partial(self._delete, draft.id))

    def _delete(self, draft_id: int) -> None:
        self._store.delete(draft_id)
        self.entered()


def _finished(draft: DraftSummary) -> bool:
    return draft.picks >= draft.seats * len(SPOTS)


def _cells(draft: Listed[DraftSummary]) -> list[str]:
    so_far = draft.summary
    stage = "Finished" if _finished(so_far) else f"Round {so_far.picks // so_far.seats + 1}"
    return [draft.name, stage, f"{local_time(draft.changed_at):%Y-%m-%d %H:%M}"]
