"""What lies over the park."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.teams import HOME
from engine.games import GAME_KEYS, game_named
from tests.ui.driver import (
    buttons,
    click,
    dialog,
    go_on,
    menu_action,
    press,
    settle,
    sit_down,
)
from ui.art.pictograms import Pictogram
from ui.screens.home import HomeScreen
from ui.table.overlays.notices import Notice
from ui.table.overlays.scoreboard import Scoreboard
from ui.table.play.session import Phase


def with_people(key, away=("Mia", "Dad"), home=("Leo",)):
    setup = game_named(key).exhibition()
    return replace(
        setup, away=replace(setup.away, players=away), home=replace(setup.home, players=home)
    )


@pytest.mark.parametrize("key", GAME_KEYS)
@pytest.mark.parametrize(("size", "large_text"), [((1024, 560), True), ((1920, 1080), False)])
def test_the_overlays_keep_inside_the_window_and_off_each_other(launch, key, size, large_text):
    window = launch(large_text=large_text)
    window.resize(*size)
    table = sit_down(window, key, seed=3)
    stage = table.stage
    for turn in range(24):
        table.session.use_real_dice(turn % 3 == 2)
        settle()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # as before any paint
        boxes = {
            type(each).__name__ + str(n): each.geometry()
            for n, each in enumerate(stage.overlays.shown)
        }
        assert all(stage.board.geometry().contains(box) for box in boxes.values()), boxes
        inner = {name: box.adjusted(1, 1, -1, -1) for name, box in boxes.items()}
        assert [(a, b) for a, b in combinations(inner, 2) if inner[a].intersects(inner[b])] == []
        table.session.use_real_dice(False)
        go_on(table)
    assert window.size().toTuple() == size and stage.size() == window.size()


@pytest.mark.parametrize("key", GAME_KEYS)
def test_no_overlay_flashes_up_as_a_window_of_its_own(window, qapp, key):
    strays = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                strays.append(watched)
            return False

    qapp.installEventFilter(watcher := Watcher())
    table = sit_down(window, key)
    qapp.removeEventFilter(watcher)
    assert not strays and table.controls.primary.hasFocus()


def test_they_grow_with_the_window_and_with_large_text(launch):
    def height(*size, **preferences):
        window = launch(**preferences)
        window.resize(*size)
        return sit_down(window, "wab-basic").stage.scoreboard.height()

    laptop = height(1366, 768)
    assert height(1920, 1080) == pytest.approx(laptop * 1080 / 768, abs=2)
    assert height(1366, 768, large_text=True) > 1.12 * laptop


def test_a_one_button_game_has_five_buttons_and_no_menu_bar(launch):
    window = launch(guided=("wab-basic",), coach=True)
    table = sit_down(window, "wab-basic", "ball")
    assert set(buttons(window)) == {"Roll", "Undo", "Scorer's view", "Mute", "Menu"}
    assert not window.menuBar().isVisible() or window.menuBar().isNativeMenuBar()
    click(table, "‹ Back")
    assert isinstance(window.current, HomeScreen) and not window.menuBar().isHidden()


def test_mute_is_one_press(window):
    table = sit_down(window, "wab-basic")
    click(table, "Mute")
    assert not window.settings.now.muted and not table.tools.mute.isChecked()
    assert table.controls.primary.hasFocus()


def test_the_one_menu_opens_by_key_and_has_the_windows_own(window):
    table = sit_down(window, "wab-basic")
    press(window, Qt.Key.Key_F10)
    assert table.tools.menu.isVisible()
    table.tools.menu.close()
    menu_action(table, "Slow").trigger()
    assert window.settings.now.speed == "slow" and menu_action(table, "Full screen")
    press(window, Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    assert "Play ball!" in buttons(window)


def test_the_chart_is_out_only_while_its_dice_are_due(window):
    table = sit_down(window, "wab-advanced")
    out = []
    for answer in ("ball", "contact", "2-2", "error", "contact", "4-5"):
        table.session.answer(answer)
        chart = table.stage.presenter.chart
        out.append(chart.rows[0][0] if chart.isVisible() else "")
    assert out == ["", "2 to 8", "Error", "", "2 to 8", ""]


def test_a_batter_comes_up_with_their_day_so_far(window):
    steps = "contact 4-5 contact 1-2 contact 1-2 contact 4-6"
    card = sit_down(window, "wab-basic", steps, setup=with_people("wab-basic")).controls.instruction
    assert (card.day.name, card.day.words) == ("Mia", "1 for 2")
    assert card.day.turns == (Pictogram.SINGLE, Pictogram.OUT)
    assert card.text() == "Leo, roll the pitch"
    assert sit_down(window, "wab-basic").controls.instruction.day is None


def test_every_call_and_card_is_one_of_the_tables_actions(window):
    table = sit_down(window, "commons", "3")
    calls = {call.answer: call for call in table.act.calls}
    assert {"hit-card", "double-card", "fences"} <= calls.keys()
    assert set(calls.values()) <= set(table.actions())
    made = []
    calls["hit-card"].triggered.connect(lambda: made.append("hit-card"))
    click(table.stage.presenter.hands.cards["hit"])
    assert made == [table.session.timeline.steps[-1].answer]
    assert not set(calls.values()) & set(table.actions())


def test_an_overlay_is_not_drawn_again_when_the_park_moves_under_it(window, monkeypatch):
    drawn = []
    monkeypatch.setattr(Scoreboard, "draw", lambda *_: drawn.append(1))
    table = sit_down(window, "wab-basic")
    window.repaint()
    drawn.clear()
    for _ in range(3):
        window.repaint()
    assert not drawn
    table.session.answer("ball")
    window.repaint()
    assert drawn == [1]


def test_f1_gives_the_rules_of_the_game_on_the_table(window):
    window.settings.change(last_game="commons")
    sit_down(window, "shuffle")
    press(window, Qt.Key.Key_F1)
    assert dialog(window).page.toPlainText().startswith("Baseball Shuffle")


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_held_key_is_one_roll_even_where_its_repeats_are_not_marked(window, key):
    """X11 repeats a key as a release and a press at one instant, which a busy Qt takes as new."""
    table = sit_down(window, "wab-basic")

    def send(kind, milliseconds):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(milliseconds)
        QApplication.sendEvent(window.windowHandle(), event)

    send(QEvent.Type.KeyPress, 1000)
    send(QEvent.Type.KeyRelease, 1500)
    for repeat in (1500, 1540, 1580):
        send(QEvent.Type.KeyPress, repeat)
        send(QEvent.Type.KeyRelease, repeat + 40)
    assert len(table.session.timeline.steps) == 1
    send(QEvent.Type.KeyPress, 1700)
    send(QEvent.Type.KeyRelease, 1750)
    assert len(table.session.timeline.steps) == 2


def test_with_the_bases_empty_the_defence_may_call_at_any_time_before_the_roll(launch):
    window = launch(speed="normal")
    table = sit_down(window, "draft", "100", setup=with_people("draft"))
    session, stage = table.session, table.stage
    while session.timeline.state.situation.outs == 0:
        session.answer(
            {"card": "1"}.get(session.turn.state.phase) or session.turn.prompt.answers[-1]
        )
    stage.animator.stop_clock()
    assert "Defence" not in buttons(table)  # that would give the out away
    for frame in range(600):
        if "Defence" not in buttons(table):
            stage.animator.seek(frame / 60)
    assert session.phase is Phase.ACTING and not session.turn.held
    assert table.controls.calls.owner.text() == "Leo may call"
    menu = buttons(table)["Defence"].menu()
    stage.skip()
    assert table.controls.instruction.text().startswith("Dad, roll for")
    assert buttons(table)["Defence"].menu() is menu and table.controls.calls.owner.isVisible()
    menu.actions()[0].trigger()
    assert session.timeline.state.dugouts[HOME].infield == "in"


def test_a_notices_buttons_lie_over_its_card(qtbot):
    notice = Notice("table/bedtime", {"Keep playing": lambda: None})
    qtbot.addWidget(notice)
    notice.say("This is the last inning.")
    lowest, *above = notice.findChildren(QWidget)
    assert lowest is notice.words and [each.text() for each in above] == ["Keep playing"]
