"""Set-up as a screen reader finds it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.games import GAME_KEYS
from tests.ui.driver import add_people, open_form, settle


def controls(form):
    settle()
    for widget in form.findChildren(QWidget):
        if (
            widget.isVisible()
            and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not widget.focusProxy()
        ):
            yield widget, QAccessible.queryAccessibleInterface(widget)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_one_of_several_is_a_radio_button_and_nothing_reads_out_markup(window, key):
    form = open_form(window, key)
    add_people(form, "Mia, Leo")
    for tab in range(form.count()):
        form.setCurrentIndex(tab)
        for widget, heard in controls(form):
            assert "<p>" not in heard.text(QAccessible.Text.Description)
            if (
                isinstance(widget, QAbstractButton)
                and widget.group()
                and widget.group().exclusive()
            ):
                assert heard.role() == QAccessible.Role.RadioButton
