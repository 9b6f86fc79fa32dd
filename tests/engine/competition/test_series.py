import pytest

from engine.competition.competition import Format
from engine.competition.series import Series
from engine.errors import SandlotError


def test_a_best_of_three_at_two_nil_has_no_third_game():
    series = Series(3).after(1).after(1)
    assert (series.winner, series.next_game, series.wins) == (1, None, (0, 2))
    assert Series.of(3, [1, 1, 0]) == series
    with pytest.raises(SandlotError, match="already won"):
        series.after(0)


def test_a_tie_is_played_again():
    series = Series.of(3, [0, None, 1])
    assert (series.winner, series.next_game) == (None, 4)


def test_the_first_side_hosts_the_opener_and_the_decider():
    assert [Format().host(game) for game in range(1, 6)] == [0, 1, 0, 1, 0]
    assert [Format(hosts=(0, 0, 1)).host(game) for game in range(1, 6)] == [0, 0, 1, 0, 1]


def test_a_series_in_words():
    said = [Series.of(3, [1, 0, 0][:games]).summary(["Reds", "Blues"]) for games in range(4)]
    assert said == ["Best of 3", "Blues lead 1–0", "Level at 1–1", "Reds win 2–1"]


def test_an_even_length_is_refused():
    with pytest.raises(ValueError, match="odd"):
        Series(4)
