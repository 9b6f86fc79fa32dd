import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.games.commons.ready_decks import ready_decks
from saves.database import StorageError
from saves.documents import DocumentStore
from tests.ui.driver import buttons, click, dialog, go_on, play_on, press, tab_to
from tests.ui.games.commons.builder.collector import (
    add,
    choose,
    fill_in,
    fill_the_rest,
    shown,
    stored,
    wait_for,
)

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
THREE = ("babe ruth 1921", "lou gehrig 1928", "ty cobb 1912")


def surnames(builder):
    names = [entry.card.name for entry in builder.editable.batters]
    assert shown(builder.order.lists[0], "Player") == names
    return [name.split()[-1] for name in names]


def test_a_deck_is_built_and_played_and_editing_it_leaves_the_game_alone(
    qtbot, launch, window, builder
):
    add(window, *THREE, "rollie fingers 1982")
    assert "Play with it" not in buttons(builder)
    fill_the_rest(qtbot, builder)
    deck = builder.editable.deck
    assert surnames(builder)[:3] == ["Ruth", "Gehrig", "Cobb"] and deck.rank_total == 420
    click(builder, "Play with it")
    window.current.form.innings.setValue(1)
    click(window, "Play ball!")
    timeline = window.current.session.timeline
    play_on(qtbot, window, go_on)
    assert timeline.finished
    assert deck.cards in (timeline.setup.away.cards, timeline.setup.home.cards)

    window = launch()
    click(window, "Commons decks")
    click(window, "Edit")
    click(window, "Remove")
    assert len(stored(window)["My deck"].entries) == 59
    click(window, "‹ Back")
    click(window, "Delete…")
    click(dialog(window), "Delete")
    [game] = window.games.summaries()
    assert window.games.load(game.id).match.timeline.setup == timeline.setup


def test_what_makes_a_deck_illegal_is_always_in_view(window, whole_deck):
    tally = whole_deck.meters
    assert tally.verdict.text() == "Legal, and ready to play."
    add(window, *(f"babe ruth {year}" for year in range(1921, 1925)))
    assert [meter.accessibleDescription() for meter in tally.meters] == [
        "54 of 50",
        "10 of 10",
        "317 of 420",
    ]
    assert tally.verdict.text() == "Remove 4 batters. More than one card for Babe Ruth."
    cards = whole_deck.order.lists[0]
    assert [n for n in range(54) if not cards.topLevelItem(n).icon(1).isNull()] == [50, 51, 52, 53]


def test_a_deck_too_strong_to_fill_says_so(qtbot, window, builder):
    add(window, "babe ruth 1921")
    builder.change(builder.editable.adding(builder.editable.entries * 42))
    assert "Ranks are 10 over the cap." in builder.meters.verdict.text()
    click(builder, "Fill the rest")
    qtbot.waitUntil(lambda: dialog(window) is not None)
    assert "cannot fit under the cap" in dialog(window).text()
    assert len(builder.editable.entries) == 43


def test_ordering_removing_and_undoing_by_keyboard(window, builder):
    add(window, *THREE)
    tab_to(window, builder.order.lists[0])
    for key, modifier, order in (
        (Key.Key_Up, CONTROL, "Ruth Cobb Gehrig"),
        (Key.Key_Home, CONTROL, "Cobb Ruth Gehrig"),
        (Key.Key_Up, CONTROL, "Cobb Ruth Gehrig"),
        (Key.Key_Down, CONTROL, "Ruth Cobb Gehrig"),
        (Key.Key_Delete, Qt.KeyboardModifier.NoModifier, "Ruth Gehrig"),
        (Key.Key_Z, CONTROL, "Ruth Cobb Gehrig"),
    ):
        press(window, key, modifier)
        assert surnames(builder) == order.split()
    assert stored(window) == {"My deck": builder.editable}
    press(window, Key.Key_F, CONTROL)
    press(window, "m")
    assert builder.finder.text.text() == "m"


@pytest.mark.parametrize(
    ("start", "onto", "depth", "order"),
    [
        (2, 0, 0.2, "Cobb Ruth Gehrig"),
        (0, 1, 0.8, "Gehrig Ruth Cobb"),
        (0, 2, 3, "Gehrig Cobb Ruth"),
    ],
)
def test_ordering_by_dragging(qtbot, window, builder, start, onto, depth, order):
    add(window, *THREE)
    cards = builder.order.lists[0]
    picked, target = (cards.visualItemRect(cards.topLevelItem(row)) for row in (start, onto))
    left, data = Qt.MouseButton.LeftButton, QMimeData()
    qtbot.mouseClick(cards.viewport(), left, pos=picked.center())
    point = QPointF(60, target.top() + depth * target.height())
    # Offscreen, Qt carries nothing from the press to the drop.
    cards.dropEvent(
        QDropEvent(point, Qt.DropAction.CopyAction, data, left, Qt.KeyboardModifier.NoModifier)
    )
    assert surnames(builder) == order.split()


