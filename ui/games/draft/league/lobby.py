"""The list of leagues."""

from collections.abc import Callable
from datetime import UTC
from functools import partial
from typing import Final

from engine.errors import SandlotError
from engine.games.draft.league.words import free_name, progress
from engine.scoring.box_score import Table
from saves.leagues import LeagueStore, LeagueSummary, SavedLeague
from ui.games.draft.league.boards import Marquee
from ui.games.draft.league.new_league import NewLeagueScreen
from ui.games.draft.league.screen import LeagueScreen
from ui.kit import dialogs
from ui.kit.background import Job
from ui.kit.lettering import CENTRE
from ui.kit.tables import TableView
from ui.kit.widgets import Button, column, holder, label, panel, row, typed_name
from ui.screens.shell import Screen, Shell

_WELCOME: Final = (
    "Four to twelve clubs of real players, one season, one champion. "
    "Play the games that you want to, and simulate the rest."
)


class LeagueLobbyScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = LeagueStore(shell.database)
        self._leagues: list[LeagueSummary] = []
        self._job: Job[SavedLeague] | None = None
        self.list, self.marquee = TableView("Leagues"), Marquee()
        self.words = label(role="strong", wrap=True)
        self.words.setAlignment(CENTRE)
        self.new = Button("New league", self._new, primary=True, big=True)
        self._buttons = [
            self._button("Open", partial(self._load, self._open), primary=True),
            self._button("Rename…", self._rename),
            self._button("Delete…", self._delete),
        ]
        self.list.activated.connect(self._buttons[0].click)
        self.list.selectionModel().selectionChanged.connect(self._preview)
        self._shelf = holder(column((self.list, 1), row(*self._buttons, None)))
        right = column((self.marquee, 1), self.words, self.new, spacing=12)
        self.lay_out("Leagues", panel(row((self._shelf, 3), (right, 2), spacing=14)))

    def entered(self) -> None:
        self.list.clearSelection()
        self._leagues = []
        with dialogs.reporting(self):
            self._leagues = self._store.summaries()
        header = ["League", "Clubs", "Games played", "Last played"]
        self.list.set_table(Table(header, [_cells(league) for league in self._leagues]))
        self.marquee.show_game(None)
        self.words.setText(_WELCOME)
        self.list.selectRow(0)
        self._shelf.setVisible(bool(self._leagues))
        (self.list if self._leagues else self.new).setFocus()

    def left(self) -> None:
        if self._job:
            self._job.cancel()

    def _button(
        self, text: str, act: Callable[[LeagueSummary], object], primary: bool = False
    ) -> Button:
        def on_picked() -> None:
            if self.list.picked is not None:
                act(self._leagues[self.list.picked])

        return Button(text, on_picked, primary)

    def _load(self, then: Callable[[SavedLeague], object], league: LeagueSummary) -> None:
        self.left()
        self.words.setText("Opening…")
        self._job = Job(self, lambda _: self._store.load(league.id), then, failed=self._failed)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, SandlotError):
            raise error
        self.marquee.show_game(None)
        self.words.setText(str(error))

    def _preview(self) -> None:
        if self.list.picked is not None:
            self._load(self._show, self._leagues[self.list.picked])

    def _show(self, saved: SavedLeague) -> None:
        self.marquee.show_game(saved.season, saved.next_game)
        self.words.setText(progress(saved.season))

    def _open(self, saved: SavedLeague) -> None:
        self.shell.push(LeagueScreen(self.shell, saved))

    def _new(self) -> None:
        name = free_name("Sandlot League", {league.name for league in self._leagues})
        self.shell.push(NewLeagueScreen(self.shell, name))

    def _rename(self, league: LeagueSummary) -> None:
        def rename(text: str) -> None:
            if not (name := typed_name(text)):
                raise SandlotError("A league needs a name.")
            self._store.rename(league.id, name)
            self.entered()

        dialogs.ask_text(self, "Name this league", league.name, rename)

    def _delete(self, league: LeagueSummary) -> None:
        def delete() -> None:
            self._store.delete(league.id)
            self.entered()

        detail = "All of its games go with it. This cannot be undone."
        dialogs.ask(self, f"Delete “{league.name}”?", detail, {"Delete": delete})


def _cells(league: LeagueSummary) -> list[str]:
    played = league.played_at.replace(tzinfo=UTC).astimezone()
    return [league.name, str(league.clubs), f"{league.games:,}", f"{played:%Y-%m-%d %H:%M}"]
