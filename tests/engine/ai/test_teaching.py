"""The trade that a reason gives, the calls that a hint leaves out, and a person's own calls."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from engine.ai.coach import Coach
from engine.ai.own_calls import own_calls
from engine.ai.review import review
from engine.ai.trades import points
from engine.core.game import Level, no_progress
from engine.core.innings import Situation
from engine.core.prompts import PASS, Choice
from engine.core.teams import HOME, Player
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.games.what_about.state import State
from tests.support import play, played_game, take_turn

FIGURE = r"(nothing|[\d.]+(?= point))"


def coach_of(timeline):
    return Coach(timeline.rules, timeline.game.evaluator(timeline.rules, no_progress))


def exhibition(key, **options):
    setup = game_named(key).exhibition()
    setup = replace(setup, options=replace(setup.options, **options))
    if key == "wab-basic":
        setup = replace(setup, away=replace(setup.away, do_overs=2))
    return setup


def figures(pattern, reason):
    found = re.search(pattern.replace("#", FIGURE), reason)
    return found and [0 if each == "nothing" else float(each) for each in found.groups()]


def decisions(key, seed, innings=3):
    timeline = Timeline(game_named(key), exhibition(key, innings=innings), seed)
    coach = coach_of(timeline)
    manager = timeline.game.managers[Level.REGULAR](timeline.rules, Random(seed))
    while not timeline.finished:
        if isinstance(timeline.prompt, Choice):
            yield (
                timeline.state,
                {call.answer: call for call in coach.next_decision(timeline.state)},
            )
        take_turn(timeline, manager)


@pytest.mark.parametrize(
    ("share", "words"),
    [(0.01, "1 point"), (0.0346, "3.5 points"), (0.187, "19 points"), (0.0004, "nothing")],
)
def test_points_are_chances_in_100(share, words):
    assert points(share) == words


@pytest.mark.parametrize("key", ["wab-basic", "commons", "draft"])
def test_used_now_less_kept_is_what_the_call_is_worth(key):
    checked = 0
    for _, calls in decisions(key, 2, innings=9):
        none = calls.get(PASS) or calls.get("no-challenge")
        for call in calls.values():
            trade = figures(r"Used now, .* gains #.*Kept, it is worth #", call.reason)
            if call is not none and trade and trade[0]:
                worth = 100 * (call.chance - none.chance)
                assert trade[0] - trade[1] == pytest.approx(
                    worth, abs=1 if max(trade) >= 10 else 0.11
                )
                checked += 1
    assert checked >= 2


def test_sending_the_winning_run_is_worth_what_is_left_of_a_win():
    timeline = Timeline(game_named("wab-basic"), exhibition("wab-basic", send_runner=True), 1)
    now = Situation(9, 9, HOME, 2, (Player(1, "Sam"), None, Player(2, "Mia")), (3, 3))
    calls = {call.answer: call for call in coach_of(timeline).hint(State(now, phase="send"))}
    safe, out = figures(r"Safe gains #.* out loses #", calls["send"].reason)
    assert safe == round(100 * (1 - calls["hold"].chance))
    assert (safe - out) / 2 == pytest.approx(100 * calls["hold"].cost, abs=0.5)


def test_a_draft_steal_weighs_safe_against_out_by_its_odds():
    steals = [(c["steal:2"], c[PASS]) for _, c in decisions("draft", 2) if "steal:2" in c]
    assert steals
    for steal, stay in steals:
        share = int(re.search(r"(\d+) times in 100", steal.reason)[1]) / 100
        safe, out = figures(r"Safe gains #.* out loses #", steal.reason)
        worth = 100 * (steal.chance - stay.chance)
        assert share * safe - (1 - share) * out == pytest.approx(worth, abs=0.5)


def test_the_infield_in_has_nothing_to_gain_until_a_runner_is_on_third():
    _, calls = next(decisions("draft", 2))
    assert calls["infield:in"].futile and not calls[PASS].futile


def test_a_commons_runner_gains_nothing_by_a_base_that_the_next_hit_would_bring_anyway():
    steps = "3 double-card 3 hit-card no-challenge"
    timeline = play(Timeline(game_named("commons"), exhibition("commons"), 1), steps)
    keep, advance = coach_of(timeline).next_decision(timeline.state)
    assert (keep.answer, advance.answer, advance.futile) == (PASS, "advance:2", True)


def test_only_an_estimate_finds_unequal_calls_too_close():
    estimated = [call for _, calls in decisions("draft", 2) for call in calls.values() if call.cost]
    assert {call.close for call in estimated} == {True, False}
    assert all(call.close == (call.cost < 0.005) for call in estimated)
    exact = [call for _, calls in decisions("wab-basic", 2) for call in calls.values()]
    assert exact and not any(call.close and call.cost > 1e-9 for call in exact)


def test_own_calls_are_peoples_and_never_the_computers():
    played = played_game("commons", 4, Level.REGULAR, exhibition("commons", innings=4))
    timeline = Timeline(played.game, played.setup, played.seed)
    for step in played.steps:
        timeline.play(step.answer, by_computer=timeline.prompt.side is HOME)
    evaluator, names = coach_of(timeline).evaluator, timeline.setup.team_names
    found = review(timeline.rules, evaluator, timeline.steps, timeline.states(), names)
    best, worst = own_calls(timeline, found)
    assert best and worst and any(mistake.side is HOME for mistake in found.mistakes)
    assert not any(own.call.side is HOME for own in best + worst)
    assert worst[0].call.cost == max(m.cost for m in found.mistakes if m.side is not HOME)
    assert all(own.call.chosen in own.prompt.answers for own in best + worst)
