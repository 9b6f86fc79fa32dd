"""The list of series, cups and leagues."""

from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec.structs import replace

from engine.competition.words import progress
from engine.core.names import isolated
from engine.core.times import local_time
from engine.core.words import counted
from engine.errors import SandlotError
from saves.competitions import CompetitionStore, CompetitionSummary, SavedCompetition
from ui.art.lettering import CENTRE
from ui.kit import dialogs
from ui.kit.tables import ItemTable
from ui.kit.widgets import Button, column, holder, label, panel, row, set_style
from ui.screens.competitions.boards import Marquee
from ui.screens.competitions.new_competition import NewCompetitionScreen
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.competitions.shelf import TrophyShelf
from ui.screens.shell import Screen, Shell
from ui.threads import Job

_WELCOME: Final = "Tap the faces of everyone who wants to play, and see who lifts the trophy."


class LobbyScreen(Screen):
    """Every competition, beside the next game of the one that is picked."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = CompetitionStore(shell.database)
        self._job: Job[SavedCompetition] | None = None
        self.list, self.marquee = ItemTable[CompetitionSummary]("Competitions", 2), Marquee()
        self.words = label(role="strong", wrap=True)
        self.words.setAlignment(CENTRE)
        self.new = Button("New cup or league", self._new, big=True)
        self.go_on = Button("Play the next game", self._play_next, primary=True, big=True)
        self._buttons = [
            self.list.button("Open", partial(self._load, self._open)),
            self.list.button("Rename…", self._rename),
            self.list.button("Delete…", self._delete),
        ]
        self.list.selectionModel().selectionChanged.connect(self._preview)
        self._listing = holder(column((self.list, 1), row(*self._buttons, None)))
        right = column((self.marquee, 1), self.words, self.go_on, self.new, spacing=6)
        top, self.trophies = row((self._listing, 3), (right, 2), spacing=14), TrophyShelf(shell)
        self.lay_out("Cups and leagues", panel(column((top, 1), self.trophies)))

    def entered(self) -> None:
        found = []
        with dialogs.reporting(self):
            found = self._store.summaries()
        self.trophies.show_trophies(found)
        self.marquee.show_next(None)
        self.words.setText(_WELCOME)
        header = ["Name", "Game", "Teams", "Games", "Last played"]
        self.list.show_items(found, header, map(self._cells, found))
        self._listing.setVisible(bool(found))
        if (going := next((each for each in found if not each.trophy), None)) is not None:
            self.list.selectRow(found.index(going))
        self._offer()
        (self.go_on if going else self.list if found else self.new).setFocus()

    def left(self) -> None:
        if self._job:
            self._job.cancel()

    def _load(self, then: Callable[[SavedCompetition], object], picked: CompetitionSummary) -> None:
        self.left()
        self.words.setText("Opening…")
        self._job = Job(self, lambda _: self._store.load(picked.id), then, failed=self._failed)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, SandlotError):
            raise error
        self.marquee.show_next(None)
        self.words.setText(str(error))

    def _offer(self) -> None:
        """The red button is the next game, while the competition that is picked has one."""
        unfinished = bool(self.list.item and not self.list.item.trophy)
        self.go_on.setVisible(unfinished)
        set_style(self.new, "primary", not unfinished)

    def _play_next(self) -> None:
        if picked := self.list.item:
            self._load(lambda saved: self._open(saved).next_game(), picked)

    def _preview(self) -> None:
        self._offer()
        if picked := self.list.item:
            self._load(self._show, picked)

    def _show(self, saved: SavedCompetition) -> None:
        self.marquee.show_next(saved)
        self.words.setText(progress(saved.state))

    def _open(self, saved: SavedCompetition) -> CompetitionScreen:
        self.shell.push(screen := CompetitionScreen(self.shell, saved))
        return screen

    def _new(self) -> None:
        self.shell.push(NewCompetitionScreen(self.shell, {each.name for each in self.list.items}))

    def _rename(self, picked: CompetitionSummary) -> None:
        def rename(name: str) -> None:
            self._store.change(picked.id, lambda saved: replace(saved.competition, name=name))
            self.entered()

        dialogs.ask_name(self, "competition", picked.name, rename)

    def _delete(self, picked: CompetitionSummary) -> None:
        def delete() -> None:
            self._store.delete(picked.id)
            self.entered()

        games = counted(picked.games + picked.under_way, "game")
        trophy = f", and the trophy of {isolated(picked.trophy.team.name)}" if picked.trophy else ""
        detail = f"It takes {games} out of the record book{trophy}."
        dialogs.ask_to_delete(self, f"“{picked.name}”", detail, delete)

    def _cells(self, each: CompetitionSummary) -> list[str]:
        played, game = local_time(each.played_at), self.shell.listings[each.game]
        return [each.name, game.name, str(each.teams), f"{each.games:,}", f"{played:%Y-%m-%d}"]
