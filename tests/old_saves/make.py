"""`python -m tests.old_saves.make NAME` keeps a set of saves as today's Sandlot writes them.

Make one for each release that changes what is stored. A released set is never made again.
"""

import json
import sys
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks._season import ready_league
from engine.competition.competition import series_of
from engine.core.game import Level
from engine.core.prompts import PASS, Choice
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.games.commons.collection.deck_files import export_deck, import_deck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs
from engine.games.draft.drafting.draft import Draft, Seat
from engine.games.party.roster import JOIN, join_step
from engine.games.party.setup import PRESETS
from engine.match import Mark, Match
from engine.record import record_of, write_record
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.games import GameStore, SavedGame
from saves.people import PeopleStore
from tests.old_saves.figures import of_saves
from tests.support import CASES, take_turn
from ui.screens.competitions.running import next_match, simulate


def play_on(timeline, until=lambda now: False):
    """To the end, or `until`. Wherever somebody may join, one newcomer does."""
    manager = timeline.game.managers[Level.ROOKIE](timeline.rules, Random(1))
    newcomer = join_step(replace(PRESETS[1], name="Latecomer"))
    while not timeline.finished and not until(timeline.state.situation):
        prompt = timeline.prompt
        if isinstance(prompt, Choice) and JOIN in prompt.free:
            timeline.play(PASS if newcomer in (s.answer for s in timeline.steps) else newcomer)
        else:
            take_turn(timeline, manager)
    return timeline


def mid_game(now):
    return now.inning == 2 and now.outs > 0


def short_game(key, seed, **options):
    game = game_named(key)
    setup = game.exhibition()
    setup = replace(
        setup,
        options=replace(setup.options, innings=3, **options),
        away=replace(setup.away, name="Peñas", players=("Zoë",)),
        home=replace(setup.home, name="O'Neills", players=("Mia", "Gran")),
    )
    return Timeline(game, setup, seed)


def keep_games(store, records):
    kinds = {key: (key, {}) for key in GAME_KEYS} | {"party-mixer": ("party", {"mixer": True})}
    for seed, (name, (key, options)) in enumerate(kinds.items()):
        finished = Match(play_on(short_game(key, seed, **options)))
        under_way = play_on(short_game(key, seed + 100, **options), mid_game)
        unfinished = Match(under_way, {1: Level.REGULAR}, [Mark.UNDO], real_dice=not seed)
        for stage, match in (("finished", finished), ("mid-game", unfinished)):
            store.save(SavedGame(match, f"{name}, {stage}"))
            write_record(records / f"{name}-{stage}.json", record_of(match.timeline))


def begin(store, games, competition_id):
    saved = store.load(competition_id)
    return store.begin(saved, saved.next_game, next_match(games, saved, saved.next_game))


def keep_series(store, games):
    series = store.create(series_of(Match(short_game("wab-basic", 7)), best_of=3))
    for until in (lambda now: False, mid_game):
        game = begin(store, games, series.id)
        play_on(game.match.timeline, until)
        games.save(game)


def keep_drafts(store):
    draft = Draft(seats=(Seat(name="Peñas", players=("Zoë",)), Seat(name="Blues", computer=True)))
    for _ in range(17):
        draft = draft.auto_pick()
    store.save(Document(DraftAndClubs(draft)))
    while not draft.finished:
        draft = draft.auto_pick()
    store.save(Document(DraftAndClubs(draft, (draft.club(0), draft.club(1)))))


def keep_league(store, games):
    """Half played, with one game on the table."""
    league = store.create(ready_league(4, 1, seed=7, innings=3).with_entrant(0, computer=None))
    list(simulate(store, league.id, last_day=2))
    game = begin(store, games, league.id)
    play_on(game.match.timeline, mid_game)
    games.save(game)


def make(folder):
    records = folder / "records"
    folder.mkdir()
    records.mkdir()
    database = Database(folder / "sandlot.sqlite")
    games, people = GameStore(database), PeopleStore(database)
    keep_games(games, records)
    keep_series(CompetitionStore(database), games)
    keep_drafts(DocumentStore(database, SAVED_DRAFTS))
    keep_league(CompetitionStore(database), games)
    editable = import_deck(CASES / "deck.csv").editable
    DocumentStore(database, SAVED_DECKS).save(Document(editable))
    for name in ("deck.csv", "deck.xlsx"):
        export_deck(folder / name, editable)
    gran = next(person for person in people.everyone() if person.name == "Gran")
    people.rename(gran.id, "Grandma")
    people.recolour(gran.id, "green")
    figures = json.dumps(of_saves(database, records), sort_keys=True)
    (folder / "figures.json").write_text(figures + "\n")


if __name__ == "__main__":
    make(Path(__file__).parent / sys.argv[1])
