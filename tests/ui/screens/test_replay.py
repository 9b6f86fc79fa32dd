import pytest
from PySide6.QtCore import QPointF

from engine.core.events import Play
from engine.games import GAME_KEYS
from engine.match import Match
from engine.scoring.scorebook import Scorebook
from saves.games import SavedGame
from tests.support import played_game
from tests.ui.driver import click


def open_replay(window, key="wab-advanced"):
    saved = SavedGame.new(Match(played_game(key, 2)))
    window.games.save(saved)
    click(window, "Saved games")
    click(window, "Replay")
    click(window, "Pause")
    window.current.scrubber.setValue(0)
    return window.current, saved


@pytest.mark.parametrize("key", GAME_KEYS)
def test_any_game_can_be_scrubbed_and_played_to_its_end(qtbot, window, key):
    replay, saved = open_replay(window, key)
    timeline = saved.match.timeline
    for position in (len(timeline.steps) // 2, 3, len(timeline.steps) - 3):
        replay.scrubber.setValue(position)
        assert replay.stage.state == timeline.states()[position]
    click(replay.play)
    qtbot.waitUntil(lambda: replay.stage.book.result is not None)
    assert replay.stage.state == timeline.state


def test_jumps_go_to_the_next_run_and_inning(window):
    replay, saved = open_replay(window)
    click(replay, "Next run")
    events = saved.match.timeline.steps[replay.position - 1].events
    scored = sum(move.scores for event in events if isinstance(event, Play) for move in event.moves)
    assert sum(replay.stage.state.situation.runs) == scored > 0
    inning = replay.stage.state.situation.inning
    click(replay, "Next inning")
    now = replay.stage.state.situation
    assert (now.inning, now.batting, now.outs) == (inning + 1, 0, 0)


def test_a_box_on_the_sheet_goes_to_its_play(window):
    replay, saved = open_replay(window)
    replay.scrubber.setValue(replay.scrubber.maximum())
    click(replay, "Score sheet")
    view = replay.stage.sheet.view
    points = (QPointF(x, y) for y in range(0, 600, 10) for x in range(0, 600, 10))
    view.clicked.emit(0, next(p for p in points if view.sheet.step_at(0, p) is not None))
    assert replay.position == Scorebook.of(saved.match.timeline).halves[0].boxes[0].step + 1
    assert replay.stage.board.isVisible()


def test_playing_on_from_here_leaves_the_old_game_whole(window):
    replay, saved = open_replay(window)
    replay.scrubber.setValue(50)
    click(replay, "Play on from here")
    click(window.current.controls.primary)
    session = window.current.session
    assert session.timeline.steps[:-1] == saved.match.timeline.steps[:50]
    assert session.saved.id != saved.id
    assert window.games.load(saved.id).match.timeline.steps == saved.match.timeline.steps
