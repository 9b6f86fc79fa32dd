from itertools import product
from random import Random

import pytest

from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.prompts import PASS
from engine.core.teams import AWAY, HOME
from engine.games import game_named
from engine.games.commons.state import Hand
from engine.record import read_record
from tests.engine.games.commons.plain_cards import OUT, PITCH, SINGLE, deck, moved_to, new_game
from tests.support import RECORDS, play

COMMONS = game_named("commons")
BASES = ["", "1", "2", "3", "12", "13", "23", "123"]
GAME = new_game()


def call(game, level=Level.REGULAR, seed=0):
    return COMMONS.managers[level](game.rules, Random(seed)).choose(game.state, game.prompt)


@pytest.mark.parametrize("innings", [9, 5, 1])
def test_regular_plays_its_gods_as_the_rulebook_defines(innings):
    game, no_supers = new_game(innings), {"hand": Hand(double=False, two_outs=False)}
    for inning, on, outs in product(range(1, innings + 3), BASES, range(3)):
        now = {"on": on, "inning": inning, "outs": outs}
        plain = len(on) >= 2 or inning >= innings - 1
        late = inning >= innings - 2
        out, hit = ("out-card", "hit-card") if plain else (PASS, PASS)
        assert call(moved_to(game, defence=no_supers, **now)) == out
        assert call(moved_to(game, offence=no_supers, phase="hit-card", **now)) == hit
        assert call(moved_to(game, **now)) == ("two-outs-card" if late and on and outs < 2 else out)
        double = late and len(on) >= 2
        assert call(moved_to(game, phase="hit-card", **now)) == ("double-card" if double else hit)


def test_regular_does_not_spend_a_super_god_for_want_of_a_plain_one():
    assert call(moved_to(GAME, "12", defence={"hand": Hand(out=0)})) == PASS
    assert call(moved_to(GAME, "12", offence={"hand": Hand(hit=0)}, phase="hit-card")) == PASS


@pytest.mark.parametrize("steps", ["out-card", PITCH + "hit-card"])
def test_regular_always_challenges(steps):
    assert call(play(new_game(), steps)) == "challenge"


def test_regular_advances_only_to_score():
    game = play(moved_to(GAME, "12"), SINGLE)
    assert call(game) == "advance:3"
    assert call(play(game, "advance:3")) == PASS


@pytest.mark.parametrize("phase", ["skip", "walk", "steal", "pinch", "approach"])
def test_regular_makes_no_other_call(phase):
    assert {call(moved_to(GAME, "1", phase=phase, inning=n)) for n in range(1, 12)} == {PASS}


def test_regular_picks_the_opponents_worst_pitcher():
    home = deck("Home", pitchers={6: {"rank": 2}, 3: {"rank": 9}})
    away = deck("Away", pitchers={8: {"rank": 1}})
    assert call(play(new_game(away=away, home=home), "skip " * 10)) == "pitcher:6"


def test_regular_removes_the_opponents_best_batters():
    ranks = {30: 10, 4: 9, 17: 8, 49: 7, 2: 6}
    away = deck("Away", {place: {"rank": rank} for place, rank in ranks.items()})
    game = play(moved_to(new_game(away=away), offence={"batters": (50,)}), OUT)
    assert [game.play(call(game)).answer for _ in ranks] == [f"remove:{n}" for n in ranks]


@pytest.mark.parametrize("level", list(COMMONS.managers))
def test_no_level_walks_in_the_winning_run(level):
    for inning, outs in product((9, 10), range(3)):
        game = moved_to(GAME, "123", phase="walk", inning=inning, outs=outs, batting=HOME)
        seeds = range(200 if level is Level.ROOKIE else 1)
        assert {call(game, level, seed) for seed in seeds} == {PASS}


def test_rookie_keeps_a_pitcher_for_every_inning():
    def calls(pitcher):
        game = moved_to(GAME, phase="skip", defence={"pitcher": pitcher})
        return {call(game, Level.ROOKIE, seed) for seed in range(100)}

    assert (calls(1), calls(2)) == ({PASS, "skip"}, {PASS})


class NeverCalls:
    def choose(self, state, prompt):
        return next((a for a in (PASS, "no-challenge") if a in prompt.answers), prompt.answers[0])


def regular_win_rate(games):
    sample = read_record(RECORDS / "commons-1.json").setup.away
    rules = new_game(away=sample, home=sample).rules
    regular, wins = COMMONS.managers[Level.REGULAR](rules, Random(0)), 0
    for seed in range(games):
        side = (AWAY, HOME)[seed % 2]
        managers = (NeverCalls(), regular) if side is HOME else (regular, NeverCalls())
        *_, (_, final, _) = play_out(COMMONS, rules, managers, seed)
        wins += final.situation.leader is side
    return wins / games


def test_regular_beats_a_side_that_never_calls_about_93_times_in_100():
    assert regular_win_rate(600) == pytest.approx(0.93, abs=0.035)
