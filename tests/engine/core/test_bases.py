from itertools import product

import pytest

from engine.core.bases import after, everyone_moves, occupied, pushed, runners
from engine.core.teams import Player

BATTER, ANN, BO, CY = (Player(*player) for player in enumerate(("Batter", "Ann", "Bo", "Cy")))
ALL_BASES = list(product((None, ANN), (None, BO), (None, CY)))


def test_runners_are_listed_from_the_lead():
    assert runners((ANN, None, CY)) == [(3, CY), (1, ANN)]
    assert [occupied(bases) for bases in ALL_BASES] == [0, 4, 2, 6, 1, 5, 3, 7]


def test_only_forced_runners_are_pushed():
    bases = (ANN, None, CY)
    assert after(bases, pushed(bases, BATTER)) == (BATTER, ANN, CY)
    assert [move.runner for move in pushed(bases, BATTER)] == [ANN, BATTER]
    assert pushed(bases, BATTER, why_held="not forced")[0].why == "not forced"


@pytest.mark.parametrize("hit", [1, 2, 3, 4])
def test_nobody_is_lost_passed_or_sent_back(hit):
    for bases in ALL_BASES:
        for moves in (pushed(bases, BATTER, hit), everyone_moves(bases, hit, BATTER)):
            scorers = [move.runner for move in moves if move.scores]
            standing = [runner for _, runner in runners(after(bases, moves))]
            assert scorers + standing == [*(runner for _, runner in runners(bases)), BATTER]
            assert all(move.start < move.end <= 4 for move in moves)
            assert moves[-1].end == hit
