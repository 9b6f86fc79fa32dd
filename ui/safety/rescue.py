"""Getting a game's record out when something has gone wrong."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.record import record_of, write_record
from saves.games import SavedGame
from ui import dialogs
from ui.exports import RECORD_FILES


def save_record(
    parent: QWidget, saved: SavedGame, then: Callable[[], object] = lambda: None
) -> None:
    """`then` follows only once the file is written."""

    def write(path: Path) -> None:
        write_record(path, record_of(saved.match.timeline))
        then()

    dialogs.pick_new_file(parent, "Export record", RECORD_FILES, f"{saved.title}.json", write)
