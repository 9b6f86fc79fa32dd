"""Using the deck builder as a collector would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.games.commons.documents import SAVED_DECKS
from saves.documents import DocumentStore
from tests.ui.driver import buttons, click, dialog, pick_file, press, settle
from ui.games.commons.builder.screen import BuilderScreen


def wait_for(qtbot, window, kind=BuilderScreen):
    qtbot.waitUntil(lambda: isinstance(window.current, kind), timeout=30_000)
    if kind is BuilderScreen:
        qtbot.waitUntil(lambda: window.current.finder.ready, timeout=30_000)
    return window.current


def type_into(box, text):
    box.setFocus()
    box.selectAll()
    QTest.keyClick(box, Qt.Key.Key_Delete)
    QTest.keyClicks(box, text)
    settle()


def choose(box, text):
    place = box.findText(text, Qt.MatchFlag.MatchStartsWith)
    assert place >= 0, text
    box.setCurrentIndex(place)


def add(window, *searches):
    for text in searches:
        type_into(window.current.finder.text, text)
        press(window, Qt.Key.Key_Return)


def fill_the_rest(qtbot, builder):
    click(builder, "Fill the rest")
    qtbot.waitUntil(lambda: len(builder.editable.entries) == 60, timeout=30_000)


def fill_in(editor, cells):
    for name, text in cells.items():
        box = editor.form.fields[name].box
        (choose if name in ("Type", "Hand", "Traded") else type_into)(box, text)


def from_menu(window, button, item):
    actions = buttons(window.current)[button].menu().actions()
    next(action for action in actions if action.text().startswith(item)).trigger()
    return dialog(window)


def import_file(window, path):
    click(window, "Import…")
    pick_file(window, path)


def shown(view, heading):
    """A column of a table or list, as far as its first fifty rows."""
    model = view.model()
    titles = [model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())]
    column = [title.rstrip("↑↓") for title in titles].index(heading)
    return [model.index(row, column).data() for row in range(min(model.rowCount(), 50))]


def stored(window):
    store = DocumentStore(window.database, SAVED_DECKS)
    return {deck.name: store.load(deck.id).body for deck in store.listed()}


def open_shoebox(qtbot, window):
    click(window, "Shoebox")
    screen = window.current
    qtbot.waitUntil(lambda: screen.body.isEnabled() and screen.finder.ready, timeout=20_000)
    return screen
