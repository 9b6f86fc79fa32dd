from random import Random

import pytest

from engine.ai.dice_tally import FaceTally, tally_dice
from engine.core.prompts import Roll
from engine.core.teams import AWAY, HOME

GREEN = Roll(HOME, "pitch", ("ball", "strike", "contact"), "green", (3, 1, 2))
PAIR = Roll(AWAY, "swing", ("1-1", "1-2", "2-1", "2-2"), "white", (1, 1, 1, 1))


def test_each_face_is_set_against_its_weight_and_a_pair_counts_as_two_dice():
    green, white = tally_dice([(GREEN, "ball")] * 12 + [(PAIR, "1-2"), (PAIR, "2-2")])
    assert (green.die, green.side, green.rolls) == ("green", HOME, 12)
    assert green.faces == (
        FaceTally("ball", 12, 6),
        FaceTally("strike", 0, 2),
        FaceTally("contact", 0, 4),
    )
    assert white.faces == (FaceTally("1", 1, 2), FaceTally("2", 3, 2))
    assert white.verdict.startswith("Too few")


def test_a_loaded_die_is_called_out():
    (tally,) = tally_dice([(GREEN, "strike")] * 30)
    assert tally.verdict.startswith("Very unusual")


def test_fair_dice_are_called_streaky_about_one_time_in_ten():
    rng = Random(1)
    games = [rng.choices(GREEN.answers, GREEN.weights, k=120) for _ in range(200)]
    shares = [tally_dice((GREEN, face) for face in game)[0].fair_share for game in games]
    assert sum(share < 0.1 for share in shares) / len(shares) == pytest.approx(0.1, abs=0.05)
