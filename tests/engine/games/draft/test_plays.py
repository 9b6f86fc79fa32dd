import pytest

from engine.core.prompts import HOUSE
from engine.core.teams import HOME
from engine.games.draft.plays import endings
from engine.scoring.scorebook import Scorebook
from tests.engine.games.draft.support import (
    DOUBLE,
    FLY,
    GROUNDER,
    HOMER,
    LINER,
    SINGLE,
    STRIKEOUT,
    TRIPLE,
    WALK,
    club,
    new_game,
    percent,
    result,
    spot,
)
from tests.support import last_play, play


@pytest.mark.parametrize(
    ("where", "steps", "expected"),
    [
        ({"on": "123"}, HOMER, ("home-run", "", 0, 4)),
        ({"on": "13"}, TRIPLE, ("triple", "3", 0, 2)),
        ({"on": "123"}, DOUBLE + "40", ("double", "2", 0, 3)),
        ({"on": "123"}, DOUBLE + "41", ("double", "23", 0, 2)),
        ({"on": "123"}, SINGLE + "60 30", ("single", "13", 0, 2)),
        ({"on": "12"}, SINGLE + "60 31", ("single", "12", 0, 1)),
        ({"on": "12"}, SINGLE + "61", ("single", "123", 0, 0)),
        ({"on": "13"}, WALK, ("walk", "123", 0, 0)),
        ({"on": "2"}, "walk", ("intentional-walk", "12", 0, 0)),
        ({"on": "123"}, STRIKEOUT, ("strikeout", "123", 1, 0)),
        ({"on": "123"}, LINER, ("out", "123", 1, 0)),
        ({"on": "23"}, "7 4 1", ("error", "13", 0, 1)),
        ({}, "7 4 2 1", ("out", "", 1, 0)),
        ({"on": "1"}, GROUNDER + "40", ("double-play", "", 2, 0)),
        ({"on": "12"}, GROUNDER + "40", ("double-play", "3", 2, 0)),
        ({"on": "12"}, GROUNDER + "41", ("out", "23", 1, 0)),
        ({"on": "123"}, GROUNDER + "40", ("double-play", "3", 2, 1)),
        ({"on": "123", "outs": 1}, GROUNDER + "40", ("double-play", "", 0, 0)),
        ({"on": "123", "outs": 2}, GROUNDER, ("out", "", 0, 0)),
        ({"on": "2"}, GROUNDER, ("out", "2", 1, 0)),
        ({"on": "23"}, GROUNDER + "50", ("out", "2", 1, 1)),
        ({"on": "13"}, GROUNDER + "41 50", ("out", "2", 1, 1)),
        ({"on": "13"}, GROUNDER + "41 51", ("out", "23", 1, 0)),
        ({"on": "23"}, FLY + "62 25", ("sacrifice-fly", "3", 1, 1)),
        ({"on": "23"}, FLY + "63", ("out", "23", 1, 0)),
        ({"on": "12"}, FLY + "26", ("out", "12", 1, 0)),
        ({"on": "3", "outs": 2}, FLY, ("out", "", 0, 0)),
        ({"on": "12"}, "bunt 75", ("sacrifice-bunt", "23", 1, 0)),
        ({"on": "12"}, "bunt 76", ("fielders-choice", "12", 1, 0)),
        ({"on": "2"}, "bunt 76", ("fielders-choice", "1", 1, 0)),
        ({"on": "13"}, "steal:2 67", ("stolen-base", "23", 0, 0)),
        ({"on": "12"}, "steal:3 68", ("caught-stealing", "1", 1, 0)),
        ({"on": "123", "infield": "in"}, GROUNDER + "7 41 20", ("out", "23", 1, 1)),
        ({"on": "123", "infield": "in"}, GROUNDER + "7 41 21", ("fielders-choice", "123", 1, 0)),
        ({"on": "123", "infield": "in"}, GROUNDER + "7 40 21", ("double-play", "23", 2, 0)),
        ({"on": "3", "infield": "double-play"}, GROUNDER + "5", ("out", "", 1, 1)),
        ({"infield": "in"}, GROUNDER + "6", ("single", "1", 0, 0)),
        ({"outfield": "in"}, FLY + "8", ("double", "2", 0, 0)),
        ({"outfield": "deep"}, FLY + "5", ("single", "1", 0, 0)),
        ({"outfield": "deep"}, TRIPLE + "45", ("single", "1", 0, 0)),
        ({"outfield": "deep"}, DOUBLE + "46", ("double", "2", 0, 0)),
        ({"both": club(hit_batters=10)}, WALK + "10", ("hit-by-pitch", "1", 0, 0)),
        ({"both": club(hit_batters=10)}, "5 4", ("walk", "1", 0, 0)),
    ],
)
def test_plays(where, steps, expected):
    assert result(spot(**where), steps) == expected


