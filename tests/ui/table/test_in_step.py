"""Nothing on screen or in words is ahead of the play, or behind it."""

import pytest
from msgspec.structs import replace

from engine.core.events import GameOver
from engine.core.teams import HOME
from engine.games import GAME_KEYS, game_named
from tests.support import played_game
from tests.ui.driver import sit_down
from ui.table.plan.ground import HOME as PLATE
from ui.table.play.asking import Press

FRAME = 1 / 30
WALK_OFF_SLAM = "contact 5-6 " * 3 + "strike " * 9 + "ball " * 12 + "contact"


def one_inning(key):
    setup = game_named(key).exhibition()
    return replace(setup, options=replace(setup.options, innings=1))


def frames(table):
    """The time of each, once it has been drawn, up to the last before the table comes to rest."""
    animator, time = table.stage.animator, 0.0
    animator.stop_clock()
    while animator.playing:
        yield time
        time += FRAME
        animator.seek(time)


def a_game_with_runs(key):
    games = (played_game(key, seed, setup=one_inning(key)) for seed in range(1, 60))
    return next(
        game for game in games if sum(game.state.situation.runs) > 1 and len(game.steps) < 90
    )


@pytest.mark.parametrize("key", GAME_KEYS)
def test_through_a_whole_game_the_score_and_the_prompt_keep_time_with_the_play(launch, key):
    table = sit_down(launch(speed="normal", guided=(key,)), key, setup=one_inning(key))
    session, stage, controls = table.session, table.stage, table.controls
    session.pause(True)
    board, timeline, counted = stage.scoreboard, session.timeline, 0
    for step in a_game_with_runs(key).steps:
        before, log = timeline.state, stage.play_by_play.toPlainText()
        session.show(before, timeline.play(step.answer))
        was, will_be = sum(before.situation.runs), sum(timeline.state.situation.runs)
        if will_be == was and not timeline.finished:
            assert not stage.animator.playing or not controls.instruction.asking.words
            stage.skip()
            continue
        crossings = stage.board.run_times()
        assert len(crossings) == will_be - was
        for time in frames(table):
            home = sum(crossing <= time for crossing in crossings)
            assert sum(board.runs) == was + home
            assert (
                controls.instruction.asking.words == "" and controls.primary.press is Press.HURRIES
            )
            if home < len(crossings) or stage.suspense:
                assert not board.final and stage.play_by_play.toPlainText() == log
                assert (
                    "Final"
                    not in stage.line_score.accessibleDescription() + table.announcer.score()
                )
        assert (board.runs, board.final) == (timeline.state.situation.runs, timeline.finished)
        counted += len(crossings)
    assert counted == sum(timeline.state.situation.runs) > 1


def test_a_walk_off_slam_goes_up_a_run_at_a_time_and_is_final_after_the_last(launch, monkeypatch):
    table = sit_down(
        launch(speed="normal"), "wab-basic", WALK_OFF_SLAM, setup=one_inning("wab-basic")
    )
    stage, said, seen = table.stage, [], []
    monkeypatch.setattr("ui.kit.screen_reader.listening", lambda: True)
    monkeypatch.setattr(
        table.announcer, "say", lambda words, **_: said.append((stage.scoreboard.runs, words))
    )
    table.session.pause(True)
    table.session.answer("5-6")
    assert table.session.timeline.steps[-1].events[-1] == GameOver(HOME)
    for _ in frames(table):
        shown = stage.scoreboard.runs[HOME], stage.scoreboard.final
        if shown[0] and shown[0] != seen[-1][0]:
            runners = [pawn for pawn in stage.board.troupe.pawns if pawn.outfit.side is HOME]
            assert min(abs(pawn.stance.spot - PLATE) for pawn in runners) < 30
        seen.append(shown)
    assert [each for each in dict.fromkeys(seen) if each != (4, False)] == [
        *((runs, False) for runs in range(4)),
        (4, True),
    ]
    (_, the_hit), (runs_up, the_end) = said[:2]
    assert "win" not in the_hit and "Visitors 3" not in the_hit
    assert runs_up == (3, 4) and "win" in the_end
