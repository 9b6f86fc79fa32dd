"""Whose turn it is, and how far one press may go."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.core.game import Level
from engine.core.prompts import HOUSE, PASS, Choice, End, Roll, seat_of
from engine.core.teams import HOME
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from tests.support import play


def short_game(key, seed, innings=2):
    game = game_named(key)
    setup = game.exhibition()
    return Timeline(game, replace(setup, options=replace(setup.options, innings=innings)), seed)


def tap_through(timeline, seed):
    """Each turn of a game between two people who seldom make a call."""
    match, luck = Match(timeline), Random(seed)
    regular = timeline.game.managers[Level.REGULAR](timeline.rules, luck)
    while not timeline.finished:
        yield (turn := match.turn())
        if turn.offers and luck.random() < 0.1:
            timeline.play(luck.choice(luck.choice(turn.offers)[1].answers))
        elif turn.offers and not turn.due:
            timeline.play(PASS)
        elif isinstance(turn.prompt, Roll):
            timeline.roll()
        else:
            answer = regular.choose(turn.state, turn.prompt)
            is_aim = not isinstance(turn.prompt, Choice) and answer != PASS
            (timeline.flick if is_aim else timeline.play)(answer)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_no_press_declines_another_persons_call_or_a_win(key):
    for seed in range(2 if key == "shuffle" else 25):
        timeline = short_game(key, seed)
        rules = timeline.rules
        for turn in tap_through(timeline, seed):
            for state, call in turn.offers:
                pressing = seat_of(turn.due or turn.offers[-1][1])
                assert seat_of(call) in (pressing, HOUSE) or timeline.game.routine(state, call)
                ends = {rules.prompt(rules.apply(state, answer)[0]) for answer in call.answers}
                assert turn.decisive or End(call.side) not in ends


THREE_OUTS = "3 1 " * 3
ONE_RUN = "3 double-card 3 hit-card no-challenge advance:2 3 hit-card no-challenge "


def test_a_win_that_takes_two_calls_is_decisive_too():
    """With no Challenge left against it, a Hit card and then an Advance are sure."""
    spent = "out-card challenge 3 1 " * 2 + "3 1 "
    steps = spent + "3 double-card 3 hit-card advance:2 3"
    turn = Match(play(short_game("commons", 1, innings=1), steps)).turn()
    assert turn.decisive and "hit-card" in {call.topic for _, call in turn.offers}


@pytest.mark.parametrize(("innings", "decisive"), [(1, True), (2, False)])
def test_a_go_ahead_run_is_decisive_only_in_the_last_inning(innings, decisive):
    turn = Match(play(short_game("commons", 1, innings), ONE_RUN)).turn()
    assert turn.held and turn.decisive is decisive


def test_a_person_who_waives_is_still_asked_when_the_game_hangs_on_it():
    match = Match(play(short_game("commons", 1, 1), THREE_OUTS + ONE_RUN))
    match.waive(HOME)
    assert match.turn().decisive
