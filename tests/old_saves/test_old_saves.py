"""Whatever an earlier Sandlot kept must open whole. Mend the code, never these files."""

import json
import shutil
import zlib
from pathlib import Path

import pytest

from engine.family import FAMILY_TEAMS
from engine.games import GAME_KEYS
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.deck_files import import_deck
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.shoebox.importing import cards_in
from engine.games.commons.shoebox.items import SHOEBOX
from engine.games.draft.documents import SAVED_DRAFTS
from engine.record import read_record, record_of
from engine.record_book.appearances import appearances
from engine.record_book.badges import shelves
from saves import recovery
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.deleted import DeletedThings
from saves.documents import Document, DocumentStore
from saves.errors import StorageError
from saves.games import GameStore
from saves.items import ItemStore
from saves.people import PeopleStore
from saves.running import next_match, simulate, simulate_one
from tests.old_saves.figures import of_saves, of_shoebox
from tests.old_saves.make import play_on
from tests.saves.mishaps import sql

HERE = Path(__file__).parent
SETS = sorted(path.parent for path in HERE.glob("*/figures.json"))


@pytest.fixture(params=SETS, ids=lambda folder: folder.name)
def folder(request, home):
    return shutil.copytree(request.param, home)


@pytest.fixture
def database(folder):
    return Database()


def only(*names):
    return pytest.mark.parametrize("folder", [HERE / n for n in names], ids=names, indirect=True)


def assert_as_they_were(database, folder):
    expected = json.loads((folder / "figures.json").read_bytes())
    found = of_saves(database, folder / "records")
    assert {section: found[section] for section in expected} == expected


def test_every_game_is_in_some_set():
    figures = [json.loads((folder / "figures.json").read_bytes()) for folder in SETS]
    for kind in ("games", "records"):
        found = {(g["game"], g["finished"]) for each in figures for g in each[kind].values()}
        assert found == {(key, finished) for key in GAME_KEYS for finished in (True, False)}


def test_the_figures_are_as_they_were(database, folder):
    assert_as_they_were(database, folder)


def test_every_game_replays_and_plays_on(database):
    store = GameStore(database)
    for summary in store.summaries():
        saved = store.load(summary.id)
        timeline = saved.match.timeline
        stored = timeline.state
        assert timeline.states()[-1] == stored
        play_on(timeline)
        store.save(saved)
        assert store.load(summary.id).match.timeline.steps == timeline.steps
    assert store.latest_unfinished() is None


def test_every_record_plays_on(folder):
    assert all(play_on(read_record(path)).finished for path in (folder / "records").iterdir())


