"""What must hold of every game. A game joins by being registered."""

import json
from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.core.events import GameOver, Step
from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.prompts import Choice, End, Roll
from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.errors import IllegalStep
from engine.games import GAME_KEYS, game_named
from engine.record import from_record, record_of
from engine.scoring.commentary import describe
from engine.scoring.lines import BattingLine, PitchingLine
from engine.scoring.scorebook import Scorebook
from tests.support import played_game, take_turn

pytestmark = pytest.mark.parametrize("key", GAME_KEYS)
either_rules = pytest.mark.parametrize("house", [0, 1], ids=["published", "house rules"])


def with_house_rules(setup, rng):
    """Each house rule that the game lists, at a random setting, if the teams are legal under it."""
    for name in ("options", "away", "home"):
        for rule in getattr(setup, name).house_rules:
            part = replace(getattr(setup, name), **{rule.key: rng.choice(rule.choices)})
            with suppress(ValueError):
                setup = replace(setup, **{name: part})
    return setup


@cache
def games(key):
    """The even seeds are the published game, and the odd ones are under house rules."""
    published = game_named(key).exhibition()
    setups = (with_house_rules(published, Random(n)) if n % 2 else published for n in range(8))
    return [played_game(key, seed, setup=setup) for seed, setup in enumerate(setups)]


def test_the_visitors_bat_first(key):
    game = game_named(key)
    now = Timeline(game, game.exhibition()).state.situation
    assert (now.inning, now.batting, now.outs, now.runs) == (1, AWAY, 0, (0, 0))


def test_a_game_ends_once_and_with_the_leader_winning(key):
    for timeline in games(key):
        endings = [e for step in timeline.steps for e in step.events if isinstance(e, GameOver)]
        now = timeline.state.situation
        assert endings == [GameOver(now.leader)]
        assert now.leader is not None or now.ties
        assert now.inning >= 9 or 0 < now.mercy <= abs(now.lead(HOME))
        assert timeline.prompt == End(now.leader)
        with pytest.raises(IllegalStep, match="over"):
            timeline.play("pass")


def test_the_scorebook_agrees_with_the_rules_after_every_step(key):
    for timeline in games(key):
        book = Scorebook.of(timeline, 0)
        for step, state in zip(timeline.steps, timeline.states()[1:], strict=True):
            book.extend([step])
            now, half = state.situation, book.halves[-1]
            assert tuple(team.runs for team in book.teams) == now.runs
            if not half.over:
                assert (half.inning, half.batting, half.outs) == (now.inning, now.batting, now.outs)
                on_base = sum(runner is not None for runner in now.bases)
                assert len(half.boxes) == half.runs + half.outs + on_base


def test_batters_and_pitchers_tell_the_same_story(key):
    for timeline in games(key):
        teams = Scorebook.of(timeline).teams
        for offence, defence in (teams, reversed(teams)):
            batting = sum(offence.batting.values(), BattingLine())
            pitching = sum(defence.pitching.values(), PitchingLine())
            assert batting.runs == pitching.runs == offence.runs >= batting.rbi
            assert batting.hits == pitching.hits == offence.hits
            assert batting.plate_appearances == batting.runs + pitching.outs + offence.left_on_base


@either_rules
def test_every_listed_answer_can_be_given_and_changes_nothing_behind_it(key, house):
    timeline = games(key)[house]
    for state in timeline.states()[:-1:3]:
        before, prompt = msgspec.json.encode(state), timeline.rules.prompt(state)
        assert len(set(prompt.answers)) == len(prompt.answers)
        if isinstance(prompt, Roll):
            assert len(prompt.weights) == len(prompt.answers) and min(prompt.weights) > 0
        if isinstance(prompt, Choice):
            assert prompt.answers and (prompt.answers != ("pass",) or prompt.free)
        for answer in prompt.answers:
            assert timeline.rules.apply(state, answer) == timeline.rules.apply(state, answer)
        assert msgspec.json.encode(state) == before


@either_rules
def test_states_and_steps_can_be_stored_whole(key, house):
    timeline = games(key)[house]
    for state in timeline.states():
        stored = msgspec.json.decode(msgspec.json.encode(state), type=timeline.game.state_type)
        assert stored == state and hash(stored) == hash(state)
    steps = msgspec.json.decode(msgspec.json.encode(timeline.steps), type=list[Step])
    assert steps == timeline.steps


@pytest.mark.parametrize("share", [0.13, 0.5, 1])
def test_a_record_replays_to_the_same_position(key, share):
    for timeline in games(key)[:4]:
        part = Timeline(timeline.game, timeline.setup, timeline.seed)
        for step in timeline.steps[: int(len(timeline.steps) * share)]:
            part.play(step.answer)
        again = from_record(json.loads(json.dumps(record_of(part))))
        assert (again.state, again.setup) == (part.state, part.setup)


@either_rules
def test_going_back_never_changes_the_dice(key, house):
    timeline = played_game(key, 0, setup=games(key)[house].setup)
    undone = timeline.rewind(len(timeline.steps) // 2)
    for step in undone:
        assert (
            timeline.roll() if isinstance(timeline.prompt, Roll) else timeline.play(step.answer)
        ) == step


@either_rules
def test_a_simulated_game_is_the_game_that_the_table_would_play(key, house):
    timeline = games(key)[2 + house]
    game, rules = timeline.game, timeline.rules
    manager = game.managers[Level.ROOKIE](rules, Random(timeline.seed))
    answers = [answer for answer, _, _ in play_out(game, rules, [manager] * 2, timeline.seed)]
    assert answers == [step.answer for step in timeline.steps]


@either_rules
def test_every_event_can_be_put_in_words(key, house):
    for step in games(key)[2 + house].steps:
        for event in step.events:
            assert describe(event, ["Reds", "Blues"]).headline
            assert getattr(event, "reason", "none needed")


def test_nonsense_is_refused_and_changes_nothing(key):
    game = game_named(key)
    timeline = Timeline(game, game.exhibition(), 1)
    manager = game.managers[Level.REGULAR](timeline.rules, Random(1))
    for taken in range(40):
        with pytest.raises(IllegalStep):
            timeline.play("nonsense")
        assert len(timeline.steps) == taken
        take_turn(timeline, manager)


def test_a_side_may_concede_and_a_full_inning_may_be_called(key):
    timeline = played_game(key, 4)
    timeline.rewind(len(timeline.steps) // 2)
    timeline.play("concede:away")
    assert timeline.prompt == End(HOME)
    with pytest.raises(IllegalStep):
        timeline.play("call-game")
    timeline.rewind(timeline.last_full_inning())
    timeline.play("call-game")
    assert timeline.prompt == End(timeline.state.situation.leader)
    away, home = Scorebook.of(timeline).teams
    assert len(away.line) == len(home.line) == timeline.state.situation.inning - 1
