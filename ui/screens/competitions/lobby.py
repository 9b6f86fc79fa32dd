"""The list of series, cups and leagues."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.core.times import when
from engine.core.words import counted
from engine.errors import SandlotError
from saves.competitions import CompetitionStore, CompetitionSummary, SavedCompetition
from ui.art.drawings import paint_drawing
from ui.art.faces import Look, look_of, paint_face
from ui.art.inks import canvas
from ui.kit import dialogs
from ui.kit.cards import CardWords, PicturedList
from ui.kit.widgets import Button, column, holder, label, row, set_style
from ui.screens.competitions.boards import Marquee
from ui.screens.competitions.new_competition import NewCompetitionScreen
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.competitions.shelf import TrophyShelf
from ui.screens.nothing_yet import NothingYet
from ui.screens.shell import Screen, Shell
from ui.threads import Job

_WELCOME: Final = "Who in the family will lift the trophy?"
_MOST_FACES: Final = 4


class LobbyScreen(Screen):
    """Every competition, beside the next game of the one that is picked."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = CompetitionStore(shell.database)
        self._job: Job[SavedCompetition] | None = None
        self.list = PicturedList(
            "Competitions", self._card, self._paint_picture, pictures_across=1.7
        )
        self.marquee, self._welcome = Marquee(on_lawn=False), NothingYet("home/trophy", _WELCOME)
        self._people: dict[int, tuple[Look, ...]] = {}  # by competition, once it has been seen
        self.problem = label(role="warning", wrap=True)
        self.problem.setProperty("panel", True)
        self.new = Button("New cup or league", self._new, big=True)
        self.go_on = Button("Play the next game", self._play_next, primary=True, big=True)
        open_ = self.list.button("Open", partial(self._load, self._open))
        self.list.activated.connect(open_.click)
        self._tools = (
            open_,
            self.list.button("Rename…", self._rename),
            self.list.button("Delete…", self._delete),
        )
        self.list.selectionModel().selectionChanged.connect(self._preview)
        self.trophies = TrophyShelf(shell)
        self._listing = holder(column((self.list, 1), self.trophies, spacing=0))
        ways_on = row(None, self.new, self.go_on, None)
        right = column((self.marquee, 1), (self._welcome, 1), self.problem, ways_on, spacing=6)
        self.lay_out("Cups and leagues", row((self._listing, 1), (right, 1)), *self._tools)

    def entered(self) -> None:
        found = []
        with dialogs.reporting(self):
            found = self._store.summaries()
        self._people.clear()
        self.trophies.show_trophies(found)
        self.marquee.show_next(None)
        self.problem.hide()
        self.list.show_cards(found)
        for part in (self._listing, self.marquee, *self._tools):
            part.setVisible(bool(found))
        self._welcome.setVisible(not found)
        if (going := next((each for each in found if not each.trophy), None)) is not None:
            self.list.selectRow(found.index(going))
        self._offer()
        (self.go_on if going else self.list if found else self.new).setFocus()

    def left(self) -> None:
        if self._job:
            self._job.cancel()

    def _load(self, then: Callable[[SavedCompetition], object], picked: CompetitionSummary) -> None:
        self.left()
        self.problem.hide()
        self._job = Job(self, lambda _: self._store.load(picked.id), then, failed=self._failed)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, SandlotError):
            raise error
        self.marquee.show_next(None)
        self.problem.setText(str(error))
        self.problem.show()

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
            self._load(self.marquee.show_next, picked)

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

    def _card(self, each: CompetitionSummary) -> CardWords:
        sizes = counted(each.teams, "team"), *([counted(each.games, "game")] if each.games else [])
        standing = f"{isolated(each.trophy.team.name)} won" if each.trophy else each.progress
        about = " · ".join((self.shell.listings[each.game].name, *sizes))
        return CardWords(each.name, about, standing, when(each.played_at))

    def _paint_picture(self, painter: QPainter, rect: QRectF, each: CompetitionSummary) -> None:
        """Its prize, beside the faces of its winners, or else of those who play in it."""
        if each.id not in self._people:
            self._people[each.id] = ()
            with suppress(SandlotError):  # opening it says what is wrong
                people = each.champions if each.trophy else self._store.people_in(each.id)
                self._people[each.id] = tuple(map(look_of, people[:_MOST_FACES]))
        looks = self._people[each.id]
        with canvas(painter, rect, 170, 100):
            paint_drawing(
                painter, QRectF(0, 8, 84, 84), "home/pennant" if each.tier else "home/trophy"
            )
            size = 92 if len(looks) == 1 else 54
            for place, look in enumerate(looks):
                top = 50 - size / 2 if len(looks) <= 2 else 47 * (place // 2)
                paint_face(painter, QRectF(76 + 44 * (place % 2), top, size, size), look)
