import pytest
from msgspec.structs import replace

from engine.core.events import HITS, Play
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from engine.record_book.appearances import appearances
from engine.record_book.best_moments import Deed, heroes_of
from engine.record_book.tables import batted
from engine.scoring.scorecard import Scorecard
from tests.engine.record_book.family import (
    HOME_WIN,
    HOMER,
    SIDE_OUT,
    STRIKEOUT,
    party_game,
    short_game,
)
from tests.support import played_game

WALK, SINGLE, OUT = "ball " * 4, "contact 4-5 ", "contact 1-2 "
A_HIT = {Deed.GRAND_SLAM, *(Deed[kind.name] for kind in HITS)}


def words(match):
    heroes = heroes_of(Scorecard.of(match.timeline))
    return {hero.name: (hero.moment.deed.headline, hero.moment.detail) for hero in heroes}


def test_a_walk_is_a_losers_best_moment():
    assert words(short_game(HOMER + SIDE_OUT + WALK + SIDE_OUT)) == {
        "Mia": ("Home run!", "In the 1st inning"),
        "Dad": ("Good eye!", "A walk in the 1st"),
    }


def test_team_mates_each_have_their_own():
    found = words(short_game(WALK + HOMER + SIDE_OUT * 2, away="Mia Leo"))
    assert found["Mia"] == ("Good eye!", "Walked, and scored")
    assert found["Leo"] == ("Home run!", "2 runs came home")


def test_somebody_who_never_reached_base_has_their_work_in_the_field():
    assert words(short_game(HOMER + SIDE_OUT * 2))["Dad"][0] == "Strike three!"
    assert words(short_game(HOMER + OUT * 3 + SIDE_OUT))["Dad"][0] == "Got one out!"


def test_only_the_play_that_ended_the_game_won_it():
    assert words(short_game(HOME_WIN))["Dad"] == ("Home run!", "It won the game")
    given_up = short_game(HOMER * 2 + SIDE_OUT + HOMER + "concede:away")
    assert words(given_up)["Dad"] == ("Home run!", "In the 1st inning")


def test_somebody_who_never_came_up_has_cheered():
    found = words(short_game(STRIKEOUT + "concede:away", away="Mia Leo"))
    assert (found["Mia"][0], found["Leo"]) == ("Stepped up!", ("Cheered us on!", ""))


def test_a_side_with_nobody_named_stands_as_a_team():
    heroes = heroes_of(Scorecard.of(short_game(HOME_WIN, home="").timeline))
    assert [(hero.name, hero.is_team) for hero in heroes] == [("Mia", False), ("Blues", True)]


@pytest.mark.parametrize("mixer", [False, True])
def test_at_a_party_each_moment_is_that_persons_own(mixer):
    timeline = party_game(mixer).timeline
    heroes = heroes_of(Scorecard.of(timeline))
    assert sorted(hero.name for hero in heroes) == ["Dad", "Gran", "Leo", "Mia"]
    for name, _, moment, _ in heroes:
        plays = [event for event in timeline.steps[moment.step].events if isinstance(event, Play)]
        assert name in {who.name for play in plays for who in (play.batter, play.pitcher)}


@pytest.mark.parametrize("key", [key for key in GAME_KEYS if key != "party"])
def test_nobody_is_given_a_hit_that_the_record_book_gives_to_a_team_mate(key):
    usual = game_named(key).exhibition()
    away, home = replace(usual.away, players=("A", "B", "C")), replace(usual.home, players=("D",))
    setup = replace(usual, away=away, home=home, options=replace(usual.options, innings=2))
    for seed in range(4):
        timeline = played_game(key, seed, setup=setup)
        hits = {own.name: batted("hits")(own) for own in appearances(Match(timeline))}
        heroes = heroes_of(Scorecard.of(timeline))
        assert [hero.name for hero in heroes] == list("ABCD")
        assert all(hits[hero.name] for hero in heroes if hero.moment.deed in A_HIT)
