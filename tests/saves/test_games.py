from random import Random

import pytest
from msgspec.structs import replace

from engine.core.game import Level
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.games import GAME_KEYS, game_named
from engine.match import Mark, Match
from engine.scoring.scorebook import Scorebook
from saves.database import Database, StorageError
from saves.games import GameStore, SavedGame
from tests.support import play, played_game, take_turn


@pytest.fixture
def store():
    return GameStore(Database())


def new_game(key="wab-basic"):
    game = game_named(key)
    return SavedGame.new(Match(Timeline(game, game.exhibition(), 7), {1: Level.ROOKIE}))


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_game_resumes_exactly_after_any_step(store, key):
    saved, unbroken = new_game(key), new_game(key).match.timeline
    manager = unbroken.game.managers[Level.ROOKIE](unbroken.rules, Random(1))
    for _ in range(45):
        step = take_turn(unbroken, manager)
        timeline = saved.match.timeline
        rolled = step.die and step.die != "flick"
        assert (timeline.roll() if rolled else timeline.play(step.answer)) == step
        store.save(saved)
        saved = store.load(saved.id)
        assert saved.match.timeline.state == unbroken.state
    assert saved.match.timeline.steps == unbroken.steps
    assert saved.match.computers == {1: Level.ROOKIE}


def test_roll_undo_quit_reopen_roll_gives_the_same_roll(store):
    saved = new_game()
    play(saved.match.timeline, "contact")
    rolled = saved.match.timeline.roll()
    store.save(saved)
    saved.match.undo()
    store.save(saved)
    reopened = GameStore(Database()).load(saved.id).match
    assert reopened.timeline.roll() == rolled
    assert reopened.marks == {Mark.UNDO}


def test_a_finished_game_reopened_and_undone_plays_on(store):
    saved = SavedGame.new(Match(played_game("commons", 3)))
    store.save(saved)
    assert store.latest_unfinished() is None
    saved = store.load(saved.id)
    saved.match.go_back(40)
    play(saved.match.timeline, "concede:home")
    saved.match.undo()
    store.save(saved)
    assert store.latest_unfinished().id == saved.id
    assert store.load(saved.id).match.timeline.steps == saved.match.timeline.steps


def test_a_corrected_rule_does_not_rewrite_a_saved_game(store, monkeypatch):
    saved = new_game()
    play(saved.match.timeline, "contact 5-6")
    store.save(saved)
    rules = type(saved.match.timeline.rules)
    swing = rules._swing
    monkeypatch.setattr(rules, "_swing", lambda self, state, roll: swing(self, state, "1-2"))
    match = store.load(saved.id).match
    assert Scorebook.of(match.timeline).teams[0].runs == 1
    with pytest.raises(SandlotError, match="corrected"):
        match.undo()
    assert match.timeline.state.situation.runs == (1, 0)


def test_games_are_listed_renamed_and_deleted(store):
    first, second = new_game(), new_game("commons")
    store.save(first)
    store.save(second)
    title = "Mia's'); DROP TABLE games; --"
    store.rename(first.id, title)
    store.save(first)
    assert [(game.id, game.title) for game in store.summaries()] == [
        (first.id, title),
        (second.id, second.title),
    ]
    store.delete(first.id)
    assert [game.id for game in store.summaries()] == [second.id]
    with pytest.raises(StorageError, match="deleted"):
        store.load(first.id)


def test_two_copies_playing_one_game_each_keep_their_own(store):
    ours = new_game()
    store.save(ours)
    other_store = GameStore(Database())
    theirs = other_store.load(ours.id)
    play(theirs.match.timeline, "ball ball")
    other_store.save(theirs)
    play(ours.match.timeline, "strike")
    store.save(ours)
    assert ours.id != theirs.id
    for saved in (ours, theirs):
        assert store.load(saved.id).match.timeline.steps == saved.match.timeline.steps


def test_a_game_keeps_its_own_copy_of_the_cards(store):
    game = game_named("commons")
    setup = game.exhibition()
    batters = (replace(setup.away.batters[0], name="Only in this game"), *setup.away.batters[1:])
    setup = replace(setup, away=replace(setup.away, batters=batters))
    saved = SavedGame.new(Match(Timeline(game, setup)))
    store.save(saved)
    assert store.load(saved.id).match.timeline.setup == setup
