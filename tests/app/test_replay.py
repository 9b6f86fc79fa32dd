import json

import pytest

from tests.support import CASES, RECORDS

EXPECTED = [json.loads(line) for line in (RECORDS / "expected.jsonl").read_text().splitlines()]


def write(path, steps):
    path.write_text(json.dumps({"format": 1, "game": "wab-basic", "steps": steps.split()}))
    return path


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["record"])
def test_each_sample_record_replays_to_its_expected_result(sandlot, expected):
    status, out, err = sandlot("replay", RECORDS / expected["record"], "--json")
    found = json.loads(out)
    for side, other in (("away", "home"), ("home", "away")):
        assert sum(man["runs"] for man in found[side].pop("pitching")) == found[other]["runs"]
    assert (status, found, err) == (0, expected, "")


def test_each_side_lists_its_pitchers_in_order(sandlot):
    _, out, _ = sandlot("replay", CASES / "scoring" / "loss-after-a-force.json", "--json")
    assert json.loads(out)["home"]["pitching"] == [
        {"name": "Garland Braxton", "outs": 0, "runs": 1, "earned_runs": 1, "decision": "L"},
        {"name": "Rube Benton", "outs": 3, "runs": 0, "earned_runs": 0, "decision": ""},
    ]


def test_every_sample_has_an_expected_result():
    assert {case["record"] for case in EXPECTED} == {path.name for path in RECORDS.glob("*.json")}


def test_a_half_appears_with_its_first_step_and_each_record_has_a_line(sandlot, tmp_path):
    half = "contact 1-2 " * 3
    paths = [write(tmp_path / f"{n}.json", s) for n, s in enumerate(("", half, half + "ball"))]
    results = map(json.loads, sandlot("replay", *paths, "--json")[1].splitlines())
    lines = [(result["away"]["line"], result["home"]["line"]) for result in results]
    assert lines == [([], []), ([0], []), ([0], [0])]


def test_the_box_score_is_for_people(sandlot):
    status, out, _ = sandlot("replay", RECORDS / "wab-basic-1.json")
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert [*"123456789RHE"] in rows
    assert [*"611000120", "11", "12", "0"] in [row[-12:] for row in rows]


def test_one_bad_record_gives_one_message_and_no_output(sandlot, tmp_path):
    bad = write(tmp_path / "bad.json", "ball strike 4-5")
    status, out, err = sandlot("replay", RECORDS / "wab-basic-1.json", bad, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"{bad}: step 3:" in err


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_what_cannot_be_read_is_named(sandlot, tmp_path, name):
    status, out, err = sandlot("replay", tmp_path / name)
    assert (status, out) == (2, "")
    assert f"{tmp_path / name}: cannot be read" in err
