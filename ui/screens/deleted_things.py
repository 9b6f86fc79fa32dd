"""The list of deleted things, from which each can be brought back."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.times import when
from engine.core.words import many
from saves.deleted import DeletedThing, DeletedThings
from ui.art.drawings import paint_drawing
from ui.kit import dialogs
from ui.kit.cards import CardWords, PicturedList
from ui.kit.widgets import Button, column, holder, label, panel, row
from ui.screens.nothing_yet import NothingYet
from ui.screens.shell import Screen, Shell

_ABOUT: Final = "These count for nothing while they are here."
_EMPTY: Final = "Whatever you delete or merge waits here, to be brought back."
_DRAWINGS: Final = {"game": "saved", "competition": "trophy", "person": "teams", "team": "teams"}


class DeletedThingsScreen(Screen):
    """Games, competitions, people, teams, decks and drafts, with the latest deleted first."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = DeletedThings(shell.database)
        self.list = PicturedList("Deleted things", _card, _paint_picture)
        self.bring_back = self.list.button("Bring back", self._bring_back, primary=True)
        self.bring_back.setProperty("big", True)
        self.empty = Button("Empty the list…", self._ask_to_empty)
        self._nothing = NothingYet("home/bin", _EMPTY)
        foot = panel(row((label(_ABOUT, "strong", wrap=True), 1), self.empty, self.bring_back), 8)
        self._listing = holder(row(None, (column((self.list, 1), foot), 6), None))
        self.lay_out("Deleted things", column((self._listing, 1), (self._nothing, 1)))

    def entered(self) -> None:
        things = []
        with dialogs.reporting(self):
            things = self._store.listed()
        self.list.show_cards(things)
        self._listing.setVisible(bool(things))
        self._nothing.setVisible(not things)
        (self.list if things else self).setFocus()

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


def _card(thing: DeletedThing) -> CardWords:
    return CardWords(thing.name, thing.detail, thing.noun.capitalize(), when(thing.deleted_at))


def _paint_picture(painter: QPainter, rect: QRectF, thing: DeletedThing) -> None:
    paint_drawing(painter, rect, f"home/{_DRAWINGS.get(thing.noun, 'cards')}")
