"""Dice on the table, used as a person would use them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from engine.core.game import Level
from engine.core.prompts import Roll
from engine.core.teams import HOME
from engine.games import GAME_KEYS
from engine.games.what_about.rules import BROWN_FACES
from tests.ui.driver import buttons, click, go_on, press, settle, sit_down, wait_for_turn
from ui.art.pictograms import Pictogram, pictogram_picture
from ui.table.board.dice.tumble import length
from ui.table.overlays.pad import FaceButton

LEFT = Qt.MouseButton.LeftButton
DICE_GAMES = [key for key in GAME_KEYS if key != "shuffle"]


def ring(table):
    board = table.stage.board
    return board.viewport(), board.mapFromScene(board.tray.handful.pos())


def throw(table, across, up):
    surface, start = ring(table)
    QTest.mousePress(surface, LEFT, pos=start)
    for part in (0.5, 1):
        QTest.mouseMove(surface, start + QPoint(across, -up) * part, 20)
    QTest.mouseRelease(surface, LEFT, pos=start + QPoint(across, -up))


def to_a_roll(qtbot, window, table):
    wait_for_turn(qtbot, window)
    while not isinstance(table.session.turn.due, Roll):
        go_on(table)
        wait_for_turn(qtbot, window)


@pytest.mark.parametrize("key", DICE_GAMES)
def test_a_click_a_throw_and_space_roll_the_same_and_the_dice_show_it(qtbot, window, key):
    ways = (
        lambda table: press(window, Qt.Key.Key_Space),
        lambda table: QTest.mouseClick(ring(table)[0], LEFT, pos=ring(table)[1]),
        lambda table: throw(table, 60 * (-1) ** len(table.session.timeline.steps), 150),
    )
    games = []
    for roll in ways:
        table = sit_down(window, key, seed=5)
        tray, presenter = table.stage.board.tray, table.stage.presenter
        table.stage.told.connect(
            lambda transition, _, table=table: setattr(table, "last", transition)
        )
        for _ in range(4):
            to_a_roll(qtbot, window, table)
            assert tray.handful.isVisible()
            roll(table)
            assert tray.faces == [die.face for die in presenter.dice(table.last)]
        wait_for_turn(qtbot, window)
        games.append(table.session.timeline.steps)
    assert games[0] == games[1] == games[2] and sum(bool(step.die) for step in games[0]) >= 4


def test_the_gesture_sets_the_path_and_nothing_is_told_until_the_dice_rest(launch):
    window, stops = launch(speed="normal"), []
    for across, up in ((-300, 20), (-40, 200)):
        table = sit_down(window, "wab-basic", "contact")
        stage, tray = table.stage, table.stage.board.tray
        held, log = tray.handful.pos(), stage.play_by_play.toPlainText()
        throw(table, across, up)
        stage.animator.stop_clock()
        for frame in range(1, 17):
            stage.animator.seek(frame / 30)
            assert stage.suspense and not stage.board.banner.isVisible()
            assert stage.play_by_play.toPlainText() == log and stage.presenter.chart.lit is None
        stage.animator.seek(0.56)
        assert "-".join(tray.faces) == table.session.timeline.steps[-1].answer
        stops.append(tray.pieces[0].attitude.place)
        assert length(stops[-1] - held) > 150
        stage.animator.finish()
        assert all(length(die.attitude.place - tray.pos()) < 70 for die in tray.pieces)
    assert length(stops[0] - stops[1]) > 100


@pytest.mark.parametrize("seed", range(4))
def test_a_pitch_thrown_by_hand_is_over_within_a_second(launch, seed):
    table = sit_down(launch(speed="normal"), "wab-basic", seed=seed)
    throw(table, -300, 200)
    assert table.stage.animator.playing
    table.stage.animator.seek(1)
    assert not table.stage.animator.playing


def test_the_waiting_dice_look_the_same_whatever_is_to_be_rolled(window):
    looks = set()
    for seed in range(4):
        pieces = sit_down(window, "wab-basic", "contact", seed=seed).stage.board.tray.handful.pieces
        looks.add(
            tuple((piece.die, piece.attitude.turn.toVector4D().toTuple()) for piece in pieces)
        )
    assert len(looks) == 1


def test_no_die_waits_where_space_would_not_roll_one(launch):
    window = launch(speed="normal")
    table = sit_down(window, "wab-basic")
    handful, (surface, spot) = table.stage.board.tray.handful, ring(table)
    QTest.mouseDClick(surface, LEFT, pos=spot)
    QTest.mouseClick(surface, LEFT, pos=spot)
    QTest.mouseClick(surface, LEFT, pos=spot)
    assert len(table.session.timeline.steps) == 1 and not handful.isVisible()
    table.session.use_real_dice(True)
    assert not handful.isVisible()
    for table in (
        sit_down(window, "commons", "out-card"),
        sit_down(window, "wab-basic", computers={HOME: Level.ROOKIE}),
    ):
        assert not table.stage.board.tray.handful.isVisible()


def test_dice_that_are_in_hand_when_the_turn_is_undone_are_not_rolled(window):
    table = sit_down(window, "wab-basic", "contact")
    surface, start = ring(table)
    QTest.mousePress(surface, LEFT, pos=start)
    QTest.mouseMove(surface, start - QPoint(200, 100))
    table.session.undo()
    QTest.mouseRelease(surface, LEFT, pos=start - QPoint(200, 100))
    handful = table.stage.board.tray.handful
    assert table.session.timeline.steps == []
    assert length(handful.attitudes[0].place - handful.pos()) < 10


def test_every_worded_face_has_a_picture_of_its_own(window):
    table = sit_down(window, "wab-advanced", "contact 2-2")
    (die,) = table.stage.board.tray.handful.dice
    assert len(set(die.pictograms)) == len(BROWN_FACES)
    assert list(table.stage.presenter.chart.pictures) == list(die.pictograms)
    pictures = [pictogram_picture(each, 24).toImage() for each in Pictogram]
    assert len({bytes(picture.constBits()) for picture in pictures}) == len(Pictogram)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_button_of_the_real_dice_pad_has_a_picture(qtbot, window, key):
    table = sit_down(window, key)
    if key != "shuffle":
        to_a_roll(qtbot, window, table)
    table.session.use_real_dice(True)
    for _ in range(5):
        wait_for_turn(qtbot, window)
        faces = [b for text, b in buttons(table.controls.pad).items() if "Esc" not in text]
        assert all(isinstance(face, FaceButton) and face.picture for face in faces)
        click(faces[-1]) if faces else go_on(table)
        settle()
    assert any(step.die for step in table.session.timeline.steps)
