from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.games.commons.cards import Column
from engine.games.commons.charts import (
    ALL_ROLLS,
    fences_chart,
    pitch_chart,
    steal_chart,
    swing_chart,
)
from tests.engine.games.commons.plain_cards import BATTER, PITCHER

thresholds = st.none() | st.sampled_from(["1111", "6666"]) | st.sampled_from(ALL_ROLLS)


def reaches(roll, threshold):
    return threshold is not None and int(roll) >= int(threshold)


def check(chart, result_of):
    """The chart against the rulebook's words, for every roll and every way to begin one."""
    endings = {}
    for roll in ALL_ROLLS:
        result = result_of(roll)
        for length in range(5):
            endings.setdefault(roll[:length], []).append(result)
    for faces, results in endings.items():
        band, counts = chart.settled(faces), Counter(results)
        assert (band and band.outcome) == (results[0] if len(counts) == 1 else None)
        if len(faces) < 3:
            shares = {result: count / len(results) for result, count in counts.items()}
            assert chart.chances(faces) == pytest.approx(shares)


def test_rolls_run_from_1111_to_6666_in_order():
    assert (len(set(ALL_ROLLS)), ALL_ROLLS[0], ALL_ROLLS[-1]) == (1296, "1111", "6666")
    assert list(ALL_ROLLS) == sorted(ALL_ROLLS, key=int)


@given(thresholds, thresholds, thresholds, thresholds)
def test_a_batter_gets_the_highest_hit_that_he_reaches(single, double, triple, homer):
    card = replace(BATTER, single=single, double=double, triple=triple, homer=homer)
    best_first = {"home-run": homer, "triple": triple, "double": double, "single": single}

    def swing(roll):
        return next((hit for hit, least in best_first.items() if reaches(roll, least)), "out")

    check(swing_chart(card), swing)
    check(
        fences_chart(card), lambda roll: "out" if swing(roll) in ("out", "single") else "home-run"
    )


@given(thresholds, thresholds, thresholds)
def test_a_pitchers_thresholds_are_strictly_above_and_below(out, hit, walk):
    def pitch(roll):
        if out and int(roll) > int(out):
            return "out"
        if hit and int(roll) > int(hit):
            return "single"
        return "walk" if walk and int(roll) < int(walk) else "pitch"

    card = replace(PITCHER, walk=walk, vs_left=Column(out=out, hit=hit))
    check(pitch_chart(card, True), pitch)


@given(thresholds)
def test_a_steal_is_safe_at_or_above_the_threshold(steal):
    chart = steal_chart(replace(BATTER, steal=steal))
    check(chart, lambda roll: "safe" if reaches(roll, steal) else "out")


def test_babe_ruths_1920_in_rolls():
    ruth = replace(BATTER, single="4535", double="5522", triple="6212", homer="6254")
    rolls = {band.outcome: band.rolls for band in swing_chart(ruth).bands}
    assert rolls == {"out": 808, "single": 207, "double": 102, "triple": 26, "home-run": 153}
