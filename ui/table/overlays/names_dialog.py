"""Mending a team's or a person's name during a game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from engine.core.teams import MAX_NAME_LENGTH
from engine.errors import SandlotError
from engine.renaming import people_named, renamed
from saves.games import GameStore, SavedGame
from ui.kit import screen_reader
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, holder, label, line_edit, scrolling, typed_name


class NamesDialog(Dialog):
    """A field for each name in the game. Nothing changes unless all of it can be saved."""

    mended = Signal(object)  # with the saved game under its new names

    def __init__(self, parent: QWidget, saved: SavedGame, store: GameStore) -> None:
        super().__init__(parent, "Mend a name")
        self._saved, self._store, self._form = saved, store, QFormLayout()
        setup = saved.match.timeline.setup
        self.teams = [
            self._field("Visiting team", setup.away.name),
            self._field("Home team", setup.home.name),
        ]
        self.people = {
            name: self._field(f"Person {number}", name)
            for number, name in enumerate(people_named(saved.match), 1)
        }
        self.problem = label(role="warning", wrap=True)
        self.lay_out(
            label("The play-by-play, score sheet and record book will use them too.", wrap=True),
            (scrolling(holder(self._form)), 1),
            self.problem,
            self.cancel_or(Button("Keep these names", self._keep, primary=True)),
        )
        self.resize(520, min(self._form.sizeHint().height() + 150, 560))

    def _field(self, title: str, name: str) -> QLineEdit:
        field = line_edit(title, name, most=MAX_NAME_LENGTH)
        self._form.addRow(title, field)
        return field

    def _keep(self) -> None:
        teams = [typed_name(field.text()) for field in self.teams]
        typed = {old: typed_name(field.text()) for old, field in self.people.items()}
        people = {old: new for old, new in typed.items() if new != old}
        try:
            match = renamed(self._saved.match, teams, people)
            mended = self._store.mend_names(self._saved, match, list(people))
        except SandlotError as error:
            self.problem.setText(str(error))
            screen_reader.tell(str(error))
            return
        self.accept()
        self.mended.emit(mended)
