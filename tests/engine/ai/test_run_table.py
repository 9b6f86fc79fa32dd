import pytest

from engine.ai.run_table import RunTable, RunTableEvaluator, ordinary_plays, run_chances
from engine.core.events import PlayKind
from engine.core.innings import Situation
from engine.core.teams import HOME, Options
from engine.games import game_named
from engine.games.what_about.setup import GreenDie, WhatAboutOptions, WhatAboutSetup
from engine.games.what_about.solver import Solution
from tests.support import played_game

WHITE_DICE = {
    PlayKind.OUT: 26,
    PlayKind.SINGLE: 4,
    PlayKind.DOUBLE: 3,
    PlayKind.HOME_RUN: 2,
    PlayKind.TRIPLE: 1,
}


def table(away, home, innings=9):
    return RunTable(
        Options(innings=innings), [run_chances(ordinary_plays(plays)) for plays in (away, home)]
    )


def test_home_runs_and_outs_alone_give_the_negative_binomial():
    chances = run_chances(ordinary_plays({PlayKind.OUT: 1, PlayKind.HOME_RUN: 1}))
    assert chances[0, :3] == pytest.approx([1 / 8, 3 / 16, 6 / 32])
    assert chances.sum(axis=1) == pytest.approx(1)


def test_a_walk_scores_only_with_the_bases_full():
    chances = run_chances(ordinary_plays({PlayKind.OUT: 1, PlayKind.WALK: 1}))
    assert chances[16:, 0] == pytest.approx([1 - 0.5 ** (4 - b.bit_count()) for b in range(8)])


def test_it_agrees_with_the_exact_solution_of_a_game_that_it_describes_whole():
    setup = WhatAboutSetup(options=WhatAboutOptions(innings=3, green_die=GreenDie(contact=6)))
    rules = game_named("wab-basic").rules(setup)
    estimate = RunTableEvaluator(
        rules, table(WHITE_DICE, WHITE_DICE, 3), lambda s: s.phase == "pitch", lambda s, a: a
    )
    exact = Solution(rules)
    for seed in range(4):
        for state in played_game("wab-basic", seed, setup=setup).states():
            assert estimate.home_win(state) == pytest.approx(exact.home_win(state), abs=1e-9)


def test_the_stronger_side_is_as_strong_at_home_as_away():
    strong = WHITE_DICE | {PlayKind.WALK: 5}
    at_home = table(WHITE_DICE, strong).home_win(Situation(9))
    assert at_home > 0.6
    assert table(strong, WHITE_DICE).home_win(Situation(9)) == pytest.approx(1 - at_home)


def test_sides_that_never_score_or_never_make_an_out():
    outs, homers = {PlayKind.OUT: 1}, {PlayKind.HOME_RUN: 1}
    assert table(outs, outs).home_win(Situation(9)) == 0.5
    assert table(outs, WHITE_DICE).home_win(Situation(9)) == pytest.approx(1)
    assert table(outs, homers).home_win(Situation(9, 9, HOME, runs=(9, 0))) == pytest.approx(1)


def test_the_runs_to_come_in_a_half():
    one_out = run_chances(ordinary_plays({PlayKind.OUT: 1, PlayKind.HOME_RUN: 1}))[8]
    assert one_out @ range(len(one_out)) == pytest.approx(2)