def holds(new, old):
    """A record is now written with every key, so it may have more than it had."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_every_record_is_written_again_with_all_that_it_had(folder):
    for path in (folder / "records").iterdir():
        again = json.loads(json.dumps(record_of(read_record(path))))
        old = json.loads(path.read_bytes())
        if "infield:hold" in old["steps"]:  # 1.0's call, and the one that ends it, have new words
            new_words = {"infield:hold": "runner:hold", "infield:normal": "runner:free"}
            for before, now in zip(old.pop("steps"), again["steps"], strict=True):
                assert now in (before, new_words.get(before))
        assert holds(again, old), path.name


def test_the_deck_is_legal_and_its_files_hold_the_same_cards(database, folder):
    deck = DocumentStore(database, SAVED_DECKS).load(1).body.deck
    assert deck.faults() == []
    assert [import_deck(path).editable.deck for path in folder.glob("deck.*")] == [deck, deck]


def test_the_draft_is_finished(database):
    draft = DocumentStore(database, SAVED_DRAFTS).load(1).body.draft
    assert not draft.finished
    while not draft.finished:
        draft = draft.auto_pick()
    assert len(draft.club(0).cards) == 18


def stored(database, kind):
    store = CompetitionStore(database)
    every = (store.load(each.id) for each in store.summaries())
    return store, next(saved for saved in every if saved.competition.kind == kind)


@only("format-1")
def test_the_league_is_played_to_a_champion_under_its_own_rules(database):
    store, saved = stored(database, "league")
    simulate_one(store, GameStore(database), saved, *saved.under_way)
    list(simulate(store, saved.id))
    state = store.load(saved.id).state
    assert [matchup.series.best_of for matchup in state.matchups] == [3, 3, 5]
    assert state.champion is not None and state.competition.format.void_ties


@only("release-1.1", "release-1.2")
def test_every_competition_is_played_to_a_champion(database):
    games, store = GameStore(database), CompetitionStore(database)
    for summary in store.summaries():
        saved = store.load(summary.id)
        for fixture in saved.under_way:
            simulate_one(store, games, saved, fixture)
        list(simulate(store, saved.id))
        assert saved.state.results.items() <= store.load(saved.id).state.results.items()
    assert [bool(each.trophy) for each in store.summaries()] == [True] * 4


@only("release-1.2")
def test_everything_that_was_deleted_or_merged_is_brought_back(database):
    deleted, people, games = DeletedThings(database), PeopleStore(database), GameStore(database)
    competitions = CompetitionStore(database)
    for thing in deleted.listed():
        deleted.bring_back(thing.id)
    slip = people.named(["Zoe E"])["Zoe E"]
    assert people.games_of(slip) == 2
    assert DocumentStore(database, FAMILY_TEAMS).load(3).body.players == ("Visitor",)
    assert "deleted" in [games.load(each.id).title for each in games.summaries()]
    assert len([competitions.load(each.id) for each in competitions.summaries()]) == 5


@only("release-1.1", "release-1.2")
def test_the_shoeboxs_export_holds_the_same_cards_under_the_same_keys(database, folder):
    cards = cards_in(read_rows(read_card_file(folder / "shoebox.csv")))
    stored = ItemStore(database, SHOEBOX).all()
    assert cards.keys() < stored.keys()
    assert of_shoebox(cards)["cards"] == of_shoebox(stored)["cards"]


def test_the_series_is_played_to_a_winner(database):
    games, (store, saved) = GameStore(database), stored(database, "series")
    while fixture := saved.next_game:
        if saved.under_way:
            game = store.game(saved, fixture)
        else:
            game = store.begin(saved, fixture, next_match(games, saved, fixture))
        play_on(game.match.timeline)
        games.save(game)
        saved = store.load(saved.id)
    assert max(saved.state.bracket[0][0].series.wins) == 2


def test_old_documents_keep_their_order_and_summaries_and_can_be_changed(database):
    for kind in (SAVED_DECKS, SAVED_DRAFTS):
        store = DocumentStore(database, kind)
        listed = store.listed()
        assert [each.id for each in listed] == list(range(len(listed), 0, -1))
        assert [(each.name, each.summary) for each in listed] == [
            (body.name, kind.summarise(body)) for body in store.bodies()
        ]
        store.save(first := store.load(1))
        store.save(new := Document(first.body))
        assert [each.id for each in store.listed(2)] == [new.id, 1] == [len(listed) + 1, 1]


@pytest.mark.parametrize("rubbish", ["x'00'", "7"])
def test_a_damaged_draft_does_not_stop_the_first_migration(rubbish, home):
    shutil.copytree(HERE / "format-1", home)
    sql(home / "sandlot.sqlite", f"UPDATE drafts SET draft = {rubbish} WHERE id = 1")
    store = DocumentStore(Database(), SAVED_DRAFTS)
    assert len(store.load(2).body.clubs) == 2
    with pytest.raises(StorageError, match="damaged"):
        store.load(1)


def test_an_old_database_can_be_restored_as_a_backup(folder, tmp_path):
    backup = (folder / "sandlot.sqlite").rename(tmp_path / "backup.sqlite")
    recovery.restore(Database(), backup)
    assert_as_they_were(Database(), folder)


def test_every_finished_game_gains_its_feats_and_keeps_its_figures(database, folder):
    games = PeopleStore(database).record_book()[1]
    assert all(len(shelf.badges) > 1 for shelf in shelves(games).values()) and games
    for game in games:
        today = appearances(GameStore(database).load(game.id).match)
        assert [each.feats for each in game.appearances] == [each.feats for each in today]
    assert_as_they_were(database, folder)


@only("release-1.1")
def test_only_a_season_that_was_over_keeps_the_old_tie_break(database):
    """The set has no finished season, so one is cut down to its first game."""
    first_games = (
        "SELECT competitions.id, competition, fixtures.away, fixtures.home FROM competitions "
        "JOIN fixtures ON competitions.id = competition_id WHERE number = 1 AND tier"
    )
    over, blob, *teams = sql(database.path, first_games)[0]
    competition = json.loads(zlib.decompress(blob))
    competition["format"]["days"] = [[teams]]
    blob = zlib.compress(json.dumps(competition).encode())
    sql(database.path, f"UPDATE competitions SET competition = x'{blob.hex()}' WHERE id = {over}")
    store = CompetitionStore(database)
    formats = {each.id: store.load(each.id).competition.format for each in store.summaries()}
    assert [id_ for id_, format_ in formats.items() if format_.joined_first] == [over]
