"""After the last pick: each club's batting order and rotation, and then a game."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QCheckBox

from engine.core.game import Level
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.games.draft.club import Club, DraftOptions, DraftSetup
from engine.games.draft.documents import DraftAndClubs
from engine.games.draft.game import DRAFT
from engine.match import Match
from saves.documents import Document
from saves.games import SavedGame
from ui.games.draft.club_editor import ClubEditor
from ui.games.draft.room.keeping import DraftScreen
from ui.kit.widgets import Button, chooser, column, label, panel, row, spinner
from ui.screens.shell import Shell


class ClubsScreen(DraftScreen):
    """A finished draft's clubs, to be put in order and played."""

    def __init__(self, shell: Shell, saved: Document[DraftAndClubs]) -> None:
        super().__init__(shell, saved)
        seats = saved.body.draft.seats
        names = [(seat.name, number) for number, seat in enumerate(seats)]
        home, away, *_ = sorted(range(len(seats)), key=lambda number: seats[number].computer)
        self.whose = chooser("Club to set", names, home)
        self.whose.setMinimumContentsLength(18)
        self.whose.currentIndexChanged.connect(self._show_club)
        self.editor = ClubEditor(saved.body.clubs[home])
        self.editor.changed.connect(self._keep)
        self.sides = chooser("Visitors", names, away), chooser("At home", names, home)
        for side, box in enumerate(self.sides):
            box.currentIndexChanged.connect(partial(self._keep_apart, side))
        levels = ((f"Computer: {level.title()}", level.value) for level in DRAFT.managers)
        self.level = chooser("The computer's level", levels, Level.REGULAR.value)
        self.level.setHidden(not any(seat.computer for seat in seats))
        self.innings = spinner("Innings", 1, 9, 9)
        self.real_dice = QCheckBox("We roll real dice")
        self.play = Button("Play ball!", self._play, primary=True, big=True)
        visitors, hosts = self.sides
        game = column(
            row((visitors, 1), label("at", "strong"), (hosts, 1), (self.level, 1)),
            row(label("Innings"), self.innings, self.real_dice, None),
            spacing=4,
        )
        foot = panel(row((game, 1), self.play, spacing=16), 10)
        body = column((panel(row(self.editor), 12), 1), self.unsaved, foot)
        self.lay_out("Set the batting order and rotation", body, self.whose)

    def entered(self) -> None:
        self.editor.batting.setFocus()

    def _show_club(self, seat: int) -> None:
        self.editor.show_club(self.saved.body.clubs[seat])

    def _keep(self, club: Club) -> None:
        clubs = list(self.saved.body.clubs)
        clubs[self.whose.currentIndex()] = club
        self.saved.body = DraftAndClubs(self.saved.body.draft, tuple(clubs))
        self.save()

    def _keep_apart(self, side: int, seat: int) -> None:
        other = self.sides[1 - side]
        if other.currentIndex() == seat:
            other.setCurrentIndex((seat + 1) % other.count())

    def _play(self) -> None:
        seats = [box.currentIndex() for box in self.sides]
        away, home = (self.saved.body.clubs[seat] for seat in seats)
        setup = DraftSetup(options=DraftOptions(innings=self.innings.value()), away=away, home=home)
        level, drafted = Level(self.level.currentData()), self.saved.body.draft.seats
        computers = {side: level for side, seat in enumerate(seats) if drafted[seat].computer}
        match = Match(Timeline(DRAFT, setup), computers, real_dice=self.real_dice.isChecked())
        self.shell.settings.change(last_game=DRAFT.key)
        saved = SavedGame.new(match, cast=self.saved.cast)
        with suppress(SandlotError):  # a name may have been mended at the table
            saved = self.shell.games.with_present_names(saved)
        self.shell.play(saved)
