"""From the first click to the last out."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from engine.record import from_record, record_of
from engine.scoring.scorebook import Scorebook
from tests.ui.driver import (
    buttons,
    click,
    go_on,
    name_team,
    open_form,
    play_on,
    press,
    sit_down,
    start_by_keyboard,
    tab_to,
)
from ui.games.commons.hands import GodCard
from ui.screens.game_over import GameOverScreen

MODES = ["wab-basic", "wab-advanced", "commons"]


def test_three_clicks_reach_the_first_pitch(launch):
    window = launch(speed="slow", last_game="wab-basic")  # the computer has yet to swing
    for text in ("New game", "Play ball!", "Roll"):
        click(window, text)
    window.current.stage.animator.finish()
    (step,) = window.current.session.timeline.steps
    assert step.die == "green"
    assert window.current.stage.board.tray.faces == [step.answer.capitalize()]


def test_a_newcomer_bats_first_and_is_pitched_to_after_two_clicks(qtbot, launch):
    window = launch(speed="slow")
    for text in ("New game", "Play ball!"):
        click(window, text)
    steps = window.current.session.timeline.steps
    qtbot.waitUntil(lambda: bool(steps))
    assert steps[0].die == "green" and steps[0].by_computer


def click_anything(luck):
    """Mostly the main button; now and then a call or a card."""

    def act(table):
        cards = [card for card in buttons(table).values() if isinstance(card, GodCard)]
        calls = [
            b for b in (table.controls.primary, *table.controls.calls.tiles, *cards) if not b.menu()
        ]
        click(luck.choice(calls)) if luck.random() < 0.3 else go_on(table)

    return act


@pytest.mark.parametrize("key", MODES)
def test_a_whole_game_with_a_quit_and_resume_in_the_middle(qtbot, launch, key):
    window, act = launch(), click_anything(Random(key))
    form = open_form(window, key)
    name_team(form, 0, "<b>Owls</b> & Co")
    if key == "wab-advanced":
        form.send_runner.click()
    click(window, "Play ball!")
    timeline = window.current.session.timeline
    play_on(qtbot, window, act, until=lambda: timeline.state.situation.inning == 5)
    steps, state = list(timeline.steps), timeline.state

    window = launch()
    click(window, "Continue")
    timeline = window.current.session.timeline
    assert (timeline.steps, timeline.state) == (steps, state)
    play_on(qtbot, window, act)

    qtbot.waitUntil(lambda: isinstance(window.current, GameOverScreen))
    now = timeline.state.situation
    assert now.over and now.inning >= 9
    assert timeline.setup.away.name == "<b>Owls</b> & Co"
    assert timeline.setup.team_names[now.leader] in window.current.verdict.text()
    checked = Scorebook.of(from_record(record_of(timeline)))
    assert tuple(team.runs for team in checked.teams) == now.runs

    click(window, "Rematch")
    rematch = window.current.session.timeline
    assert rematch.setup == timeline.setup and rematch.seed != timeline.seed
    assert len(window.games.summaries()) == 2


@pytest.mark.parametrize("key", MODES)
def test_a_game_by_keyboard_alone(qtbot, window, key):
    start_by_keyboard(window, key, innings=2)
    timeline = window.current.session.timeline
    assert (timeline.game.key, timeline.setup.options.innings) == (key, 2)
    table, keys = window.current, (Qt.Key.Key_Space, Qt.Key.Key_1)

    def by_key(table):
        press(window, keys[table.act.must_choose()])

    if key == "commons":
        play_on(qtbot, window, by_key, lambda: "out-card" in [c.answer for c in table.act.calls])
        tab_to(window, table.stage.presenter.hands.cards["out"])
        before = len(timeline.steps)
        press(window, Qt.Key.Key_Space)
        assert timeline.steps[before].answer == "out-card"
    play_on(qtbot, window, by_key)
    assert timeline.finished


def test_commons_resumes_between_two_digits(launch):
    table = sit_down(launch(), "commons", "1")
    assert table.session.timeline.state.faces == "1"
    window = launch()
    click(window, "Continue")
    stage = window.current.stage
    assert stage.board.tray.faces == ["1"]
    assert set(stage.presenter.cards.chart.chances(stage.presenter.cards.faces)) == {
        "walk",
        "pitch",
    }
    assert "roll again" in window.current.controls.instruction.text()
