"""Asking before a game that exists only in memory is let go."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.errors import SandlotError
from saves.games import GameStore, SavedGame
from ui.kit import dialogs
from ui.print.exports import export_record


def save_or_ask(
    parent: QWidget, store: GameStore, saved: SavedGame, leave: Callable[[], object]
) -> None:
    try:
        store.save(saved)
    except SandlotError as error:
        answers: dict[str, Callable[[], object]] = {
            "Try again": partial(save_or_ask, parent, store, saved, leave),
            "Export record…": partial(export_record, parent, saved, leave),
            "Leave without saving": leave,
        }
        detail = f"{error}.\n\nA record can be kept on another disk, and opened later to play on."
        dialogs.ask(parent, f"“{saved.title}” has not been saved.", detail, answers, "Stay")
    else:
        leave()
