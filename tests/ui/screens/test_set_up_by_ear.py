"""Set-up as a screen reader finds it."""

from collections import Counter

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
def test_no_two_controls_sound_alike_and_none_reads_out_markup(window, key):
    form = open_form(window, key)
    add_people(form, "Mia, Leo")
    for tab in range(form.count()):
        form.setCurrentIndex(tab)
        names = Counter()
        for widget, heard in controls(form):
            names[widget.accessibleName() or heard.text(QAccessible.Text.Name)] += 1
            assert "<p>" not in heard.text(QAccessible.Text.Description)
            if (
                isinstance(widget, QAbstractButton)
                and widget.group()
                and widget.group().exclusive()
            ):
                assert heard.role() == QAccessible.Role.RadioButton
        assert [name for name, times in names.items() if times > 1] == []
