import pytest

from benchmarks.kills import TRIALS, kill


@pytest.mark.parametrize("during", TRIALS)
def test_a_kill_loses_and_doubles_nothing(during):
    assert kill(during, 2).total() == 2  # each is checked as it is made
