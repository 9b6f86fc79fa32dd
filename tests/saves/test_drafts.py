import pytest

from engine.games.draft.drafting.draft import Draft, Seat
from engine.games.draft.ready_clubs import ready_clubs
from saves.database import Database
from saves.drafts import DraftStore, SavedDraft
from saves.errors import StorageError

NEW = Draft(seats=(Seat(name="O'Neill; --"), Seat(name="Blues", computer=True)))


@pytest.fixture
def store(tmp_path):
    database = Database(tmp_path / "saves.db")
    yield DraftStore(database)
    database.close()


def test_a_draft_comes_back_as_it_was_last_saved(store):
    saved = SavedDraft(NEW)
    for _ in range(3):
        saved.draft = saved.draft.auto_pick()
        store.save(saved)
    assert store.load(saved.id) == saved
    assert [(each.title, each.picks) for each in store.summaries()] == [("O'Neill; --, Blues", 3)]
    assert store.clubs() == []


def test_clubs_are_listed_until_their_draft_is_deleted(store):
    old, new = SavedDraft(NEW, ready_clubs()[:2]), SavedDraft(NEW, ready_clubs()[2:4])
    for saved in (old, new, new):
        store.save(saved)
    assert tuple(each.club for each in store.clubs()) == new.clubs + old.clubs
    store.delete(new.id)
    assert tuple(each.club for each in store.clubs()) == old.clubs
    with pytest.raises(StorageError, match="deleted"):
        store.load(new.id)


def test_two_copies_of_sandlot_do_not_overwrite_each_other(store):
    mine = SavedDraft(NEW)
    store.save(mine)
    theirs = store.load(mine.id)
    mine.draft, theirs.draft = NEW.auto_pick(), NEW.auto_pick().auto_pick()
    store.save(theirs)
    store.save(mine)
    assert (store.load(mine.id), store.load(theirs.id)) == (mine, theirs)
