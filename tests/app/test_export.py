import json

import pytest
from msgspec.structs import replace

from benchmarks.chadwick import chadwick
from engine.games import game_named
from engine.record import record_of
from tests.engine.scoring.books import record
from tests.support import RECORDS, played_game
from tests.systems import needs_chadwick

GOOD = RECORDS / "wab-basic-1.json"


def mixer():
    setup = game_named("party").exhibition()
    setup = replace(setup, options=replace(setup.options, mixer=True, innings=1))
    return record_of(played_game("party", 1, setup=setup))


@needs_chadwick
def test_each_record_gets_an_id_that_chadwick_finds(sandlot, tmp_path):
    folder = tmp_path / "new" / "folder"
    status, out, _ = sandlot(
        "export", GOOD, GOOD, RECORDS / "commons-1.json", "--retrosheet", folder
    )
    ids = [line.split()[0] for line in out.splitlines()]
    assert (status, len(set(ids))) == (0, 3)
    assert sorted(chadwick("cwgame", folder, "-f", "0").replace('"', "").split()) == sorted(ids)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (mixer, "no fixed teams"),
        (lambda: record("ball"), "nobody has batted"),
        (lambda: record("ball 4-5"), "step 2"),
    ],
)
def test_one_refused_record_stops_the_whole_export(sandlot, tmp_path, make, cause):
    bad = tmp_path / "bad.json"
    bad.write_text(json.dumps(make()))
    status, out, error = sandlot("export", GOOD, bad, "--retrosheet", tmp_path / "out")
    assert (status, out) == (2, "")
    assert "bad.json" in error
    assert cause in error
    assert not (tmp_path / "out").exists()
