"""The list of decks: the player's own, and those that come with Sandlot."""

import dataclasses
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from engine.games.commons.collection.corrections import Correction
from engine.games.commons.collection.dealing import random_deck
from engine.games.commons.collection.deck_files import deck_of, deck_rows
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.file_questions import Topic
from engine.games.commons.collection.review import ImportReview
from engine.games.commons.documents import SAVED_DECKS, DeckSummary
from engine.games.commons.ready_decks import blurbs, ready_decks
from engine.games.commons.shoebox.importing import Counts
from engine.scoring.box_score import Table
from saves.documents import Document, DocumentStore, Listed
from ui.games.commons.builder.actions import ExportButton, ask_name, play_with, unused_name
from ui.games.commons.builder.best_cards import BestCards
from ui.games.commons.builder.club import ClubDialog
from ui.games.commons.builder.correcting import CorrectButton
from ui.games.commons.builder.import_review import Destination
from ui.games.commons.builder.importing import LIMITS, Import, choose_file
from ui.games.commons.builder.meters import DeckMeters
from ui.games.commons.builder.printing import PrintButton
from ui.games.commons.builder.screen import BuilderScreen
from ui.games.commons.form import DeckKey
from ui.games.commons.listing import SHOEBOX_SCREEN
from ui.kit import dialogs
from ui.kit.tables import TableView
from ui.kit.widgets import Button, Headline, column, holder, label, panel, row
from ui.screens.shell import Screen, Shell
from ui.threads import Job

T = TypeVar("T")


