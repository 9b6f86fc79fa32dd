import pytest
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QMessageBox

from engine.games.commons.collection.card_rows import CardRow
from engine.games.commons.collection.deck_files import import_deck
from tests.support import CASES
from tests.systems import open_pdf
from tests.ui.driver import buttons, click, dialog, pick_file
from tests.ui.games.commons.builder.collector import (
    fill_in,
    from_menu,
    import_file,
    shown,
    stored,
    wait_for,
)
from ui.games.commons.builder.import_review import ImportReviewScreen
from ui.games.commons.builder.label_dialog import LabelOptions

MM = 72 / 25.4
MUDDLED = """Name,Card year,Type,Hand,AB,AVG,2B,3B,HR,Price
Babe Roth,1921,batter
Otis Nixon,1992
Ken Griffey,1991,batter
A Little Leaguer,2024,batter,L,10,.300,9,0,0,4
Nobody At All,1999
"""


def saved_pdf(window, path):
    click(dialog(window), "&Save PDF…")
    pick_file(window, path)
    return open_pdf(path)


def test_a_clean_file_goes_straight_on_the_shelf(window, whole_deck):
    assert stored(window) == {"deck": import_deck(CASES / "deck.csv").editable}


def test_every_problem_is_listed_and_mended_in_place(qtbot, window, shelf, tmp_path):
    (path := tmp_path / "Shoebox.csv").write_text(MUDDLED)
    import_file(window, path)
    screen = wait_for(qtbot, window, ImportReviewScreen)
    assert shown(screen.list, "Row") == ["2", "4", "5", "6"]
    assert "'Price'" in screen.notes.toPlainText()
    for who in ("Babe Ruth", "Griffey Jr."):
        click(screen, next(text for text in buttons(screen) if who in text))
    assert "add up to 9" in screen.editor.form.fields["2B"].problem.text()
    fill_in(screen.editor, {"2B": "1"})
    click(screen, "Next problem")
    assert "Import the deck" not in buttons(screen)
    click(screen, "Leave this row out")
    assert screen.summary.text() == "4 cards ready, 1 left out"
    click(screen, "Import the deck")
    cards = stored(window)["Shoebox"].deck.cards
    assert [card.player_id for card in cards] == ["ruthba01", "nixonot01", "griffke02", ""]
    click(window, "‹ Back")
    assert window.current is shelf and shelf.body.isEnabled()


def test_a_file_over_the_limit_is_refused(qtbot, window, shelf, tmp_path):
    (path := tmp_path / "huge.csv").write_bytes(b"x" * 21_000_000)
    import_file(window, path)
    qtbot.waitUntil(lambda: isinstance(dialog(window), QMessageBox))
    assert "20 MB" in dialog(window).text() and not stored(window)


@pytest.mark.parametrize(("item", "name"), [("CSV", "out.csv"), ("Excel", "out.xlsx")])
def test_an_export_imports_to_the_same_deck(window, whole_deck, tmp_path, item, name):
    click(whole_deck, "Edit…")
    fill_in(dialog(window).editor, {"Card year": "2001", "Season": "1989"})
    click(dialog(window), "Keep the change")
    from_menu(window, "Export", item)
    pick_file(window, tmp_path / name)
    assert whole_deck.editable.entries[0].reprinted == 2001
    assert import_deck(tmp_path / name).editable == whole_deck.editable


@pytest.mark.parametrize(
    ("item", "pages", "words"),
    [
        ("Card labels", 2, "Bruce Benedict"),
        ("Label alignment", 1, "offset"),
        ("Probability inserts", 8, "Bruce Benedict"),
        ("Probability sheet", 1, "Bruce Benedict"),
        ("Gameplay cards", 5, "challenge"),
        ("Turn summary", 1, "pitch"),
    ],
)
def test_each_job_has_a_preview_and_a_vector_pdf(window, whole_deck, tmp_path, item, pages, words):
    preview = from_menu(window, "Print", item)
    assert preview.view.isVisible() and preview.view.document.page_count == pages
    with saved_pdf(window, tmp_path / "job.pdf") as pdf:
        assert len(pdf.pages) == pages and not pdf.pages[0].images
        assert words.lower() in pdf.pages[0].extract_text().lower()


def test_labels_go_to_a_printer(window, whole_deck, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printer.pdf"))
    from_menu(window, "Print", "Card labels").print_on(printer)
    with open_pdf(tmp_path / "printer.pdf") as pdf:
        assert "Sam O'Neill" in pdf.pages[1].extract_text()


def test_labels_start_anywhere_and_the_offset_is_remembered(launch, window, whole_deck, tmp_path):
    def first_name(window, start=1):
        options = dialog(window).findChild(LabelOptions)
        options.start.setValue(start)
        options.last.setValue(1)
        with saved_pdf(window, tmp_path / "labels.pdf") as pdf:
            [page] = pdf.pages
            [word] = page.search("Bruce")
            assert not page.search("Spike")
            return word["x0"], word["top"]

    options = from_menu(window, "Print", "Card labels").findChild(LabelOptions)
    left, top = first_name(window)
    options.right.setValue(1.5)
    options.down.setValue(-2)
    window = launch()
    click(window, "Commons decks")
    from_menu(window, "Print", "Card labels")
    eighth = (left + 2.75 * 72 + 1.5 * MM, top + 2 * 72 - 2 * MM)
    assert first_name(window, start=8) == pytest.approx(eighth, abs=0.25 * MM)


@pytest.mark.parametrize("item", ["Card labels", "Probability inserts", "Probability sheet"])
def test_an_empty_deck_has_nothing_to_print(window, builder, item):
    preview = from_menu(window, "Print", item)
    assert not preview.print_button.isEnabled() and "no cards" in preview.message.text()


@pytest.mark.parametrize("item", ["Card labels", "Probability inserts", "Gameplay cards"])
def test_what_is_peeled_off_or_cut_out_is_printed_on_one_side(
    window, whole_deck, monkeypatch, item
):
    asked = []
    monkeypatch.setattr(QPrinter, "setDuplex", lambda _, mode: asked.append(mode))
    click(from_menu(window, "Print", item), "&Print…")
    assert asked == [QPrinter.DuplexMode.DuplexNone]


def test_the_preview_says_when_no_font_has_a_name(window, builder):
    click(builder, "Type in a card…")
    cells = {"Name": "\U0001b170", "AB": "9", "H": "1", "2B": "0", "3B": "0", "HR": "0"}
    dialog(window).editor.load(CardRow(cells))
    click(dialog(window), "Add to deck")
    assert "no font" in from_menu(window, "Print", "Card labels").message.text()
