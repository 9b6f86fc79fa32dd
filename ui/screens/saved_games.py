"""The list of saved games."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.core.times import when
from engine.core.words import many
from engine.errors import SandlotError
from engine.record_book.badges import shelves
from saves.competitions import CompetitionStore, CompetitionSummary
from saves.game_lists import Summary
from saves.games import SavedGame
from saves.milestones import past_of
from saves.people import PeopleStore
from ui.art.inks import canvas, placed
from ui.art.poses import Pose
from ui.art.stamps import stamp
from ui.kit import dialogs
from ui.kit.cards import CardWords, PicturedList
from ui.kit.widgets import Button, Parts, Picture, column, holder, line_edit, row
from ui.print import exports
from ui.print.sheet_dialog import print_sheet
from ui.screens.competitions.boards import Rival, paint_meeting
from ui.screens.competitions.faces import DrawnTeam, clubs_at, paint_faces
from ui.screens.competitions.opening import load_game, open_competition
from ui.screens.deleted_things import DeletedThingsScreen
from ui.screens.home import BLANK_SHEETS
from ui.screens.nothing_yet import NothingYet
from ui.screens.replay import ReplayScreen
from ui.screens.results.story import StoryDialog
from ui.screens.setup.people import looks_in
from ui.screens.shell import Screen, Shell
from ui.table.listing import Listings

_NO_GAMES: Final = "Every game that you start is kept here."


class SavedGamesScreen(Screen):
    """Every saved game, beside the one that is picked and all that can be done with it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._all: list[Summary] = []
        self._series: dict[int | None, CompetitionSummary] = {}
        self._clubs: dict[int, list[DrawnTeam]] = {}  # by game, once it has been seen
        self.list = PicturedList("Saved games", self._card, self._paint_faces, pictures_across=2.1)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.search = line_edit("Search the saved games", hint="Search", clears=True)
        self.search.textChanged.connect(self._filter)
        self.simulated = Button("Simulated games too", self._list_games)
        self.simulated.setCheckable(True)
        self.empty, self._meeting = NothingYet("home/saved", _NO_GAMES), Picture(_paint_game, 1, 1)
        self._picked = holder(column((self._meeting, 1), *self._make_buttons(), spacing=6))
        listing = column(row((self.search, 1), self.simulated), (self.list, 1), spacing=4)
        self._body = holder(row((listing, 3), (self._picked, 2), spacing=12))
        self.lay_out(
            "Saved games",
            column((self._body, 1), (self.empty, 1)),
            Button("Deleted things", lambda: shell.push(DeletedThingsScreen(shell))),
            Button("Open a record file…", shell.open_record),
            Button("Blank sheets", lambda: shell.enter(BLANK_SHEETS), tip="To keep score by hand"),
        )

    def _make_buttons(self) -> list[Parts]:
        shell, button = self.shell, self.list.button
        self._story = button("Story…", self._tell_story)
        self._next, open_ = button("Next game", self._play_next), button("Open", self._open, True)
        for big in (self._next, open_):
            big.setProperty("big", True)
        return [
            row(self._next, open_),
            row(
                button("Replay", lambda game: shell.push(ReplayScreen(shell, self._load(game)))),
                self._story,
                button("Print…", lambda game: print_sheet(self, shell, self._load(game))),
            ),
            row(
                button("Rename…", self._rename),
                button("Export…", lambda game: exports.export_record(self, self._load(game))),
                button("Delete…", self._delete),
            ),
        ]

    def entered(self) -> None:
        self._list_games()
        (self.list if self._all else self).setFocus()

    def _list_games(self) -> None:
        self._all, self._clubs = [], {}
        with dialogs.reporting(self):
            self._all = self.shell.games.summaries(self.simulated.isChecked())
            self._series = {s.id: s for s in CompetitionStore(self.shell.database).summaries()}
        self.empty.setVisible(not (self._all or self._series))
        self._body.setVisible(bool(self._all or self._series))
        self.simulated.setVisible(bool(self._series))
        self._filter()

    def _filter(self) -> None:
        def words(game: Summary) -> str:
            return " ".join((*self._card(game), game.particulars)).casefold()

        wanted = self.search.text().casefold().strip()
        self.list.show_cards([game for game in self._all if not wanted or wanted in words(game)])
        self._offer()

    def _offer(self) -> None:
        game = self.list.item
        self._picked.setEnabled(game is not None)
        self._meeting.show_with(game, self._clubs_of(game) if game else [])
        self._story.setEnabled(bool(game and game.ending))
        series = self._series.get(game.competition) if game else None
        self._next.setVisible(bool(series and not series.trophy))

    def _card(self, game: Summary) -> CardWords:
        among = self._series.get(game.competition)
        had = f"Had: {', '.join(game.marks)}" if game.marks else ""
        about = _game_name(game, self.shell.listings), among.name if among else "", had
        return CardWords(
            game.title, " · ".join(filter(None, about)), game.standing, when(game.played_at)
        )

    def _clubs_of(self, game: Summary) -> list[DrawnTeam]:
        """The visitors and the home side, or none if the game cannot be read."""
        if game.id not in self._clubs:
            self._clubs[game.id] = []
            with suppress(SandlotError):  # opening it says what is wrong
                setup, people = self.shell.games.teams(game)
                self._clubs[game.id] = clubs_at(setup, people)
        return self._clubs[game.id]

    def _paint_faces(self, painter: QPainter, rect: QRectF, game: Summary) -> None:
        with canvas(painter, rect, 210, 100):
            for side, club in enumerate(self._clubs_of(game)):
                with placed(painter, QPointF(110 * side, 0)):
                    stamp(painter, QRectF(-6, -6, 112, 112), _paint_side, club)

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


def _paint_side(painter: QPainter, club: DrawnTeam) -> None:
    paint_faces(painter, QRectF(0, 0, 100, 100), club)


def _paint_game(
    painter: QPainter, rect: QRectF, game: Summary | None, clubs: list[DrawnTeam]
) -> None:
    if not (game and clubs):
        return
    runs = game.away_runs, game.home_runs
    by_runs = game.ending == "played" and not game.leaders
    poses = [Pose.CHEER if by_runs and each > min(runs) else Pose.BAT for each in runs]
    sides = [Rival(club, pose=pose) for club, pose in zip(clubs, poses, strict=True)]
    paint_meeting(painter, rect, game.standing, sides)
