"""What an import asks in the window, and what it remembers."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QRadioButton

from benchmarks._monkey import nameless
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.rows import read_row
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.shoebox.items import key_of, more_copies
from saves.documents import Document, DocumentStore
from tests.support import CASES
from tests.ui.driver import buttons, click, dialog
from tests.ui.games.commons.builder.collector import (
    choose,
    import_file,
    open_shoebox,
    shown,
    stored,
    wait_for,
)
from ui.games.commons.builder.column_picker import ColumnPicker
from ui.games.commons.builder.file_questions import FileQuestions
from ui.games.commons.builder.import_review import ImportReviewScreen
from ui.games.commons.stored_shoebox import StoredShoebox

FILES = CASES / "files"


@pytest.fixture
def shoebox(qtbot, window):
    return open_shoebox(qtbot, window)


def owned(window):
    cards = StoredShoebox(window.database).box.cards
    return {(o.entry.card.name, o.entry.card.season): o.quantity for o in cards}


def review_of(qtbot, window, path):
    import_file(window, path)
    return wait_for(qtbot, window, ImportReviewScreen)


def answer(qtbot, window, *starts):
    qtbot.waitUntil(lambda: isinstance(dialog(window), FileQuestions), timeout=20_000)
    asked = dialog(window)
    assert not asked.go_on.isEnabled() and not owned(window) and nameless(asked) == []
    for button in asked.findChildren(QRadioButton):
        if button.text().startswith(starts):
            button.click()
    click(asked, "Read the file")


def test_a_count_is_asked_about_once_before_anything_is_stored(qtbot, window, shoebox, tmp_path):
    import_file(window, FILES / "count.csv")
    answer(qtbot, window, "Yes")
    qtbot.waitUntil(lambda: shoebox.news.text() == "Added 3 cards.", timeout=20_000)
    (later := tmp_path / "later.csv").write_text("playerName,year,brand,count\nTy Cobb,1912,T206,2")
    click(review_of(qtbot, window, later), "Add 2 cards")
    assert owned(window) == {("Ty Cobb", 1911): 2, ("Rod Carew", 1977): 3}


def test_accents_and_the_year_are_asked_together(qtbot, window, shoebox):
    import_file(window, FILES / "mac-roman.csv")
    answer(qtbot, window, "José Peña", "The season")
    qtbot.waitUntil(lambda: owned(window) == {("José Peña", 2024): 1}, timeout=20_000)


def test_a_later_export_offers_its_own_counts(qtbot, window, shoebox):
    import_file(window, FILES / "reimport-1.csv")
    qtbot.waitUntil(lambda: shoebox.news.text() == "Added 6 cards.", timeout=20_000)
    review = review_of(qtbot, window, FILES / "reimport-2.csv")
    assert review.finish.text() == "Done: no cards to add"
    choose(review.counts, "Use the file's")
    click(review, "Take out 5 cards")
    assert owned(window) == {("Don Mattingly", 1987): 1}
    click(shoebox, "Undo")
    assert sum(owned(window).values()) == 6


def test_a_name_is_asked_once_and_no_mend_is_asked_again(qtbot, window, shoebox, tmp_path):
    rows = "Ken Griffey,1995\nKen Griffey,1997\nTy Cob,1912\nLou Piniella,1988\nAl Nobody,1950"
    (path := tmp_path / "ours.csv").write_text(f"Name,Year\n{rows}")
    review = review_of(qtbot, window, path)
    click(review, next(text for text in buttons(review) if "Griffey Jr." in text))
    assert review.summary.text() == "2 cards ready, 3 to mend"
    for bulk in ("★ Accept 1 sure suggestion", "? Take 1 likeliest", "× Leave out 1 non-player"):
        click(review, bulk)
    click(review, "Add 4 cards")
    before = owned(window)
    assert ("Ken Griffey Jr.", 1996) in before and ("Lou Piniella", 1984) in before
    review = review_of(qtbot, window, path)
    assert review.summary.text() == "4 cards ready, 1 left out"
    assert shown(review.list, "Row") == ["2", "3", "4", "5"]
    click(review, "Done: no cards to add")
    assert owned(window) == before


def test_picked_columns_are_remembered(qtbot, window, shoebox, tmp_path):
    (path := tmp_path / "ours.csv").write_text("Jugador;Año\nBarry Bonds;1987\n", "utf-8")
    import_file(window, path)
    qtbot.waitUntil(lambda: isinstance(dialog(window), ColumnPicker), timeout=20_000)
    click(dialog(window), "Read the file")
    qtbot.waitUntil(lambda: len(owned(window)) == 1, timeout=20_000)
    path.write_text("Jugador;Año\nNolan Ryan;1987\n", "utf-8")
    import_file(window, path)
    qtbot.waitUntil(lambda: ("Nolan Ryan", 1986) in owned(window), timeout=20_000)


@pytest.fixture
def right_handed_freeman():
    line = {"Season": "2023", "AB": "637", "H": "211", "2B": "59", "3B": "2", "HR": "29"}
    entry, _ = read_row({"Name": "Nobody", **line})
    return replace(entry, card=replace(entry.card, name="Freddie Freeman"))


def offer(qtbot, window, screen):
    qtbot.waitUntil(screen.correct.isVisible, timeout=20_000)
    click(screen, "1 to correct…")
    assert "Freddie Freeman, 2023: bats left, not right" in dialog(window).informativeText()
    return dialog(window)


def test_a_stored_cards_wrong_hand_is_offered_for_correction(qtbot, window, right_handed_freeman):
    edit = {key_of(right_handed_freeman): more_copies(right_handed_freeman, 2)}
    StoredShoebox(window.database).change(edit)
    click(offer(qtbot, window, open_shoebox(qtbot, window)), "Correct them")
    (card,) = StoredShoebox(window.database).box.cards
    assert (card.entry.card.bats, card.quantity) == ("L", 2)


def test_a_decks_wrong_hand_is_too(qtbot, window, right_handed_freeman):
    deck = EditableDeck(name="Ours").adding([right_handed_freeman])
    DocumentStore(window.database, SAVED_DECKS).save(Document(deck))
    click(window, "Commons decks")
    click(offer(qtbot, window, window.current), "Correct them")
    assert stored(window)["Ours"].deck.batters[0].bats == "L"
