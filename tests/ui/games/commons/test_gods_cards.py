import pytest
from PySide6.QtGui import QTextCursor

from engine.core.teams import AWAY, HOME
from tests.ui.driver import click, settle, sit_down
from ui.table.board.diamond import CORNERS
from ui.table.overlays.play_by_play import PlayByPlay


def play_card(table, side, god):
    table.stage.presenter.hands[side].cards[god].click()
    table.stage.animator.stop_clock()


def test_a_card_flies_from_its_hand_and_a_challenge_lands_on_top_of_it(launch):
    table = sit_down(launch(speed="normal"), "commons")
    stage, board = table.stage, table.stage.board
    play_card(table, HOME, "out")
    assert CORNERS[HOME].contains(board.played.pos()) and board.played.scale() < 0.5
    assert stage.suspense
    stage.animator.finish()
    middle = board.played.sceneBoundingRect()
    assert board.played.isVisible() and middle.contains(board.frame.center())
    assert middle.height() > 2 * CORNERS[HOME].height()

    play_card(table, AWAY, "challenge")
    assert CORNERS[AWAY].contains(board.challenge.pos())
    stage.animator.seek(0.6)
    assert middle.contains(board.challenge.pos()) and board.played.isVisible()
    assert board.challenge.zValue() > board.played.zValue()
    assert board.banner.comment.headline == "Challenged!"
    stage.animator.finish()
    assert not (board.played.isVisible() or board.challenge.isVisible())
    click(table, "Undo")
    assert board.played.isVisible() and board.played.opacity() == 1


@pytest.mark.parametrize(("steps", "call"), [("", "two-outs-card"), ("out-card", "no-challenge")])
def test_a_card_has_left_the_field_before_its_play_is_told(launch, steps, call):
    table = sit_down(launch(speed="normal"), "commons", steps)
    stage, seen = table.stage, []
    table.session.answer(call)
    stage.animator.stop_clock()
    while stage.suspense:
        seen.append(stage.board.played.isVisible())
        stage.animator.seek(len(seen) / 30)
    assert seen[0] and not any(seen[-10:])


def test_a_small_window_hides_neither_the_batters_name_nor_the_latest_play(launch):
    window = launch()
    window.resize(1280, 688)
    table = sit_down(window, "commons", "")
    board = table.stage.board
    for pawn in (each for each in board.pawns if each.look.name):
        pawn.put(pawn.look._replace(name="Grover Cleveland Alexander"), pawn.stance, 25)
        tag = pawn.tag.sceneBoundingRect()
        assert not any(corner.intersects(tag) for corner in CORNERS)

    log = table.findChild(PlayByPlay)
    log.setFixedHeight(34)
    for answer in ("6", "6"):
        table.session.answer(answer)
        settle()
    assert log.cursorRect(QTextCursor(log.document().lastBlock())).top() >= 0
