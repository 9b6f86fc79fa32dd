"""What a player would see in a set of saves, as plain numbers and names."""

import json
from zlib import crc32

import msgspec

from engine.competition.statistics import Statistics
from engine.core.prompts import Choice
from engine.family import FAMILY_TEAMS, LAST_SIDES
from engine.games.commons.collection.answers import ANSWERS
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.shoebox.box import Shoebox
from engine.games.commons.shoebox.items import SHOEBOX
from engine.games.draft.documents import SAVED_DRAFTS
from engine.record import read_record
from engine.record_book.careers import careers
from engine.scoring.box_score import leaderboard_tables
from engine.scoring.scorebook import Scorebook
from saves.competitions import CompetitionStore
from saves.deleted import DeletedThings
from saves.documents import DocumentStore
from saves.game_lists import summaries
from saves.game_rows import GAMES
from saves.games import GameStore, read_as_stored
from saves.items import ItemStore
from saves.people import PeopleStore
from saves.practice import PracticeStore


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


def _of_setup(timeline):
    """Keys rather than words, since the words may change."""
    setup, prompt = timeline.setup, timeline.prompt
    parts = setup.options, setup.away, setup.home
    return {
        "house rules": [
            {r.key: value for r in part.house_rules if (value := getattr(part, r.key)) != r.off}
            for part in parts
        ],
        "switches": [setup.options.strict_rotation, setup.options.nicknames],
        "looks": [[team.colour, team.trim, team.emblem] for team in parts[1:]],
        "batters": [list(team.batting)[:2] for team in Scorebook.of(timeline).teams],
        "asked": prompt.topic if isinstance(prompt, Choice) else "",
        "day": timeline.day,
    }


def _of_competition(store, saved):
    competition = saved.competition
    setups = [store.game(saved, each).match.timeline.setup for each in saved.under_way]
    return {
        "kind": [competition.game, competition.kind, competition.tier],
        "entrants": [
            [e.team.name, e.team.emblem, e.computer, e.manager, e.style, e.league, e.real]
            for e in competition.entrants
        ],
        "runs": {number: result.runs for number, result in saved.state.results.items()},
        "champion": saved.state.champion,
        "real leaders": [leader.player for leader in competition.real_leaders],
        "under way": [
            [getattr(team, key, None) for key in ("name", "year", "tired", "least_worked")]
            for setup in setups
            for team in (setup.away, setup.home)
        ],
    }


def of_shoebox(items):
    box = Shoebox(items)
    cards = [[c.entry.card.name, c.entry.card.rank, c.quantity, c.labelled] for c in box.cards]
    return {"cards": cards, "kept": [row.cells["Name"] for row in box.kept.values()]}


def _listed(database):
    """The games that Saved games listed before it had those of cups and leagues."""
    with database.reading() as connection:
        return summaries(connection, GAMES.c.listed)


def _since_1_1(database, records):
    store, listed = CompetitionStore(database), _listed(database)
    with database.reading() as connection:  # 1.1 showed the names that a game was played under
        matches = {each.id: read_as_stored(connection, each.id).match for each in listed}
    teams, items = DocumentStore(database, FAMILY_TEAMS), ItemStore(database, SHOEBOX).all()
    return {
        "records' set-ups": {p.name: _of_setup(read_record(p)) for p in records.glob("*.json")},
        "games' set-ups": {id_: _of_setup(match.timeline) for id_, match in matches.items()},
        "stop after": {id_: match.stop_after for id_, match in matches.items() if match.stop_after},
        "faces": {person.name: person.face for person in PeopleStore(database).everyone()},
        "family teams": [
            [team.name, team.colour, team.trim, team.emblem, team.players, team.handicap]
            for team in teams.bodies()
        ],
        "competitions": {s.id: _of_competition(store, store.load(s.id)) for s in store.summaries()},
        "trophies": [[s.trophy.name, s.trophy.team.name] for s in store.summaries() if s.trophy],
        "small decks": [deck.small for deck in DocumentStore(database, SAVED_DECKS).bodies()],
        "shoebox": of_shoebox(items) | {"keys": sorted(items)},
    }


def _since_1_2(database):
    everyone, games = PeopleStore(database).everyone(), GameStore(database)
    setups = {each.id: games.load(each.id).match.timeline.setup for each in _listed(database)}
    return {
        "own teams and hands": {each.name: [each.emblem, each.helping_hand] for each in everyone},
        "games' people": {
            id_: [
                [team.players, getattr(team, "helping_hands", ())]
                for team in (setup.away, setup.home)
            ]
            for id_, setup in setups.items()
        },
        "deleted": [[each.noun, each.name] for each in DeletedThings(database).listed()],
        "practice": {
            person.name if person else "": PracticeStore(database, person).history().attempts
            for person in (*everyone, None)
        },
        "answers": ItemStore(database, ANSWERS).all(),
        "last sides": [
            [team.name for team in sides.teams]
            for sides in DocumentStore(database, LAST_SIDES).bodies()
        ],
    }


def of_saves(database, records):
    """A later release may add a section, but never changes one."""
    games, decks = GameStore(database), DocumentStore(database, SAVED_DECKS)
    drafts, leagues = DocumentStore(database, SAVED_DRAFTS), CompetitionStore(database)
    people = careers(*PeopleStore(database).record_book())
    every = [leagues.load(each.id) for each in leagues.summaries()]
    found = {
        "records": {path.name: of_game(read_record(path)) for path in records.glob("*.json")},
        "games": {each.id: _of_saved(games.load(each.id)) for each in _listed(database)},
        "series": [_of_series(each) for each in every if each.competition.kind == "series"],
        "people": {
            person.name: [person.colour, *career.tally, career.batting.at_bats, career.batting.hits]
            for person, career in people.items()
        },
        "decks": {each.id: _of_deck(decks.load(each.id)) for each in decks.listed()},
        "drafts": {each.id: _of_draft(drafts.load(each.id)) for each in drafts.listed()},
        "leagues": {each.id: _of_league(leagues, each) for each in every if each.state.regular},
    }
    found |= _since_1_1(database, records) | _since_1_2(database)
    return json.loads(msgspec.json.encode(found))
