"""Two decks dealt from the shoebox, side by side, before they are played."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from engine.core.names import joined
from engine.games.commons.collection.editable_deck import EditableDeck, Entry, kind_of, printed_year
from engine.games.commons.deck import FULL_DECK, SMALL_DECK
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.shoebox.dealing import two_decks
from engine.games.commons.shoebox.pull_list import decks_pull_list
from engine.scoring.box_score import Table
from saves.documents import Document, DocumentStore
from ui.games.commons.builder.actions import play_with, unused_name
from ui.games.commons.builder.best_cards import BestCards
from ui.games.commons.builder.label_dialog import print_labels
from ui.games.commons.builder.printing import print_pull_list
from ui.games.commons.printing.captions import Pile
from ui.games.commons.stored_shoebox import StoredShoebox
from ui.kit import dialogs
from ui.kit.tables import TableView
from ui.kit.widgets import Button, Headline, chooser, column, label, panel, row
from ui.screens.shell import Screen, Shell

_SIZES: Final = {"Full decks": FULL_DECK, "Small decks": SMALL_DECK}


class _Side:
    """One deck's name, best cards and order."""

    def __init__(self, title: str) -> None:
        self.name, self.about, self.best = Headline(), label(role="faded"), BestCards()
        self.cards = TableView(f"The {title} deck's cards", text_columns=(1, 2))
        heading = row((self.name, 1), self.about)
        self.panel = panel(column(heading, (self.best, 1), (self.cards, 1)), 12)

    def show_deck(self, editable: EditableDeck) -> None:
        deck = editable.deck
        self.name.setText(deck.name)
        self.about.setText(
            f"{len(deck.batters)} batters, {len(deck.pitchers)} pitchers, ranks {deck.rank_total}"
        )
        self.best.show_deck(deck)
        groups: list[Sequence[Entry]] = [editable.batters, editable.pitchers]
        rows = [
            [
                f"{kind_of(e.card).title()} {place}",
                e.card.name,
                f"{printed_year(e) or ''} {e.set_name} {e.number}".strip(),
                str(e.card.rank),
            ]
            for group in groups
            for place, e in enumerate(group, 1)
        ]
        self.cards.set_table(Table(["Place", "Player", "Card", "Rank"], rows))


class EvenDecksScreen(Screen):
    """A deal, which can be made again. Its decks are kept once they are played."""

    def __init__(self, shell: Shell, stored: StoredShoebox, decks: Sequence[EditableDeck]) -> None:
        super().__init__(shell)
        self._stored, self.decks = stored, decks
        self._sides = (_Side("first"), _Side("second"))
        self.size_choice = chooser("Size of the decks", ((name, name) for name in _SIZES))
        self.size_choice.setMinimumContentsLength(11)
        self.size_choice.activated.connect(self._deal)
        self.play = Button("Play them", self._play, primary=True, tip="They join your decks")
        self.lay_out(
            "Two even decks",
            row(*((side.panel, 1) for side in self._sides)),
            self.size_choice,
            Button("Deal again", self._deal),
            Button("Pull list…", self._pull_list, tip="For finding the real cards"),
            Button("Labels…", self._labels, tip="For playing with the real cards"),
            self.play,
        )
        self._show()

    def entered(self) -> None:
        self.play.setFocus()

    @property
    def _name(self) -> str:
        return joined((deck.name for deck in self.decks), " and ")

    def _show(self) -> None:
        self.size_choice.setCurrentIndex(self.decks[0].small)
        for side, deck in zip(self._sides, self.decks, strict=True):
            side.show_deck(deck)

    def _deal(self) -> None:
        with dialogs.reporting(self):
            size = _SIZES[self.size_choice.currentData()]
            self.decks = two_decks(self._stored.box.cards, Random(), [size])
        self._show()

    def _pull_list(self) -> None:
        print_pull_list(self, self._name, decks_pull_list(self.decks, self._stored.box))

    def _labels(self) -> None:
        pile = Pile(self._name, [entry for deck in self.decks for entry in deck.entries])
        print_labels(self, self.shell.settings, pile, self._stored)

    def _play(self) -> None:
        store = DocumentStore(self.shell.database, SAVED_DECKS)
        with dialogs.reporting(self):
            taken = {line.name for line in store.listed()}
            saved = [Document(replace(d, name=unused_name(d.name, taken))) for d in self.decks]
            for document in saved:
                store.save(document)
            play_with(self.shell, *(document.id or 0 for document in saved), replace=True)
