from functools import cache

import pytest
from msgspec import Struct
from msgspec.structs import replace

from engine.ai.review import review
from engine.core.events import GameOver, Step
from engine.core.game import Level, no_progress
from engine.core.innings import Situation
from engine.core.prompts import End, Flick
from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.games.commons.deck import CommonsOptions
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup
from tests.support import play, played_game

SENDING = WhatAboutSetup(options=WhatAboutOptions(send_runner=True))


@cache
def evaluator(key, setup):
    game = game_named(key)
    return game.evaluator(game.rules(setup), no_progress)


def reviewed(timeline, progress=no_progress):
    odds = evaluator(timeline.game.key, timeline.setup)
    steps, states = tuple(timeline.steps), tuple(timeline.states())
    found = review(timeline.rules, odds, steps, states, ("Reds", "Blues"), progress)
    away, home = found.accounts
    away_net, home_net = (side.luck + side.touch - side.cost for side in (away, home))
    assert found.chances[0] + home_net - away_net + found.called == pytest.approx(found.chances[-1])
    assert len(found.chances) == len(steps) + 1
    return found


@pytest.mark.parametrize("key", [key for key in GAME_KEYS if game_named(key).evaluator])
def test_luck_and_choices_add_up_to_the_result_in_every_game(key):
    timeline, shares = played_game(key, 3), []
    found = reviewed(timeline, shares.append)
    assert found.chances[-1] == (timeline.prompt.winner is HOME)
    assert all(0 <= chance <= 1 for chance in found.chances)
    assert shares == sorted(shares) and shares[-1] == 1
    for side, account in enumerate(found.accounts):
        assert account.cost == pytest.approx(sum(s.cost for s in found.mistakes if s.side == side))


def test_perfect_play_costs_nothing_and_tossing_a_coin_does():
    assert not reviewed(played_game("wab-basic", 2, Level.EXPERT, SENDING)).mistakes
    timeline = played_game("wab-basic", 2, Level.ROOKIE, SENDING)
    found = reviewed(timeline)
    worst = found.mistakes[0]
    assert timeline.steps[worst.step].answer == worst.chosen != worst.better
    assert abs(found.chances[worst.step + 1] - found.chances[worst.step]) == pytest.approx(
        worst.cost
    )


def test_a_walk_off_home_run_is_a_turning_point_and_the_batters_luck():
    setup = WhatAboutSetup(options=WhatAboutOptions(innings=1))
    timeline = Timeline(game_named("wab-basic"), setup)
    for step in ["contact", "1-2"] * 5 + ["contact", "5-6"]:
        timeline.play(step)
    found = reviewed(timeline)
    last = found.turning_points[-1]
    assert (last.step, last.after, last.before) == (11, 1, found.chances[10])
    assert last.words == "Batter 3 hits a home run. Blues win!"
    assert found.accounts[HOME].luck > 0.3 and found.accounts[AWAY].luck < 0
    assert [(tally.die, tally.side, tally.rolls) for tally in found.dice] == [
        ("green", AWAY, 3),
        ("green", HOME, 3),
        ("white", AWAY, 6),
        ("white", HOME, 6),
    ]


def test_a_turning_point_owns_up_to_a_costly_choice_within_it():
    game = game_named("commons")
    setup = replace(game.exhibition(), options=CommonsOptions(innings=1))
    found = reviewed(play(Timeline(game, setup), "walk"))
    assert found.accounts[HOME].cost > 0.1
    assert "Their own choices cost Blues" in found.turning_points[0].aside


def test_conceding_costs_whatever_chance_was_left():
    timeline = Timeline(game_named("wab-basic"), SENDING)
    assert reviewed(timeline).turning_points == ()
    timeline.play("concede:home")
    assert reviewed(timeline).accounts[HOME].cost == pytest.approx(0.500923, abs=1e-6)


def test_a_called_tie_is_half_a_win_and_nobodys_doing():
    timeline = Timeline(game_named("wab-basic"), SENDING)
    for step in ["strike"] * 18 + ["call-game"]:
        timeline.play(step)
    found = reviewed(timeline)
    assert (found.chances[-1], found.called) == (0.5, 0.5 - found.chances[-2])


class Shot(Struct, frozen=True):
    situation: Situation


class OneFlick:
    """A game, and its odds, in which the home side wins with one flick."""

    exact = False

    def prompt(self, state):
        return End(HOME) if state.situation.over else Flick(HOME, "shot", ())

    def home_win(self, state):
        return 0.25


def test_a_flick_is_neither_luck_nor_choice():
    game, states = OneFlick(), [Shot(Situation(1)), Shot(Situation(1, over=True))]
    found = review(game, game, [Step("0.3,0.4", (GameOver(HOME),), "flick")], states, "AB")
    home = found.accounts[HOME]
    assert (home.touch, home.luck, home.cost, found.dice) == (0.75, 0, 0, ())


def test_turning_points_prefer_a_hit_to_an_out_that_moved_the_odds_more():
    setup = WhatAboutSetup(options=WhatAboutOptions(innings=1))
    steps = "contact 4-5 " * 3 + "contact 1-2 " * 3 + "contact 4-5 " * 2 + "contact 1-2 " * 3
    found = reviewed(play(Timeline(game_named("wab-basic"), setup), steps))
    told = {point.step: abs(point.swing) for point in found.turning_points}
    second_out = abs(found.chances[10] - found.chances[8])
    assert 9 not in told and second_out > told[1]  # the first single


def test_luck_is_explained_in_a_sentence():
    found = reviewed(played_game("wab-basic", 2, Level.EXPERT, SENDING))
    assert found.luck_in_words(["Owls", "Owls"]) == (
        "Owls began with a chance of 50% to win; the luck of the dice added 50%."
    )
