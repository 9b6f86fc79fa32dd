import pytest

from engine.practice.progress import Activity, Attempt, Stars
from saves.database import Database
from saves.deleted import DeletedThings
from saves.people import PeopleStore
from saves.practice import PracticeStore, last_to_practise


@pytest.fixture
def database():
    return Database()


@pytest.fixture
def family(database):
    """Mia, Mya and a guest have each finished a lesson that is named after them."""
    people = PeopleStore(database).welcome(["Mia", "Mya"])
    for person, key in zip((None, *people), ("guest", "Mia", "Mya"), strict=True):
        PracticeStore(database, person).add(Attempt("commons", Activity.LESSON, key, Stars.DONE))
    return people


def done(database, person):
    return [attempt.key for attempt in PracticeStore(database, person).history().attempts]


def test_each_person_has_their_own_through_a_rename(database, family):
    mia, mya = family
    PeopleStore(database).rename(mya.id, "Maya")
    assert [done(database, each) for each in (None, mia, mya)] == [["guest"], ["Mia"], ["Mya"]]
    assert last_to_practise(database).name == "Maya"


def test_a_merge_joins_them_until_it_is_taken_back_or_made_for_good(database, family):
    (mia, mya), people, deleted = family, PeopleStore(database), DeletedThings(database)
    people.merge(mya, mia)
    assert done(database, mia) == ["Mia", "Mya"] and last_to_practise(database) == mia
    deleted.bring_back(deleted.listed()[0].id)
    assert (done(database, mia), done(database, mya)) == (["Mia"], ["Mya"])
    people.merge(mya, mia)
    deleted.empty(deleted.listed()[0].id)
    assert done(database, mia) == ["Mia", "Mya"]


def test_a_deleted_persons_comes_back_with_them_and_never_passes_to_a_guest(database, family):
    (_, mya), people, deleted = family, PeopleStore(database), DeletedThings(database)
    people.remove(mya)
    assert last_to_practise(database) is None
    deleted.bring_back(deleted.listed()[0].id)
    assert done(database, mya) == ["Mya"]
    people.remove(mya)
    deleted.empty(deleted.listed()[0].id)
    (newcomer,) = people.welcome(["Mya"])
    assert (done(database, newcomer), done(database, None)) == ([], ["guest"])
