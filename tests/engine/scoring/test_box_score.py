import pytest

from engine.scoring.box_score import (
    Table,
    as_text,
    batting_table,
    line_score,
    pitching_table,
    verdict,
)
from engine.scoring.lines import DASH
from tests.engine.scoring.books import HOMER, SIDE_OUT, WALK, book_of, shelled


def test_a_last_turn_that_was_not_needed_is_an_x():
    book = book_of(SIDE_OUT + HOMER + SIDE_OUT * 2, innings=2)
    assert line_score(book) == Table(
        ["", "1", "2", "R", "H", "E"],
        [["Visitors", "0", "0", "0", "0", "0"], ["Home", "1", "X", "1", "1", "0"]],
    )


def test_innings_never_reached_are_empty_and_extra_ones_are_added():
    assert line_score(book_of(HOMER + "concede:home", innings=2)).rows[1][1:3] == ["", ""]
    assert line_score(book_of(SIDE_OUT * 4 + HOMER, innings=1)).rows[0][1:4] == ["0", "0", "1"]


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (HOMER, "Not finished"),
        (SIDE_OUT + HOMER, "Home win"),
        (HOMER + "concede:away", "Home win. Conceded by Visitors"),
        (SIDE_OUT * 2 + "call-game", "A tie. The game was called, and the score stands"),
    ],
)
def test_verdicts(steps, words):
    assert verdict(book_of(steps, innings=1)) == words


def test_batting_rows_and_their_totals():
    rows = batting_table(book_of(WALK + HOMER).teams[0]).rows
    assert rows[0] == ["Batter 1", "0", "1", "0", "0", "1", "0", "0", DASH]
    assert rows[-1] == ["Totals", "1", "2", "1", "2", "1", "0", "0", "1.000"]


def test_an_era_for_two_outs_and_a_dash_for_none():
    rows = pitching_table(shelled().teams[1]).rows
    assert [(row[1], row[-1]) for row in rows] == [("0.2", "67.50"), ("0.0", DASH)]


def test_text_columns_line_up():
    assert as_text(Table(["", "R"], [["Owls", "12"]])) == "       R\nOwls  12"
