"""What both the list of decks and the builder can do with a deck."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from engine.errors import SandlotError
from engine.games.commons.collection.deck_files import export_deck
from engine.games.commons.collection.editable_deck import EditableDeck
from ui.games.commons.form import CommonsForm, DeckKey
from ui.kit import dialogs
from ui.kit.widgets import Button, typed_name
from ui.screens.new_game import NewGameScreen
from ui.screens.shell import Shell

_FORMATS: Final = {"csv": "CSV file", "xlsx": "Excel workbook"}


def play_with(shell: Shell, key: DeckKey) -> None:
    screen = NewGameScreen(shell)
    screen.choose("commons")
    shell.push(screen)
    form = screen.form
    assert isinstance(form, CommonsForm)
    form.decks[0].choose(key)


def ask_name(
    parent: QWidget, editable: EditableDeck, done: Callable[[EditableDeck], object]
) -> None:
    def rename(text: str) -> None:
        if not (name := typed_name(text)):
            raise SandlotError("A deck needs a name.")
        done(replace(editable, name=name))

    dialogs.ask_text(parent, "Name this deck", editable.name, rename)


class ExportButton(Button):
    """A menu of the kinds of spreadsheet that cards can be written to."""

    def __init__(self, editable: Callable[[], EditableDeck]) -> None:
        super().__init__("Export")
        self._editable = editable
        self.setProperty("hasMenu", True)
        menu = QMenu(self)
        for suffix, name in _FORMATS.items():
            menu.addAction(f"{name}…", partial(self._export, suffix))
        self.setMenu(menu)

    def _export(self, suffix: str) -> None:
        editable, kinds = self._editable(), f"{_FORMATS[suffix]} (*.{suffix})"

        def write(path: Path) -> None:
            export_deck(path, editable)

        name = f"{editable.name[:60]}.{suffix}"
        dialogs.pick_new_file(self.window(), "Export deck", kinds, name, write)
