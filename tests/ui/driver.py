"""Using the window as a person would."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Match
from saves.games import SavedGame
from tests.support import play
from ui.screens.playing import TableScreen
from ui.table.session import Phase


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def buttons(parent):
    """Those that can be pressed now, by what they say."""
    settle()
    found = parent.findChildren(QAbstractButton)
    return {b.text() or b.accessibleName(): b for b in found if b.isVisible() and b.isEnabled()}


def click(target, text=None):
    """A button, or the one inside `target` that says `text`."""
    button = buttons(target)[text] if text else target
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    settle()


def press(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    if not window.isActiveWindow():  # offscreen, nothing gives it back after a dialog
        window.activateWindow()
        settle()
    QTest.keyClick(window.focusWidget() or window, key, modifier)
    settle()


def tab_to(window, widget):
    for _ in range(80):
        if widget.hasFocus():
            return
        press(window, Qt.Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {widget}")


def start_by_keyboard(window, key):
    """From the home screen to a game of one inning."""
    tab_to(window, buttons(window)["New game"])
    press(window, Qt.Key.Key_Return)
    screen = window.current
    tab_to(window, screen.boxes["wab-basic"])
    for _ in range(list(screen.boxes).index(key)):
        press(window, Qt.Key.Key_Down)
    press(window, Qt.Key.Key_Space)
    tab_to(window, screen.form.innings)
    press(window, Qt.Key.Key_1)
    tab_to(window, screen.play)
    press(window, Qt.Key.Key_Return)


def dialog(window):
    """The one that is open, if any."""
    settle()
    return next((d for d in reversed(window.findChildren(QDialog)) if d.isVisible()), None)


def pick_file(window, path):
    chooser = dialog(window)
    chooser.fileSelected.emit(str(path))
    chooser.reject()


def menu_action(table, text):
    return next(action for action in table.menu_actions() if action and action.text() == text)


def sit_down(window, key, steps="", computers=None, seed=1, setup=None):
    """Put a game on the table, part played."""
    game = game_named(key)
    timeline = play(Timeline(game, setup or game.exhibition(), seed), steps)
    window.play(SavedGame.new(Match(timeline, computers)))
    settle()
    return window.current


def wait_for_turn(qtbot, window):
    """Until the table wants something of a person, or has given way to another screen."""

    def ready():
        table = window.current
        if not isinstance(table, TableScreen):
            return True
        return table.session.phase in (Phase.WAITING, Phase.OVER)

    if not ready():
        qtbot.waitUntil(ready, timeout=60_000)


def go_on(table):
    """Press the red button; or, where a person must choose, the first of the answers."""
    if table.act.must_choose():
        click(next(b for b in buttons(table.controls).values() if b.property("answer")))
    else:
        click(table.controls.primary)


def play_on(qtbot, window, act, until=lambda: False):
    """Call `act(table)` at each of a person's turns, to the end of the game or `until`."""
    for _ in range(5000):
        wait_for_turn(qtbot, window)
        table = window.current
        if not isinstance(table, TableScreen) or table.session.timeline.finished or until():
            return
        act(table)
    raise AssertionError("the game is going nowhere")
