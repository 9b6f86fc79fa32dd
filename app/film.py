"""Acting a game's last step frame by frame, whatever the speed of the computer."""

from collections.abc import Iterator
from itertools import count
from typing import Any, Final

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from saves.games import SavedGame
from ui.screens.playing import TableScreen
from ui.window import Window

FRAMES_A_SECOND: Final = 30


def act_last_step(
    window: Window, saved: SavedGame, rate: float = FRAMES_A_SECOND
) -> Iterator[TableScreen[Any]]:
    """It stops at each frame, for the window to be looked at. Nothing is saved, or heard."""
    timeline, settings = saved.match.timeline, window.settings
    (step,) = timeline.rewind(len(timeline.steps) - 1)
    settings.now = replace(settings.now, speed="normal", reduced_motion=False, muted=True)
    window.play(saved, keep=False)
    table = window.current
    assert isinstance(table, TableScreen)
    table.session.pause(True)
    window.show()
    QApplication.processEvents()
    before, animator = timeline.state, table.stage.animator
    table.session.show(before, timeline.play(step.answer, step.by_computer))
    animator.stop_clock()
    for frame in count():
        animator.seek(frame / rate)
        QApplication.processEvents()
        yield table
        if not animator.playing:
            return
