"""Keepsakes from the saves: a competition's scorebook, a person's year, a person's card."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Final

from PySide6.QtWidgets import QWidget

from engine.competition.tables import bracket_table, standings_table
from engine.competition.words import progress
from engine.core.names import isolated
from engine.core.words import counted
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS
from engine.games import game_named
from engine.record_book import tables
from engine.record_book.careers import FinishedGame, Person, careers
from engine.record_book.milestones import Past, pasts, shelves
from engine.scoring.scorecard import Scorecard
from saves.competitions import CompetitionStore, SavedCompetition
from saves.database import Database
from saves.documents import DocumentStore
from saves.games import GameStore, SavedGame
from saves.people import PeopleStore
from ui.kit import dialogs
from ui.kit.faces import look_of
from ui.kit.waiting import counting
from ui.kit.widgets import chooser, column, holder
from ui.print.bound_scorebook import BoundScorebook, Chapter, Contents
from ui.print.cover import Cover
from ui.print.pages import Paper
from ui.print.person_card import PersonCard
from ui.print.print_dialog import PrintDialog
from ui.print.sheet_dialog import Stores, StyleChoice, looks_of, scorecard_of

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
    every = {"Every game": partial(competition_contents, stores.database, saved, None)}
    teams = {
        f"The games of {isolated(names[team])}": partial(
            competition_contents, stores.database, saved, team
        )
        for team in dict.fromkeys((*saved.competition.people, *state.order))
        if len(names) > 2
    }
    dialogs.show(
        ScorebookDialog(
            parent, stores, teams | every if len(state.results) > _MANY_GAMES else every | teams
        )
    )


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
    feats = [each.feat for each in shelves(games).get(person, ())]
    teams = (listed.summary for listed in DocumentStore(stores.database, FAMILY_TEAMS).listed())
    team = next((team for team in teams if team.has(person.name)), None)
    career = careers([person, *people], games)[person]
    dialogs.show(
        PrintDialog(partial(PersonCard, person, career, feats, team), parent, one_sided=True)
    )


def competition_contents(
    database: Database, saved: SavedCompetition, team: int | None = None
) -> Contents:
    state, competition, store = saved.state, saved.competition, CompetitionStore(database)
    people, games = PeopleStore(database).record_book()
    before = pasts(games)
    chapters = [
        Chapter(fixture.name, partial(_load, partial(store.game, saved, fixture), before))
        for number, fixture in state.fixtures.items()
        if number in state.results and team in (None, *fixture.teams)
    ]
    teams, shown = competition.teams, state.champion if team is None else team
    subtitle = f"{game_named(competition.game).title}  ·  {counted(len(chapters), 'game')}"
    cover = Cover(
        competition.name or "A series",
        subtitle,
        progress(state),
        None if shown is None else teams[shown],
        teams,
    )
    standings = [
        standings_table(state),
        *[bracket_table(state)] * bool(state.matchups and len(teams) > 2),
    ]
    return Contents(
        cover, standings, chapters, looks_of({person.name: person for person in people})
    )


def year_contents(database: Database, person: Person, year: int) -> Contents:
    people, games = PeopleStore(database).record_book()
    everyone = careers(people, (game for game in games if game.year == year))
    career, before, store = everyone[person], pasts(games), GameStore(database)
    occasions = CompetitionStore(database).occasions({entry.played.id for entry in career.entries})

    def chapter(game: FinishedGame) -> Chapter:
        occasion = occasions.get(game.id)
        name = occasion.title if occasion else game_named(game.game).title
        return Chapter(
            name, partial(_load, lambda: replace(store.load(game.id), occasion=occasion), before)
        )

    chapters = [chapter(entry.played) for entry in career.entries]
    by_game = [(game_named(key).title, each) for key, each in career.by_game().items()]
    standings = [
        tables.standings(
            str(year), [(who.name, each) for who, each in everyone.items() if each.entries]
        ),
        tables.batting(f"{isolated(person.name)} batting", by_game),
        tables.pitching(f"{isolated(person.name)} pitching", by_game),
    ]
    caption = (
        f"Won {career.tally.wins}, lost {career.tally.losses}"
        + f", tied {career.tally.ties}" * bool(career.tally.ties)
    )
    cover = Cover(
        f"{isolated(person.name)}’s {year}",
        counted(len(chapters), "game"),
        caption,
        look_of(person),
    )
    return Contents(cover, standings, chapters, looks_of({who.name: who for who in people}))


def _load(load: Callable[[], SavedGame], before: Mapping[int, Past]) -> Scorecard:
    saved = load()
    return scorecard_of(saved, before.get(saved.id or 0))
