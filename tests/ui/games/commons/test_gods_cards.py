import pytest

from engine.core.teams import AWAY, HOME
from tests.ui.driver import click, sit_down
from ui.table.diamond import CORNERS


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
