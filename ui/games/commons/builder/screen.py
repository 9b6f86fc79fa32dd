"""The deck builder: the library on the left and the deck on the right. Each change is saved."""

from collections import deque
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut

from engine.games.commons.collection.building import fill_the_rest
from engine.games.commons.collection.deck_files import MAX_CARDS, export_deck
from engine.games.commons.collection.editable_deck import BatterEntry, EditableDeck, Entry
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.shoebox.box import Shoebox
from engine.games.commons.shoebox.dealing import fill_from
from saves.documents import Document, DocumentStore
from ui.games.commons.builder.actions import ExportButton, ask_name, play_with
from ui.games.commons.builder.card_editor import CardDialog
from ui.games.commons.builder.card_view import EntryView
from ui.games.commons.builder.finder import CardFinder
from ui.games.commons.builder.meters import DeckMeters
from ui.games.commons.builder.order import DeckOrder
from ui.games.commons.builder.printing import PrintButton
from ui.games.commons.stored_shoebox import StoredShoebox, with_shoebox
from ui.kit import dialogs
from ui.kit.widgets import Button, chooser, column, panel, row, tick_box
from ui.screens.shell import Screen, Shell
from ui.screens.unsaved import SaveStrip, Then, UnsavedWork
from ui.threads import Job

Key = QKeySequence.StandardKey
_OTHER_WAYS = (
    "Make it a small deck, or untick “Shoebox only” to fill it from the library.",
    "Untick “Shoebox only” to fill it from the library.",
)


