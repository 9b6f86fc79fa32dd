from threading import Event

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from engine.ai.expert import Expert
from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.games import game_named
from engine.games.commons.deck import CommonsOptions
from engine.games.what_about.setup import BlackDie, WhatAboutOptions
from engine.match import Mark, Match
from tests.saves.family import welcomed
from tests.support import played_game
from tests.ui.driver import buttons, click, dialog, go_on, play_on, settle, sit_down, wait_for_turn
from ui.screens.game_over import GameOverScreen
from ui.screens.practice.puzzle_table import PuzzleTable
from ui.screens.replay import ReplayScreen
from ui.screens.results.reports import ReportsScreen
from ui.table.coach.hint import HintPage

SLOW = 60_000


def short_commons(innings):
    return replace(game_named("commons").exhibition(), options=CommonsOptions(innings=innings))


def test_a_solo_game_through_hint_undo_during_thinking_and_review(qtbot, launch, monkeypatch):
    window = launch(coach=True)
    table = sit_down(window, "commons", computers={AWAY: Level.EXPERT}, setup=short_commons(2))
    timeline, bar = table.session.timeline, table.coaching.bar
    qtbot.waitUntil(lambda: bar.home_win is not None, timeout=SLOW)
    assert 0.3 < bar.home_win < 0.7 and "estimated" in bar.caption

    click(table, "Hint")
    qtbot.waitUntil(lambda: "Close" in buttons(table.stage.scorer), timeout=SLOW)
    assert {"Play Out", "No call"} <= set(buttons(table.stage.scorer))
    assert "Walk the batter" not in buttons(table.stage.scorer), "it has nothing to gain"
    click(table.stage.scorer, "Close")
    assert Mark.HINT in table.session.match.marks

    thinking, may_finish, finished = Event(), Event(), Event()
    choose = Expert.choose

    def slowly(*args):
        thinking.set()
        may_finish.wait()
        finished.set()
        return choose(*args)

    with monkeypatch.context() as patch:
        patch.setattr(Expert, "choose", slowly)
        click(table.stage.presenter.hands.cards["out"])
        qtbot.waitUntil(thinking.is_set)
        click(table, "Undo")
        may_finish.set()
        qtbot.waitUntil(finished.is_set)
        with table.session._one_thought:
            qtbot.wait(50)
    assert timeline.steps == []

    play_on(qtbot, window, go_on)
    qtbot.waitUntil(lambda: isinstance(window.current, GameOverScreen))
    click(window, "Box score")
    page = window.current.review
    window.current.tabs.setCurrentWidget(page)
    qtbot.waitUntil(lambda: page.review is not None, timeout=SLOW)
    assert page.review.chances[-1] == timeline.state.situation.leader
    report = page.report.toPlainText()
    assert report.index("Turning points") < report.index("Luck") < report.index("Were the dice")
    QTest.mouseClick(page.graph, Qt.MouseButton.LeftButton, pos=QPoint(page.graph.width() // 2, 50))
    assert "to win" in page.caption.text()
    click(page, "Watch this play")
    assert isinstance(window.current, ReplayScreen)
    assert window.current.position == page.graph.step + 1


def test_the_bar_is_exact_for_what_about_baseball_and_can_be_turned_off(qtbot, launch):
    window = launch(coach=True)
    bar = sit_down(window, "wab-basic", "strike " * 9 * 17).coaching.bar
    qtbot.waitUntil(lambda: bar.home_win is not None, timeout=SLOW)
    assert bar.home_win == pytest.approx(0.638835, abs=1e-5) and "exact" in bar.caption
    window.settings.change(coach=False)
    assert not bar.isVisible() and "Hint" not in buttons(window)


@pytest.mark.parametrize(("reply", "walked"), [("Think again", False), ("Yes, go on", True)])
def test_the_tutor_asks_before_a_costly_call(qtbot, launch, reply, walked):
    window = launch(coach=True, tutor=True)
    table = sit_down(window, "commons", "walk walk walk", setup=short_commons(1))
    qtbot.waitUntil(lambda: table.coaching.coach is not None, timeout=SLOW)
    click(table, "Walk the batter")
    qtbot.waitUntil(lambda: dialog(window) is not None, timeout=SLOW)
    assert "Are you sure?" in dialog(window).text()
    click(dialog(window), reply)
    assert table.session.timeline.state.situation.runs == (walked, 0)


def test_the_computers_calls_are_announced(qtbot, window):
    table = sit_down(window, "commons", computers={HOME: Level.REGULAR}, setup=short_commons(1))
    wait_for_turn(qtbot, window)
    headline, story, _ = table.stage.board.banner.comment
    assert headline == "Out card!"
    assert story == f"Called by {table.stage.presenter.team_names[HOME]} (computer)."


def test_the_tutor_offers_the_better_call(qtbot, launch):
    window = launch(coach=True, tutor=True)
    table = sit_down(
        window,
        "wab-basic",
        "strike " * 6 + "contact 4-6 contact 4-5",
        setup=sending_with_a_safe_die(),
    )
    qtbot.waitUntil(lambda: table.coaching.coach is not None, timeout=SLOW)
    click(table, "Hold at third")
    qtbot.waitUntil(lambda: dialog(window) is not None, timeout=SLOW)
    click(dialog(window), "Send Batter 3 home instead")
    assert table.session.timeline.steps[-1].answer == "send"


def sending_with_a_safe_die():
    options = WhatAboutOptions(innings=1, send_runner=True, black_die=BlackDie(safe=6, out=0))
    return replace(game_named("wab-basic").exhibition(), options=options)


def hint_at(qtbot, table):
    click(table, "Hint")
    qtbot.waitUntil(lambda: table.findChild(HintPage) is not None, timeout=SLOW)
    settle()
    return table.findChild(HintPage)


@pytest.mark.parametrize("key", ["commons", "draft"])
def test_a_hint_lies_beside_the_park_and_its_cards(qtbot, launch, key):
    window = launch(coach=True, large_text=True)
    window.resize(1024, 560)
    table = sit_down(window, key)
    page, park = hint_at(qtbot, table), table.stage.overlays
    assert page.mapTo(table, QPoint()).x() >= park.mapTo(table, park.rect().topRight()).x()
    assert park.shown and all(park.rect().contains(each.geometry()) for each in park.shown)


def test_a_hint_says_what_is_too_close_and_leaves_out_what_cannot_gain(qtbot, launch):
    page = hint_at(qtbot, sit_down(launch(coach=True), "draft"))
    assert any(each.text().startswith("Too close to call") for each in page.findChildren(QLabel))
    names = " ".join(pick.accessibleName() for pick in page.picks)
    assert "Outfield deep" in names and "Infield in" not in names


@pytest.mark.parametrize("key", ["wab-basic", "commons", "draft", "party"])
def test_the_review_leads_with_a_call_that_can_be_tried_again(qtbot, launch, key):
    window, setup = launch(coach=True), game_named(key).exhibition()
    more = {"send_runner": True} if key == "wab-basic" else {}
    setup = replace(setup, options=replace(setup.options, innings=4, **more))
    if key == "party":  # for people with no modifiers, one swing is as good as the other
        sluggers = tuple(replace(person, power=2) for person in setup.away.people)
        setup = replace(setup, away=replace(setup.away, people=sluggers))
    timeline = played_game(key, 4, setup=setup)
    steps = list(timeline.steps)
    window.push(reports := ReportsScreen(window, welcomed(Match(timeline)), print))
    page = reports.review
    reports.tabs.setCurrentWidget(page)
    qtbot.waitUntil(lambda: page.review is not None, timeout=SLOW)
    settle()
    assert page.cards[0].mapTo(page, QPoint()).x() < page.graph.mapTo(page, QPoint()).x()
    costly = next(card for card in page.cards if " cost " in card.words)
    costly.try_again.click()
    qtbot.waitUntil(lambda: isinstance(window.current, PuzzleTable), timeout=SLOW)
    table, worst = window.current, page.review.mistakes[0]
    assert (table.puzzle.played, table.puzzle.best) == (worst.chosen, worst.better)
    assert table.stage.state.situation == timeline.states()[worst.step].situation
    table.session.answer(worst.better)
    qtbot.waitUntil(lambda: "Done" in buttons(window), timeout=SLOW)
    click(window, "Done")
    assert window.current is reports and timeline.steps == steps
