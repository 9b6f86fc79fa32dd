"""The last choices before a fixture: who manages each club, and who starts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.competition.playing import new_match
from engine.competition.schedule import Fixture
from engine.core.game import Level
from engine.games.draft.club import Club, DraftSetup
from engine.games.draft.squads.days import day_of
from engine.games.draft.squads.picking import bench
from engine.match import Match
from saves.competitions import SavedCompetition
from ui.games.draft.club_editor import edit_club
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, chooser, column, label, row
from ui.screens.competitions.boards import Marquee


class FirstPitchDialog(Dialog):
    """The computer keeps to its rotation; a person may start anyone."""

    def __init__(
        self,
        parent: QWidget,
        saved: SavedCompetition,
        fixture: Fixture,
        match: Match[Any],
        play: Callable[[Match[Any]], object],
    ) -> None:
        super().__init__(parent, fixture.name)
        setup = match.timeline.setup
        assert isinstance(setup, DraftSetup)
        self._match, self._clubs, self._play = match, [setup.away, setup.home], play
        self._state, self._fixture = saved.state, fixture
        marquee, sides = Marquee(), row(spacing=20)
        marquee.show_game(saved, fixture)
        marquee.setMinimumSize(560, 200)
        self.seats, self.starters, self.lineups = [], [], []
        for side, club in enumerate(self._clubs):
            seats = (("A person", False), ("The computer", True))
            self.seats.append(chooser(f"Who manages {club.name}", seats, side in match.computers))
            self.starters.append(chooser(f"Who starts for {club.name}", _arms(club), club.starter))
            self.lineups.append(Button("Lineup…", partial(self._edit, side)))
            self.lineups[side].setAccessibleName(f"Lineup of {club.name}")
            self.seats[side].currentIndexChanged.connect(self._offer)
            managed = label("Managed by", "faded"), self.seats[side]
            starts = label("Starter", "faded"), row((self.starters[side], 1), self.lineups[side])
            sides.addLayout(column(*managed, *starts, spacing=4), 1)
            if not club.in_real_season:
                self.lineups[side].hide()
        start = Button("Play ball!", self._start, primary=True, big=True)
        self.lay_out((marquee, 1), sides, self.cancel_or(start), spacing=14)
        self._offer()
        start.setFocus()

    def _offer(self) -> None:
        for side, seat in enumerate(self.seats):
            for control in (self.starters[side], self.lineups[side]):
                control.setDisabled(seat.currentData())
            if seat.currentData():
                self.starters[side].setCurrentIndex(self._clubs[side].starter - 1)

    def _edit(self, side: int) -> None:
        def take(club: Club) -> None:
            self._clubs[side] = club
            for place, (words, _) in enumerate(_arms(club)):
                self.starters[side].setItemText(place, words)
            if club.starters != before.starters:
                self.starters[side].setCurrentIndex(club.starter - 1)

        before = self._clubs[side]
        squad = self._state.competition.entrants[self._fixture.teams[side]].squad
        edit_club(self, before, take, bench(squad, day_of(self._state, self._fixture)))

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


def _arms(club: Club) -> list[tuple[str, int]]:
    return [
        (f"{card.title} (his turn)" if number == club.starter else card.title, number)
        for number, card in enumerate(club.starters, 1)
    ]
