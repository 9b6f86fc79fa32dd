"""The list of saved games."""

from collections.abc import Iterator
from typing import Final

from engine.core.names import isolated
from engine.core.times import local_time
from engine.core.words import many
from engine.record_book.badges import shelves
from saves.competitions import CompetitionStore, CompetitionSummary
from saves.game_lists import Summary
from saves.games import SavedGame
from saves.milestones import past_of
from saves.people import PeopleStore
from ui.kit import dialogs
from ui.kit.tables import ItemTable
from ui.kit.widgets import Button, column, label, line_edit, panel, row, tick_box
from ui.print import exports
from ui.print.sheet_dialog import print_sheet
from ui.screens.competitions.opening import load_game, open_competition
from ui.screens.deleted_things import DeletedThingsScreen
from ui.screens.home import BLANK_SHEETS
from ui.screens.replay import ReplayScreen
from ui.screens.results.story import StoryDialog
from ui.screens.setup.people import looks_in
from ui.screens.shell import Screen, Shell
from ui.table.listing import Listings

_HEADER: Final = ["Name", "Game", "Score", "Last played", "Notes"]


class SavedGamesScreen(Screen):
    """Every saved game, and all that can be done with the one that is picked."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._all: list[tuple[Summary, list[str]]] = []
        self._series: dict[int | None, CompetitionSummary] = {}
        self.list = ItemTable[Summary]("Saved games", text_columns=5)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self._story = self.list.button("Story…", self._tell_story)
        self._next = self.list.button("Next game", self._play_next)
        self.search = line_edit("Search the saved games", hint="Search", clears=True)
        self.search.textChanged.connect(self._filter)
        self.simulated = tick_box("Simulated games too")
        self.simulated.toggled.connect(self._list_games)
        self.empty = label(
            "No games yet. Every game that you start is saved here by itself.", "faded"
        )
        self._buttons = [
            self.list.button("Open", self._open, primary=True),
            self.list.button(
                "Replay", lambda game: shell.push(ReplayScreen(shell, self._load(game)))
            ),
            self._story,
            self.list.button("Rename…", self._rename),
            self.list.button("Print…", lambda game: print_sheet(self, shell, self._load(game))),
            self.list.button("Export…", lambda game: exports.export_record(self, self._load(game))),
            self.list.button("Delete…", self._delete),
        ]
        top, foot = row((self.search, 1), self.simulated), row(*self._buttons, None, self._next)
        self.lay_out(
            "Saved games",
            panel(column(top, self.empty, (self.list, 1), foot)),
            Button("Deleted things", lambda: shell.push(DeletedThingsScreen(shell))),
            Button("Open a record file…", shell.open_record),
            Button("Blank sheets", lambda: shell.enter(BLANK_SHEETS), tip="To keep score by hand"),
        )

    def entered(self) -> None:
        self._list_games()
        self.list.setFocus()

    def _list_games(self) -> None:
        self._all = []
        with dialogs.reporting(self):
            games = self.shell.games.summaries(self.simulated.isChecked())
            self._series = {s.id: s for s in CompetitionStore(self.shell.database).summaries()}
            self._all = [
                (game, _cells(game, self._series.get(game.competition), self.shell.listings))
                for game in games
            ]
        self.empty.setVisible(not self._all)
        self.simulated.setVisible(bool(self._series))
        self._filter()

    def _filter(self) -> None:
        wanted = self.search.text().casefold().strip()
        found = [pair for pair in self._all if not wanted or wanted in " ".join(pair[1]).casefold()]
        self.list.show_items([game for game, _ in found], _HEADER, (cells for _, cells in found))
        self._offer()

    def _offer(self) -> None:
        game = self.list.item
        for button in self._buttons:
            button.setEnabled(game is not None)
        self._story.setEnabled(bool(game and game.ending))
        series = self._series.get(game.competition) if game else None
        self._next.setVisible(bool(series and not series.trophy))

    def _tell_story(self, game: Summary) -> None:
        saved = self._load(game)
        dialogs.show(
            StoryDialog(
                self, saved, past_of(self.shell.database, saved), looks_in(self.shell, saved)
            )
        )

    def _play_next(self, game: Summary) -> None:
        if game.competition:
            open_competition(self.shell, game.competition).next_game()

    def _load(self, game: Summary) -> SavedGame:
        return load_game(self.shell, game)

    def _open(self, game: Summary) -> None:
        saved = self._load(game)
        if game.competition:
            open_competition(self.shell, game.competition)
        self.shell.play(saved)

    def _rename(self, game: Summary) -> None:
        def rename(title: str) -> None:
            self.shell.games.rename(game.id, title)
            self.entered()

        dialogs.ask_name(self, "game", game.title, rename)

    def _delete(self, game: Summary) -> None:
        def delete() -> None:
            self.shell.games.delete(game.id)
            self.entered()

        name = _game_name(game, self.shell.listings)
        lines = f"{name}. {game.particulars}.", *self._losses(game)
        dialogs.ask_to_delete(self, f"“{game.title}”", "\n".join(lines), delete)

    def _losses(self, game: Summary) -> Iterator[str]:
        """What goes with a game, a sentence at a time."""
        _, games = PeopleStore(self.shell.database).record_book()
        won = shelves(games)
        for person, _ in next((each.profiled for each in games if each.id == game.id), ()):
            badges = won[person].earned_in(game.id)
            along = f", with {many(len(badges), 'badge')}: {', '.join(badges)}" if badges else ""
            yield f"It leaves {isolated(person.name)}’s record{along}."
        if among := self._series.get(game.competition):
            trophy = ", and that trophy leaves the shelf until it is" if among.trophy else ""
            yield f"Its place in “{among.name}” is to be played again{trophy}."


def _game_name(game: Summary, listings: Listings) -> str:
    return listings[game.game].name if game.game in listings else game.game


def _cells(game: Summary, among: CompetitionSummary | None, listings: Listings) -> list[str]:
    series = f"{among.name}. {among.progress}".strip(". ") if among else ""
    played = local_time(game.played_at)
    name = _game_name(game, listings)
    marks = f"Had: {', '.join(game.marks)}" if game.marks else ""
    notes = f"{series}. {marks}" if series and marks else series or marks
    return [game.title, name, game.standing, f"{played:%Y-%m-%d %H:%M}", notes]
