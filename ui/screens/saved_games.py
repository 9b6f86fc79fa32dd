"""The list of saved games."""

from typing import Final

from engine.core.teams import Side
from engine.core.times import local_time
from engine.scoring.commentary import half_name
from saves.competitions import CompetitionStore, CompetitionSummary
from saves.games import SavedGame, Summary
from saves.milestones import past_of
from ui.kit import dialogs
from ui.kit.tables import ItemTable
from ui.kit.widgets import Button, column, label, line_edit, panel, row
from ui.print import exports
from ui.print.sheet_dialog import print_sheet
from ui.screens.competitions.opening import load_game, open_competition
from ui.screens.replay import ReplayScreen
from ui.screens.results.story import StoryDialog
from ui.screens.shell import Screen, Shell
from ui.table.listing import Listings

_HEADER: Final = ["Name", "Game", "Score", "Last played", "Series and marks"]


def standing(game: Summary) -> str:
    ending = {"played": "Final", "conceded": "Conceded", "called": "Called"}.get(game.ending or "")
    when = ending or half_name(game.inning, Side(game.batting))
    if game.leaders:
        return f"{when}, {'won' if game.ending else 'led'} by {game.leaders}"
    return f"{when}, {game.away_runs}–{game.home_runs}"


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
        body = column(
            self.search, self.empty, (self.list, 1), row(*self._buttons, None, self._next)
        )
        self.lay_out("Saved games", panel(body), Button("Open a record file…", shell.open_record))

    def entered(self) -> None:
        self._all = []
        with dialogs.reporting(self):
            games = self.shell.games.summaries()
            self._series = {s.id: s for s in CompetitionStore(self.shell.database).summaries()}
            self._all = [
                (game, _cells(game, self._series.get(game.competition), self.shell.listings))
                for game in games
            ]
        self.empty.setVisible(not self._all)
        self._filter()
        self.list.setFocus()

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
        dialogs.show(StoryDialog(self, saved, past_of(self.shell.database, saved)))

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

        dialogs.ask(self, f"Delete “{game.title}”?", "This cannot be undone.", {"Delete": delete})


def _cells(game: Summary, among: CompetitionSummary | None, listings: Listings) -> list[str]:
    series = f"{among.name}. {among.progress}".strip(". ") if among else ""
    played = local_time(game.played_at)
    name = listings[game.game].name if game.game in listings else game.game
    marks = f"Marked: {', '.join(game.marks)}" if game.marks else ""
    notes = f"{series}. {marks}" if series and marks else series or marks
    return [game.title, name, standing(game), f"{played:%Y-%m-%d %H:%M}", notes]
