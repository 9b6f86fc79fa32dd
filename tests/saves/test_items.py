import pytest
from sqlalchemy import update

from engine.documents import ItemKind
from saves.database import Database
from saves.item_rows import ITEMS
from saves.items import ItemStore

MARBLES = ItemKind("marbles", list[int])


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "sandlot.sqlite")


def one_more(_, held):
    return [*(held or ()), 1]


@pytest.mark.parametrize("count", [2, 600])
def test_two_copies_of_sandlot_lose_neither_change(database, count):
    ours, theirs = (ItemStore(db, MARBLES) for db in (database, Database(database.path)))
    keys = {str(n) for n in range(count)}
    ours.change(keys, one_more)
    assert theirs.change(keys, one_more).before == {key: [1] for key in keys}
    assert ours.change({"0"}, lambda *_: None).after == {"0": None}
    assert ours.all() == {key: [1, 1] for key in keys - {"0"}}
    assert ItemStore(database, ItemKind("conkers", int)).count() == 0


def test_a_change_that_fails_changes_nothing(database):
    store = ItemStore(database, MARBLES)
    with pytest.raises(ZeroDivisionError):
        store.change(["1", "0"], lambda key, _: [1 // int(key)])
    assert store.all() == {}


def test_a_damaged_item_hides_no_other(database):
    store = ItemStore(database, MARBLES)
    store.change("ab", one_more)
    with database.writing() as connection:
        connection.execute(update(ITEMS).where(ITEMS.c.key == "a").values(body=b"rot"))
    assert (store.all(), store.count()) == ({"b": [1]}, 2)


def test_cancelling_at_the_last_moment_takes_it_all_back(database):
    store = ItemStore(database, MARBLES)
    with pytest.raises(ZeroDivisionError):
        store.change("ab", one_more, lambda share: 1 / (1 - share))
    assert store.all() == {}
