"""`sandlot open`, which is also what `sandlot` alone does."""

import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import SandlotError
from engine.files import replacing

if TYPE_CHECKING:
    from saves.games import SavedGame
    from ui.window import Window


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD")
    parser.add_argument(
        "--screenshot", type=Path, metavar="OUT.png", help="save the first complete frame and exit"
    )


def run(args: Namespace) -> None:
    saved = _read(args.record) if args.record else None
    platform = _platform(headless_will_do=bool(args.screenshot))

    from ui.application import start_qt
    from ui.window import Window

    start_qt(platform)
    window = Window(warm_up=not args.screenshot)
    if saved:
        window.play(saved, keep=False)
    window.show()
    if not args.screenshot:
        _run_until_closed(window)
        return
    with replacing(args.screenshot) as scratch:
        if not window.grab().save(str(scratch), "PNG", 80):
            raise SandlotError(f"{args.screenshot}: cannot be written")
    window.hide()


def _run_until_closed(window: "Window") -> None:
    from PySide6.QtWidgets import QApplication

    from ui.safety.faults import reporting_faults
    from ui.safety.interrupts import closing_on_interrupt

    with reporting_faults(window), closing_on_interrupt(window):
        QApplication.exec()
    if any(thread.daemon for thread in threading.enumerate()):
        # Taking Python and Qt apart under a running job can crash. Nothing is waiting to be saved.
        sys.stdout.flush()
        os._exit(0)


def _read(path: Path) -> "SavedGame":
    from engine.match import Match
    from engine.record import read_record

    match = Match(read_record(path))

    from saves.games import SavedGame

    return SavedGame.new(match)


def _platform(headless_will_do: bool) -> list[str]:
    """Without a display Qt aborts, and blames a library."""
    ways_to_draw = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform != "linux" or any(map(os.environ.get, ways_to_draw)):
        return []
    if not headless_will_do:
        raise SandlotError("there is no display to open the window on")
    return ["-platform", "offscreen"]
