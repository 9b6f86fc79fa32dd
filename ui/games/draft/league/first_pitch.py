"""The last choices before a fixture: who manages each club, and who starts."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.competition.playing import new_match
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.core.game import Level
from engine.games.draft.club import DraftSetup
from engine.match import Match
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, chooser, column, label, row
from ui.screens.competitions.boards import Marquee


class FirstPitchDialog(Dialog):
    """The computer keeps to its rotation; a person may start anyone."""

    def __init__(
        self,
        parent: QWidget,
        state: CompetitionState,
        fixture: Fixture,
        match: Match[Any],
        play: Callable[[Match[Any]], object],
    ) -> None:
        super().__init__(parent, fixture.name)
        setup = match.timeline.setup
        assert isinstance(setup, DraftSetup)
        self._match, self._clubs, self._play = match, (setup.away, setup.home), play
        marquee, sides = Marquee(), row(spacing=20)
        marquee.show_game(state, fixture)
        marquee.setMinimumSize(560, 200)
        self.seats, self.starters = [], []
        for side, club in enumerate(self._clubs):
            seats = (("A person", False), ("The computer", True))
            arms = [
                (card.title + " (his turn)" * (number == club.starter), number)
                for number, card in enumerate(club.starters, 1)
            ]
            self.seats.append(chooser(f"Who manages {club.name}", seats, side in match.computers))
            self.starters.append(chooser(f"Who starts for {club.name}", arms, club.starter))
            self.seats[side].currentIndexChanged.connect(self._offer)
            managed = label("Managed by", "faded"), self.seats[side]
            starts = label("Starter", "faded"), self.starters[side]
            sides.addLayout(column(*managed, *starts, spacing=4), 1)
        start = Button("Play ball!", self._start, primary=True, big=True)
        self.lay_out((marquee, 1), sides, self.cancel_or(start), spacing=14)
        self._offer()
        start.setFocus()

    def _offer(self) -> None:
        for club, seat, starter in zip(self._clubs, self.seats, self.starters, strict=True):
            starter.setDisabled(seat.currentData())
            if seat.currentData():
                starter.setCurrentIndex(club.starter - 1)

    def _start(self) -> None:
        was, timeline = self._match, self._match.timeline
        chosen = zip(self._clubs, self.starters, strict=True)
        away, home = (replace(club, starter=box.currentData()) for club, box in chosen)
        levels = {
            side: was.computers.get(side, Level.REGULAR) if seat.currentData() else None
            for side, seat in enumerate(self.seats)
        }
        setup = replace(timeline.setup, away=away, home=home)
        match = new_match(timeline.game, setup, timeline.seed, levels)
        match.real_dice = was.real_dice
        self.accept()
        self._play(match)
