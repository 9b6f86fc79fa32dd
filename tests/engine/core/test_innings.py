"""The rules that all the games share."""

import pytest

from engine.core.bases import EMPTY, batter_out, everyone_moves
from engine.core.events import HIT_BASES, GameOver, HalfOver, Move, Play, PlayKind
from engine.core.innings import Situation, settle
from engine.core.teams import AWAY, HOME, Player

BATTER, ANN, BO, CY = (Player(*player) for player in enumerate(("Batter", "Ann", "Bo", "Cy")))
FULL = (ANN, BO, CY)


def enter(now, kind, *moves):
    return settle(now, Play(PlayKind(kind), BATTER, Player(1, "Pitcher"), moves, "a reason"))


def hit(now, kind):
    return enter(now, kind, *everyone_moves(now.bases, HIT_BASES[kind], BATTER))


def third_out(inning, batting, runs, innings=9):
    return enter(Situation(innings, inning, batting, 2, FULL, runs), "out", batter_out(BATTER))


def test_the_third_out_changes_sides_and_clears_the_bases():
    now, events = third_out(3, AWAY, (1, 2))
    assert (now, events[1:]) == (Situation(9, 3, HOME, 0, EMPTY, (1, 2)), (HalfOver(3, AWAY),))
    assert third_out(3, HOME, (1, 2))[0] == Situation(9, 4, AWAY, 0, EMPTY, (1, 2))


@pytest.mark.parametrize("innings", [1, 6, 9])
@pytest.mark.parametrize("extra", [0, 3])
@pytest.mark.parametrize(
    ("batting", "runs", "winner"),
    [
        (AWAY, (1, 2), HOME),
        (AWAY, (2, 2), None),
        (AWAY, (3, 2), None),
        (HOME, (2, 2), None),
        (HOME, (3, 2), AWAY),
    ],
)
def test_who_has_won_as_a_last_or_extra_half_ends(innings, extra, batting, runs, winner):
    now, events = third_out(innings + extra, batting, runs, innings)
    assert now.over == (winner is not None)
    assert events[2:] == (() if winner is None else (GameOver(winner),))


def test_nothing_ends_the_game_before_the_last_inning():
    assert not third_out(8, HOME, (20, 0))[0].over
    now, _ = hit(Situation(9, 8, HOME, 0, FULL), "triple")
    assert (now.runs, now.over) == ((0, 3), False)


def test_the_visitors_bat_on_after_going_ahead_and_the_home_side_after_tying():
    assert hit(Situation(9, 10, AWAY, 0, FULL), "double")[0].runs == (2, 0)
    now, _ = hit(Situation(9, 9, HOME, 0, FULL, (2, 0)), "double")
    assert (now.runs, now.over) == ((2, 2), False)


@pytest.mark.parametrize(
    ("behind", "rolled", "runs", "credited", "left"),
    [
        (0, "double", 1, "single", (BATTER, ANN, BO)),
        (0, "triple", 1, "single", (BATTER, ANN, BO)),
        (1, "triple", 2, "double", (None, BATTER, ANN)),
        (2, "triple", 3, "triple", (None, None, BATTER)),
        (0, "home-run", 4, "home-run", EMPTY),
    ],
)
def test_a_game_ending_hit_is_worth_what_the_winning_run_needed(
    behind, rolled, runs, credited, left
):
    now, (play, ending) = hit(Situation(9, 9, HOME, 1, FULL, (behind, 0)), rolled)
    assert (now.runs, play.kind, now.bases) == ((behind, runs), credited, left)
    assert (now.over, ending) == (True, GameOver(HOME))


def test_a_game_ending_hit_is_never_worth_more_than_itself():
    now = Situation(9, 9, HOME, 0, (ANN, None, None))
    _, (play, _) = enter(now, "single", Move(ANN, 1, 4), Move(BATTER, 0, 1))
    assert play.kind == "single"


@pytest.mark.parametrize(
    ("kind", "moves", "runs"),
    [
        ("out", (batter_out(BATTER),), 0),
        ("fielders-choice", (Move(ANN, 1, 2, True), Move(BATTER, 0, 1)), 0),
        ("single", (Move(ANN, 1, 3, True), Move(BATTER, 0, 1)), 1),
    ],
)
def test_a_run_counts_on_a_third_out_only_if_that_was_a_try_for_an_extra_base(kind, moves, runs):
    now, (play, _) = enter(Situation(9, 1, AWAY, 2, (ANN, None, CY)), kind, Move(CY, 3, 4), *moves)
    assert now.runs == (runs, 0)
    assert sum(move.scores for move in play.moves) == runs


def test_a_voided_run_does_not_win_the_game():
    now = Situation(9, 9, HOME, 2, (None, None, CY))
    now, _ = enter(now, "out", Move(CY, 3, 4), batter_out(BATTER))
    assert (now.inning, now.runs, now.over) == (10, (0, 0), False)
