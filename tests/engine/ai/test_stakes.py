from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.stakes import tally
from engine.ai.stakes import Prize, Stakes, StakesGauge, plain_play, turning_points
from engine.ai.usual_odds import usual_home_win
from engine.core.events import HIT_BASES, Play, PlayKind
from engine.core.game import Level
from engine.core.innings import Situation
from engine.core.playout import play_out
from engine.core.prompts import Roll
from engine.core.teams import HOME, Player
from engine.games import GAME_KEYS, game_named

RUNNERS = tuple(Player(number, "Runner") for number in (1, 2, 3))
LAST_CHANCE = Situation(9, 9, HOME, 2, RUNNERS, (3, 2))
KINDS = (PlayKind.SINGLE, PlayKind.DOUBLE, PlayKind.HOME_RUN, PlayKind.OUT)


def steps_of(key, seed):
    game = game_named(key)
    rules = game.rules(game.exhibition())
    state, managers = rules.start(), [game.managers[Level.ROOKIE](rules, Random(seed))] * 2
    for _, after, events in play_out(game, rules, managers, seed):
        yield rules, state, events
        state = after


@pytest.mark.parametrize(
    ("now", "changes", "stakes"),
    [
        (Situation(9), {}, Stakes.CALM),
        (LAST_CHANCE, {}, Stakes.TENSE),  # the first pitch cannot settle the at-bat
        (LAST_CHANCE, {"balls": 3, "strikes": 2}, Stakes.HUGE),
        (LAST_CHANCE, {"phase": "swing"}, Stakes.HUGE),
        (replace(LAST_CHANCE, runs=(9, 2)), {"phase": "swing"}, Stakes.CALM),
        (Situation(1, 1, HOME, 0, RUNNERS), {}, Stakes.TENSE),  # all but won, and a single does it
        (replace(LAST_CHANCE, over=True), {}, Stakes.CALM),
    ],
)
@pytest.mark.parametrize("solved", [False, True])
def test_known_positions(now, changes, stakes, solved):
    game = game_named("wab-basic")
    rules = game.rules(game.exhibition())
    gauge = StakesGauge(rules, game.evaluator(rules, lambda _: None) if solved else None)
    assert gauge.stakes(replace(rules.start(), situation=now, **changes)) is stakes


@pytest.mark.parametrize(
    ("key", "solved"), [("wab-basic", True), ("wab-basic", False), ("commons", False)]
)
def test_calm_tense_and_huge_come_as_often_as_they_should(key, solved):
    counts = tally(key, 60, solved)
    assert counts["CALM"] > 0.7 * counts["rolls"]
    assert counts["rout CALM"] == counts["rout"] > 0
    assert 0.15 < counts["tense at-bats"] / counts["at-bats"] < 0.25
    assert 2 <= counts["HUGE"] / 60 <= 8


@pytest.mark.parametrize("key", [key for key in GAME_KEYS if key != "shuffle"])
def test_a_huge_roll_can_always_make_a_play(key):
    huge = 0
    for seed in range(4):
        for rules, state, _ in steps_of(key, seed):
            prompt = rules.prompt(state)
            if isinstance(prompt, Roll) and StakesGauge(rules).stakes(state) is Stakes.HUGE:
                huge += 1
                events = [e for answer in prompt.answers for e in rules.apply(state, answer)[1]]
                assert any(isinstance(event, Play) for event in events)
    assert huge


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_hit_brings_in_at_least_the_runs_that_were_promised(key):
    for seed in range(1 if key == "shuffle" else 10):
        for _, state, events in steps_of(key, seed):
            now = state.situation
            play = next((event for event in events if isinstance(event, Play)), None)
            if play and play.kind in HIT_BASES and not now.last_inning:
                assert play.runs >= plain_play(play.kind, now.bases, game_named(key).hit_moves).runs


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        (LAST_CHANCE, [("single", Prize.TIES), ("double", Prize.WINS)]),
        (replace(LAST_CHANCE, inning=5), [("single", Prize.TIES), ("double", Prize.LEADS)]),
        (replace(LAST_CHANCE, runs=(5, 2)), [("home-run", Prize.WINS), ("out", Prize.ENDS_GAME)]),
        (replace(LAST_CHANCE, runs=(2, 2)), [("single", Prize.WINS), ("out", Prize.ENDS_THREAT)]),
        (Situation(9, runs=(1, 0)), [("home-run", Prize.SCORES)]),
    ],
)
def test_turning_points(now, expected):
    points = turning_points(now, [plain_play(kind, now.bases) for kind in KINDS])
    assert [(point.play.kind, point.prize) for point in points] == expected


def test_the_usual_odds_are_even_at_first_and_follow_the_score():
    assert usual_home_win(Situation(9)) == pytest.approx(0.5)
    chances = [usual_home_win(Situation(9, 7, runs=(3, home))) for home in range(8)]
    assert chances == sorted(set(chances)) and chances[0] < 0.15 and chances[-1] > 0.9
    assert usual_home_win(replace(LAST_CHANCE, over=True)) == 0
