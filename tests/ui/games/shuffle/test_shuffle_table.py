"""Baseball Shuffle, played through the window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLineF, Qt
from PySide6.QtTest import QTest

from engine.core.timeline import Timeline
from engine.games.shuffle.aim import REACH, Aim, stopping_point
from engine.games.shuffle.calls import FIELDED, LANDS
from engine.games.shuffle.game import SHUFFLE
from engine.games.shuffle.managers import pushes
from engine.games.shuffle.motion import motion_of
from engine.games.shuffle.state import IN_POSITION
from engine.games.shuffle.table import (
    BALL,
    BANDS,
    BASES,
    DIE,
    PLATE,
    Lie,
    Zone,
    bearing_to,
    middle,
    zone_of,
)
from tests.ui.driver import (
    buttons,
    click,
    play_on,
    press,
    settle,
    sit_down,
    spoken,
    start_by_keyboard,
    turn_to,
)
from ui.games.shuffle.hand import FULL_PULL, Aiming
from ui.games.shuffle.surface import SCALE, on_scene
from ui.screens.game_over import GameOverScreen

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
AT_THE_PITCHER = Aim(BALL, 0, 0.5)


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("engine.core.timeline.new_seed", lambda: 3)


def ends(table, aim):
    """Where on the screen a pull on the die itself begins and ends."""
    board = table.stage.board
    start = on_scene(table.stage.state.dice[aim.die].point)
    back = QLineF.fromPolar(aim.power * FULL_PULL, 270 - aim.bearing).p2()
    return board.mapFromScene(start), board.mapFromScene(start + back)


def pull(table, aim, let_go=True):
    surface, (start, end) = table.stage.board.viewport(), ends(table, aim)
    QTest.mousePress(surface, LEFT, pos=start)
    QTest.mouseMove(surface, (start + end) / 2)
    QTest.mouseMove(surface, end)
    if let_go:
        QTest.mouseRelease(surface, LEFT, pos=end)
    settle()


def place_of(board, die):
    return board.ball.attitude.place if die == BALL else board.dice[die].pos()


def by_mouse(table):
    state = table.stage.state
    pull(table, pushes(state.dice)[0] if state.grounder else Aim(BALL, -14, 0.62))


def open_form(window):
    click(window, "New game")
    click(window, "Baseball Shuffle")
    return window.current.form


def test_a_whole_game_by_mouse_with_bumped_fielders_through_a_quit(qtbot, launch):
    window = launch()
    form = open_form(window)
    form.innings.setValue(2)
    click(form, "Against each other")
    click(window, "Play ball!")
    timeline = window.current.session.timeline
    play_on(qtbot, window, by_mouse, until=lambda: timeline.state.situation.inning == 2)
    pull(window.current, AT_THE_PITCHER)
    assert timeline.state.fielders != IN_POSITION

    window = launch()
    qtbot.waitUntil(lambda: any(text.startswith("Continue") for text in buttons(window)))
    click(next(b for text, b in buttons(window).items() if text.startswith("Continue")))
    resumed, board = window.current.session.timeline, window.current.stage.board
    assert resumed.state == timeline.state
    for die, pose in timeline.state.dice.items():
        assert place_of(board, die) == on_scene(pose.point)
        assert die == BALL or board.dice[die].turn == pose.turn
    play_on(qtbot, window, by_mouse)
    assert isinstance(window.current, GameOverScreen)
    assert any(step.answer.startswith("field:") for step in resumed.steps)


def test_a_whole_game_against_the_computer_by_keyboard_alone(qtbot, window):
    start_by_keyboard(window, "shuffle")
    timeline = window.current.session.timeline

    def aim_and_flick(table):
        press(window, Key.Key_Up)
        press(window, Key.Key_Space)

    play_on(qtbot, window, aim_and_flick)
    assert timeline.finished and isinstance(window.current, GameOverScreen)


def test_the_die_is_aimed_away_from_the_pull(window):
    table = sit_down(window, "shuffle")
    board = table.stage.board
    pull(table, Aim(BALL, 30, 0.6), let_go=False)
    assert board.hand.aim == pytest.approx((BALL, 30, 0.6), rel=0.02)
    assert board.sights.gauge.power == board.hand.aim.power
    assert board.sights.arrow.isVisible() and not board.sights.target.isVisible()
    QTest.mouseRelease(board.viewport(), LEFT, pos=ends(table, Aim(BALL, 30, 0.6))[1])
    (step,) = table.session.timeline.steps
    x, y, _ = motion_of(step.answer).rest[BALL]
    assert 0 < x < y


def forward(table, start, end, milliseconds):
    """A flick of the finger, and the aim that it makes."""
    hand, aims = table.stage.board.hand, []
    hand.let_go.connect(aims.append)
    hand.press(start, 0)
    for part in range(1, 11):
        hand.drag(start + (end - start) * (part / 10), milliseconds * part // 10)
    hand.release(end, milliseconds + 200 * (milliseconds > 500))  # a slow hand stops first
    return Aim.parse(aims[0])


def test_a_slow_forward_drag_aims_at_where_it_ends_and_a_quick_one_carries_further(window):
    wanted = Aim(BALL, 14, middle(Zone.DOUBLE) / REACH)
    plate = on_scene(PLATE.point)
    spot = on_scene(stopping_point({BALL: PLATE}, wanted))
    assert forward(sit_down(window, "shuffle"), plate, spot, 900) == pytest.approx(wanted, abs=0.01)
    quick = forward(sit_down(window, "shuffle"), plate, (plate + spot) / 2, 100)
    assert quick == pytest.approx(wanted, abs=0.01)


def test_a_fielder_dragged_on_to_the_die_hits_it_as_the_usual_pull_would(window):
    table = sit_down(window, "shuffle", "lands:double:3")
    dice = table.stage.state.dice
    usual = pushes(dice)[0]
    made = forward(table, on_scene(dice[usual.die].point), on_scene(dice[BALL].point), 900)
    assert made == pytest.approx(usual, abs=0.01)


def test_the_mouse_flicks_forward_a_die_that_is_drawn_twice_as_large_as_a_fielder(window):
    table = sit_down(window, "shuffle")
    board = table.stage.board
    assert board.ball.attitude.size * 76 == pytest.approx(2 * DIE * SCALE)
    start, end = (board.mapFromScene(on_scene(at)) for at in ((0, 0), (-120, 450)))
    QTest.mousePress(board.viewport(), LEFT, pos=start)
    QTest.mouseMove(board.viewport(), end)
    QTest.mouseRelease(board.viewport(), LEFT, pos=end, delay=300)
    x, y, _ = motion_of(table.session.timeline.steps[0].answer).rest[BALL]
    assert -200 < x < -50 and 380 < y < 520


def test_a_pull_can_be_given_up(window):
    table = sit_down(window, "shuffle")
    board, (start, end) = table.stage.board, ends(table, AT_THE_PITCHER)
    before = board.hand.aim
    pull(table, AT_THE_PITCHER, let_go=False)
    QTest.mouseRelease(board.viewport(), LEFT, pos=start)
    pull(table, AT_THE_PITCHER, let_go=False)
    QTest.mouseClick(board.viewport(), Qt.MouseButton.RightButton, pos=end)
    QTest.mouseRelease(board.viewport(), LEFT, pos=end)
    assert not table.session.timeline.steps and board.hand.aim == before


def test_a_finger_flicks_too(window):
    table = sit_down(window, "shuffle")
    surface, screen = table.stage.board.viewport(), QTest.createTouchDevice()
    start, end = (surface.mapTo(window, point) for point in ends(table, AT_THE_PITCHER))
    for touch, point in (("press", start), ("move", end), ("release", end)):
        finger = QTest.touchEvent(window.windowHandle(), screen, False)
        getattr(finger, touch)(0, point).commit()
    settle()
    (step,) = table.session.timeline.steps
    assert 1 in motion_of(step.answer).tracks


def test_keys_aim_and_pick_a_fielder(window):
    table = sit_down(window, "shuffle", "lands:double:3")
    hand = table.stage.board.hand
    press(window, Key.Key_8)
    _, bearing, power = hand.aim
    press(window, Key.Key_Left)
    press(window, Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    press(window, Key.Key_Down)
    assert hand.aim == pytest.approx((8, bearing - 0.75, power - 0.01))
    press(window, Key.Key_Space)
    assert table.session.timeline.steps[-1].answer.startswith("field:8:")


def test_a_hit_that_is_let_stand_becomes_a_runner(window):
    table = sit_down(window, "shuffle", "lands:gutter lands:double:3")
    board = table.stage.board
    click(table, "Let it stand")
    assert [r.pos() for r in board.runners if r.isVisible()] == [on_scene(BASES[1])]
    assert [out.isVisible() for out in board.outs] == [True, False, False]
    click(table, "Undo")
    assert board.ball.top == "3" and place_of(board, BALL) != on_scene(PLATE.point)


def test_the_assist_shows_the_steadied_aim(window):
    form = open_form(window)
    form.host.setCurrentText("The other team")
    turn_to(form, "Handicaps")
    spoken(form, "Your team: Assist for small children").click()
    click(window, "Play ball!")
    table = window.current
    pull(table, Aim(BALL, 80, 0.1), let_go=False)
    sights = table.stage.board.sights
    steadied = Aim(BALL, 35, middle(Zone.SINGLE) / REACH)  # just inside the first baseman
    assert sights.target.isVisible()
    assert sights.target.pos() == on_scene(stopping_point(table.stage.state.dice, steadied))
    QTest.mouseRelease(table.stage.board.viewport(), LEFT)


def test_a_replay_shows_the_stored_motion_and_never_simulates(launch, monkeypatch):
    window = launch(speed="normal")
    table = sit_down(window, "shuffle")
    pull(table, AT_THE_PITCHER)
    pull(table, AT_THE_PITCHER)  # too soon: the first is still sliding
    (step,) = table.session.timeline.steps
    motion = motion_of(step.answer)
    monkeypatch.delattr("engine.games.shuffle.physics.travel")
    table.replay(0)
    stage = window.current.stage
    stage.animator.seek(0.4)
    for die, pose in motion.at(0.4).items():
        apart = place_of(stage.board, die) - on_scene(pose.point)
        assert apart.manhattanLength() < 0.01
    stage.animator.finish()
    assert stage.board.face.die.face == stage.board.ball.top == str(motion.face)
    assert not stage.board.sights.arrow.isVisible()


def test_real_dice_are_tapped_in(window):
    table = sit_down(window, "shuffle")
    table.session.use_real_dice(True)
    for key in "S3GOCI":
        press(window, getattr(Key, f"Key_{key}"))
        QTest.qWait(130)  # a button's shortcut holds it down for a moment
    answers = [step.answer for step in table.session.timeline.steps]
    assert answers == ["lands:single:3", "fielded:gutter", "lands:coin", "lands:infield"]
    presenter, states = table.stage.presenter, table.session.timeline.states()
    batting, fielding = (set(presenter.real_dice(state, None).values()) for state in states[:2])
    assert batting == set(LANDS)
    assert fielding == set(FIELDED) - {"fielded:infield", "fielded:off"}


def test_a_hint_lines_up_a_hit(qtbot, launch):
    table = sit_down(launch(coach=True, scorers_view={"shuffle": True}), "shuffle")
    board = table.stage.board
    board.hand.set_aim(Aim(BALL, 0, 0.1))
    click(table, "Hint")
    assert table.session.match.marks == {"hint"}
    qtbot.waitUntil(lambda: board.banner.comment.headline == "Hint")
    assert zone_of(Lie(*stopping_point(table.stage.state.dice, board.hand.aim))) in BANDS
    assert table.coaching.bar.isVisible() and not table.session.timeline.steps


def test_a_fielders_first_aim_never_knocks_the_ball_back_towards_home(qapp):
    ball, beyond_it = Lie(134, 440), Lie(103, 469)
    fielders = (*IN_POSITION[:2], beyond_it, *IN_POSITION[3:])
    fresh = Timeline(SHUFFLE, SHUFFLE.exhibition(), 1).state
    hand = Aiming(qapp)
    hand.take_turn(replace(fresh, grounder=ball, fielders=fielders))
    assert abs(hand.aim.bearing - bearing_to(ball.point)) < 60


@pytest.mark.parametrize("size", [(1024, 560), (1280, 720), (1920, 1080)])
def test_the_banner_is_at_the_top_from_the_first(launch, size):
    window = launch(guided=("shuffle",), speed="normal")
    window.resize(*size)
    stage = sit_down(window, "shuffle").stage
    banner = stage.board.mapFromScene(stage.board.banner.sceneBoundingRect()).boundingRect()
    assert banner.top() < 20
    assert stage.scoreboard.geometry().right() <= banner.left() < banner.right() < size[0]
