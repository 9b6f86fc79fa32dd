import pytest

from engine.core.teams import AWAY, HOME
from engine.games import GAME_KEYS
from engine.record import read_record
from engine.scoring.box_score import team_tables
from engine.scoring.decisions import decision_letters, decisions
from engine.scoring.scorebook import Scorebook
from tests.engine.scoring.books import HOMER, SIDE_OUT, book_of
from tests.support import CASES, played_game


def test_the_loss_follows_the_run_after_a_force_out():
    book = Scorebook.of(read_record(CASES / "scoring" / "loss-after-a-force.json"))
    away, home = ([row[0] for row in team_tables(book, side)[1].rows] for side in (AWAY, HOME))
    assert (away, home) == (["Garland Braxton (W)"], ["Garland Braxton (L)", "Rube Benton"])


def test_the_save_is_the_finishers_when_pitchers_take_turns():
    steps = HOMER * 4 + SIDE_OUT * 5 + HOMER * 2 + SIDE_OUT * 5
    book = book_of(steps, innings=5, away={"players": ["Mia", "Leo", "Ava"]})
    win, _, save = decisions(book)
    assert (win.name, save) == ("Leo", None)  # Leo finished, and cannot have both


def test_a_starter_who_comes_back_to_finish_may_save():
    steps = HOMER * 4 + SIDE_OUT * 5 + HOMER * 2 + SIDE_OUT * 5
    book = book_of(steps, innings=5, away={"players": ["Mia", "Leo", "Ava", "Jo"]})
    win, _, save = decisions(book)
    assert (win.name, save.name) == ("Leo", "Mia")


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_game_has_a_winner_and_a_loser_who_allowed_a_run(key):
    book = Scorebook.of(played_game(key, 5))
    won, lost = book.result.winner, book.result.winner.other
    assert "W" in decision_letters(book, won).values()
    ((loser, letter),) = decision_letters(book, lost).items()
    assert letter == "L" and book.teams[lost].pitching[loser].runs
