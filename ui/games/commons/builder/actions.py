"""What both the shelf and the builder can do with a deck."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from engine.errors import SandlotError
from engine.games.commons.collection.binder import Binder
from engine.games.commons.collection.deck_files import export_deck
from ui.games.commons.form import CommonsForm, DeckKey
from ui.kit import dialogs
from ui.kit.widgets import Button, typed_name
from ui.screens.new_game import NewGameScreen
from ui.screens.shell import Shell

_FORMATS: Final = {"csv": "CSV file", "xlsx": "Excel workbook"}


def play_with(shell: Shell, key: DeckKey) -> None:
    screen = NewGameScreen(shell)
    screen.boxes["commons"].setChecked(True)
    shell.push(screen)
    form = screen.form
    assert isinstance(form, CommonsForm)
    form.decks[form.teams[0]].choose(key)


def ask_name(parent: QWidget, binder: Binder, done: Callable[[Binder], object]) -> None:
    def rename(text: str) -> None:
        if not (name := typed_name(text)):
            raise SandlotError("A deck needs a name.")
        done(replace(binder, name=name))

    dialogs.ask_text(parent, "Name this deck", binder.name, rename)


class ExportButton(Button):
    def __init__(self, binder: Callable[[], Binder]) -> None:
        super().__init__("Export")
        self._binder = binder
        self.setProperty("hasMenu", True)
        menu = QMenu(self)
        for suffix, name in _FORMATS.items():
            menu.addAction(f"{name}…", partial(self._export, suffix))
        self.setMenu(menu)

    def _export(self, suffix: str) -> None:
        binder, kinds = self._binder(), f"{_FORMATS[suffix]} (*.{suffix})"

        def write(path: Path) -> None:
            export_deck(path, binder)

        name = f"{binder.name[:60]}.{suffix}"
        dialogs.pick_new_file(self.window(), "Export deck", kinds, name, write)
