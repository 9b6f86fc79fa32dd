"""A table holds some thirty megabytes of pictures, so one that is closed must be freed."""

import gc
from weakref import ref

import pytest

from engine.games import GAME_KEYS
from engine.match import Match
from saves.games import SavedGame
from tests.support import played_game
from tests.ui.driver import click, go_on, settle, sit_down, wait_for_turn
from ui.screens.game_over import GameOverScreen
from ui.screens.replay import ReplayScreen


def assert_freed(qtbot, window):
    screen = ref(window.current)
    window.start_over()

    def gone():
        qtbot.wait(200)  # its coach holds it while thinking, and cannot think during a collection
        settle()
        gc.collect()
        assert screen() is None

    qtbot.waitUntil(gone, timeout=120_000)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_table_is_freed(qtbot, launch, key):
    window = launch(coach=True, muted=False)
    sit_down(window, key)
    wait_for_turn(qtbot, window)
    go_on(window.current)
    assert_freed(qtbot, window)


@pytest.mark.parametrize("screen", [ReplayScreen, GameOverScreen])
def test_a_replay_and_a_result_are_freed(qtbot, window, screen):
    window.push(screen(window, SavedGame.new(Match(played_game("wab-basic", 1)))))
    settle()
    assert_freed(qtbot, window)


@pytest.mark.parametrize("room", ["Lessons", "Puzzles", "Last chance"])
def test_a_practice_table_is_freed(qtbot, window, room):
    click(window, "Practice")
    click(window, room)
    click(window.current.signs[0])
    qtbot.waitUntil(lambda: window.current.fills_window, timeout=120_000)
    assert_freed(qtbot, window)
