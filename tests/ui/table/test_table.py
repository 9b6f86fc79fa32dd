import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from engine.core.events import GameOver, Play
from engine.core.game import Level
from engine.core.prompts import Choice, seat_of
from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.match import Mark
from engine.scoring.scorebook import Scorebook
from saves.database import StorageError
from tests.ui.driver import (
    buttons,
    click,
    dialog,
    go_on,
    menu_action,
    pick_file,
    play_on,
    press,
    settle,
    sit_down,
    wait_for_turn,
)
from ui.print.pages import page_size
from ui.screens.game_over import GameOverScreen
from ui.table.plan.ground import BASES

FULL_INNING = "strike " * 18


def answers(table):
    return [step.answer for step in table.session.timeline.steps]


def test_a_step_is_committed_before_it_is_animated(launch):
    window = launch(speed="normal")
    table = sit_down(window, "wab-basic")
    go_on(table)
    assert table.stage.suspense
    assert (
        window.games.load(table.session.saved.id).match.timeline.steps
        == table.session.timeline.steps
        != []
    )


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_double_click_is_one_roll(launch, speed):
    window = launch(speed=speed)
    table = sit_down(window, "wab-basic")
    primary = table.controls.primary
    QTest.mouseDClick(
        window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=primary.mapTo(window, primary.rect().center()),
    )
    assert len(answers(table)) == 1


def test_a_press_while_the_dice_tumble_only_hurries_them(launch):
    window = launch(speed="slow")
    table = sit_down(window, "wab-basic")
    press(window, Qt.Key.Key_Space)
    press(window, Qt.Key.Key_Space)
    assert len(answers(table)) == 1 and not table.stage.animator.playing


def test_a_hit_is_acted_out_and_says_why(launch):
    table = sit_down(launch(speed="normal"), "wab-basic", "contact 4-5 contact")
    table.session.answer("4-6")
    board, animator = table.stage.board, table.stage.animator
    assert not board.banner.isVisible()
    animator.seek(0.9)
    assert board.tray.faces[0] == "4" and table.stage.suspense
    assert [
        pawn for pawn in board.troupe.pawns if pawn.outfit.named and pawn.stance.spot in BASES
    ] == []
    animator.seek(board.plan.moment + 0.1)
    assert board.tray.faces == ["4", "6"]
    assert board.banner.comment.reason == "4 + 6 = 10"
    assert table.stage.presenter.chart.rows[table.stage.presenter.chart.lit] == ("10", "Double")
    animator.finish()
    standing = {
        p.outfit.who: BASES.index(p.stance.spot)
        for p in board.troupe.pawns
        if p.stance.spot in BASES
    }
    assert standing == {"Batter 1": 3, "Batter 2": 2}
    assert not animator.playing


def test_the_scoreboard_marks_the_count(window):
    table = sit_down(window, "wab-basic", "strike strike strike ball ball foul")
    assert table.stage.scoreboard.marks == {"ball": 2, "strike": 1, "out": 1}


def test_a_commons_die_that_settles_nothing_says_what_is_still_possible(window):
    table = sit_down(window, "commons", "3 1")
    assert table.stage.board.banner.comment.headline == "Out"
    table.session.answer("1")
    told = table.stage.board.banner.comment
    assert told.headline == "A 1! Roll again" and told.story.startswith("Still possible: walk")
    assert sit_down(window, "commons", "3 1 1").stage.board.banner.comment == told


def test_a_computers_call_is_said_once(qtbot, window):
    table = sit_down(window, "party")
    table.session.seat(seat_of(table.session.timeline.prompt), Level.REGULAR)
    qtbot.waitUntil(lambda: bool(answers(table)))
    headline, story, _ = table.stage.board.banner.comment
    assert " plays " in headline and story == "The computer's call."


def test_commons_says_why_a_runner_stayed(window):
    table = sit_down(window, "commons", "3 double-card 3")
    click(table.stage.presenter.hands.cards["hit"])
    click(table, "Let it stand")
    assert "stays on second" in table.stage.board.banner.comment.story
    assert "pushes" in table.stage.board.banner.comment.story
    click(table, "Advance to third")
    assert table.session.timeline.state.situation.bases[2]


def test_undo_and_redo_never_roll_again(window):
    table = sit_down(window, "wab-advanced")
    for _ in range(6):
        go_on(table)
    rolled = answers(table)
    for _ in range(4):
        click(table, "Undo")
    click(table, "Redo")
    click(table, "Redo")
    assert answers(table) == rolled[:4]
    go_on(table)
    assert not menu_action(table, "Redo").isEnabled()
    go_on(table)
    assert answers(table) == rolled


