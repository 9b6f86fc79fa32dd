"""`sandlot open`, which is also what `sandlot` alone does."""

import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from app.arguments import RECORD_HELP
from engine.errors import SandlotError
from engine.files import refuse_to_overwrite, replacing

if TYPE_CHECKING:
    from saves.games import SavedGame
    from ui.window import Window


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD", help=RECORD_HELP)
    parser.add_argument(
        "--screenshot", type=Path, metavar="OUT.png", help="save the first complete frame and exit"
    )


def run(args: Namespace) -> None:
    _agree_with_qt_on_file_names()
    saved = _read(args.record) if args.record else None
    platform = _platform(headless_will_do=bool(args.screenshot))
    if args.screenshot:
        refuse_to_overwrite(args.record, "record", args.screenshot)

    from app.headless import hush_qt
    from ui.startup.application import start_qt
    from ui.window import Window

    if args.screenshot:
        hush_qt()
    start_qt(platform)
    window = Window(warm_up=not args.screenshot)
    if saved:
        window.play(saved, keep=False)
    window.show()
    if not args.screenshot:
        _run_until_closed(window)
        return
    _save_frame(window, args.screenshot)
    window.hide()


def _agree_with_qt_on_file_names() -> None:
    """Qt takes them for UTF-8 in any locale, and Python can be told so only as it starts."""
    if sys.getfilesystemencoding() != "utf-8":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _save_frame(window: "Window", path: Path) -> None:
    from PySide6.QtCore import QBuffer

    picture = QBuffer()  # Python then writes it, since Qt does not say why a write failed
    window.grab().save(picture, "PNG", 80)
    with replacing(path) as scratch:
        scratch.write_bytes(picture.data().data())


def _run_until_closed(window: "Window") -> None:
    from PySide6.QtWidgets import QApplication

    from ui.safety.faults import reporting_faults
    from ui.safety.interrupts import closing_on_interrupt

    with reporting_faults(window), closing_on_interrupt(window):
        QApplication.exec()
    if any(thread.daemon for thread in threading.enumerate()):
        # Taking Python and Qt apart under a running job can crash. Nothing is waiting to be saved.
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