def test_tab_reaches_every_control_and_each_has_a_name(window, whole_deck):
    finder = whole_deck.finder
    pressable = [b for b in buttons(whole_deck).values() if b.text()]
    for control in (*pressable, finder.year, finder.club, finder.table, whole_deck.order.showing):
        tab_to(window, control)
    for control in whole_deck.findChildren(QWidget):
        if control.isVisible() and control.focusPolicy() & Qt.FocusPolicy.TabFocus:
            said = isinstance(control, QAbstractButton) and control.text()
            assert said or (control.focusProxy() or control).accessibleName(), control


def test_a_card_is_typed_from_its_back_with_the_impossible_explained(window, builder):
    click(builder, "Type in a card…")
    editor = dialog(window).editor
    fields = editor.form.fields
    fill_in(editor, {"Name": "<b>Pat</b>", "Card year": "2024", "Hand": "Both", "AB": "20"})
    assert not any(field.problem.isVisible() for field in fields.values())
    fill_in(editor, {"AVG": ".300", "2B": "1", "3B": "0", "HR": "9"})
    assert fields["HR"].problem.text() == "2B, 3B and HR add up to 10, but he had only 6 hits"
    fields["Name"].box.setFocus()
    click(dialog(window), "Add to deck")
    assert not builder.editable.entries and editor.focusWidget() is fields["HR"].box
    fill_in(editor, {"HR": "2"})
    assert not fields["HR"].problem.isVisible()
    click(dialog(window), "Add to deck")
    [entry] = stored(window)["My deck"].entries
    assert (entry.card.name, entry.card.bats, entry.card.season) == ("<b>Pat</b>", "B", 2023)
    assert (entry.source, entry.stats.hits, entry.stats.homers) == ("back", 6, 2)


def test_a_pitcher_is_typed_from_his_back_and_from_his_label(window, builder):
    face = {"Name": "A Lefty", "Type": "Pitcher", "Hand": "Left"}
    label = {"Rank": "5", "BB roll": "1366", "OUT vs L": "6541", "HIT vs R": "6636"}
    for source, cells in (
        ("Type the statistics", {"ERA": "4.00", "IP": "200", "BB": "70"}),
        ("Type the rank", label),
    ):
        click(builder, "Type in a card…")
        choose(dialog(window).editor.form.source, source)
        fill_in(dialog(window).editor, face | cells)
        click(dialog(window), "Add to deck")
    back, labelled = builder.editable.pitchers
    assert back.card == labelled.card and (back.source, labelled.source) == ("back", "label")


def test_a_card_in_the_deck_is_marked_as_a_reprint(window, builder):
    add(window, "mantle 1952")
    click(builder, "Edit…")
    fill_in(dialog(window).editor, {"Card year": "1996", "Season": "1951"})
    click(dialog(window), "Keep the change")
    [entry] = builder.editable.entries
    assert (entry.reprinted, entry.card.season, entry.card.single) == (1996, 1951, "5333")


def test_building_from_a_club_and_a_span_of_years(qtbot, window, shelf):
    click(shelf, "From a club…")
    box = dialog(window)
    qtbot.waitUntil(box.build.isEnabled, timeout=30_000)
    choose(box.club, "Cincinnati Reds")
    box.first.setValue(1970)
    box.last.setValue(1979)
    click(box.build)
    wait_for(qtbot, window)
    deck = stored(window)["Cincinnati Reds 1970–1979"].deck
    assert not deck.faults() and {"Johnny Bench", "Pete Rose Sr."} <= {c.name for c in deck.cards}


def test_an_unfinished_deck_is_kept_but_cannot_be_played(launch, window, builder):
    add(window, *THREE)
    window = launch()
    click(window, "Commons decks")
    assert window.current.list.table.rows[0] == ["My deck", "Unfinished", "3", "30"]
    window.current.list.selectRow(1)
    click(window, "Play with it")
    form = window.current.form
    choose(form.decks[0], "My deck (unfinished)")
    assert "it needs 50 batters" in form.decks[0].about.text()
    screen = window.current
    click(window, "Play ball!")
    assert window.current is screen and not window.games.summaries()


def test_copying_renaming_and_deleting(qtbot, window, shelf):
    ready = ready_decks()[0]
    click(shelf, "Edit a copy")
    assert wait_for(qtbot, window).editable.deck.cards == ready.cards
    click(window, "‹ Back")
    click(shelf, "Copy")
    click(window, "Remove")
    click(window, "Rename…")
    dialog(window).setTextValue("Shoebox")
    dialog(window).accept()
    click(window, "‹ Back")
    sizes = {name: len(editable.entries) for name, editable in stored(window).items()}
    assert sizes == {"Shoebox": 59, f"{ready.name} 2": 60}
    for answer, left in (("Cancel", list(sizes)), ("Delete", [f"{ready.name} 2"])):
        click(shelf, "Delete…")
        click(dialog(window), answer)
        assert list(stored(window)) == left


def test_a_failed_save_is_told_and_tried_again(window, builder, monkeypatch):
    def refuse(*_):
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(DocumentStore, "save", refuse)
        add(window, THREE[0])
    assert builder.unsaved.isVisible() and "the disk is full" in builder.unsaved.words.text()
    add(window, THREE[1])
    assert not builder.unsaved.isVisible() and len(stored(window)["My deck"].entries) == 2
