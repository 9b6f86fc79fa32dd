import json

import pytest

from tests.support import RECORDS

THREE_UP = ["strike"] * 9
SEND_OR_HOLD = [*THREE_UP, "contact", "4-6", "contact", "4-5"]


@pytest.fixture
def record(tmp_path):
    def write(steps, name="game.json", **more):
        options = {"innings": 1, "send_runner": True}
        document = {"format": 1, "game": "wab-basic", "options": options, **more, "steps": steps}
        (tmp_path / name).write_text(json.dumps(document))
        return tmp_path / name

    return write


def test_one_line_a_record(sandlot, record):
    paths = record(THREE_UP, "tied.json", options={"innings": 1}), record(SEND_OR_HOLD)
    status, out, _ = sandlot("odds", *paths, RECORDS / "wab-walk-off-homer.json", "--json")
    tied, choice, over = map(json.loads, out.splitlines())
    assert status == 0 and tied["exact"] is True and tied["calls"] == {}
    assert tied["home_win"] == pytest.approx(0.638835, abs=1e-6)
    assert set(choice["calls"]) == {"send", "hold"}
    assert choice["home_win"] == pytest.approx(max(choice["calls"].values()))
    assert (over["home_win"], over["calls"]) == (1, {})


def test_in_words(sandlot, record):
    _, out, _ = sandlot("odds", record(SEND_OR_HOLD))
    assert "Bottom of the 1st, 0 out" in out and "(exact)" in out
    assert "Batter 1 wins the game on 3 of the die's 6 faces" in out


def test_a_game_still_being_played_is_never_called_certain(sandlot, record):
    _, out, _ = sandlot("odds", record(["contact", "5-6"] * 15))
    assert "Visitors >99.9%, Home <0.1%" in out


def test_a_conceded_game_is_lost(sandlot, record):
    _, out, _ = sandlot("odds", record([*SEND_OR_HOLD, "concede:home"]), "--json")
    assert json.loads(out)["home_win"] == 0


def test_a_bad_record_leaves_no_output(sandlot, record):
    status, out, err = sandlot("odds", record([]), record(["ball", "send"], "bad.json"))
    assert (status, out) == (2, "") and "bad.json: step 2" in err