def test_undo_takes_back_the_computers_reply_too(qtbot, window):
    table = sit_down(window, "wab-basic", computers={HOME: Level.REGULAR})
    wait_for_turn(qtbot, window)
    before = answers(table)
    go_on(table)
    wait_for_turn(qtbot, window)
    click(table, "Undo")
    assert answers(table) == before


@pytest.mark.parametrize("computers", [{AWAY: Level.ROOKIE}, {HOME: Level.ROOKIE}, {}])
def test_play_starts_in_the_top_of_the_first_with_the_same_dice_under_any_seating(
    qtbot, window, computers
):
    table = sit_down(window, "wab-basic", computers=computers, seed=5)
    play_on(qtbot, window, go_on, until=lambda: len(answers(table)) >= 40)
    first = Scorebook.of(table.session.timeline).halves[0]
    assert (first.inning, first.batting) == (1, AWAY)
    alone = Timeline(table.session.timeline.game, table.session.timeline.setup, 5)
    assert answers(table)[:40] == [alone.roll().answer for _ in range(40)]


@pytest.mark.parametrize("key", ["wab-basic", "commons"])
def test_the_whole_at_bat_stops_when_the_batter_is_done(qtbot, window, key):
    table = sit_down(window, key)
    table.session.match.waive(AWAY)
    for batters in (1, 2, 3):
        click(table, "Whole at-bat")
        wait_for_turn(qtbot, window)
        steps = table.session.timeline.steps
        assert sum(isinstance(e, Play) for step in steps for e in step.events) == batters


def test_the_whole_at_bat_can_be_rolled_when_the_computer_has_a_call_to_come(qtbot, window):
    table = sit_down(window, "draft", computers={AWAY: Level.REGULAR})
    match, timeline = table.session.match, table.session.timeline
    play_on(qtbot, window, go_on, until=lambda: isinstance(match.turn().prompt, Choice))
    assert match.turn().automatic
    taken = len(timeline.steps)
    click(table, "Whole at-bat")
    wait_for_turn(qtbot, window)
    assert any(isinstance(event, Play) for step in timeline.steps[taken:] for event in step.events)


def test_conceding_is_a_loss(window):
    table = sit_down(window, "wab-basic", "contact 5-6")
    menu_action(table, "Concede…").trigger()
    click(dialog(window), "Visitors (visitors)")
    assert isinstance(window.current, GameOverScreen)
    assert table.session.timeline.steps[-1].events == (GameOver(HOME, "conceded"),)


@pytest.mark.parametrize("key", ["wab-basic", "party"])
def test_nobody_concedes_for_the_computer(window, key):
    table = sit_down(window, key)
    timeline = table.session.timeline
    for seat in timeline.game.sides(timeline.state)[AWAY] or [AWAY]:
        table.session.match.computers[seat] = Level.ROOKIE
    menu_action(table, "Concede…").trigger()
    assert set(buttons(dialog(window))) == {"Concede", "Cancel"}
    click(dialog(window), "Concede")
    assert timeline.steps[-1].events[-1] == GameOver(AWAY, "conceded")


def test_a_plan_to_stop_is_shown_and_can_be_dropped(window):
    table = sit_down(window, "wab-basic", "strike " * 17)
    menu_action(table, "Call the game…").trigger()
    click(dialog(window), "Finish the 1st, then stop")
    assert "after the 1st" in table.bedtime.words.text()
    click(table.bedtime, "Keep playing")
    table.session.answer("strike")
    settle()
    assert not (table.session.timeline.finished or table.bedtime.isVisible())


def test_a_quick_roll_does_not_carry_a_called_game_into_another_inning(qtbot, window):
    table = sit_down(window, "wab-basic", "strike " * 17)
    table.session.stop_after(1)
    table.session.answer("strike")
    table.session.answer("ball")
    qtbot.waitUntil(lambda: table.session.timeline.finished)
    assert answers(table)[:-1] == FULL_INNING.split()


def test_calling_the_game_now_goes_back_to_the_last_full_inning(window):
    table = sit_down(window, "wab-basic", FULL_INNING + "contact 5-6")
    menu_action(table, "Call the game…").trigger()
    click(dialog(window), "Stop now, as it stood after the 1st")
    assert table.session.timeline.steps[-1].events == (GameOver(None, "called"),)


def test_calling_the_game_can_wait_for_the_inning_to_end(qtbot, window):
    table = sit_down(window, "commons", computers={HOME: Level.REGULAR})
    menu_action(table, "Call the game…").trigger()
    click(dialog(window), "Finish the 1st, then stop")
    play_on(qtbot, window, go_on)
    book = Scorebook.of(table.session.timeline)
    assert book.result.how == "called" and len(book.halves) == 2


