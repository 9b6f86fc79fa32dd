from collections import Counter

import pytest

from benchmarks.round_trip import STYLES, round_trip

ROWS = 500


@pytest.mark.parametrize("style", STYLES)
def test_no_row_comes_back_with_the_wrong_man_season_or_hand(tmp_path, style):
    results = round_trip(STYLES[style], ROWS, seed=22, folder=tmp_path)
    assert [line.cells for outcome, line in results if outcome in ("wrong", "skipped")] == []
    assert Counter(outcome for outcome, _ in results)["asked"] < 0.15 * ROWS
