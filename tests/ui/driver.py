"""Using the window as a person would."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMenu

from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Match
from tests.saves.family import welcomed
from tests.support import play
from ui.screens.home import HomeScreen
from ui.screens.playing import TableScreen
from ui.table.overlays.tools import Tools
from ui.table.plan.places import cast_of
from ui.table.play.session import Phase

WAYS_FROM_HOME = {
    "Saved games": ["Games and score sheets"],
    "Blank sheets": ["Games and score sheets", "Blank sheets"],
    "Record book": ["Our family", "Record book"],
    "Our teams": ["Our family", "Our teams"],
    **{
        room: ["Real ballplayers", room]
        for room in ("Commons decks", "Shoebox", "Draft room", "Real seasons")
    },
}


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def buttons(parent):
    """Those that can be pressed now, by what they say."""
    settle()
    found = parent.findChildren(QAbstractButton)
    return {b.text() or b.accessibleName(): b for b in found if b.isVisible() and b.isEnabled()}


def spoken(parent, name):
    """The button that a screen reader calls this, where several say the same."""
    settle()
    found = parent.findChildren(QAbstractButton)
    return next(b for b in found if b.isVisible() and b.accessibleName() == name)


def click(target, text=None):
    """A button, or the one inside `target` that says `text`.

    At a table it may be in the menu, and from home it may be a screen further on.
    """
    if text in WAYS_FROM_HOME and isinstance(getattr(target, "current", target), HomeScreen):
        window = target.window()
        for step in WAYS_FROM_HOME[text]:
            click(buttons(window)[step])
        return
    tools = next((each for each in target.findChildren(Tools) if each.isVisible()), None)
    if text and tools and text not in buttons(target):
        action = _entry(tools.menu, text)
        assert action.isVisible() and action.isEnabled()
        action.trigger()
        settle()
        return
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


def open_form(window, key="wab-basic"):
    """From the home screen to a game's set-up."""
    click(window, "New game")
    screen = window.current
    click(screen.boxes[window.listings[key].edition_of or key])
    if key in screen.editions:
        click(screen.editions[key])
    return screen.form


def turn_to(tabs, title):
    bar = tabs.tabBar()
    tab = next(n for n in range(bar.count()) if bar.tabText(n) == title)
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(tab).center())
    settle()


def add_people(parent, names):
    """On a set-up form, or in a team's dialog."""
    click(parent, "Add a person")
    QTest.keyClicks(dialog(parent).name, names)
    click(dialog(parent), "Done")


def name_team(form, place, name):
    click(form.cards[place].banner)
    QTest.keyClicks(dialog(form).name, name)
    click(dialog(form), "Keep this team")


def start_by_keyboard(window, key, innings=1, switch=""):
    """From the home screen to a short game, with the form's tile of that name turned on."""
    tab_to(window, buttons(window)["New game"])
    press(window, Qt.Key.Key_Return)
    screen = window.current
    box = window.listings[key].edition_of or key
    tab_to(window, screen.boxes["wab-basic"])
    for _ in range(list(screen.boxes).index(box)):
        press(window, Qt.Key.Key_Down)
    if box != key:
        tab_to(window, screen.editions[box])
        press(window, Qt.Key.Key_Right)
    tab_to(window, screen.form.innings)
    press(window, str(innings))
    if switch:
        tab_to(window, getattr(screen.form, switch))
        press(window, Qt.Key.Key_Space)
    tab_to(window, screen.play)
    press(window, Qt.Key.Key_Return)


def dialog(window):
    """The one that is open, if any."""
    settle()
    return next((d for d in reversed(window.findChildren(QDialog)) if d.isVisible()), None)


def simulate_all(screen, text):
    """Press a button that simulates, and let the computer play for people if it asks."""
    click(screen, text)
    if question := dialog(screen.window()):
        click(next(b for words, b in buttons(question).items() if words.startswith("Play")))


def pick_file(window, path):
    chooser = dialog(window)
    chooser.fileSelected.emit(str(path))
    chooser.reject()


def menu_action(table, text):
    return _entry(table.tools.menu, text)


def menu_entries(menu):
    """With those of the menus inside it."""
    for action in menu.actions():
        yield action
        if inner := QMenu.menuInAction(action):
            yield from menu_entries(inner)


def _entry(menu, text):
    return {action.text(): action for action in reversed(list(menu_entries(menu)))}[text]


def sit_down(window, key, steps="", computers=None, seed=1, setup=None):
    """Put a game on the table, part played."""
    game = game_named(key)
    timeline = play(Timeline(game, setup or game.exhibition(), seed), steps)
    window.play(welcomed(Match(timeline, computers)))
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
        click(next(b for b in table.controls.calls.tiles if b.property("answer")))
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


def on_the_field(table, job):
    """The ballplayers drawn where the game puts its fielders or runners, by position or base."""
    board = table.stage.board
    drawn = {pawn.stance.spot: pawn for pawn in board.troupe.pawns}
    cast = cast_of(board.snapshot(table.stage.state))
    return {role.number: drawn[at.spot] for role, (_, at) in cast.items() if role.job == job}
