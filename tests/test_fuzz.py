import pytest

from benchmarks.fuzz import fuzz


@pytest.mark.parametrize(("kind", "files"), [("record", 450), ("csv", 40), ("xlsx", 12)])
def test_a_spoilt_file_is_read_or_plainly_refused(kind, files):
    found = fuzz(kind, range(files))
    assert list(found.faults.values()) == []
    assert found.read and found.refused
