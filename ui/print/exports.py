"""The ways in which a game leaves the window: as a record, or for Retrosheet's tools."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.record import record_of, write_record
from engine.scoring.retrosheet import RetrosheetExport
from saves.games import SavedGame
from ui.kit import dialogs

RECORD_FILES = "Sandlot game records (*.json)"


def export_record(
    parent: QWidget, saved: SavedGame, then: Callable[[], object] = lambda: None
) -> None:
    """`then` follows only once the file is written."""

    def write(path: Path) -> None:
        write_record(path, {**record_of(saved.match.timeline), "date": _day(saved).isoformat()})
        then()

    dialogs.pick_new_file(parent, "Export record", RECORD_FILES, f"{saved.title}.json", write)


def export_retrosheet(parent: QWidget, saved: SavedGame) -> None:
    """The game joins any that are in the chosen folder."""
    RetrosheetExport().add(saved.match.timeline, _day(saved))  # a refusal comes before the question

    def write(folder: Path) -> None:
        export = RetrosheetExport(adding_to=folder)
        export.add(saved.match.timeline, _day(saved))
        export.write(folder)
        dialogs.tell(parent, f"The event, team and roster files are in {folder}.")

    dialogs.pick_folder(parent, "Choose a folder for the Retrosheet files", write)


def file_stem(saved: SavedGame) -> str:
    """The date comes first, so that files sort by it and long names do not cut it off."""
    timeline = saved.match.timeline
    away, home = timeline.setup.team_names
    return f"{_day(saved)} {timeline.game.title if timeline.leaderboard else f'{away} at {home}'}"


def _day(saved: SavedGame) -> date:
    return saved.match.timeline.day or date.today()