def test_a_seat_is_handed_to_the_computer_and_back(qtbot, window):
    table = sit_down(window, "wab-basic", "ball")
    seats = menu_action(table, "Who plays").menu()

    def hand_over(to):
        seats.aboutToShow.emit()
        home = [menu for menu in seats.findChildren(QMenu) if menu.title() == "Home"][-1]
        next(action for action in home.actions() if action.text() == to).trigger()

    hand_over("Computer: Regular")
    qtbot.waitUntil(lambda: table.session.timeline.steps[-1].by_computer)
    hand_over("A person")
    stored = window.games.load(table.session.saved.id).match
    assert (stored.computers, stored.marks) == ({}, {Mark.HANDED_OVER})


def test_two_computers_can_be_paused(qtbot, launch):
    window = launch(speed="fast")
    table = sit_down(window, "wab-basic", computers={AWAY: Level.ROOKIE, HOME: Level.ROOKIE})
    qtbot.waitUntil(lambda: bool(answers(table)))
    click(table, "Pause")
    taken = answers(table)
    qtbot.wait(50)
    assert answers(table) == taken
    click(table, "Play on")
    qtbot.waitUntil(lambda: answers(table) != taken)


def test_a_game_with_real_dice_takes_one_key_or_tap_a_die(qtbot, window):
    click(window, "New game")
    window.current.form.real_dice.click()
    window.current.form.innings.setValue(1)
    click(window, "Play ball!")
    table = window.current
    for _ in range(9):
        press(window, Qt.Key.Key_S)
    click(table, "Contact (C)")
    press(window, Qt.Key.Key_1)
    press(window, Qt.Key.Key_Escape)
    press(window, Qt.Key.Key_5)
    click(table.controls.pad, "6")
    assert answers(table)[-2:] == ["contact", "5-6"]
    assert table.session.timeline.state.situation.runs == (0, 1)
    assert isinstance(window.current, GameOverScreen)
    assert table.session.match.marks == set()


def test_with_real_dice_the_question_keeps_up_with_the_faces(launch):
    window = launch(speed="slow")
    table = sit_down(window, "wab-basic")
    menu_action(table, "We roll real dice").trigger()
    click(table, "Contact (C)")
    assert table.stage.animator.playing and "6" in buttons(table.controls.pad)
    assert "white dice" in table.controls.instruction.text()


def test_the_score_sheet_follows_the_game_on_screen(window):
    table = sit_down(window, "wab-basic", "contact")
    click(table, "Score sheet")
    before = table.stage.sheet.view.grab().toImage()
    go_on(table)
    assert table.stage.sheet.isVisible() and table.stage.sheet.view.grab().toImage() != before


def test_the_score_sheet_turns_to_the_latest_batter(window):
    table = sit_down(window, "wab-basic", "strike " * 12)
    click(table, "Score sheet")
    view = table.stage.sheet.view
    with_box = []
    view.box_clicked.disconnect()
    view.box_clicked.connect(with_box.append)
    page, cell = view.sheet.latest_box()
    sheet = view.page_rect(page)
    spot = (
        sheet.topLeft() + cell.center() * sheet.width() / page_size(view.sheet).width()
    ).toPoint()
    assert page == 1 and view.viewport().rect().contains(spot)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert with_box == [11]


def test_a_failed_save_is_told_and_made_up_for(window, monkeypatch, tmp_path):
    table = sit_down(window, "wab-basic")

    def full_disk(saved):
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(window.games, "save", full_disk)
        go_on(table)
        go_on(table)
        assert "disk is full" in table.unsaved.words.text()
        click(table.unsaved, "Export record…")
        pick_file(window, tmp_path / "rescued.json")
        assert json.loads((tmp_path / "rescued.json").read_text())["steps"] == answers(table)
    click(table.unsaved, "Try again")
    assert not table.unsaved.isVisible()
    assert len(window.games.load(table.session.saved.id).match.timeline.steps) == 2


def test_the_guide_teaches_one_inning_once(qtbot, launch):
    window = launch()
    table = sit_down(window, "wab-basic", "strike " * 17)
    assert "green die" in table.guide.words.text()
    table.session.answer("strike")
    assert not table.guide.isVisible()
    assert not sit_down(launch(), "wab-basic").guide.isVisible()


def test_each_games_rules_can_be_read(window):
    click(sit_down(window, "commons"), "Rules")
    assert "Sandlot's ruling" in dialog(window).page.toPlainText()
