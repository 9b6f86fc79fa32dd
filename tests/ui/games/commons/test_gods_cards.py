import pytest
from PySide6.QtGui import QTextCursor

from engine.core.teams import AWAY, HOME
from tests.ui.driver import click, go_on, settle, sit_down
from ui.table.overlays.play_by_play import PlayByPlay


def play_card(table, side, god):
    """And say where in the scene it lay."""
    hands, board = table.stage.presenter.hands, table.stage.board
    card = hands.cards[god]
    settle()
    assert hands.side is side
    lay = board.mapToScene(card.geometry().translated(hands.held.pos())).boundingRect()
    card.click()
    table.stage.animator.stop_clock()
    return lay


def test_a_card_flies_from_its_hand_and_a_challenge_lands_on_top_of_it(launch):
    table = sit_down(launch(speed="normal"), "commons")
    stage, board = table.stage, table.stage.board
    in_hand = play_card(table, HOME, "out")
    assert in_hand.contains(board.played.pos()) and board.played.scale() < 0.5
    assert stage.suspense
    stage.animator.finish()
    middle = board.played.sceneBoundingRect()
    assert board.played.isVisible() and middle.contains(board.frame.center())
    assert middle.height() > 2 * in_hand.height()

    assert play_card(table, AWAY, "challenge").contains(board.challenge.pos())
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


def test_a_small_window_keeps_the_latest_play_in_view(launch):
    window = launch(scorers_view={"commons": True})
    window.resize(1280, 688)
    table = sit_down(window, "commons", "")
    log = table.findChild(PlayByPlay)
    log.setFixedHeight(34)
    for answer in ("6", "6"):
        table.session.answer(answer)
        settle()
    assert log.cursorRect(QTextCursor(log.document().lastBlock())).top() >= 0


def test_the_super_gods_lie_once_in_the_middle_until_one_is_taken(window):
    table = sit_down(window, "commons")
    hands = table.stage.presenter.hands
    supers = [hands.cards[god] for god in ("double", "two_outs")]
    assert all(card.isVisible() and card.parent() is hands.middle for card in supers)
    assert abs(hands.middle.geometry().center().x() - window.width() / 2) < 3
    click(hands.cards["two_outs"])
    click(table, "Play it")
    assert not hands.middle.isVisible() and hands.side is HOME
    assert not any(card.isVisible() for card in supers)
    table.session.answer("3")
    settle()
    assert hands.side is AWAY and supers[0].isVisible() and supers[0].parent() is hands.held


def test_the_hand_is_that_of_whoever_may_play(window):
    table = sit_down(window, "commons", "out-card no-challenge")
    hands = table.stage.presenter.hands
    assert (hands.side, hands.cards["out"].count) == (HOME, 2)
    table.session.answer("3")
    assert (hands.side, hands.cards["out"].count) == (AWAY, 3)
    assert [god for god, card in hands.cards.items() if card.playable] == ["hit", "double"]


@pytest.mark.parametrize(
    ("steps", "god", "why"),
    [
        ("", "hit", "You are in the field. A Hit card is for when you bat."),
        ("", "double", "You are in the field. The Double is for when you bat."),
        ("", "challenge", "There is nothing to challenge. You will be asked when they play a Hit"),
        ("3", "out", "You are batting. An Out card is for when you are in the field."),
        ("3", "advance", "Nobody is on base."),
        ("3 fences", "hit", "It is too late for this batter."),
        ("out-card", "hit", "Not yet. A Hit card is played once the pitch is in."),
    ],
)
def test_a_card_that_cannot_be_played_says_why(qtbot, window, steps, god, why):
    table = sit_down(window, "commons", steps)
    hands, before = table.stage.presenter.hands, table.session.timeline.state
    with qtbot.waitSignal(table.stage.presenter.remarked) as said:
        click(hands.cards[god])
    assert hands.refusal.isVisible() and hands.refusal.words.text().startswith(why)
    assert said.args == [hands.refusal.words.text()] and table.session.timeline.state is before
    go_on(table)
    assert not hands.refusal.isVisible()


def test_a_super_god_says_what_the_other_side_will_get_before_it_is_played(window):
    table = sit_down(window, "commons")
    hands, steps = table.stage.presenter.hands, table.session.timeline.steps
    click(hands.cards["two_outs"])
    visitors = table.stage.presenter.team_names[AWAY]
    assert f"{visitors} will get the Double" in hands.warning.words.text() and not steps
    click(table, "Keep it")
    assert not hands.warning.isVisible() and not steps
    click(hands.cards["two_outs"])
    click(hands.cards["two_outs"])
    assert steps[-1].answer == "two-outs-card"
    table.session.answer("3")
    click(hands.cards["double"])  # there is nothing left to give away
    assert steps[-1].answer == "double-card"
