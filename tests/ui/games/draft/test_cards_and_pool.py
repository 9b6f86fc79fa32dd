import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.games.draft.cards.formula import average_player
from engine.games.draft.cards.pool import pool_named
from engine.games.draft.drafting.roster import Roster
from engine.games.draft.ready_clubs import ready_clubs
from tests.ui.driver import click
from ui.games.draft import pool_browser
from ui.games.draft.card_art import CardView
from ui.games.draft.club_editor import ClubEditor, RosterView
from ui.games.draft.panel import CardInPlay
from ui.games.draft.pool_browser import PoolBrowser
from ui.games.draft.pool_list import BLOCKED
from ui.kit.widgets import Button

RUTH = next(card for card in pool_named().cards if card.key == "ruthba01:1920:hitter")


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(900, 520)
    widget.show()
    return widget


@pytest.fixture
def browser(qtbot):
    made = shown(qtbot, PoolBrowser())
    qtbot.waitUntil(lambda: bool(made.cards))
    return made


def test_a_roll_falls_in_its_published_range(qtbot):
    qtbot.addWidget(view := CardInPlay("Card"))
    lit = []
    for roll in (1, 16, 17, 64, 65, 100):
        view.show_card(RUTH, "#cf3a2c", roll)
        lit += [row.name for row in view.rows if row.lit]
    assert lit == ["Home run", "Home run", "Triple", "Walk", "Strikeout", "Out"]


CARDS = [RUTH, ready_clubs()[0].starters[0], average_player("RP")]


def picture_of(view):
    picture = view.grab().toImage()
    return bytes(picture.constBits())


@pytest.mark.parametrize("card", CARDS)
def test_each_range_is_lit_in_its_own_way(qtbot, card):
    view, pictures = CardInPlay("Card"), set()
    qtbot.addWidget(view)
    for roll in (0, *(band.first for band in card.ranges)):
        view.show_card(card, "#cf3a2c", roll)
        view.resize(view.sizeHint())
        pictures.add(picture_of(view))
    assert len(pictures) == len(card.ranges) + 1
    assert card.title in view.accessibleDescription()


def test_each_full_card_has_its_own_picture_and_words(qtbot):
    view = CardView()
    qtbot.addWidget(view)
    pictures = {picture_of(view)}
    for card in CARDS:
        view.show_card(card)
        pictures.add(picture_of(view))
        assert card.title in view.accessibleDescription()
    assert len(pictures) == 1 + len(CARDS)


def test_searching_and_sorting_show_the_top_card(browser):
    QTest.keyClicks(browser.search, "ruth")
    assert browser.view.card == RUTH
    browser.list.horizontalHeader().sectionClicked.emit(1)
    assert browser.view.card.season == max(card.season for card in browser.cards)
    QTest.keyClicks(browser.search, "zzz")
    assert (browser.view.card, browser.reason.text()) == (None, "No player matches.")
    assert not browser.button.isEnabled()


def test_a_blocked_card_says_why_and_can_be_hidden(browser):
    chosen = []
    browser.chosen.connect(chosen.append)
    browser.set_rules(lambda card: "Too dear." * (card.price > 5_000_000))
    assert browser.list.model().index(0, 0).data() == f"{BLOCKED} Babe Ruth"
    QTest.keyClick(browser.list, Qt.Key.Key_Return)
    assert (chosen, browser.reason.text()) == ([], "Too dear.")
    browser.only_affordable.click()
    assert browser.cards == [card for card in pool_named().cards if card.price <= 5_000_000]
    click(browser.button)
    assert chosen == browser.cards[:1]


def test_a_large_pool_is_searched_in_the_background(qtbot, browser, monkeypatch):
    monkeypatch.setattr(pool_browser, "_AT_ONCE", 0)
    QTest.keyClicks(browser.search, "ruth 1920")
    assert browser.count.text() == "Looking…"
    qtbot.waitUntil(lambda: browser.cards == [RUTH])


def test_a_roster_shows_its_open_spots_and_marks_who_breaks_the_cap(qtbot):
    view, club = shown(qtbot, RosterView()), ready_clubs()[0]
    spare = min(club.lineup, key=lambda card: card.price if "OF" in card.spots else 1e12)
    view.show_roster(Roster(club.cards).remove(spare).remove(club.relievers[0]).add(RUTH))
    assert [line.card for line in view.list.lines if line.marked] == [RUTH]
    assert view.list.item(17).text() == "RP no reliever yet"
    assert view.payroll.accessibleDescription().endswith("over")


def test_the_order_is_set_by_key_button_or_drop(qtbot):
    club = ready_clubs()[2]
    editor = shown(qtbot, ClubEditor(club))
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down):  # the first has nowhere to go
        QTest.keyClick(editor.batting, key, Qt.KeyboardModifier.ShiftModifier)
    root = editor.rotation.rootIndex()
    editor.rotation.model().moveRow(root, 4, root, 0)  # as a drop does
    editor.batting.setCurrentRow(8)
    click(next(b for b in editor.findChildren(Button) if "up the batting" in b.accessibleName()))
    order = (1, 2, 0, 3, 4, 5, 6, 8, 7)
    assert editor.club.lineup == tuple(club.lineup[n] for n in order)
    assert editor.club.positions == tuple(club.positions[n] for n in order)
    assert editor.club.starters == (club.starters[4], *club.starters[:4])
    assert tuple(line.card for line in editor.batting.lines) == editor.club.lineup


def test_a_row_of_the_last_search_cannot_be_chosen(qtbot, browser, monkeypatch):
    monkeypatch.setattr(pool_browser, "_AT_ONCE", 0)
    chosen = []
    browser.chosen.connect(chosen.append)
    browser.search.setText("ruth 1920")
    browser.button.click()
    QTest.keyClick(browser.list, Qt.Key.Key_Return)
    assert chosen == []
    qtbot.waitUntil(lambda: browser.cards == [RUTH])
    browser.button.click()
    assert chosen == [RUTH]
