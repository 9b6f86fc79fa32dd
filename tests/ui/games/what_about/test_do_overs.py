from PySide6.QtCore import Qt

from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from tests.ui.driver import buttons, click, press, sit_down, wait_for_turn

OUT, HOMER = "contact 1-2 ", "contact 5-6 "


def sit(window, steps, computers=None, key="wab-basic", **home):
    setup = WhatAboutSetup(
        options=WhatAboutOptions(innings=1),
        away=WhatAboutTeam(name="Bears", do_overs=3),
        home=WhatAboutTeam(name="Owls", **{"do_overs": 2} | home),
    )
    return sit_down(window, key, steps, computers, setup=setup)


def answers(table):
    return [step.answer for step in table.session.timeline.steps]


def test_a_play_hangs_until_space_lets_it_stand(window):
    table = sit(window, OUT)
    assert (table.stage.state.situation.outs, table.controls.primary.text()) == (0, "Let it stand")
    press(window, Qt.Key.Key_Space)
    assert (answers(table)[-1], table.stage.state.situation.outs) == ("pass", 1)


def test_a_do_over_spends_one_of_its_callers_tokens_until_it_is_undone(window):
    table = sit(window, "contact 4-5")
    tokens = table.stage.presenter.tokens
    click(table, "Do-over! (2 left)")
    assert (answers(table)[-1], tokens[AWAY].left, tokens[HOME].left) == ("do-over", 3, 1)
    assert table.controls.instruction.text() == "Bears, roll the white dice again"
    click(table, "Undo")
    assert tokens[HOME].left == 2


def test_space_never_lets_the_losing_out_stand(window):
    table = sit(window, HOMER + OUT * 6)
    before = answers(table)
    press(window, Qt.Key.Key_Space)
    assert answers(table) == before
    assert {"Do-over! (2 left)", "Let it stand"} <= buttons(table).keys()


def test_the_computer_spends_its_own(qtbot, window):
    table = sit(window, "contact 4-5", {HOME: Level.EXPERT})
    wait_for_turn(qtbot, window)
    assert answers(table)[2] in ("do-over", "pass") and table.session.timeline.steps[2].by_computer


def test_the_chart_shows_a_helping_hand_to_the_side_that_has_it(window):
    table = sit(window, OUT * 2 + "contact", key="wab-advanced", helping_hand=2, do_overs=0)
    assert table.stage.presenter.chart.rows[0] == ("2 to 8", "Out")
    for answer in ("1-2", "contact"):
        table.session.answer(answer)
    rows = table.stage.presenter.chart.rows
    assert (*rows[:2], rows[-1][0]) == (("2 to 6", "Out"), ("7 to 9", "Single"), "A pair, 1 to 3")
    assert list(table.stage.presenter.tokens) == [AWAY]
