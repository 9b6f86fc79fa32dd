"""What the table makes of a roll before it is thrown."""

import pytest
from msgspec.structs import replace

from engine.ai.stakes import Stakes
from engine.games.what_about.setup import WhatAboutSetup
from tests.ui.driver import go_on, sit_down

OUT, SINGLE, HOMER = "contact 1-2 ", "contact 4-5 ", "contact 5-6 "
# A run down in the bottom of the ninth, with two out and the bases full.
LAST_CHANCE = HOMER + OUT * 53 + SINGLE * 3


def shown(table):
    stage = table.stage
    line = stage.at_stake.line
    return stage.board.stakes, line.text() if line.isVisible() else ""


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("", (Stakes.CALM, "")),
        (LAST_CHANCE, (Stakes.TENSE, "A single ties it, a double wins it")),
        (LAST_CHANCE + "contact", (Stakes.HUGE, "9 ties it, 10 wins it")),
        (LAST_CHANCE + "ball ball ball", (Stakes.HUGE, "A walk ties it, a double wins it")),
        (LAST_CHANCE + OUT, (Stakes.CALM, "")),
    ],
)
def test_the_board_and_the_line_show_what_is_at_stake(window, steps, expected):
    assert shown(sit_down(window, "wab-basic", steps)) == expected


def test_the_banner_makes_way_for_the_line_and_the_line_for_the_prospects(launch):
    table = sit_down(launch(speed="normal"), "wab-basic", LAST_CHANCE + "contact")
    stage, line = table.stage, table.stage.at_stake.line
    assert stage.board.banner.brief and line.y() < stage.scoreboard.geometry().center().y()
    table.session.answer("4-2")
    stage.animator.seek(1)
    assert stage.board.tray.prospects.isVisible() and not line.isVisible()
    assert not stage.board.banner.brief


def test_no_prospects_are_shown_where_every_face_would_bring_the_same(launch):
    table = sit_down(launch(speed="normal"), "wab-basic", LAST_CHANCE + "contact")
    table.session.answer("1-2")
    table.stage.animator.seek(1)
    assert not table.stage.board.tray.prospects.isVisible()


def test_a_runner_who_is_sent_has_a_line_of_his_own(window):
    table = sit_down(window, "wab-advanced", LAST_CHANCE + "contact 2-2 steal")
    assert shown(table) == (Stakes.HUGE, "Safe ties it, out ends it")


def test_a_play_that_may_be_done_over_stays_tense_and_the_line_does_not_run_ahead_of_it(window):
    setup = WhatAboutSetup()
    setup = replace(setup, home=replace(setup.home, do_overs=1))
    steps = LAST_CHANCE + OUT
    assert shown(sit_down(window, "wab-basic", steps, setup=setup)) == (Stakes.TENSE, "")


def test_the_stakes_are_the_same_whatever_is_then_rolled_and_whether_the_coach_is_on(window):
    looks, rolls = [], set()
    for seed in range(6):
        window.settings.change(coach=bool(seed % 2))
        table = sit_down(window, "wab-basic", LAST_CHANCE + "contact", seed=seed)
        looks.append((shown(table), table.stage.at_stake.line.grab().toImage()))
        go_on(table)
        rolls.add(table.session.timeline.steps[-1].answer)
    assert len(rolls) > 3 and all(look == looks[0] for look in looks)


def test_nothing_is_at_stake_once_the_game_is_conceded(window):
    assert shown(sit_down(window, "wab-basic", LAST_CHANCE + "concede:home")) == (Stakes.CALM, "")
