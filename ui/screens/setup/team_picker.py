"""A row of the family's teams to tap."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS
from saves.documents import DocumentStore
from ui.art.emblems import paint_badge
from ui.kit import dialogs
from ui.kit.finding import FindDialog
from ui.kit.tiles import MOST_TILES, Offer, TileRow
from ui.screens.setup.team_dialog import TeamDialog, new_team
from ui.screens.shell import Shell


class TeamPicker(TileRow[int]):
    """The latest teams, ticked if their ids are `chosen`, and ways to make or find another.

    Its owner answers `picked` and `dropped`, and then calls `show_teams`.
    """

    picked = Signal(object)  # with the `Document` of a `FamilyTeam`
    dropped = Signal(int)  # with the id of one that was ticked

    def __init__(self, shell: Shell, chosen: Callable[[int], bool]) -> None:
        super().__init__("Team", "New team", "More teams", "", width=112)
        self.add.clicked.connect(self._make)
        self.more.clicked.connect(self._find)
        self._shell, self._chosen = shell, chosen
        self._store = DocumentStore(shell.database, FAMILY_TEAMS)
        self._count = 0
        self.tapped.connect(self._toggle)
        self.show_teams()

    def show_teams(self) -> None:
        try:
            lines = self._store.listed(MOST_TILES + 1)
        except SandlotError:  # a game can be set up without them, and its first save says why
            lines = []
        self._count = max((line.id for line in lines), default=0)
        offers = [Offer(t.id, t.name, partial(paint_badge, team=t.summary)) for t in lines]
        self.offer(offers, self._chosen)

    def _toggle(self, id_: int) -> None:
        if self._chosen(id_):
            self.dropped.emit(id_)
        else:
            self._pick(id_)

    def _pick(self, id_: int) -> None:
        if not self._chosen(id_):
            with dialogs.reporting(self):
                self.picked.emit(self._store.load(id_))

    def _make(self) -> None:
        dialogs.show(TeamDialog(self, self._shell, new_team(self._count), self.picked.emit))

    def _find(self) -> None:
        with dialogs.reporting(self):
            teams = [(line.name, line.id) for line in self._store.listed()]
            dialogs.show(FindDialog(self, "Which team?", teams, self._pick))