class DeckListScreen(Screen):
    """Every deck, and the ways to make another."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = DocumentStore(shell.database, SAVED_DECKS)
        self._own: list[Listed[DeckSummary]] = []
        self._saved = Document(EditableDeck())  # the picked one; a ready-made deck has no id
        self.list = TableView("Decks", text_columns=2)
        self.list.selectionModel().selectionChanged.connect(self._pick)
        self.list.activated.connect(self._edit)
        self.name, self.blurb = Headline(), label(role="faded", wrap=True)
        self.meters, self.best = DeckMeters(), BestCards()
        self._makers = (
            Button("New deck", self._new, primary=True),
            Button("From a club…", lambda: dialogs.show(ClubDialog(self, self._keep))),
            Button("Random deck", self._deal),
            Button("Import…", self._choose_file, tip=f"From {LIMITS}"),
            Button("Shoebox", partial(shell.enter, SHOEBOX_SCREEN), tip="The cards that you own"),
        )
        self.play = Button("Play with it", lambda: play_with(shell, self._key), primary=True)
        self.edit = Button("Edit", self._edit)
        self.rename = Button("Rename…", lambda: ask_name(self, self._saved.body, self._save))
        self.delete = Button("Delete…", self._delete)
        self.correct = CorrectButton(shell.database, self._correct)
        self.copy = Button("Copy", self._copy)
        export = ExportButton.for_deck(self._whole)
        printing = PrintButton(shell, lambda: self._saved.body)
        self._for_any = (self.edit, self.copy, export, printing)
        deck = column(
            row((self.name, 1), self.correct),
            self.blurb,
            self.meters,
            (self.best, 1),
            row(self.edit, self.copy, self.rename, self.delete, spacing=6),
            row(export, printing, (self.play, 1), spacing=6),
        )
        self.body = holder(row((panel(column(self.list), 10), 1), (panel(deck), 1)))
        self.lay_out("Commons decks", self.body, *self._makers)

    def entered(self) -> None:
        before, place, self._own = self._own, self.list.picked, []
        with dialogs.reporting(self):
            self._own = self._store.listed()
        rows = [
            [name, "Yours" if d.legal else "Unfinished", str(d.cards), str(d.rank_total)]
            for _, name, _, d in self._own
        ]
        rows += [
            [d.name, "Ready-made", str(len(d.cards)), str(d.rank_total)] for d in ready_decks()
        ]
        self.list.set_table(Table(["Deck", "Kind", "Cards", "Ranks"], rows))
        self.list.selectRow(place if place and self._own == before else 0)  # the latest is first
        self.list.setFocus()

    @property
    def _key(self) -> DeckKey:
        return self._saved.id or self._saved.body.name

    def _pick(self) -> None:
        if (place := self.list.picked) is None:
            return
        own, readable = place < len(self._own), False
        if own:
            self._saved = Document(EditableDeck(name=self._own[place].name), self._own[place].id)
            with dialogs.reporting(self):
                self._saved, readable = self._store.load(self._own[place].id), True
        else:
            self._saved = Document(EditableDeck.bare(ready_decks()[place - len(self._own)]))
        deck = self._saved.body.deck
        self.name.setText(deck.name)
        self.blurb.setText("" if own else blurbs()[deck.name])
        self.blurb.setVisible(not own)
        self.meters.show_deck(deck, self._saved.body.limits)
        self.best.show_deck(deck)
        self.correct.check(self._saved.body.entries if own else ())
        self.play.setEnabled(not self._saved.body.faults)
        self.edit.setText("Edit" if own else "Edit a copy")
        self.rename.setEnabled(readable)
        for button in (self.copy, self.rename, self.delete):
            button.setVisible(own)
        for button in self._for_any:
            button.setEnabled(readable or not own)

    def _whole(self) -> EditableDeck:
        """A ready-made deck gets its statistics only when they are wanted, from the library."""
        return self._saved.body if self._saved.id else EditableDeck.of(self._saved.body.deck)

    def _unused(self, name: str) -> str:
        return unused_name(name, {deck.name for deck in self._own} | set(blurbs()))

    def _new(self) -> None:
        """It is listed with its first card."""
        self.shell.push(
            BuilderScreen(self.shell, Document(EditableDeck(name=self._unused("My deck"))))
        )

    def _keep(self, editable: EditableDeck) -> None:
        """Into the builder, which saves it, or says why it could not."""
        builder = BuilderScreen(self.shell, Document(EditableDeck()))
        self.shell.push(builder, replace=self.isHidden())
        builder.begin_with(replace(editable, name=self._unused(editable.name)))

    def _edit(self) -> None:
        if self._saved.id is None:
            self._copy()
        elif self.edit.isEnabled():
            self.shell.push(BuilderScreen(self.shell, self._saved))

    def _copy(self) -> None:
        if self._saved.id:
            self._keep(self._saved.body)
        else:
            deck = self._saved.body.deck
            self._in_background(lambda: EditableDeck.of(deck), self._keep)

    def _deal(self) -> None:
        self._in_background(lambda: EditableDeck.of(random_deck(Random())), self._keep)

    def _correct(self, corrections: list[Correction]) -> None:
        editable, better = self._saved.body, dict(corrections)
        self._save(editable.holding(better.get(entry, entry) for entry in editable.entries))

    def _save(self, editable: EditableDeck) -> None:
        self._store.save(dataclasses.replace(self._saved, body=editable))
        self.entered()

    def _delete(self) -> None:
        deck_id, name = self._saved.id, self._saved.body.name

        def delete() -> None:
            if deck_id:
                self._store.delete(deck_id)
            self.entered()

        dialogs.ask_to_delete(self, f"“{name}”", "Games played with it keep their cards.", delete)

    def _choose_file(self) -> None:
        def take(review: ImportReview, _: Counts) -> None:
            self._keep(deck_of(review.file.name, review.readings.values()))

        destination = Destination(deck_rows, take, never_asks=(Topic.COUNT,))
        choose_file(self, "Import a deck", Import(self, destination).read)

    def _in_background(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            self._offer(True)
            if self.isVisible():
                done(result)

        def fail(error: Exception) -> None:
            self._offer(True)
            self.list.setFocus()
            dialogs.report(self, error)

        self._offer(False)
        Job(self, lambda _: work(), finish, failed=fail)

    def _offer(self, offered: bool) -> None:
        """Back is never taken away."""
        for part in (self.body, *self._makers):
            part.setEnabled(offered)
