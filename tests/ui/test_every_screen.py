"""What must hold wherever the player goes."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QTabBar

from benchmarks._monkey import nameless
from benchmarks.monkey import rampage
from engine.games import GAME_KEYS
from tests.ui.driver import buttons, click, menu_action, open_form, settle, sit_down
from ui.games import LISTINGS
from ui.screens.home import home_entries


@pytest.fixture
def small(launch):
    window = launch(large_text=True, coach=True)
    window.resize(1024, 640)
    return window


def check(window):
    settle()
    settle()  # wrapped text takes a second pass, before which a scroll bar may show
    needed, room = window.current.minimumSizeHint(), window.centralWidget().size()
    assert needed.width() <= room.width() and needed.height() <= room.height()
    for form in filter(QScrollArea.isVisible, window.current.findChildren(QScrollArea)):
        assert form.widget().width() <= form.viewport().width()
    for tabs in filter(QTabBar.isVisible, window.current.findChildren(QTabBar)):
        assert tabs.sizeHint().width() <= tabs.width()
    assert window.current.accessibleName()
    assert nameless(window) == []


@pytest.mark.parametrize("room", home_entries(LISTINGS))
def test_each_room_fits_the_smallest_window_and_names_its_controls(small, room):
    check(small)
    click(small, room)
    check(small)


def test_deleted_things_fit_the_smallest_window(small):
    click(small, "Saved games")
    click(small, "Deleted things")
    check(small)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_game_fits_the_smallest_window_and_names_its_controls(small, key):
    form = open_form(small, key)
    for page in range(form.count()):
        form.setCurrentIndex(page)
        check(small)
    table = sit_down(small, key)
    check(small)
    table.session.use_real_dice(True)
    check(small)
    menu_action(table, "Replay this game").trigger()
    check(small)
    small.back()
    table.session.concede(0)
    check(small)
    assert small.current is not table


@pytest.mark.parametrize("seed", range(3))
def test_random_clicking_and_typing_raises_nothing(qtbot, seed):
    visits = rampage(range(seed, seed + 1), 250)
    assert visits.total() == 250 and len(visits) > 3


def test_the_second_half_of_a_double_click_presses_nothing_on_the_next_screen(qtbot, launch):
    window = launch()
    click(window, "Cups and leagues")
    click(window, "New cup or league")
    back = buttons(window.current)["‹ Back"]
    spot = back.mapTo(window, back.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert "New cup or league" in buttons(window.current)
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert "New game" in buttons(window.current)
