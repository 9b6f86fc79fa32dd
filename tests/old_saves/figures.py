"""What a player would see in a set of saves, as plain numbers and names."""

import json
from zlib import crc32

import msgspec

from engine.competition.statistics import Statistics
from engine.games.commons.documents import SAVED_DECKS
from engine.games.draft.documents import SAVED_DRAFTS
from engine.record import read_record
from engine.record_book.careers import careers
from engine.scoring.box_score import leaderboard_tables
from engine.scoring.scorebook import Scorebook
from saves.competitions import CompetitionStore
from saves.documents import DocumentStore
from saves.games import GameStore
from saves.people import PeopleStore


def of_game(timeline):
    now = timeline.state.situation
    return {
        "game": timeline.game.key,
        "finished": timeline.finished,
        "inning, outs and runners": [now.inning, now.outs, sum(map(bool, now.bases))],
        "dice": crc32(" ".join(step.answer for step in timeline.steps if step.die).encode()),
        "seed": timeline.seed,
        "teams": [
            [team.name, team.runs, team.hits, team.errors, *team.line]
            for team in Scorebook.of(timeline).teams
        ],
        "leaderboard": [t.rows for t in leaderboard_tables(timeline.leaderboard, ())[:1]],
    }


def _of_saved(saved):
    match = saved.match
    seating = {"computers": match.computers, "marks": sorted(match.marks)}
    return of_game(match.timeline) | seating | {"title": saved.title, "real dice": match.real_dice}


def _of_series(saved):
    series, games = saved.state.bracket[0][0].series, sorted(saved.entries.items())
    ids = [entry.game_id for _, entry in games]
    return [saved.competition.names, series.best_of, series.wins, ids]


def _of_league(store, saved):
    state = saved.state
    hitters = Statistics(saved.organiser, state).hitters
    return {
        "name": saved.competition.name,
        "clubs": saved.competition.names,
        "standings": [[each.team, each.wins, each.losses] for each in state.standings],
        "champion": state.champion,
        "hits": [[man.line.hits for man in club.values()] for club in hitters],
        "under way": [fixture.number for fixture in saved.under_way],
        "games": [
            of_game(store.game(saved, state.fixtures[number]).match.timeline)["teams"]
            for number in sorted(saved.entries)
        ],
    }


def _of_draft(saved):
    return {
        "seats": [[seat.name, seat.computer] for seat in saved.body.draft.seats],
        "picks": [f"{card.title} {card.price}" for card in saved.body.draft.picks],
        "payrolls": [club.payroll for club in saved.body.clubs],
    }


def _of_deck(saved):
    cards = [f"{e.card.name} {e.card.rank} {e.source}" for e in saved.body.entries]
    return {"name": saved.body.name, "cards": cards}


def of_saves(database, records):
    games, decks = GameStore(database), DocumentStore(database, SAVED_DECKS)
    drafts, leagues = DocumentStore(database, SAVED_DRAFTS), CompetitionStore(database)
    people = careers(*PeopleStore(database).record_book())
    every = [leagues.load(each.id) for each in leagues.summaries()]
    found = {
        "records": {path.name: of_game(read_record(path)) for path in records.glob("*.json")},
        "games": {each.id: _of_saved(games.load(each.id)) for each in games.summaries()},
        "series": [_of_series(each) for each in every if not each.state.regular],
        "people": {
            person.name: [person.colour, *career.tally, career.batting.at_bats, career.batting.hits]
            for person, career in people.items()
        },
        "decks": {each.id: _of_deck(decks.load(each.id)) for each in decks.listed()},
        "drafts": {each.id: _of_draft(drafts.load(each.id)) for each in drafts.listed()},
        "leagues": {each.id: _of_league(leagues, each) for each in every if each.state.regular},
    }
    return json.loads(msgspec.json.encode(found))
