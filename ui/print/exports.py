"""The ways in which a game leaves the window: on paper, as a record, or for Retrosheet's tools."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.timeline import Timeline
from engine.record import record_of, write_record
from engine.scoring.retrosheet import RetrosheetExport
from saves.games import SavedGame
from ui.kit import dialogs
from ui.print.print_dialog import PrintDialog
from ui.print.score_sheet import ScoreSheet

RECORD_FILES = "Sandlot game records (*.json)"


def print_sheet(parent: QWidget, timeline: Timeline[Any] | None) -> None:
    """With no game, a blank sheet."""
    make = partial(ScoreSheet.of, timeline) if timeline else partial(ScoreSheet, None)
    dialogs.show(PrintDialog(make, parent))


def export_record(
    parent: QWidget, saved: SavedGame, then: Callable[[], object] = lambda: None
) -> None:
    """`then` follows only once the file is written."""

    def write(path: Path) -> None:
        write_record(path, record_of(saved.match.timeline))
        then()

    dialogs.pick_new_file(parent, "Export record", RECORD_FILES, f"{saved.title}.json", write)


def export_retrosheet(parent: QWidget, saved: SavedGame) -> None:
    export = RetrosheetExport()
    export.add(saved.match.timeline, saved.played_at.astimezone().date())

    def write(folder: Path) -> None:
        export.write(folder)
        dialogs.tell(parent, f"The event, team and roster files are in {folder}.")

    dialogs.pick_folder(parent, "Choose a folder for the Retrosheet files", write)
