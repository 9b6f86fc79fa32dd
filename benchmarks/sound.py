"""What sound costs, beside the same game played muted. It plays aloud, through the speakers."""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import Final

PLAYS_FOR, FADES_FOR, IDLES_FOR = 45, 30, 5  # seconds
SOUND_MODULES: Final = ("miniaudio", "numpy", "ui.sound.cues", "ui.sound.speaker")


def _share_of_a_core(wait: Callable[[int], None], seconds: int) -> str:
    """Of every thread but the window's own, which is where all sound is decoded and mixed."""
    start = time.process_time() - time.thread_time()
    wait(1000 * seconds)
    return f"{max(time.process_time() - time.thread_time() - start, 0) / seconds:.1%}"


def _play(muted: bool) -> None:
    from ui.startup.application import start_qt
    from ui.window import Window

    app = start_qt()
    window = Window()
    window.settings.change(muted=muted, coach=False)
    window.show()
    app.processEvents()
    loaded = [name for name in SOUND_MODULES if name in sys.modules]

    from benchmarks._window import idle, peak_memory
    from engine.core.game import Level
    from engine.core.timeline import Timeline
    from engine.games import game_named
    from engine.match import Match
    from saves.games import SavedGame
    from ui.screens.playing import TableScreen
    from ui.sound.speaker import speaker

    game = game_named("wab-basic")
    match = Match(Timeline(game, game.exhibition(), 3), dict.fromkeys((0, 1), Level.ROOKIE))
    window.play(SavedGame.new(match), keep=False)
    table = window.current
    assert isinstance(table, TableScreen)
    idle(10_000)  # while the odds are solved, on another thread
    playing = _share_of_a_core(idle, PLAYS_FOR)
    table.session.pause(True)
    idle(1000 * FADES_FOR)
    resting = _share_of_a_core(idle, IDLES_FOR)
    name = "Muted" if muted else "With no device" if speaker().silent.is_set() else "With sound"
    print(
        f"{name}: {playing} of a core in play and {resting} idle; {peak_memory()} at most after "
        f"{len(match.timeline.steps)} steps; loaded for the first frame: {loaded or 'none of it'}"
    )


def main() -> None:
    for setting in ("muted", "aloud"):
        subprocess.run([sys.executable, "-m", "benchmarks.sound", setting], check=True)


if __name__ == "__main__":
    _play(sys.argv[1] == "muted")
