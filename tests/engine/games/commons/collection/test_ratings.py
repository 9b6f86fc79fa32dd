from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.games.commons.cards import Column
from engine.games.commons.charts import ROLL_NUMBER
from engine.games.commons.collection.card_text import thresholds_text
from engine.games.commons.collection.ratings import (
    BatterStats,
    PitcherStats,
    batter_card,
    era_hundredths,
    pitcher_card,
    season_card,
    season_stats,
)
from engine.library import library


def batter(*stats):
    return batter_card(BatterStats(*stats), name="A", bats="R")


def lefty(*stats):
    return pitcher_card(PitcherStats(*stats), name="A", throws="L")


@pytest.mark.parametrize(
    ("name", "year", "rank", "thresholds"),
    [
        ("Babe Ruth", 1920, 10, "1B 4535, 2B 5522, 3B 6212, HR 6254, steal 2666"),
        ("Mickey Mantle", 1951, 7, "1B 5333, 2B 6365, 3B 6515, HR 6546, steal 3321"),
        ("Rollie Fingers", 1981, 10, "BB 1236; OUT 4213 against left, OUT 3644 against right"),
    ],
)
def test_the_sample_cards(name, year, rank, thresholds):
    card = season_card(library().find(name, year))
    assert (card.rank, thresholds_text(card), card.season) == (rank, thresholds, year)


def test_the_sample_left_hander():
    card = lefty(600, 400, 70)
    assert card.rank == 5
    assert thresholds_text(card) == "BB 1366; OUT 6541 against left, HIT 6636 against right"


def test_short_seasons_are_filled_up():
    assert ROLL_NUMBER[batter(4, 3, 0, 0, 0).single] == 1296 - 288  # 22.2 hits in 100
    assert batter(0, 0, 0, 0, 0) == batter(100, 20, 3, 0, 1)
    assert lefty(0, 9900, 0) == lefty(90, 550, 15)
    assert lefty(45, 250, 0).vs_left == lefty(90, 400, 0).vs_left


def test_limits():
    assert lefty(90, 5000, 9) == lefty(90, 1200, 9)
    assert lefty(90, 0, 0) == lefty(90, 50, 0)
    assert (lefty(90, 0, 0).walk, lefty(90, 0, 200).walk) == (None, "2411")
    assert lefty(90, 435, 0).vs_left == Column()
    assert batter(100, 0, 0, 0, 1) == batter(100, 1, 0, 0, 1)
    assert batter(500, 100, 0, 0, 0).homer is None


def test_a_cut_off_that_is_just_reached_counts():
    assert [batter(1000, 224, 0, 0, 0).rank, batter(1000, 223, 1, 0, 0).rank] == [2, 1]
    assert [lefty(270, 222, 20).rank, lefty(270, 223, 20).rank] == [10, 9]


def test_era_rounds_half_up():
    assert [era_hundredths(1, 216), era_hundredths(5, 2), era_hundredths(3, 0)] == [13, 6750, 0]


@given(st.integers(1, 1200))
def test_the_square_root_agrees_with_long_decimals(era):
    card = lefty(300, era, 30)
    for column, k in ((card.vs_left, "0.92"), (card.vs_right, "1.08")):
        m = (Decimal(max(era, 50)) / 400 * Decimal(k)).sqrt()
        share = 1 - m if m < 1 else (m - 1) * 26 / 74
        rolls = int((1296 * share).quantize(1, ROUND_HALF_UP))
        assert ROLL_NUMBER[(column.out if m < 1 else column.hit) or "6666"] == 1295 - rolls


def test_no_season_has_figures_that_a_card_cannot_hold():
    seasons = library()
    columns = [seasons.column(f"batting.{name}") for name in BatterStats.__struct_fields__]
    rows = {line: row for row, line in enumerate(zip(*columns, strict=True))}
    pitching = [seasons.column(f"pitching.{name}") for name in ("outs", "earned_runs", "walks")]
    # A card can only go wrong by having more hits than chances.
    assert all(max(h, d + t + hr) <= ab for ab, h, d, t, hr, _ in rows)
    assert all(min(line) >= 0 or max(line) < 0 for line in zip(*pitching, strict=True))
    for row in range(0, len(seasons), 40):
        assert 1 <= season_card(seasons.at(row)).rank <= 10
    homer_without_a_hit = seasons.find("tayloci99", 1912)
    assert season_stats(homer_without_a_hit, "batter").hits == 0
    assert season_card(homer_without_a_hit, "batter").homer
