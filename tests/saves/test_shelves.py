import pytest

from engine.record_book.milestones import milestones, moment_of, shelves
from engine.scoring.scorebook import Scorebook
from saves.database import Database
from saves.games import GameStore, SavedGame
from saves.milestones import past_of
from saves.people import PeopleStore
from tests.engine.record_book.family import AWAY_WIN, HOMER, short_game
from tests.saves.family import welcomed

SLAM = "ball " * 12 + AWAY_WIN


@pytest.fixture
def database():
    return Database()


@pytest.fixture
def keep(database):
    def save(steps, **people):
        GameStore(database).save(saved := welcomed(short_game(steps, **people)))
        return saved

    return save


def shelf(database, name="Mia"):
    found = shelves(PeopleStore(database).record_book()[1])
    return [trophy for person in found if person.name == name for trophy in found[person]]


def named(trophies):
    return [trophy.figure or trophy.feat for trophy in trophies]


def announced(database, saved):
    book = Scorebook.of(saved.match.timeline)
    return named(milestones(saved.match, book, past_of(database, saved)))


def test_the_shelf_holds_what_each_game_announced(database, keep):
    first, second = keep(AWAY_WIN), keep(SLAM)
    assert announced(database, first) == ["first home run"]
    assert announced(database, second) == ["grand slam", "runs batted in"]
    assert named(shelf(database)) == ["first home run", "grand slam", "runs batted in"]
    assert moment_of(shelf(database)[1], second.match, past_of(database, second)) == 13


def test_an_undo_takes_them_back_and_a_later_game_inherits_the_first(database, keep):
    first, second = keep(SLAM), keep(AWAY_WIN)
    first.match.go_back(0)
    GameStore(database).save(first)
    assert [(trophy.feat, trophy.game.id) for trophy in shelf(database)] == [
        ("first home run", second.id)
    ]


def test_a_renamed_person_has_no_second_first_home_run(database, keep):
    keep(AWAY_WIN)
    people = PeopleStore(database)
    people.rename(next(p.id for p in people.everyone() if p.name == "Mia"), "Amelia")
    assert announced(database, keep(HOMER, away="Amelia")) == []


def test_a_guest_has_no_first_home_run(database):
    GameStore(database).save(saved := SavedGame.new(short_game(AWAY_WIN)))
    assert announced(database, saved) == []
