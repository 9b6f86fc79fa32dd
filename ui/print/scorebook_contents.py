"""What goes into a competition's scorebook, or a person's year, gathered from the saves."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from engine.competition.organiser import organiser_for
from engine.competition.statistics import Statistics
from engine.competition.tables import bracket_table, standings_table, team_totals
from engine.competition.words import progress
from engine.core.names import isolated
from engine.core.words import counted
from engine.games import game_named
from engine.record_book import tables
from engine.record_book.careers import FinishedGame, Person, careers
from engine.record_book.milestones import Past, pasts
from engine.scoring.scorecard import Scorecard
from saves.competitions import CompetitionStore, SavedCompetition
from saves.database import Database
from saves.games import GameStore, SavedGame
from saves.people import PeopleStore
from ui.art.faces import Look, look_of
from ui.print.bound_scorebook import Chapter, Contents
from ui.print.cover import Cover
from ui.print.sheet_dialog import scorecard_of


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
    star = None if shown is None else teams[shown]
    cover = Cover(competition.name or "A series", subtitle, progress(state), star, teams)
    standings = [standings_table(state)]
    if state.matchups and len(teams) > 2:
        standings.append(bracket_table(state))
    organiser, totals = organiser_for(game_named(competition.game)), []
    stages = {"": False, "playoffs": True} if state.regular else {"": True}
    for stage, playoffs in stages.items():
        stats = Statistics(organiser, state, playoffs)
        for each in state.order if team is None else [team]:
            totals += team_totals(stats, each, stage) if stats.games[each] else []
    return Contents(cover, standings, chapters, _looks(people), totals)


def year_contents(database: Database, person: Person, year: int) -> Contents:
    people, games = PeopleStore(database).record_book()
    everyone = careers(people, (game for game in games if game.year == year))
    career, before, store = everyone[person], pasts(games), GameStore(database)
    contests = CompetitionStore(database).contests({entry.played.id for entry in career.entries})

    def chapter(game: FinishedGame) -> Chapter:
        contest = contests.get(game.id)
        occasion = contest.occasion if contest else None
        name = occasion.title if occasion else game_named(game.game).title
        return Chapter(name, partial(_load, partial(store.load, game.id, contest), before))

    chapters = [chapter(entry.played) for entry in career.entries]
    by_game = [(game_named(key).title, each) for key, each in career.by_game().items()]
    played = [(who.name, each) for who, each in everyone.items() if each.entries]
    standings = [
        tables.standings(str(year), played),
        tables.batting(f"{isolated(person.name)} batting", by_game),
        tables.pitching(f"{isolated(person.name)} pitching", by_game),
    ]
    caption = f"Won {career.tally.wins}, lost {career.tally.losses}"
    if career.tally.ties:
        caption += f", tied {career.tally.ties}"
    title = f"{isolated(person.name)}’s {year}"
    cover = Cover(title, counted(len(chapters), "game"), caption, look_of(person))
    return Contents(cover, standings, chapters, _looks(people))


def _load(load: Callable[[], SavedGame], before: Mapping[int, Past]) -> Scorecard:
    saved = load()
    return scorecard_of(saved, before.get(saved.id or 0))


def _looks(people: Iterable[Person]) -> dict[str, Look]:
    return {person.name: look_of(person) for person in people}
