import pytest
from msgspec.structs import replace

from engine.core.teams import AWAY
from engine.games import game_named
from engine.scoring.box_score import (
    Table,
    as_text,
    batting_table,
    line_score,
    pitching_table,
    team_tables,
    verdict,
)
from engine.scoring.lines import DASH
from engine.scoring.scorebook import Scorebook
from tests.engine.scoring.books import HOMER, SIDE_OUT, WALK, book_of, shelled
from tests.support import played_game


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


def family_game(key, strict_rotation):
    setup = game_named(key).exhibition()
    options = replace(setup.options, strict_rotation=strict_rotation)
    away = replace(setup.away, players=("Mia", "Dad"))
    return played_game(key, 3, setup=replace(setup, options=options, away=away))


@pytest.mark.parametrize("key", ["commons", "draft"])
def test_people_who_take_turns_with_cards_have_a_line_each(key):
    book = Scorebook.of(family_game(key, True))
    *_, totals, mia, dad = team_tables(book, AWAY)[0].rows
    assert (totals[0], mia[0], dad[0]) == ("Totals", "Mia’s turns", "Dad’s turns")
    assert [str(int(a) + int(b)) for a, b in zip(mia[2:-1], dad[2:-1], strict=True)] == totals[2:-1]
    turns = [book.teams[AWAY].turns_of(place).plate_appearances for place in (0, 1)]
    assert turns[0] - turns[1] == (book.teams[AWAY].person_up == "Dad")
    assert team_tables(Scorebook.of(family_game(key, False)), AWAY)[0].rows[-1][0] == "Totals"


def test_a_person_still_has_one_line_after_an_undo():
    game = family_game("wab-basic", True)
    book = Scorebook.of(game)
    book.turn_to(game.steps, 40)
    assert [row[0] for row in team_tables(book, AWAY)[0].rows] == ["Mia", "Dad", "Totals"]


def test_a_commons_box_lists_the_cards_that_did_something_and_adds_up():
    book = Scorebook.of(played_game("commons", 3))
    (header, (*cards, others, totals)), pitching = team_tables(book, AWAY)
    assert header[1:] == ["Turn", "AB", "R", "H", "RBI", "BB", "SB"]
    assert pitching.header[1:] == ["IP", "H", "R", "BB", "HR"]
    assert cards[0][:2] == ["Eduardo Escobar", "1B, 3rd"]
    assert others[:3] == [f"{others[2]} other cards", "Out", str(36 - len(cards))]
    for column in range(2, len(header)):
        assert sum(int(row[column]) for row in (*cards, others)) == int(totals[column])
