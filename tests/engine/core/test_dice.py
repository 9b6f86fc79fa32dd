from collections import Counter

import pytest

from engine.core.dice import Dice
from engine.core.prompts import Roll
from engine.core.teams import AWAY, HOME

D6 = Roll(AWAY, "swing", tuple("123456"), "d6", (1,) * 6)


def rolls(dice, prompt=D6, count=300):
    return [dice.roll(prompt, number) for number in range(count)]


def test_a_seed_gives_the_same_dice_for_ever():
    assert "".join(rolls(Dice(0), count=8)) == "65324352"
    assert rolls(Dice(1)) != rolls(Dice(2))


def test_a_roll_depends_on_its_number_and_not_on_who_asks_or_when():
    dice = Dice(7)
    backwards = [dice.roll(D6, number) for number in reversed(range(300))]
    other_side = Roll(HOME, "pitch", D6.answers, "d6", D6.weights)
    assert backwards[::-1] == rolls(Dice(7)) == rolls(Dice(7), other_side)


def test_faces_fall_as_often_as_their_weights():
    loaded = Roll(AWAY, "pitch", ("ball", "strike", "contact"), "green", (3, 1, 2))
    fallen = Counter(rolls(Dice(3), loaded, 12_000))
    assert fallen == pytest.approx({"ball": 6000, "strike": 2000, "contact": 4000}, abs=170)
