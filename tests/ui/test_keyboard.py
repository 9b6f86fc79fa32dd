"""The keys and files of other systems, imposed on this one."""

from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QKeyEvent, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QPushButton, QWidget

from ui.kit.keyboard import Keyboard, us_key
from ui.startup.application import on_file_sent

PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def press(letter, code, held=PLAIN):
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), held, code, code, 0, letter)


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()


@pytest.mark.parametrize(
    ("platform", "event", "meant"),
    [
        ("linux", ("é", 11), "2"),
        ("win32", ("&", 2), "1"),
        ("darwin", ("(", 23), "5"),
        ("linux", ("ф", 38), "A"),
        ("win32", ("я", 44), "Z"),
        ("darwin", ("ь", 46), "M"),
        ("linux", ("a", 24), "A"),  # where a French keyboard has it
        ("linux", ("!", 10, SHIFT), "!"),
    ],
)
def test_a_key_stands_for_its_digit_or_latin_letter(platform, event, meant):
    assert chr(us_key(press(*event), platform)) == meant


def test_such_a_key_works_a_shortcut_and_still_types_its_own_letter(qtbot):
    page, fired = QWidget(), []
    button, field = QPushButton(page), QLineEdit(page)
    Keyboard(page, "linux")
    QShortcut("A", page, lambda: fired.append("A"))
    shown(qtbot, page)
    for focus in (button, field):
        focus.setFocus()
        QApplication.sendEvent(page.windowHandle(), press("ф", 38))
    assert (fired, field.text()) == (["A"], "ф")


class MacList(QListWidget):
    def keyPressEvent(self, event):
        event.ignore()


def test_enter_chooses_a_row_on_a_mac(qtbot):
    rows, chosen = MacList(), []
    rows.addItems(["Ruth", "Gehrig"])
    rows.setCurrentRow(1)
    rows.activated.connect(lambda index: chosen.append(index.data()))
    Keyboard(rows, "darwin")
    shown(qtbot, rows)
    qtbot.keyClick(rows, Qt.Key.Key_Return)
    assert chosen == ["Gehrig"]


def test_tab_reaches_buttons_where_the_system_would_skip_them(qapp, launch):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    launch()
    assert qapp.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


def test_a_file_that_a_mac_sends_is_taken(qapp):
    owner, taken = QWidget(), []
    on_file_sent(owner, taken.append, "darwin")
    qapp.sendEvent(qapp, QFileOpenEvent("game.json"))
    owner.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert taken == [Path("game.json")]