class BuilderScreen(Screen):
    """The deck builder."""

    def __init__(self, shell: Shell, saved: Document[EditableDeck]) -> None:
        super().__init__(shell)
        self.saved, self.unsaved = saved, SaveStrip("deck")
        self._earlier: deque[EditableDeck] = deque(maxlen=200)
        self.finder = CardFinder(Button("Type in a card…", self._type_in))
        self._box: Shoebox | None = None  # while only its cards are wanted
        self.owned_only = tick_box(
            "Shoebox only", tip="Find, and fill the rest with, only the cards that you own"
        )
        self.owned_only.toggled.connect(self._choose_cards)
        self.finder.typing.addWidget(self.owned_only)
        self.size_choice = chooser("Size of deck", [("Full deck", False), ("Small deck", True)])
        self.size_choice.activated.connect(self._resize)
        self.view = EntryView("Pick a card to see its statistics and odds.")
        self.meters, self.order = DeckMeters(), DeckOrder()
        self._card_buttons = (
            Button("Up", partial(self._shift, -1), tip="Or drag it, or press Ctrl+Up"),
            Button("Down", partial(self._shift, 1), tip="Or drag it, or press Ctrl+Down"),
            Button("Edit…", self._edit, tip="Change its year, hand or figures, or mark a reprint"),
            Button("Remove", self._remove, tip="Or press Delete"),
        )
        self.fill = Button("Fill the rest", self._fill, tip="Complete the deck under the cap")
        self.undo = Button("Undo", self._undo)
        self.play = Button("Play with it", self._play, primary=True)
        library = column((panel(column(self.finder), 10), 5), (self.view, 2))
        deck = column(
            self.meters,
            (self.order, 1),
            row(*self._card_buttons, spacing=4),
            row((self.size_choice, 1), self.undo, (self.fill, 1), spacing=4),
            spacing=6,
        )
        self.lay_out(
            "Deck builder",
            column(self.unsaved, (row((library, 2), (panel(deck, 10), 1)), 1)),
            Button("Rename…", lambda: ask_name(self, self.editable, self.change)),
            ExportButton.for_deck(lambda: self.editable),
            PrintButton(shell, lambda: self.editable),
            self.play,
        )
        self.finder.looked_at.connect(self.view.show_entry)
        self.finder.chosen.connect(self._add)
        self.order.looked_at.connect(self._look_at)
        for cards in self.order.lists:
            cards.moved.connect(self._move)
            cards.removed.connect(self._remove)
            cards.activated.connect(self._edit)
        for key, act in ((Key.Undo, self._undo), (Key.Find, self.entered)):
            QShortcut(key, self, act)
        self._show(0)

    @property
    def editable(self) -> EditableDeck:
        return self.saved.body

    def entered(self) -> None:
        self.finder.ready_for_next()

    def unsaved_work(self) -> UnsavedWork | None:
        return self.unsaved.work

    def begin_with(self, editable: EditableDeck) -> None:
        """A deck that was made elsewhere, and is not yet saved."""
        self._become(editable, 0)

    def change(self, editable: EditableDeck, pick: int | None = None) -> None:
        if editable != self.editable:
            self._earlier.append(self.editable)
            self._become(editable, pick)

    def _become(self, editable: EditableDeck, pick: int | None = None) -> None:
        self.saved.body = editable
        self._show(pick)
        self.unsaved.save(UnsavedWork(editable.name, self._save, self._export))

    def _save(self) -> None:
        DocumentStore(self.shell.database, SAVED_DECKS).save(self.saved)

    def _export(self, then: Then) -> None:
        def write(path: Path) -> None:
            export_deck(path, self.editable)
            then()

        dialogs.pick_new_file(
            self, "Export", "CSV file (*.csv)", f"{self.editable.name}.csv", write
        )

    def _show(self, pick: int | None) -> None:
        deck, limits = self.editable.deck, self.editable.limits
        self.heading.setText(deck.name)
        self.meters.show_deck(deck, limits)
        self.size_choice.setCurrentIndex(self.editable.small)
        self.order.show_deck(self.editable, pick)
        self.fill.setEnabled(
            len(deck.batters) < limits.batters or len(deck.pitchers) < limits.pitchers
        )
        self.undo.setEnabled(bool(self._earlier))
        self.play.setEnabled(not self.editable.faults)

    def _look_at(self, entry: Entry | None) -> None:
        self.view.show_entry(entry)
        for button in self._card_buttons:
            button.setEnabled(entry is not None)

    def _undo(self) -> None:
        if self._earlier:
            self._become(self._earlier.pop())

    def _add(self, entry: Entry) -> None:
        if len(self.editable.entries) >= MAX_CARDS:  # any more could not be imported again
            dialogs.tell(self, f"A deck holds {MAX_CARDS} cards at most, even while it is built.")
            return
        before = self.editable.batters if isinstance(entry, BatterEntry) else self.editable.entries
        self.change(self.editable.adding([entry]), len(before))

    def _resize(self) -> None:
        self.change(replace(self.editable, small=self.size_choice.currentData()))

    def _choose_cards(self, owned_only: bool) -> None:
        def search_in(stored: StoredShoebox | None) -> None:
            self._box = stored.box if stored else None
            with QSignalBlocker(self.owned_only):
                self.owned_only.setChecked(bool(stored))
            self.finder.search_in(self._box)

        search_in(None)  # until it is open, which may be cancelled
        if owned_only:
            with_shoebox(self, self.shell.database, search_in)

    def _type_in(self) -> None:
        dialogs.show(CardDialog(self, None, self._add))

    def _edit(self) -> None:
        if (place := self.order.showing.picked) is not None:

            def swap(entry: Entry) -> None:
                self.change(self.editable.swapping(place, entry))

            dialogs.show(CardDialog(self, self.editable.entries[place], swap))

    def _shift(self, steps: int) -> None:
        self.order.showing.shift(steps)

    def _move(self, place: int, to: int) -> None:
        self.change(self.editable.moving(place, to), to)

    def _remove(self) -> None:
        if (place := self.order.showing.picked) is not None:
            self.change(self.editable.without(place))

    def _fill(self) -> None:
        before, owned = self.editable, None if self._box is None else self._box.cards

        def fill(_: object) -> tuple[EditableDeck, str]:
            if owned is None:
                return fill_the_rest(before, Random()), ""
            return fill_from(owned, before, Random())

        def filled(result: tuple[EditableDeck, str]) -> None:
            editable, lacking = result
            if self.editable == before:  # otherwise it would undo what was done meanwhile
                self.change(editable)
                self._show(None)
                if lacking:
                    dialogs.tell(self, lacking, _OTHER_WAYS[before.small])

        def failed(error: Exception) -> None:
            self.fill.setEnabled(True)
            dialogs.report(self, error)

        self.fill.setEnabled(False)
        Job(self, fill, filled, failed=failed)

    def _play(self) -> None:
        self.unsaved.try_again()
        if self.saved.id is not None and not self.unsaved.work:
            play_with(self.shell, self.saved.id)
