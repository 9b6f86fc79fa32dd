"""A press does what was meant."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.core.game import Level
from engine.core.prompts import PASS, Choice, End
from engine.core.teams import AWAY, HOME
from engine.games import game_named
from engine.match import Transition
from tests.ui.driver import (
    buttons,
    click,
    dialog,
    menu_action,
    play_on,
    press,
    settle,
    sit_down,
    wait_for_turn,
)
from ui.screens.game_over import GameOverScreen
from ui.table.play.session import Phase

SPACE = Qt.Key.Key_Space
# Commons: a double, and then a single that does not push the runner on second.
RUNNER_MAY_ADVANCE = "3 double-card 3 hit-card no-challenge "
CARDS = {"hit-card", "out-card", "double-card", "two-outs-card", "advance", "challenge"}
THREE_OUTS = "3 1 " * 3
WINNING_RUN_ON_THIRD = THREE_OUTS + RUNNER_MAY_ADVANCE + "advance:2 3 hit-card no-challenge"


def innings(key, count):
    setup = game_named(key).exhibition()
    return replace(setup, options=replace(setup.options, innings=count))


def answers(table):
    return [step.answer for step in table.session.timeline.steps]


def asked(table):
    return table.controls.instruction.text()


def test_the_pitchers_roll_waits_for_the_batting_sides_advance(window):
    table = sit_down(window, "commons", RUNNER_MAY_ADVANCE)
    assert asked(table).endswith("play an Advance card?")
    assert not {"Roll", "Walk the batter"} & set(buttons(table))
    assert not table.stage.presenter.hands.cards["out"].playable
    press(window, SPACE)
    assert answers(table)[-1] == PASS and asked(table).endswith("roll the pitch")


def test_nor_can_a_real_die_be_entered_over_it(window):
    table = sit_down(window, "commons", RUNNER_MAY_ADVANCE)
    table.session.use_real_dice(True)
    press(window, Qt.Key.Key_3)
    assert answers(table) == RUNNER_MAY_ADVANCE.split()


def test_a_person_may_ask_not_to_be_asked_this_half(window):
    table = sit_down(window, "commons", RUNNER_MAY_ADVANCE)
    click(table, "Don't ask me this half")
    assert asked(table).endswith("roll the pitch") and "Advance to third" in buttons(table)
    for step in THREE_OUTS.split():
        table.session.answer(step)
    assert not table.session.match.waived


def test_against_the_computer_not_being_asked_lets_its_half_play_itself(qtbot, window):
    table = sit_down(window, "draft", computers={AWAY: Level.REGULAR})
    click(table, "Don't ask me this half")
    wait_for_turn(qtbot, window)
    assert table.session.timeline.state.situation.batting is HOME
    click(table, "Undo")
    qtbot.wait(20)
    assert table.session.timeline.state.situation.batting is AWAY


def test_the_fielding_manager_is_waited_for_only_with_something_to_decide(qtbot, window):
    table = sit_down(window, "draft")
    assert "roll for" in asked(table)
    play_on(
        qtbot,
        window,
        lambda table: click(table.controls.primary),
        until=lambda: any(table.session.timeline.state.situation.bases),
    )
    assert "pitch to" in asked(table) and "Roll" not in buttons(table)


def test_the_pitchers_whole_at_bat_stops_for_the_batters_cards(qtbot, window):
    table = sit_down(window, "commons", seed=3)
    click(table, "Whole at-bat")
    wait_for_turn(qtbot, window)
    assert table.stage.presenter.hands.cards["hit"].playable
    assert table.session.timeline.state.situation.outs == 0


@pytest.mark.parametrize("computers", [{}, {AWAY: Level.ROOKIE}])
def test_space_never_throws_away_the_winning_run(qtbot, window, computers):
    table = sit_down(
        window, "commons", WINNING_RUN_ON_THIRD, computers, setup=innings("commons", 1)
    )
    before = answers(table)
    for key in (SPACE, Qt.Key.Key_Return, Qt.Key.Key_A, SPACE):
        press(window, key)
    click(table.controls.primary)
    assert answers(table) == before
    assert {"Advance home", "Carry on"} <= set(buttons(table))
    assert "Don't ask me this half" not in buttons(table)
    click(table, "Advance home")
    assert table.session.timeline.prompt == End(HOME)


def test_the_winning_run_can_still_be_declined_on_purpose(window):
    table = sit_down(window, "commons", WINNING_RUN_ON_THIRD, setup=innings("commons", 1))
    click(table, "Carry on")
    assert answers(table)[-1] == PASS


def test_a_challenge_is_a_choice_between_equals(window):
    table = sit_down(window, "commons", "out-card")
    press(window, SPACE)
    click(table.controls.primary)
    assert answers(table) == ["out-card"]
    yes, no = (buttons(table)[text] for text in ("Challenge", "Let it stand"))
    assert yes.size() == no.size() and yes.property("answer") and no.property("answer")
    press(window, Qt.Key.Key_2)
    assert answers(table) == ["out-card", "challenge"]


def test_a_choice_that_costs_nothing_has_equal_answers_and_space_picks_one(window):
    setup = innings("wab-advanced", 9)
    setup = replace(setup, options=replace(setup.options, send_runner=True))
    table = sit_down(window, "wab-advanced", "contact 4-5 contact 4-5", setup=setup)
    assert {"Hold at second", "Send Batter 1 to third", "Pick for me"} <= set(buttons(table))
    press(window, SPACE)
    assert answers(table)[-1] == "hold"


def test_after_a_card_is_played_by_keyboard_space_is_the_red_button_again(window):
    table = sit_down(window, "commons", "3")
    table.stage.presenter.hands.cards["double"].setFocus()
    press(window, SPACE)  # the first is a warning
    press(window, SPACE)
    assert answers(table)[-1] == "double-card" and table.controls.primary.hasFocus()


def test_a_stray_arrow_does_not_hand_space_to_a_call(window):
    table = sit_down(window, "commons")
    for arrow in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Up):
        press(window, arrow)
        assert table.controls.primary.hasFocus()


def wins_by_one_call(timeline):
    """Worked out apart from the table: the open calls that win the game at once."""
    return [
        answer
        for state, prompt, _ in timeline.open_prompts()
        if isinstance(prompt, Choice)
        for answer in prompt.answers
        if timeline.rules.prompt(timeline.rules.apply(state, answer)[0]) == End(prompt.side)
    ]


@pytest.mark.parametrize("computers", [{}, {AWAY: Level.ROOKIE}])
@pytest.mark.parametrize("seed", range(1, 4))
def test_tapping_space_through_a_game_spends_nothing_and_loses_no_win(
    qtbot, window, computers, seed
):
    table = sit_down(window, "commons", "", computers, seed, innings("commons", 1))
    timeline = table.session.timeline

    def tap(table):
        taken, wins = len(timeline.steps), wins_by_one_call(timeline)
        mine = {answer for _, choice in table.session.turn.choices for answer in choice.answers}
        open_to = [p.side for _, p, _ in timeline.open_prompts() if not isinstance(p, End)]
        press(window, SPACE)
        made = [step for step in timeline.steps[taken:] if not step.by_computer]
        assert not {step.answer.partition(":")[0] for step in made} & CARDS
        assert not (made and mine & set(wins))
        if any(step.die for step in made):
            assert len(set(open_to)) == 1
        if not made:
            offered = buttons(table)
            click(offered.get("Carry on") or offered["Let it stand"])

    play_on(qtbot, window, tap)
    assert timeline.finished


def test_holding_enter_is_one_roll(window):
    table = sit_down(window, "wab-basic")
    for repeat in (False, *[True] * 5):
        key = Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", repeat
        QApplication.sendEvent(window.focusWidget(), QKeyEvent(QEvent.Type.KeyPress, *key))
    assert len(answers(table)) == 1


def click_at(window, spot):
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    settle()


def middle(window, button):
    return button.mapTo(window, button.rect().center())


def test_a_real_dies_faces_stay_put(window):
    table = sit_down(window, "wab-basic", "contact")
    table.session.use_real_dice(True)
    spot = middle(window, buttons(table.controls.pad)["6"])
    click_at(window, spot)
    click_at(window, spot)
    assert answers(table)[-1] == "6-6"


def test_no_call_comes_to_lie_where_a_face_was(window):
    table = sit_down(window, "commons", "3 double-card 3")
    table.session.use_real_dice(True)
    spots = [middle(window, face) for face in buttons(table.controls.pad).values()]
    table.session.answer("hit-card")
    settle()
    for spot in spots:
        click_at(window, spot)
    assert answers(table)[-1] == "hit-card"


def test_a_whole_at_bat_names_the_winner_only_after_the_last_out_is_shown(qtbot, launch):
    window = launch(speed="fast")
    steps = "contact 5-6 " + "strike " * 15
    table = sit_down(window, "wab-basic", steps, seed=2, setup=innings("wab-basic", 1))
    said = []
    table.stage.began.connect(lambda: said.append(asked(table)))
    click(table, "Whole at-bat")
    qtbot.waitUntil(lambda: isinstance(window.current, GameOverScreen), timeout=20_000)
    assert len(said) > 1 and not [words for words in said if "win" in words]


def test_nor_is_the_winner_named_when_the_last_roll_cuts_the_one_before_short(launch):
    steps = "contact 5-6 " + "strike " * 16
    table = sit_down(launch(speed="slow"), "wab-basic", steps, setup=innings("wab-basic", 1))
    table.session.answer("strike")
    table.session.answer("strike")
    assert table.stage.suspense and "win" not in asked(table)


def test_a_call_that_is_waited_for_has_a_number_key(window):
    table = sit_down(window, "commons", RUNNER_MAY_ADVANCE)
    press(window, Qt.Key.Key_1)
    assert answers(table)[-1] == "advance:2"


def test_a_card_that_the_computer_lets_stand_is_credited_to_whoever_played_it(window):
    table = sit_down(window, "commons", "out-card")
    timeline = table.session.timeline
    before, step = timeline.state, timeline.play("no-challenge", by_computer=True)
    table.stage.perform(Transition(before, step, timeline.state))
    assert f"Called by {timeline.setup.team_names[HOME]};" in table.stage.board.banner.comment.story


def test_a_plan_to_stop_outlives_a_quit(qtbot, launch):
    window = launch()
    table = sit_down(window, "wab-basic", "strike " * 17)
    menu_action(table, "Call the game…").trigger()
    click(dialog(window), "Finish the 1st, then stop")
    window = launch()
    click(window, "Continue")
    table = window.current
    assert "after the 1st" in table.bedtime.words.text()
    table.session.answer("strike")
    qtbot.waitUntil(lambda: table.session.phase is Phase.OVER)


def test_the_print_key_works_after_the_game(window):
    sit_down(window, "wab-basic", "contact 5-6").session.concede(HOME)
    assert isinstance(window.current, GameOverScreen)
    press(window, Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    assert dialog(window).windowTitle().startswith("Score sheet")


def test_a_child_who_goes_on_tapping_space_stays_on_the_result(launch, qtbot, monkeypatch):
    monkeypatch.setattr("ui.screens.game_over.QUIET_MS", 300)
    window = launch()
    sit_down(window, "wab-basic").session.answer("concede:away")
    qtbot.waitUntil(lambda: isinstance(window.current, GameOverScreen))
    result = window.current
    for _ in range(25):
        press(window, Qt.Key.Key_Space)
        qtbot.wait(20)
    assert window.current is result
    qtbot.waitUntil(result.rematch.hasFocus)


def test_a_press_that_hurries_my_play_does_not_pass_over_your_cards(launch):
    table = sit_down(launch(speed="normal"), "commons", "3")
    session, stage = table.session, table.stage
    session.answer("1")  # the batter is out, and the pitcher may play a card on the next one
    stage.animator.stop_clock()
    for frame in range(300):
        if stage.suspense:
            stage.animator.seek(frame / 30)
    assert session.phase is Phase.ACTING and session.turn.offers
    click(table.controls.primary)
    assert len(session.timeline.steps) == 2 and session.phase is Phase.WAITING
    click(table.controls.primary)
    assert len(session.timeline.steps) > 2
