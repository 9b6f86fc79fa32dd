"""The list of deleted things, from which each can be brought back."""

from typing import Final

from engine.core.times import local_time
from engine.core.words import many
from saves.deleted import DeletedThing, DeletedThings
from ui.kit import dialogs
from ui.kit.tables import ItemTable
from ui.kit.widgets import Button, column, label, panel, row
from ui.screens.shell import Screen, Shell

_HEADER: Final = ["Name", "Kind", "Which one", "Deleted"]
_ABOUT: Final = "These count for nothing while they are here. They stay until you empty the list."
_EMPTY: Final = "Nothing is here. Whatever you delete or merge waits here, to be brought back."


class DeletedThingsScreen(Screen):
    """Games, competitions, people, teams, decks and drafts, with the latest deleted first."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = DeletedThings(shell.database)
        self.list = ItemTable[DeletedThing]("Deleted things", text_columns=4)
        self.note = label(role="faded", wrap=True)
        self.bring_back = self.list.button("Bring back", self._bring_back, primary=True)
        self.empty = Button("Empty the list…", self._ask_to_empty)
        body = column(self.note, (self.list, 1), row(self.bring_back, None, self.empty))
        self.lay_out("Deleted things", panel(body))

    def entered(self) -> None:
        things = []
        with dialogs.reporting(self):
            things = self._store.listed()
        self.list.show_items(things, _HEADER, map(_cells, things))
        self.note.setText(_ABOUT if things else _EMPTY)
        for button in (self.bring_back, self.empty):
            button.setEnabled(bool(things))
        self.list.setFocus()

    def _bring_back(self, thing: DeletedThing) -> None:
        self._store.bring_back(thing.id)
        self.entered()

    def _ask_to_empty(self) -> None:
        def empty() -> None:
            self._store.empty(through=things[0].id)
            self.entered()

        things = self.list.items
        question = f"Delete {many(len(things), 'thing')} for good?"
        detail = "Nothing in this list can be brought back afterwards, and its merges will stand."
        dialogs.ask(self, question, detail, {"Delete for good": empty})


def _cells(thing: DeletedThing) -> list[str]:
    when = f"{local_time(thing.deleted_at):%Y-%m-%d %H:%M}"
    return [thing.name, thing.noun.capitalize(), thing.detail, when]
