import pytest
from msgspec.structs import replace
from sqlalchemy import update

from engine.games.commons.collection.deck_files import import_deck
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.rows import read_row
from engine.games.commons.documents import SAVED_DECKS, DeckSummary
from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs, DraftSummary
from engine.games.draft.drafting.draft import Draft, Seat
from engine.games.draft.ready_clubs import ready_clubs
from saves.database import Database, StorageError
from saves.document_rows import DOCUMENTS
from saves.documents import Document, DocumentStore
from tests.support import CASES


@pytest.fixture
def store():
    return DocumentStore(Database(), SAVED_DECKS)


def kept(store, editable):
    store.save(saved := Document(editable))
    return saved


def names(store):
    return [deck.name for deck in store.listed()]


def test_every_kind_of_card_comes_back_as_it_was(store):
    whole = import_deck(CASES / "deck.csv").editable
    odd = EditableDeck(name="'; DROP TABLE decks; ⚾").adding(
        [
            read_row({"Name": "Mickey Mantle", "Card year": "1996", "Season": "1951"})[0],
            read_row({"Name": "=1+1", "Rank": "3", "1B roll": "5333"})[0],
        ]
    )
    first, second = kept(store, whole), kept(store, odd)
    again = DocumentStore(Database(), SAVED_DECKS)
    assert [again.load(saved.id) for saved in (first, second)] == [first, second]
    assert [(each.id, each.name, each.summary) for each in again.listed()] == [
        (second.id, odd.name, DeckSummary(2, 10, False)),
        (first.id, "deck", DeckSummary(60, whole.deck.rank_total, True)),
    ]


def test_saving_again_changes_the_deck_and_brings_it_to_the_top(store):
    first = kept(store, EditableDeck(name="First"))
    kept(store, EditableDeck(name="Second"))
    first.body = replace(first.body, name="Renamed")
    store.save(first)
    assert names(store) == ["Renamed", "Second"]


def test_two_copies_of_sandlot_never_overwrite_each_other(store):
    ours = kept(store, EditableDeck(name="Shared"))
    theirs = store.load(ours.id)
    for saved, name in ((theirs, "Theirs"), (ours, "Ours"), (ours, "Ours again")):
        saved.body = EditableDeck(name=name)
        store.save(saved)
    assert names(store) == ["Ours again", "Theirs"]


def test_a_deleted_deck_is_gone_and_its_id_is_not_used_again(store):
    gone = kept(store, EditableDeck(name="Gone"))
    store.delete(gone.id)
    kept(store, EditableDeck(name="Next"))
    with pytest.raises(StorageError, match="deleted"):
        store.load(gone.id)
    assert names(store) == ["Next"]


def test_a_damaged_deck_hides_no_other(store):
    good, bad = kept(store, EditableDeck(name="Good")), kept(store, EditableDeck(name="Bad"))
    with Database().writing() as connection:
        connection.execute(update(DOCUMENTS).filter_by(id=bad.id).values(body=b"rubbish"))
    with pytest.raises(StorageError):
        store.load(bad.id)
    assert names(store) == ["Bad", "Good"] and store.load(good.id) == good
    assert store.bodies() == [good.body]


def test_kinds_are_kept_apart(store):
    drafts, deck = DocumentStore(Database(), SAVED_DRAFTS), kept(store, EditableDeck(name="Deck"))
    draft = Draft(seats=(Seat(name="O'Neill; --"), Seat(name="Blues", computer=True))).auto_pick()
    saved = kept(drafts, DraftAndClubs(draft, ready_clubs()[:2]))
    drafts.save(saved)
    assert saved.id == deck.id and drafts.load(saved.id) == saved
    assert [(d.name, d.summary) for d in drafts.listed()] == [
        ("O'Neill; --, Blues", DraftSummary(2, 1))
    ]
    drafts.delete(saved.id)
    assert drafts.bodies() == [] and store.load(deck.id) == deck
