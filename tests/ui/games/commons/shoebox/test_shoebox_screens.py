import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressDialog

from benchmarks._monkey import nameless
from engine.games.commons.collection.search import Query, search
from tests.support import CASES
from tests.systems import open_pdf
from tests.ui.driver import (
    buttons,
    click,
    dialog,
    go_on,
    open_form,
    pick_file,
    play_on,
    press,
    settle,
)
from tests.ui.games.commons.builder.collector import (
    add,
    choose,
    from_menu,
    import_file,
    open_shoebox,
    shown,
    stored,
    type_into,
    wait_for,
)
from ui.games.commons.builder.column_picker import ColumnPicker
from ui.games.commons.builder.import_review import LEFT_OUT, ImportReviewScreen
from ui.games.commons.builder.label_dialog import LabelOptions
from ui.games.commons.shoebox.screen import ShoeboxScreen
from ui.games.commons.stored_shoebox import StoredShoebox

TAGS = CASES / "files" / "card-tags.csv"
MESS = """1987,Topps,801,Don Matingly,Yankees,1
1989,Upper Deck,1,Ken Griffey Jr. RC,Mariners,1
1987,Topps,802,Mike Schmit,Phillies,1
1990,Score,803,Zaphod Beeblebrox,,1
1988,Topps,327,Bo Jackson,Raiders,1
1991,Topps,804,Greg Harris,,1
"""


@pytest.fixture
def shoebox(qtbot, window):
    return open_shoebox(qtbot, window)


@pytest.fixture
def collection(tmp_path):
    """Enough for two small decks, but not for two full ones."""
    lines = []
    for kind, figure, count in (("batter", "at_bats", 44), ("pitcher", "innings", 9)):
        found = search(Query("1985", kind, limits={figure: (150, None), "rank": (1, 7)}))
        cards = [found[place].card for place in range(count)]
        lines += [f"1985,Fleer,{n},{c.name},{c.team},1\n" for n, c in enumerate(cards, len(lines))]
    (path := tmp_path / "ours.csv").write_text(TAGS.read_text() + "".join(lines) + MESS, "utf-8")
    return path


def bring_in(qtbot, window, path):
    import_file(window, path)
    wait_for(qtbot, window, ImportReviewScreen).finish.click()
    assert isinstance(window.current, ShoeboxScreen)


def owned(window):
    box = StoredShoebox(window.database).box
    return [(o.entry.card.name, o.entry.set_name, o.entry.number, o.quantity) for o in box.cards]


def test_a_messy_collection_is_mended_in_bulk_dealt_and_played(qtbot, window, shoebox, collection):
    import_file(window, collection)
    review = wait_for(qtbot, window, ImportReviewScreen)
    assert review.summary.text() == "71 cards ready, 5 to mend, 4 left out"
    click(review, "★ Accept 3 sure suggestions")
    click(review, "× Leave out 1 non-player")
    assert shown(review.list, "Name") == ["Greg Harris"]
    review.tabs.setCurrentIndex(LEFT_OUT)
    assert shown(review.list, "Why")[2:4] == ["A checklist", "Not a major-league player"]
    click(review, "Add 74 cards, and keep 1 for later")
    assert shoebox.news.text() == "Added 74 cards, 1 kept for later, 5 left out."

    click(shoebox, "1 to mend…")
    review = wait_for(qtbot, window, ImportReviewScreen)
    click(review, next(text for text in buttons(review) if "Padres" in text))
    click(review, "Add 1 card")
    assert shoebox.total.text().startswith("75 cards") and not shoebox.later.isVisible()

    click(shoebox, "Two even decks")
    decks = window.current.decks
    click(window, "Play them")
    assert list(stored(window)) == [deck.name for deck in reversed(decks)]
    click(window, "Play ball!")
    table = window.current
    timeline = table.session.timeline
    assert timeline.setup.options.small_decks
    assert {timeline.setup.away.cards, timeline.setup.home.cards} == {d.deck.cards for d in decks}
    play_on(qtbot, window, go_on)
    assert timeline.finished


def test_the_import_and_the_deal_fit_the_smallest_window(qtbot, launch, collection):
    window = launch(large_text=True)
    window.resize(1024, 640)
    shoebox = open_shoebox(qtbot, window)
    import_file(window, collection)
    for button in (wait_for(qtbot, window, ImportReviewScreen).finish, shoebox.deal, None):
        settle()
        assert window.current.minimumSizeHint().width() <= 1024 and nameless(window) == []
        if button:
            click(button)


def test_cards_are_typed_in_one_after_another_with_no_mouse(window, shoebox):
    press(window, Qt.Key.Key_Tab)
    QTest.keyClicks(window.focusWidget(), "1987\t")
    type_into(shoebox.set_name, "Topps")
    add(window, "barry bonds #320 x2", "bob clemente 62", "barry bonds #320", "greg maddux")
    assert shoebox.news.text() == "Added Greg Maddux, 1987 Topps."
    add(window, "ken griffey 89 #1")  # the father's card, or the son's first
    assert "Enter says yes" in shoebox.finder.status.text() and len(owned(window)) == 3
    press(window, Qt.Key.Key_Down)
    press(window, Qt.Key.Key_Return)
    assert shoebox.table.owned.entry.card.player_id == "griffke02"
    QTest.keySequence(shoebox.finder.text, QKeySequence.StandardKey.Undo)
    assert owned(window) == [
        ("Roberto Clemente", "Topps", "", 1),
        ("Greg Maddux", "Topps", "", 1),
        ("Barry Bonds", "Topps", "320", 3),
    ]


