"""Keepsakes from the saves: a competition's scorebook, a person's year, a person's card."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Final

from PySide6.QtWidgets import QWidget

from engine.core.names import isolated
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS
from engine.record_book.badges import shelves
from engine.record_book.careers import Person, careers
from saves.competitions import SavedCompetition
from saves.documents import DocumentStore
from saves.people import PeopleStore
from ui.kit import dialogs
from ui.kit.waiting import counting
from ui.kit.widgets import chooser, column, holder
from ui.print.bound_scorebook import BoundScorebook, Contents
from ui.print.pages import Paper
from ui.print.person_card import PersonCard
from ui.print.print_dialog import PrintDialog
from ui.print.scorebook_contents import competition_contents, year_contents
from ui.print.sheet_dialog import Stores, StyleChoice

Volumes = Mapping[str, Callable[[], Contents]]  # those on offer, by name; the first is the usual

_MANY_GAMES: Final = 300  # beyond this, one team's games are offered first


class ScorebookDialog(PrintDialog):
    """Long work shows its progress and can be cancelled, and the window goes on answering."""

    def __init__(self, parent: QWidget, stores: Stores, volumes: Volumes) -> None:
        self._volumes, self._owner = {name: cache(make) for name, make in volumes.items()}, parent
        self.volume = chooser("Which games", [(name, name) for name in volumes])
        self.choice = StyleChoice(stores.settings)
        super().__init__(self._make_book, parent, holder(column(self.volume, self.choice)))
        self._owner = self
        self.volume.setVisible(len(volumes) > 1)
        self.volume.currentIndexChanged.connect(self.refresh)
        self.choice.changed.connect(self.refresh)

    def _make_book(self, paper: Paper) -> BoundScorebook:
        with counting(self._owner, "Making the scorebook…", lambda: None) as told:
            return BoundScorebook(
                self._volumes[self.volume.currentData()](), paper, *self.choice.chosen, told
            )


def print_competition(parent: QWidget, stores: Stores, saved: SavedCompetition) -> None:
    state, names = saved.state, saved.competition.names
    if not state.results:
        raise SandlotError("A scorebook needs a finished game. Play one first.")
    contents = partial(competition_contents, stores.database, saved)
    every = {"Every game": partial(contents, None)}
    teams = {
        f"The games of {isolated(names[team])}": partial(contents, team)
        for team in dict.fromkeys((*saved.competition.people, *state.order))
        if len(names) > 2
    }
    volumes = teams | every if len(state.results) > _MANY_GAMES else every | teams
    dialogs.show(ScorebookDialog(parent, stores, volumes))


def print_year(parent: QWidget, stores: Stores, person: Person) -> None:
    _, games = PeopleStore(stores.database).record_book()
    years = sorted({game.year for game in games if person in game.people}, reverse=True)
    if not years:
        raise SandlotError(
            f"A scorebook needs a finished game, and {isolated(person.name)} has none yet."
        )
    volumes = {str(year): partial(year_contents, stores.database, person, year) for year in years}
    dialogs.show(ScorebookDialog(parent, stores, volumes))


def print_card(parent: QWidget, stores: Stores, person: Person) -> None:
    people, games = PeopleStore(stores.database).record_book()
    badges = shelves(games)[person].badges
    teams = (listed.summary for listed in DocumentStore(stores.database, FAMILY_TEAMS).listed())
    team = next((team for team in teams if team.has(person.name)), None)
    career = careers([person, *people], games)[person]
    dialogs.show(
        PrintDialog(partial(PersonCard, person, career, badges, team), parent, one_sided=True)
    )