@pytest.mark.parametrize(
    ("where", "steps", "expected"),
    [
        ({"on": "2", "outs": 2}, SINGLE, ("second-to-home", 80)),
        ({"on": "1", "outs": 2}, SINGLE, ("first-to-third", 40)),
        ({"on": "1", "outs": 2}, DOUBLE, ("first-to-home", 60)),
        ({"on": "2", "both": club(speed=2)}, SINGLE, ("second-to-home", 70)),
        ({"on": "1", "both": club(speed=-2)}, GROUNDER, ("double-play", 50)),
        ({"on": "3", "both": club(speed=2)}, FLY, ("third-to-home", 62)),
        ({"on": "3", "infield": "in"}, GROUNDER + "99", ("third-to-home", 20)),
        ({"on": "1", "infield": "double-play"}, GROUNDER + "99", ("double-play", 55)),
        ({"infield": "double-play"}, GROUNDER, ("through", 4)),
        ({"infield": "corners"}, GROUNDER, ("through", 5)),
        ({"held": True}, GROUNDER, ("through", 5)),
        ({"held": True}, GROUNDER, ("through", 5)),
        ({"infield": "double-play", "held": True}, GROUNDER, ("through", 9)),
        ({"on": "1", "infield": "corners", "held": True}, "steal:2", ("steal", 55)),
        ({"on": "1", "infield": "corners", "held": True}, "bunt", ("bunt", 50)),
        ({"on": "1", "infield": "in", "held": True}, SINGLE, ("first-to-third", 25)),
        ({"on": "1", "infield": "corners"}, "bunt", ("bunt", 50)),
        ({"on": "1", "held": True}, "steal:2", ("steal", 55)),
        ({"on": "12", "held": True}, "steal:3", ("steal", 67)),
        ({"on": "1", "held": True}, SINGLE, ("first-to-third", 25)),
        ({"on": "3", "outfield": "in"}, FLY + "99", ("third-to-home", 35)),
        ({"on": "23", "outfield": "in"}, SINGLE, ("second-to-home", 45)),
        ({"on": "2", "outfield": "in"}, SINGLE, ("second-to-home", 60)),
        ({"on": "2", "outfield": "deep"}, SINGLE, ("second-to-home", 65)),
        ({"on": "2", "outfield": "deep"}, FLY + "99", ("second-to-third", 25)),
    ],
)
def test_odds(where, steps, expected):
    assert percent(spot(**where), steps) == expected


def test_a_person_rolls_the_d100_and_the_table_rolls_the_rest():
    game = play(new_game(), "pass")
    assert (game.prompt.die, game.prompt.person) == ("d100", None)
    assert game.prompt.answers == tuple(str(face) for face in range(1, 101))
    for step, die in (("7", "d6"), ("4", "d60"), ("2", "d100")):
        game.play(step)
        assert (game.prompt.die, game.prompt.person) == (die, HOUSE)


def test_an_out_on_the_pitchers_card_divides_as_the_rulebook_says():
    game = new_game()
    scene = game.rules.scene(game.state)
    chances = {outcome.flight: p for p, outcome in endings(scene, "swing", (7, 4))}
    expected = {"grounder": 0.46, "fly": 0.42, "liner": 0.12}
    assert chances == pytest.approx({"": 1 / 60} | {k: v * 59 / 60 for k, v in expected.items()})


def test_a_play_gives_its_reason_and_flight():
    made = last_play(play(new_game(), FLY))
    assert made.reason == "7 on Average C's card: out in play is 7–100"
    assert made.flight == "fly"


def test_the_winning_double_is_a_single():
    game = spot("123", inning=9, batting=HOME)
    assert result(game, DOUBLE + "1") == ("single", "123", 0, 1)
    assert game.finished


def test_only_the_run_that_an_error_put_on_base_is_unearned():
    book = Scorebook.of(play(new_game(), TRIPLE + "7 4 1 " + HOMER))
    (line,) = book.teams[HOME].pitching.values()
    assert (line.runs, line.earned_runs, book.teams[HOME].errors) == (3, 2, 1)
