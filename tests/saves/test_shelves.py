import pytest

from engine.record_book.badges import GOALS, Badge, moment_of, shelves
from engine.record_book.milestones import milestones
from engine.scoring.scorebook import Scorebook
from saves.database import Database
from saves.games import GameStore, SavedGame
from saves.milestones import badges_from, past_of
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


def awards(database, name="Mia"):
    found = shelves(PeopleStore(database).record_book()[1])
    return [award for person in found if person.name == name for award in found[person].awards]


def shelf(database):
    """Only its milestones."""
    return [award for award in awards(database) if award.badge not in GOALS]


def announced(database, saved):
    book = Scorebook.of(saved.match.timeline)
    return [m.figure or m.feat for m in milestones(saved.match, book, past_of(database, saved))]


def test_the_shelf_holds_what_each_game_announced(database, keep):
    first, second = keep(AWAY_WIN), keep(SLAM)
    assert announced(database, first) == ["first home run"]
    assert announced(database, second) == ["grand slam", "runs batted in"]
    assert [each.figure or each.badge for each in shelf(database)] == [
        "first home run",
        "grand slam",
        "runs batted in",
    ]
    assert moment_of(shelf(database)[1], second.match, past_of(database, second)) == 13


def test_an_undo_takes_them_back_and_a_later_game_inherits_the_first(database, keep):
    first, second = keep(SLAM), keep(AWAY_WIN)
    first.match.go_back(0)
    GameStore(database).save(first)
    assert [(trophy.badge, trophy.game.id) for trophy in shelf(database)] == [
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


def test_a_badge_for_a_total_is_replayed_from_the_turn_that_reached_it(database, keep):
    keep("ball " * 4 + AWAY_WIN)
    second = keep(SLAM)
    (good_eye,) = (award for award in awards(database) if award.badge is Badge.GOOD_EYE)
    assert good_eye.game.id == second.id
    assert moment_of(good_eye, second.match, past_of(database, second)) == 7  # her second walk


def test_a_game_keeps_the_badges_that_it_brought_however_many_follow(database, keep):
    first, second = keep(AWAY_WIN), keep(AWAY_WIN)
    earned = {name: badges for name, (_, badges) in badges_from(database, first).items()}
    assert earned["Dad"] == [Badge.PLAY_BALL] and Badge.FIRST_WIN in earned["Mia"]
    assert badges_from(database, second) == {}
