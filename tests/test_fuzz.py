import json

import pytest

from benchmarks.fuzz import SAMPLES, fuzz
from engine.errors import SandlotError
from engine.record import from_record


@pytest.mark.parametrize(
    ("kind", "files"),
    [("record", 300), ("set-up", 300), ("csv", 40), ("xlsx", 12), ("shoebox", 60)],
)
def test_a_spoilt_file_is_read_or_plainly_refused(kind, files):
    found = fuzz(kind, range(files))
    assert list(found.faults.values()) == []
    assert found.read and found.refused


@pytest.mark.parametrize(
    "figure",
    [{"price": 10**400}, {"steal_rate": float("inf")}, {"real": {"average": float("nan")}}],
    ids=lambda figure: next(iter(figure)),
)
def test_a_card_that_could_not_be_saved_or_shown_is_refused(figure):
    record = json.loads((SAMPLES / "format-1/records/draft-mid-game.json").read_bytes())
    record["away"]["lineup"][0] |= figure
    with pytest.raises(SandlotError, match=r"away\.lineup\[0\]"):
        from_record(record)
