"""The scoreboard, the side panel and the log."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt

from engine.core.game import Level
from engine.core.prompts import Roll
from engine.core.teams import AWAY
from engine.games import GAME_KEYS, game_named
from engine.games.party.setup import PartyOptions
from tests.ui.driver import buttons, click, menu_action, open_form, press, settle, sit_down


def on_screen(widget):
    return QRect(widget.mapToGlobal(widget.rect().topLeft()), widget.size())


def test_the_log_and_the_chart_are_put_away_and_that_is_remembered(launch):
    window = launch()
    table = sit_down(window, "wab-basic")
    stage, narrow = table.stage, table.stage.board.width()
    menu_action(table, "Show the play-by-play").trigger()
    assert stage.presenter.panel.isVisible() and not stage.play_by_play.isVisible()
    click(table, "Put away the side panel")
    settle()
    assert not stage.side.isVisible() and stage.board.width() > narrow + 300

    table = sit_down(launch(), "commons")
    assert not table.stage.side.isVisible()
    assert not menu_action(table, "Show the chart or cards").isChecked()
    click(table, "Bring out the side panel")
    assert table.stage.presenter.panel.isVisible() and table.stage.play_by_play.isVisible()


@pytest.mark.parametrize("put_away", [False, True])
def test_a_hint_lies_beside_the_field_and_gives_space_back(qtbot, launch, put_away):
    window = launch(coach=True, show_chart=not put_away, show_log=not put_away)
    setup = game_named("wab-advanced").exhibition()
    setup = replace(setup, options=replace(setup.options, innings=1, send_runner=True))
    table = sit_down(window, "wab-advanced", "contact 4-5 contact 4-5", setup=setup)
    side = table.stage.side
    click(table, "Hint")
    qtbot.waitUntil(lambda: "Hold at second" in buttons(side), timeout=30_000)
    assert not on_screen(side).intersects(on_screen(table.stage.board))
    press(window, Qt.Key.Key_Escape)
    assert "Close" not in buttons(side) and side.isHidden() == put_away
    assert table.controls.primary.hasFocus()
    click(table, "Hint")
    qtbot.waitUntil(lambda: "Close" in buttons(side))
    click(table, "Undo")
    assert "Close" not in buttons(side) and table.controls.primary.hasFocus()


def test_the_scoreboard_is_slim_on_a_laptop_and_large_on_a_television(launch):
    def scale(width, height, **preferences):
        window = launch(**preferences)
        window.resize(width, height)
        stage = sit_down(window, "wab-basic").stage
        settle()
        return stage.scoreboard.scale, stage.scoreboard.height() / height

    laptop, share = scale(1366, 768)
    assert share < 0.09
    assert scale(1920, 1080)[0] > 1.6 * laptop
    assert scale(1366, 768, large_text=True)[0] > 1.1 * laptop


def test_the_park_has_its_height_with_the_coach_and_the_first_lesson_showing(launch):
    window = launch(coach=True)
    window.resize(1366, 768)
    table = sit_down(window, "wab-basic")
    settle()
    assert table.guide.isVisible() and table.coaching.bar.isVisible()
    assert table.stage.board.height() >= 450


def test_the_log_has_a_line_a_play_with_its_pitches_as_marks(window):
    stage = sit_down(window, "wab-advanced", "ball foul contact 4-5 contact 2-2 error ball").stage
    _, single, error = stage.play_by_play.toPlainText().splitlines()
    assert single.count("\N{OBJECT REPLACEMENT CHARACTER}") == 4 and single.endswith("4 + 5 = 9")
    assert "Error!" in error and "Batter 2" in error and error.endswith("Brown die: error")


def test_the_log_and_the_banner_tell_a_play_alike(window):
    stage = sit_down(window, "wab-basic", "contact 1-2 contact 1-2 contact 4-5").stage
    assert stage.board.banner.comment.story in stage.play_by_play.toPlainText().splitlines()[-1]


def test_the_log_names_the_person_who_made_each_call(window):
    setup = game_named("commons").exhibition()
    away, home = replace(setup.away, players=("Mia",)), replace(setup.home, players=("<b>Dad",))
    setup = replace(setup, away=away, home=home)
    table = sit_down(window, "commons", "out-card challenge walk", setup=setup)
    _, card, challenge, walk = table.stage.play_by_play.toPlainText().splitlines()
    assert card.endswith("Called by <b>Dad.") and walk.endswith("Called by <b>Dad.")
    assert challenge.startswith("Challenged!") and challenge.endswith("Called by Mia.")


def test_a_call_stays_with_the_person_whose_turn_it_was(window):
    setup = game_named("commons").exhibition()
    setup = replace(setup, away=replace(setup.away, players=("Mia", "Leo", "Bo")))
    table = sit_down(window, "commons", "out-card challenge walk out-card challenge", setup=setup)
    lines = table.stage.play_by_play.toPlainText().splitlines()
    assert [line.split()[-1] for line in lines if "Challenged!" in line] == ["Mia.", "Leo."]


def test_nobody_is_credited_with_what_came_of_a_declined_call(window):
    setup = game_named("party").exhibition()
    table = sit_down(window, "party", setup=replace(setup, options=PartyOptions(mixer=True)))
    timeline = table.session.timeline
    while timeline.state.phase != "roster":
        prompt = timeline.prompt
        timeline.roll() if isinstance(prompt, Roll) else timeline.play(prompt.answers[0])
    timeline.play("position:pitcher")
    table.stage.show_position(len(timeline.steps), timeline.state)
    last = table.stage.play_by_play.toPlainText().splitlines()[-1]
    assert last.startswith("New sides") and "Called by" not in last


def test_a_new_game_has_nicknames_for_whoever_has_no_name(window):
    open_form(window)
    click(window, "Play ball!")
    table = window.current
    names = {pawn.look.name for pawn in table.stage.board.pawns} - {""}
    assert names and not any(name.startswith("Batter") for name in names)


@pytest.mark.parametrize("computers", [{}, {AWAY: Level.ROOKIE}])
def test_a_call_can_be_undone_before_it_is_told(launch, computers):
    table = sit_down(launch(speed="normal"), "commons", computers=computers)
    table.session.answer("out-card")
    if computers:
        table.stage.animator.finish()
        table.session._make_call(table.session.timeline.prompt, "challenge")
    assert table.stage.suspense
    table.session.undo()
    assert table.session.timeline.steps == []
    assert "card" not in table.stage.play_by_play.toPlainText()


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_log_has_room_for_a_whole_play_on_a_laptop_in_the_guided_inning(launch, key):
    window = launch(coach=True)
    window.resize(1280, 688)
    log = sit_down(window, key).stage.play_by_play
    settle()
    assert log.viewport().height() >= 3 * log.fontMetrics().height()
