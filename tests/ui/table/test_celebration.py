from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.teams import Options
from tests.engine.record_book.family import AWAY_WIN, SIDE_OUT, short_game
from tests.saves.family import welcomed
from tests.ui.driver import click, dialog, settle, sit_down
from ui.screens.replay import ReplayScreen

LOADED = "ball " * 12


def sit(qtbot, window, steps):
    window.play(welcomed(short_game(steps)))
    table = window.current
    qtbot.waitUntil(lambda: table.celebration.past is not None)
    return table


def shown(screen):
    settle()
    return [each.headline for each in screen.celebration.shown if screen.celebration.isVisible()]


def test_a_milestone_waits_for_its_play_and_goes_with_an_undo(qtbot, launch):
    table = sit(qtbot, launch(speed="normal"), LOADED + "contact")
    table.act.answer("5-6")
    assert table.stage.suspense and shown(table) == []
    table.stage.animator.finish()
    assert shown(table) == ["Mia hits a grand slam!", "Mia’s first home run!"]
    assert not table.stage.board.banner.isVisible()  # it would say "Grand slam!" as well
    click(table, "Undo")
    assert shown(table) == []


def test_what_was_done_before_a_resume_is_not_announced_again(qtbot, window):
    table = sit(qtbot, window, LOADED + "contact 5-6")
    table.act.answer("ball")
    assert shown(table) == []


def test_the_result_leads_with_the_winners_and_plays_to_watch(qtbot, window):
    table = sit(qtbot, window, AWAY_WIN.removesuffix("strike "))
    table.act.answer("strike")
    qtbot.waitUntil(lambda: window.current is not table)
    result = window.current
    assert [card.hero.name for card in result.heroes if card.won] == ["Mia"]
    assert "first home run" in result.heroes[0].new_badges.badges
    click(result, "Mia: Home run!")
    assert (type(window.current), window.current.position) == (ReplayScreen, 2)


def test_a_badge_on_the_shelf_replays_its_moment(window):
    window.games.save(welcomed(short_game(LOADED + "contact 5-6 " + SIDE_OUT * 2)))
    click(window, "Our family")
    click(window, "Mia")
    shelf = window.current.shelf
    slam = shelf.item([place.title for place in shelf.places].index("Grand slam"))
    place = shelf.visualItemRect(slam).center()
    QTest.mouseClick(shelf.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert (type(window.current), window.current.position) == (ReplayScreen, 14)


def test_the_house_rules_in_force_show_at_the_table(window):
    assert not sit_down(window, "shuffle").house_rules.isVisible()
    setup = window.current.session.timeline.setup
    table = sit_down(window, "shuffle", setup=replace(setup, options=Options(mercy=10)))
    assert table.house_rules.lines == ["Mercy at 10 runs"]
    click(table.house_rules)
    assert "after any full inning" in dialog(window).informativeText()
