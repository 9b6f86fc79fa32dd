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
from tests.ui.table.test_at_stake import LAST_CHANCE
from ui.art.pictograms import Pictogram, pictogram_picture
from ui.table.overlays.pad import FaceButton

LEFT, SPACE = Qt.MouseButton.LeftButton, Qt.Key.Key_Space
DICE_GAMES = [key for key in GAME_KEYS if key != "shuffle"]


def fling(button):
    QTest.mousePress(button, LEFT)
    QTest.mouseMove(button, QPoint(-200, -150))
    QTest.mouseRelease(button, LEFT, pos=QPoint(-200, -150))


def to_a_roll(qtbot, window, table):
    wait_for_turn(qtbot, window)
    while not isinstance(table.session.turn.due, Roll):
        go_on(table)
        wait_for_turn(qtbot, window)


def begin(table, answer):
    """Roll this, and stop the clock. Gives the animator and the board."""
    table.session.answer(answer)
    table.stage.animator.stop_clock()
    return table.stage.animator, table.stage.board


@pytest.mark.parametrize("key", DICE_GAMES)
def test_a_click_a_fling_and_space_roll_the_same_and_the_dice_show_it(qtbot, window, key):
    games = []
    for roll in (lambda _: press(window, SPACE), lambda tray: QTest.mouseClick(tray, LEFT), fling):
        table, told = sit_down(window, key, seed=5), []
        table.stage.told.connect(lambda transition, _, told=told: told.append(transition))
        for _ in range(3):
            to_a_roll(qtbot, window, table)
            assert table.controls.primary.dice
            roll(table.controls.primary)
            dice = table.stage.presenter.dice(next(t for t in reversed(told) if t.step.die))
            assert table.stage.board.tray.faces == [die.face for die in dice]
        wait_for_turn(qtbot, window)
        games.append(table.session.timeline.steps)
    assert games[0] == games[1] == games[2] and sum(bool(step.die) for step in games[0]) >= 3


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_holding_space_shakes_the_dice_and_letting_go_throws(qtbot, launch, reduced_motion):
    window = launch(reduced_motion=reduced_motion)
    table = sit_down(window, "wab-basic")
    tray, looks = table.controls.primary, set()
    press(window, Qt.Key.Key_Shift)  # which gives the window the keyboard
    QTest.keyPress(tray, SPACE)
    for _ in range(2):
        with qtbot.waitSignal(tray.rattled):
            pass
        picture = tray.grab().toImage()  # it must outlive the reading of its bits
        looks.add(bytes(picture.constBits()))
    assert not table.session.timeline.steps and len(looks) == (1 if reduced_motion else 2)
    QTest.keyRelease(tray, SPACE)
    assert len(table.session.timeline.steps) == 1


def test_two_dice_land_in_turn_and_the_last_as_the_play_is_decided(launch):
    table = sit_down(launch(speed="normal"), "wab-basic", "contact")
    stage, log = table.stage, table.stage.play_by_play.toPlainText()
    animator, board = begin(table, "4-5")
    tops = set()
    for frame in range(21, int(board.plan.moment * 30)):
        animator.seek(frame / 30)
        first, second = board.tray.pieces
        assert first.top == "4" and not first.turning and second.turning
        assert stage.suspense and not board.banner.isVisible() and not board.tray.prospects.cards
        assert stage.play_by_play.toPlainText() == log and stage.presenter.chart.lit is None
        tops.add(second.top)
    animator.seek(board.plan.moment)
    assert len(tops) > 2 and board.tray.faces == ["4", "5"] and not stage.suspense


@pytest.mark.parametrize("face", ["safe", "out"])
def test_the_black_die_lands_on_the_tag(launch, face):
    table = sit_down(launch(speed="normal"), "wab-advanced", "contact 4-5 contact 2-2 steal")
    animator, board = begin(table, face)
    ((tag, _),) = board.plan.close_plays
    animator.seek(tag - 0.2)
    (die,) = board.tray.pieces
    assert die.top != face.capitalize() or die.attitude.lift > 0
    animator.seek(tag)
    assert die.top == face.capitalize() and die.attitude.lift == 0


def test_when_much_is_at_stake_six_pictures_show_what_the_second_die_may_bring(launch):
    table = sit_down(launch(speed="normal"), "wab-basic", LAST_CHANCE + "contact")
    animator, board = begin(table, "5-3")
    animator.seek(0.3)
    assert not board.tray.prospects.cards  # they would give the first die away
    for time in (1.0, 1.1):
        animator.seek(time)
    cards = board.tray.prospects.cards
    assert [(card.prospect.die.face, *card.prospect.pictures) for card in cards] == list(
        zip("123456", ("out", "out", "out", "single", "double", "home_run"), strict=True)
    )
    assert [card.prospect.die.face for card in cards if card.lit] == board.tray.faces[1:]
    animator.finish()
    assert not board.tray.prospects.cards


def test_commons_shows_its_digits_and_what_each_face_would_bring(window):
    table = sit_down(window, "commons", "1")
    digits, state = table.stage.presenter.digits, table.session.timeline.state
    chart = table.session.timeline.rules.chart(state)
    assert digits.isVisible() and digits.faces == "1"
    assert [len(each.pictures) == 1 for each in digits.prospects] == [
        chart.settled("1" + face) is not None for face in "123456"
    ]


def test_with_reduced_motion_no_die_is_seen_until_it_has_landed(launch):
    table = sit_down(launch(speed="normal", reduced_motion=True), "wab-basic", "contact")
    animator, board = begin(table, "4-5")
    animator.seek(board.plan.moment - 0.05)
    assert board.tray.faces == ["4"]
    animator.finish()
    assert board.tray.faces == ["4", "5"]


def test_each_throw_has_a_path_of_its_own_and_a_replay_has_the_same(launch):
    window, places = launch(speed="normal"), []
    for seed in (1, 2, 3, 1):
        animator, board = begin(sit_down(window, "wab-basic", seed=seed), "ball")
        animator.seek(0.2)
        places.append(board.tray.pieces[0].attitude.place.toTuple())
    assert len(set(places)) == 3 and places[0] == places[-1]


def test_the_waiting_dice_look_the_same_whatever_is_to_be_rolled(window):
    trays = (sit_down(window, "wab-basic", "contact", seed=n).controls.primary for n in range(3))
    first, *others = [tray.grab().toImage() for tray in trays]
    assert others == [first, first]


def test_no_die_waits_where_space_would_not_roll_one(launch):
    window = launch(speed="normal")
    table = sit_down(window, "wab-basic")
    QTest.mouseClick(table.controls.primary, LEFT)
    assert len(table.session.timeline.steps) == 1 and not table.controls.primary.dice
    table.session.use_real_dice(True)
    assert not table.controls.primary.dice
    assert not sit_down(window, "commons", "out-card").controls.primary.dice
    assert not sit_down(window, "wab-basic", computers={HOME: Level.ROOKIE}).controls.primary.dice


def test_dice_that_are_in_hand_when_the_turn_is_undone_are_not_rolled(window):
    table = sit_down(window, "wab-basic", "contact")
    QTest.mousePress(table.controls.primary, LEFT)
    table.session.undo()
    QTest.mouseRelease(table.controls.primary, LEFT)
    assert table.session.timeline.steps == []


def test_every_worded_face_has_a_picture_of_its_own(window):
    table = sit_down(window, "wab-advanced", "contact 2-2")
    (die,) = table.controls.primary.dice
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
