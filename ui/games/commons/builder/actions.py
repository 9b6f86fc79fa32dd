"""What both the list of decks and the builder can do with a deck."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.core.teams import MAX_NAME_LENGTH
from engine.games.commons.collection.deck_files import export_deck
from engine.games.commons.collection.editable_deck import EditableDeck
from ui.games.commons.form import CommonsForm, DeckKey
from ui.kit import dialogs
from ui.kit.widgets import MenuButton
from ui.screens.new_game import NewGameScreen
from ui.screens.shell import Shell

_FORMATS: Final = {"csv": "CSV file", "xlsx": "Excel workbook"}


def play_with(shell: Shell, *keys: DeckKey, replace: bool = False) -> None:
    """To the set-up, with the first side's deck chosen, or both sides'."""
    screen = NewGameScreen(shell)
    screen.choose("commons")
    shell.push(screen, replace)
    form = screen.form
    assert isinstance(form, CommonsForm)
    form.choose_decks(*keys)


def unused_name(name: str, taken: Collection[str]) -> str:
    stem = name[: MAX_NAME_LENGTH - 6]
    numbered = (f"{stem} {number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each not in taken)


def ask_name(
    parent: QWidget, editable: EditableDeck, done: Callable[[EditableDeck], object]
) -> None:
    dialogs.ask_name(parent, "deck", editable.name, lambda name: done(replace(editable, name=name)))


class ExportButton(MenuButton):
    """A menu of the kinds of spreadsheet that cards can be written to."""

    def __init__(self, name: Callable[[], str], write: Callable[[Path], object]) -> None:
        kinds = {f"{kind}…": partial(self._export, suffix) for suffix, kind in _FORMATS.items()}
        super().__init__("Export", kinds)
        self._name, self._write = name, write

    @classmethod
    def for_deck(cls, editable: Callable[[], EditableDeck]) -> "ExportButton":
        return cls(lambda: editable().name, lambda path: export_deck(path, editable()))

    def _export(self, suffix: str) -> None:
        kinds, name = f"{_FORMATS[suffix]} (*.{suffix})", f"{self._name()}.{suffix}"
        dialogs.pick_new_file(self.window(), "Export", kinds, name, self._write)
