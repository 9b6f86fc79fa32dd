"""The scorer's view and its log."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt

from engine.core.game import Level
from engine.core.prompts import Roll
from engine.core.teams import AWAY
from engine.games import GAME_KEYS, game_named
from engine.games.party.setup import PartyOptions
from tests.ui.driver import buttons, click, open_form, press, settle, sit_down


def on_screen(widget):
    return QRect(widget.mapToGlobal(widget.rect().topLeft()), widget.size())


def test_it_is_one_press_and_each_game_remembers_it(launch):
    window = launch()
    table = sit_down(window, "wab-basic")
    stage = table.stage
    assert stage.board.size() == window.size() and not stage.play_by_play.isVisible()
    click(table, "Scorer's view")
    assert stage.play_by_play.isVisible() and stage.line_score.isVisible()
    assert not on_screen(stage.scorer).intersects(on_screen(stage.board))

    window = launch()
    assert sit_down(window, "wab-basic").stage.scorer.isVisible()
    assert not sit_down(window, "commons").stage.scorer.isVisible()


def test_draft_league_starts_with_it_until_it_is_put_away(launch):
    window = launch()
    assert sit_down(window, "draft").stage.scorer.isVisible()
    press(window, Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    assert not sit_down(launch(), "draft").stage.scorer.isVisible()


@pytest.mark.parametrize("put_away", [False, True])
def test_a_hint_lies_beside_the_field_and_gives_space_back(qtbot, launch, put_away):
    window = launch(coach=True, scorers_view={"wab-advanced": not put_away})
    setup = game_named("wab-advanced").exhibition()
    setup = replace(setup, options=replace(setup.options, innings=1, send_runner=True))
    table = sit_down(window, "wab-advanced", "contact 4-5 contact 4-5", setup=setup)
    side = table.stage.scorer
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
    names = {pawn.outfit.who for pawn in table.stage.board.troupe.pawns if pawn.outfit.named}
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
def test_the_log_has_room_for_a_whole_play_in_the_smallest_window(launch, key):
    window = launch(coach=True, large_text=True, scorers_view={key: True})
    window.resize(1024, 560)
    log = sit_down(window, key).stage.play_by_play
    settle()
    assert log.viewport().height() >= 3 * log.fontMetrics().height()
