"""Choosing a real season to play again, and a club to manage in it."""

from functools import partial

from msgspec.structs import replace

from engine.competition.words import free_name
from engine.games.draft.real.seasons import clubs_of, games_in, real_season, years
from saves.competitions import CompetitionStore
from ui.games.draft.real.club_list import ClubList
from ui.kit import dialogs
from ui.kit.widgets import Button, column, label, panel, row, spinner
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.setup.people_chooser import PeopleChooser
from ui.screens.shell import Screen, Shell

_FIRST_OFFERED = 1927


class NewSeasonScreen(Screen):
    """A year's clubs, best first."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.year = spinner("Year", years()[0], years()[-1], _FIRST_OFFERED)
        self.outline, self.clubs, self.people = label(wrap=True), ClubList(), PeopleChooser(shell)
        self.manage = Button("Manage this club", partial(self._start, True), True, big=True)
        watch = Button("Just watch", partial(self._start, False), tip="The computer runs them all")
        top = row(label("Year", "heading"), self.year, (self.outline, 1), spacing=12)
        foot = row(watch, None, label("Managers"), (self.people, 1), self.manage, spacing=12)
        self.lay_out("Play a real season again", panel(column(top, (self.clubs, 1), foot), 14))
        self.year.valueChanged.connect(self._show_year)
        self._show_year(self.year.value())

    def entered(self) -> None:
        self.year.setFocus()
        self.year.selectAll()

    def _show_year(self, year: int) -> None:
        clubs = sorted(clubs_of(year), key=lambda club: club.losses - club.wins)
        self.clubs.show_seasons(clubs)
        self.outline.setText(
            f"{len(clubs)} clubs play {games_in(year)} games each, and then for the title. "
            "Play the games that you want to, and simulate the rest."
        )

    def _start(self, managing: bool) -> None:
        with dialogs.reporting(self):
            store, ours = CompetitionStore(self.shell.database), managing and self.clubs.picked
            season = real_season(self.year.value(), ours.id if ours else "", self.people.people)
            name = free_name(season.name, {each.name for each in store.summaries()})
            saved = store.create(replace(season, name=name))
            self.shell.push(CompetitionScreen(self.shell, saved), replace=True)
