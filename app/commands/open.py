"""`sandlot open`, which is also what `sandlot` alone does."""

import builtins
import gc
import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import count, takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from app.arguments import RECORD_HELP
from engine.errors import SandlotError
from engine.files import make_folder, refuse_to_overwrite, replacing

if TYPE_CHECKING:
    from saves.games import SavedGame
    from ui.window import Window


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD", help=RECORD_HELP)
    parser.set_defaults(handed_over=None)
    pictures = parser.add_mutually_exclusive_group()
    pictures.add_argument(
        "--screenshot", type=Path, metavar="OUT.png", help="save the first complete frame and exit"
    )
    pictures.add_argument(
        "--film",
        type=Path,
        metavar="DIR",
        help="save each frame of the record's last step and exit",
    )


def run(args: Namespace) -> None:
    _agree_with_qt_on_file_names()
    saved = _read(args.record) if args.record else None
    if args.film and not (saved and saved.match.timeline.steps):
        lack = f"{args.record}: has no steps" if saved else "no record was named"
        raise SandlotError(f"{lack}, so there is nothing to film")
    if args.film:
        make_folder(args.film)
    unattended = bool(args.screenshot or args.film)
    platform = _platform(headless_will_do=unattended)
    if args.screenshot:
        refuse_to_overwrite(args.record, "record", args.screenshot)

    gc.disable()  # what is loaded now lasts until the end, so collecting only slows the launch
    _import_qt()
    from app.headless import hush_qt
    from ui.startup.application import start_qt
    from ui.window import Window

    if unattended:
        hush_qt()
    start_qt(platform)
    gc.freeze()
    gc.enable()
    window = Window(warm_up=not unattended)
    if saved and args.film:
        _save_film(window, saved, args.film)
        return
    if saved and unattended:
        window.play(saved, keep=False)
    window.show()
    if saved and not unattended:
        from ui.kit.dialogs import reporting
        from ui.screens.records import open_game

        with reporting(window):
            open_game(window, saved, partial(window.play, keep=False))
    if not args.screenshot:
        _take_files(window, args.handed_over)
        _run_until_closed(window)
        return
    _save_frame(window, args.screenshot)
    window.hide()


def _import_qt() -> None:
    """PySide6 would read the source of every later import, looking for its `__feature__`."""
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import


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


def _save_film(window: "Window", saved: "SavedGame", folder: Path) -> None:
    from app.film import act_last_step
    from ui.sound.tape import Tape

    tape = Tape(saved.match.timeline.seed)
    paths = (folder / f"{number:04}.png" for number in count(1))
    for _ in act_last_step(window, saved, tape):
        _save_frame(window, next(paths))
    window.hide()
    tape.save(folder / "sound.wav")
    for stale in takewhile(Path.is_file, paths):  # the end of an earlier, longer film
        with suppress(OSError):
            stale.unlink()


def _take_files(window: "Window", handed_over: str | None) -> None:
    """Opens the record that a desktop passed as an argument, and any that a Mac sends later."""
    from ui.startup.application import on_file_sent

    on_file_sent(window, window.open_record_file)
    if handed_over:
        window.open_record_file(Path(handed_over))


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
    from engine.record import read_record

    timeline = read_record(path)

    from saves.records import game_of_record

    return game_of_record(timeline)


def _platform(headless_will_do: bool) -> list[str]:
    """Without a display Qt aborts, and blames a library."""
    ways_to_draw = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform != "linux" or any(map(os.environ.get, ways_to_draw)):
        return []
    if not headless_will_do:
        raise SandlotError("there is no display to open the window on")
    return ["-platform", "offscreen"]
