"""Acting a game's last step frame by frame, whatever the speed of the computer."""

from collections.abc import Iterator
from itertools import count
from typing import Any, Final

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from saves.games import SavedGame
from ui.screens.playing import TableScreen
from ui.settings import Preferences
from ui.sound.output import diverted_to
from ui.sound.tape import Tape
from ui.window import Window

FRAMES_A_SECOND: Final = 30
_SETTLING_IN: Final = 4  # seconds of the park that pass before a film, with any opening call


def act_last_step(
    window: Window, saved: SavedGame, tape: Tape, rate: float = FRAMES_A_SECOND
) -> Iterator[TableScreen[Any]]:
    """It stops at each frame, for the window to be looked at. Its sound goes on the tape.

    Nothing is saved, and the speakers play nothing.
    """
    timeline, settings = saved.match.timeline, window.settings
    (step,) = timeline.rewind(len(timeline.steps) - 1)
    seen = replace(settings.now, speed="normal", reduced_motion=False)
    settings.now = replace(seen, muted=False, volume=Preferences().volume, announcer=False)
    with diverted_to(tape):
        window.play(saved, keep=False)
        table = window.current
        assert isinstance(table, TableScreen)
        table.session.pause(True)
        window.show()
        QApplication.processEvents()
        tape.skip(_SETTLING_IN)
        before, animator = timeline.state, table.stage.animator
        table.session.show(before, timeline.play(step.answer, step.by_computer))
        animator.stop_clock()
        for frame in count():
            animator.seek(frame / rate)
            QApplication.processEvents()
            tape.run(1 / rate)
            yield table
            if not animator.playing:
                return