def test_copies_are_counted_edited_and_removed_and_are_there_next_time(
    qtbot, launch, window, shoebox
):
    bring_in(qtbot, window, TAGS)
    bring_in(qtbot, window, TAGS)
    assert shoebox.news.text() == "Added 0 cards, 18 already here, 3 left out."
    type_into(shoebox.text, "yankees")
    assert shown(shoebox.table, "No.") == ["500", "606", "735"]
    shoebox.table.selectRow(0)
    QTest.keyClicks(shoebox.table, "++-")
    click(shoebox, "Edit…")
    type_into(dialog(window).editor.form.fields["Set"].box, "Tiffany")
    click(dialog(window), "Keep the change")
    shoebox.table.selectRow(1)
    QTest.keyClick(shoebox.table, Qt.Key.Key_Delete)
    assert [card for card in owned(window) if "Matt" in card[0]] == [
        ("Don Mattingly", "Tiffany", "500", 4)
    ]
    assert open_shoebox(qtbot, launch()).total.text() == "18 cards: 14 batters and 4 pitchers"


def test_unknown_headings_are_picked_over_a_preview_and_one_year_is_given_to_all(
    qtbot, window, shoebox, tmp_path
):
    (path := tmp_path / "1987 Topps.csv").write_text("Who;Nr\nBarry Bonds;320\nNolan Ryan;757\n")
    import_file(window, path)
    qtbot.waitUntil(lambda: isinstance(dialog(window), ColumnPicker))
    picker = dialog(window)
    assert [box.currentText() for box in picker.columns] == ["Name", "Not used"]
    choose(picker.columns[1], "Number")
    click(picker, "Read the file")
    review = wait_for(qtbot, window, ImportReviewScreen)
    assert review.year.value() == 1987
    click(review, "Give it to all")
    click(review, "Add 2 cards")
    assert owned(window) == [("Barry Bonds", "", "320", 1), ("Nolan Ryan", "", "757", 1)]


def test_a_long_import_shows_progress_and_cancelling_it_keeps_nothing(
    qtbot, window, shoebox, tmp_path
):
    (path := tmp_path / "long.csv").write_text("Name,Year\n" + "Babe Ruth,1921\n" * 30_000)
    import_file(window, path)

    def moving():
        return [bar for bar in window.findChildren(QProgressDialog) if bar.value() > 0]

    qtbot.waitUntil(lambda: bool(moving()), timeout=20_000)
    click(moving()[0], "Cancel")
    qtbot.wait(200)
    assert window.current is shoebox and not owned(window)


def test_labels_are_for_just_the_cards_that_have_none(qtbot, window, shoebox, tmp_path):
    def labels():
        from_menu(window, "Print", "Card labels")
        click(dialog(window), "&Save PDF…")
        pick_file(window, path := tmp_path / f"{len(owned(window))}.pdf")
        click(dialog(window), "Close")
        with open_pdf(path) as pdf:
            return pdf.pages[0].extract_text()

    bring_in(qtbot, window, TAGS)
    assert labels().count("RANK") == 18
    click(dialog(window), "Mark them as labelled")
    add(window, "babe ruth 1921")
    assert (text := labels()).count("RANK") == 1 and "Babe Ruth" in text
    click(dialog(window), "Not yet")
    options = from_menu(window, "Print", "Card labels").findChild(LabelOptions)
    assert options.only_new.text() == "Only those with no label yet (1)"


def test_the_pull_list_and_an_export(qtbot, window, shoebox, tmp_path):
    bring_in(qtbot, window, TAGS)
    from_menu(window, "Print", "Pull list").save_pdf(str(tmp_path / "pull.pdf"))
    with open_pdf(tmp_path / "pull.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert text.index("130 Dwight Gooden") < text.index("784 Cal") < text.index("27T Andre")
    click(dialog(window), "Close")
    from_menu(window, "Export", "Excel")
    pick_file(window, tmp_path / "box.xlsx")
    qtbot.waitUntil(lambda: "Exported" in shoebox.news.text())
    before = owned(window)
    bring_in(qtbot, window, tmp_path / "box.xlsx")
    assert owned(window) == before


def test_the_builder_can_keep_to_the_shoebox(qtbot, window, shoebox):
    bring_in(qtbot, window, TAGS)
    click(window, "‹ Back")
    click(window, "Commons decks")
    click(window, "New deck")
    builder = wait_for(qtbot, window)
    builder.owned_only.click()
    type_into(builder.finder.text, "bo")
    assert shown(builder.finder.table, "Set") == ["Topps 320", "Topps 340", "Topps 170"]
    press(window, Qt.Key.Key_Return)
    builder.size_choice.setFocus()
    press(window, Qt.Key.Key_Down)
    click(builder, "Fill the rest")
    qtbot.waitUntil(lambda: len(builder.editable.entries) == 14)
    assert "lacks 10 more batters" in dialog(window).text()


def test_the_set_up_deals_from_the_shoebox_or_says_what_it_lacks(
    qtbot, window, shoebox, collection
):
    def ask(form, words):
        next(a for a in form.decks[0].menu.actions() if a.text().startswith(words)).trigger()
        settle()

    window.start_over()
    ask(open_form(window, "commons"), "Two even")
    assert "lacks 40 more batters and 8 more pitchers" in dialog(window).text()
    click(dialog(window), "OK")
    click(window, "‹ Back")
    open_shoebox(qtbot, window)
    bring_in(qtbot, window, collection)
    window.start_over()
    form = open_form(window, "commons")
    for words in ("Two even", "Deal me a deck"):
        ask(form, words)
        setup = form.match().timeline.setup
        assert (len(setup.away.cards), len(setup.home.cards), setup.options.innings) == (24, 24, 3)
