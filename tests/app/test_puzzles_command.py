import json

import pytest

from engine.games import COURSE_KEYS


@pytest.mark.parametrize("game", COURSE_KEYS)
def test_each_answer_and_margin_is_what_odds_gives_for_the_record(sandlot, tmp_path, game):
    command = "puzzles", game, "--count", 8, "--seed", 2, "--records", tmp_path / "out", "--json"
    status, out, _ = sandlot(*command)
    lines = list(map(json.loads, out.splitlines()))
    assert status == 0 and len(lines) == 8 and sandlot(*command)[1] == out
    for line in lines:
        odds = json.loads(sandlot("odds", tmp_path / "out" / line["record"], "--json")[1])
        calls = {a: p if line["side"] == "home" else 1 - p for a, p in odds["calls"].items()}
        best = calls.pop(line["best"])
        assert best - max(calls.values()) == pytest.approx(line["margin"], abs=1e-4)
        assert line["margin"] >= 0.02 and odds["exact"] == (game != "commons")


@pytest.mark.parametrize(
    ("game", "count", "words"),
    [("party", 1, "Party Ball (party) has no puzzles"), ("commons", 0, "--count")],
)
def test_bad_input_is_refused_and_writes_nothing(sandlot, tmp_path, game, count, words):
    status, out, error = sandlot("puzzles", game, "--count", count, "--records", tmp_path / "out")
    assert (status, out) == (2, "") and words in error
    assert not (tmp_path / "out").exists()
