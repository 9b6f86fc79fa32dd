import pytest

from engine.games.commons.collection.search import Query, search
from engine.games.commons.shoebox.items import key_of, more_copies, more_labels, put
from saves.database import Database
from ui.games.commons.stored_shoebox import StoredShoebox

EDITS = {
    "add one": lambda entry: more_copies(entry, 1),
    "add five": lambda entry: more_copies(entry, 5),
    "remove": lambda entry: put(None),
    "label one": lambda entry: more_labels(1),
}


@pytest.mark.parametrize(
    ("owned", "ours", "theirs", "left"),
    [
        (0, "add one", "add five", (5, 0)),
        (2, "remove", "add five", (7, 0)),
        (2, "add one", "remove", None),
        (2, "label one", "add five", (7, 0)),
        (2, "add five", "label one", (2, 1)),
    ],
)
def test_undo_takes_back_only_this_windows_change(owned, ours, theirs, left):
    entry = search(Query("hank aaron"))[0]
    key = key_of(entry)
    StoredShoebox(Database()).change({key: more_copies(entry, owned)})
    first, second = StoredShoebox(Database()), StoredShoebox(Database())
    first.change({key: EDITS[ours](entry)})
    second.change({key: EDITS[theirs](entry)})
    first.undo()
    card = StoredShoebox(Database()).box.get(key)
    assert (card and (card.quantity, card.labelled)) == left
