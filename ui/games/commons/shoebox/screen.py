"""The shoebox: typing cards in on the left, and all that is owned on the right."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Final

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence, QShortcut

from engine.core.game import Progress, no_progress
from engine.core.names import isolated
from engine.core.words import many
from engine.games.commons.collection.card_files import CardFile
from engine.games.commons.collection.card_rows import CardRow
from engine.games.commons.collection.corrections import Correction
from engine.games.commons.collection.editable_deck import EditableDeck, Entry, printed_year
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.collection.review import ImportReview
from engine.games.commons.shoebox.dealing import two_decks
from engine.games.commons.shoebox.importing import Counts, ImportPreview, forecast, importing
from engine.games.commons.shoebox.items import (
    Edits,
    Item,
    OwnedCard,
    changing,
    correcting,
    key_of,
    more_copies,
    more_labels,
    put,
    row_keys,
)
from engine.games.commons.shoebox.pull_list import pull_list
from saves.errors import StorageError
from saves.items import Changed
from ui.games.commons.builder.actions import ExportButton
from ui.games.commons.builder.card_editor import CardDialog
from ui.games.commons.builder.card_view import EntryView
from ui.games.commons.builder.correcting import CorrectButton
from ui.games.commons.builder.finder import CardFinder
from ui.games.commons.builder.import_review import Destination
from ui.games.commons.builder.importing import LIMITS, Import, choose_file
from ui.games.commons.builder.label_dialog import print_labels
from ui.games.commons.builder.printing import print_pull_list
from ui.games.commons.printing.captions import Pile
from ui.games.commons.shoebox.even_decks import EvenDecksScreen
from ui.games.commons.shoebox.owned_list import OwnedTable
from ui.games.commons.stored_shoebox import StoredShoebox
from ui.kit import dialogs
from ui.kit.waiting import wait_for, wait_if_many
from ui.kit.widgets import (
    Button,
    Headline,
    MenuButton,
    column,
    holder,
    label,
    line_edit,
    panel,
    row,
    typed_name,
)
from ui.screens.shell import Screen, Shell
from ui.screens.unsaved import SaveStrip, UnsavedWork
from ui.threads import Job

_EMPTY: Final = (
    "Type a name and year on the left and press Enter, one card after another. "
    "Or import the list that you keep, from a spreadsheet or a collecting site."
)


class ShoeboxScreen(Screen):
    """The cards that the household owns."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.stored: StoredShoebox  # once it is open
        self.unsaved = SaveStrip("shoebox")
        self._waiting: list[tuple[Edits, str]] = []  # each with its news
        self.finder = CardFinder(Button("Type in a card…", self._type_in))
        self.finder.careful = True
        self.finder.add.setText("Add")
        self.finder.text.setPlaceholderText("Add a card, such as bonds 87 #320 x2")
        self.set_name = line_edit("Set of the cards being added", hint="Set")
        self.set_name.setToolTip("It stays for each card that you add, as the year does")
        self.set_name.setFixedWidth(self.fontMetrics().horizontalAdvance("Topps Traded") + 20)
        self.finder.typing.insertWidget(2, self.set_name)
        self.finder.watch(self.set_name)
        self.setTabOrder(self.finder.year, self.set_name)
        self.view = EntryView("Pick a card to see its statistics and odds.")
        self.total, self.news = Headline("Opening the shoebox…"), label(role="strong", wrap=True)
        self.later = Button("", self._mend_kept_rows)
        self.correct = CorrectButton(shell.database, self._correct)
        self.text = line_edit("Search the shoebox", hint="Search the shoebox", clears=True)
        self.table = OwnedTable()
        self.undo = Button("Undo", self._undo, tip="Or press Ctrl+Z")
        self._for_a_card = (
            Button("+1", partial(self._more, 1), tip="One more copy"),
            Button("−1", partial(self._more, -1), tip="One copy fewer"),
            Button("Edit…", self._edit, tip="Change its year, set, number or hand"),
            Button("Labelled", self._toggle_label, tip="Mark it as having its label, or not"),
            Button("Remove", self._remove, tip="Or press Delete"),
        )
        self.deal = Button("Two even decks", self._deal, True, tip="To play at once, with your own")
        self._for_any = (
            ExportButton(lambda: "Shoebox", self._export),
            self._print_button(),
            self.deal,
        )
        self.importer = Button("Import…", self._import, tip=f"From {LIMITS}")
        owned = column(
            row((self.total, 1), self.later),
            row((self.text, 1), self.correct, self.undo),
            (self.table, 1),
            self.news,
            row(*self._for_a_card, None, spacing=4),
            spacing=6,
        )
        adding = column((panel(column(self.finder), 10), 5), (self.view, 2))
        self.body = holder(row((adding, 1), (panel(owned, 10), 1)))
        self.lay_out("Shoebox", column(self.unsaved, (self.body, 1)), self.importer, *self._for_any)
        for part in (self.body, self.importer, *self._for_any):
            part.setEnabled(False)
        self.later.hide()
        self._connect()
        database = shell.database
        Job(self, lambda _: StoredShoebox(database), self._opened, failed=self._not_opened)

    def entered(self) -> None:
        self.finder.ready_for_next()
        if self.body.isEnabled():
            self._show()

    def unsaved_work(self) -> UnsavedWork | None:
        return self.unsaved.work

    def import_file(self, path: Path) -> None:
        self._importer(None).read(path)

    def _connect(self) -> None:
        self.finder.looked_at.connect(self.view.show_entry)
        self.finder.chosen.connect(self._add_found)
        self.text.textChanged.connect(self._search)
        self.table.resorted.connect(self._show)
        self.table.selectionModel().selectionChanged.connect(self._look)
        self.table.clicked.connect(self._look)
        self.table.activated.connect(self._edit)
        self.table.copies_asked.connect(self._more)
        self.table.removal_asked.connect(self._remove)
        self.table.typed.connect(self.text.setText)
        self.table.typed.connect(lambda: self.text.setFocus())
        keys = QKeySequence.StandardKey
        QShortcut(keys.Undo, self, self.undo.click)
        QShortcut(keys.Find, self, lambda: self.text.setFocus())

    def _print_button(self) -> Button:
        entries = {
            "Pull list, by year, set and number…": self._pull_list,
            "Card labels (Avery 5160)…": self._labels,
        }
        return MenuButton("Print", entries, tip="For the cards that are listed")

    def _opened(self, stored: StoredShoebox) -> None:
        self.stored = stored
        for part in (self.body, self.importer):
            part.setEnabled(True)
        self.entered()
        self.correct.check(owned.entry for owned in stored.box.cards)
        if stored.damaged:
            self.news.setText(f"{many(stored.damaged, 'card')} could not be read from the saves.")

    def _not_opened(self, error: Exception) -> None:
        self.total.setText("The shoebox could not be opened")
        dialogs.report(self, error)

    def _show(self, pick: OwnedCard | None = None) -> None:
        box = self.stored.box
        kinds = " and ".join(many(box.copies[kind], kind) for kind in ("batter", "pitcher"))
        self.total.setText(
            f"{many(box.copies.total(), 'card')}: {kinds}" if box else "No cards yet"
        )
        self.later.setText(f"{len(box.kept):,} to mend…")
        self.later.setVisible(bool(box.kept))
        self.table.empty_words = "No card matches." if box else _EMPTY
        self.table.show_cards(box, self.text.text(), pick)
        self.undo.setEnabled(self.stored.can_undo)
        for button in self._for_any:
            button.setEnabled(bool(box or box.kept))
        self._look()

    def _search(self) -> None:
        self.table.clearSelection()
        self.table.scrollToTop()
        self._show()

    def _look(self) -> None:
        owned = self.table.owned
        for button in self._for_a_card:
            button.setEnabled(bool(owned))
        if owned:
            self.view.show_entry(owned.entry)

    def _change(self, edits: Edits, news: str) -> None:
        """One that cannot be stored waits, with any before it, and is shown once it has been."""
        self._waiting.append((edits, news))
        self.unsaved.save(UnsavedWork("The shoebox", self._store_waiting))
        if self._waiting:
            self.news.setText(f"{many(len(self._waiting), 'change')} will show once saved.")

    def _store_waiting(self) -> None:
        while self._waiting:
            edits, news = self._waiting[0]
            changed = self.stored.change(edits)
            del self._waiting[0]
            self._changed(changed, news)

    def _changed(self, changed: Changed[Item], news: str) -> None:
        self.news.setText(news)
        self._show(next((i for i in changed.after.values() if isinstance(i, OwnedCard)), None))

    def _undo(self) -> None:
        undone = partial(self._changed, news="Undone.")
        wait_if_many(self, "Undoing…", self.stored.undo_size, self.stored.undo, undone)

    def _add_found(self, entry: Entry) -> None:
        self.set_name.setModified(False)
        self._add(replace(entry, set_name=typed_name(self.set_name.text())), self.finder.copies)

    def _add(self, entry: Entry, copies: int = 1) -> None:
        held = self.stored.box.get(key_of(entry))
        now = f" That makes {held.quantity + copies:,}." if held else ""
        added = f"Added {_named(entry)}{f' ×{copies}' if copies > 1 else ''}.{now}"
        self.text.clear()
        self._change({key_of(entry): more_copies(entry, copies)}, added)

    def _type_in(self) -> None:
        dialogs.show(CardDialog(self, None, self._add, owned=True))

    def _more(self, copies: int) -> None:
        if owned := self.table.owned:
            news = f"{_named(owned.entry)}: {many(owned.quantity + copies, 'copy')}."
            self._change({key_of(owned.entry): more_copies(owned.entry, copies)}, news)

    def _remove(self) -> None:
        if owned := self.table.owned:
            self._change({key_of(owned.entry): put(None)}, f"Removed {_named(owned.entry)}.")

    def _toggle_label(self) -> None:
        if owned := self.table.owned:
            copies = owned.quantity * (-1 if owned.labelled == owned.quantity else 1)
            self._change({key_of(owned.entry): more_labels(copies)}, "")

    def _edit(self) -> None:
        if owned := self.table.owned:

            def swap(entry: Entry) -> None:
                self._change(changing(owned, entry), f"Changed {_named(entry)}.")

            dialogs.show(CardDialog(self, owned.entry, swap, owned=True))

    def _correct(self, corrections: list[Correction]) -> None:
        news = f"Corrected {many(len(corrections), 'card')}."
        self._change(correcting(self.stored.box.get, corrections), news)

    def _import(self) -> None:
        choose_file(self, "Import a collection", self.import_file)

    def _mend_kept_rows(self) -> None:
        kept = sorted(self.stored.box.kept.items(), key=lambda pair: pair[1].row)
        rows = {number: CardRow.from_stored(row.cells) for number, (_, row) in enumerate(kept, 1)}
        keys = {number: key for number, (key, _) in enumerate(kept, 1)}
        self._importer(keys).look_up(CardFile("the rows kept for later", rows))

    def _importer(self, kept_under: dict[int, str] | None) -> Import:
        refused: UnsavedWork | None = None

        def foresee(review: ImportReview, counts: Counts) -> ImportPreview:
            return forecast(review.readings.values(), self.stored.box.get, counts)

        def take(review: ImportReview, counts: Counts) -> None:
            change = foresee(review, counts)

            def save(progress: Progress = no_progress) -> None:
                nonlocal refused
                keys = kept_under or row_keys(review.file.rows)
                edits = importing(review.readings.values(), keys, counts)
                try:
                    self.stored.change(edits, progress)
                except StorageError:
                    refused = UnsavedWork(f"The cards of {review.file.name}", save)
                    raise
                refused = None

            # Only now, so that a failure leaves the person's corrections on the screen.
            def saved(_: None) -> None:
                if self.isHidden():
                    self.shell.back()
                self.text.clear()
                self._show()
                self.news.setText(_imported(review, change))

            wait_if_many(self, "Adding the cards…", len(review.readings), save, saved)

        return Import(self, Destination(read_rows, take, True, foresee, unsaved=lambda: refused))

    def _export(self, path: Path) -> None:
        wait_for(
            self,
            "Exporting the shoebox…",
            partial(self.stored.box.export, path),
            lambda _: self.news.setText(f"Exported as {isolated(path.name)}."),
        )

    def _pull_list(self) -> None:
        print_pull_list(self, self._listed_name(), pull_list(list(self.table.found)))

    def _labels(self) -> None:
        copies = [owned.entry for owned in self.table.found for _ in range(owned.quantity)]
        pile = Pile(self._listed_name(), copies)
        print_labels(self, self.shell.settings, pile, self.stored, marked=self._show)

    def _listed_name(self) -> str:
        return f"Shoebox ({self.text.text()[:40]})" if self.text.text() else "Shoebox"

    def _deal(self) -> None:
        def show(decks: list[EditableDeck]) -> None:
            self.shell.push(EvenDecksScreen(self.shell, self.stored, decks))

        cards = self.stored.box.cards
        wait_if_many(self, "Dealing…", len(cards), lambda _: two_decks(cards, Random()), show)


def _named(entry: Entry) -> str:
    number = f"#{entry.number}" if entry.number else ""
    where = f"{printed_year(entry) or ''} {entry.set_name} {number}"
    return ", ".join(filter(None, (isolated(entry.card.name), " ".join(where.split()))))


def _imported(review: ImportReview, change: ImportPreview) -> str:
    read = sum(reading.quantity for reading in review.having("card"))
    counts = {
        "taken out": change.removed,
        "already here": read - change.added,
        "kept for later": len(review.having("problem")),
        "left out": len(review.having("skipped")),
    }
    rest = "".join(f", {count:,} {what}" for what, count in counts.items() if count > 0)
    return f"Added {many(change.added, 'card')}{rest}."
