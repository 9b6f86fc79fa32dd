"""Typing a card in, or mending one, with the card taking shape alongside."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.games.commons.collection.editable_deck import Entry, Source
from engine.games.commons.collection.fields import FIGURE_COLUMNS, Candidate, Cells, Problem
from engine.games.commons.collection.rows import cells_of, read_row
from ui.games.commons.builder.card_view import EntryView
from ui.games.commons.builder.fields import CardFields
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, clear, column, holder, label, scrolling


class CardEditor(QWidget):
    """A card's fields, over the card that they make. Blanks are faulted only if `strict`."""

    changed = Signal()
    took_suggestion = Signal()  # which made a card

    def __init__(self, strict: bool, always: Sequence[str] = ()) -> None:
        super().__init__()
        self.strict = strict
        self.entry: Entry | None = None
        self.problems: list[Problem] = []
        self.form = CardFields(always)
        self._unshown: Cells = {}
        self.form.edited.connect(self.check)
        self.view = EntryView("The card appears here once it has all that it needs.")
        self.notes = label(role="faded", wrap=True)
        self._offered: Sequence[Candidate] = []
        page = holder(column(self.form, self.notes, None))
        self.setLayout(column((scrolling(page), 1), self.view))

    @property
    def cells(self) -> Cells:
        return {**self._unshown, **self.form.cells}

    @property
    def source(self) -> Source:
        source: Source = self.form.source.currentData()
        return source

    def load(self, cells: Cells, source: str = "") -> None:
        if cells.get("Source") == "library":  # an export's figures are only for show
            cells = {c: text for c, text in cells.items() if c not in (*FIGURE_COLUMNS, "Rank")}
        self._unshown = {c: t for c, t in cells.items() if c not in (*self.form.fields, "Source")}
        self.form.load(cells, source)
        self.check()

    def take_focus(self) -> None:
        """On the first suggestion, so that Enter accepts it."""
        first = self.form.matches.itemAt(0)
        ((first and first.widget()) or self.form.fields["Name"].box).setFocus()

    def check(self) -> None:
        cells, source = self.cells, self.source
        self.entry, form = read_row(cells, source=source)
        self.problems = form.problems
        self.form.show_problems([p for p in form.problems if self.strict or p.column in cells])
        self._offer([match for problem in form.problems for match in problem.matches])
        self.notes.setText("\n".join(map(str, form.notes)) if self.entry else "")
        self.view.show_entry(self.entry)
        self.changed.emit()

    def _offer(self, matches: Sequence[Candidate]) -> None:
        if matches == self._offered:
            return
        clear(self.form.matches)
        self._offered = matches
        before: QWidget = self.form.source
        for match in matches:
            button = Button(f"Use {match.label}", partial(self._take, match))
            button.setAutoDefault(False)
            button.setStyleSheet("text-align: left")  # so that a long one keeps its name in sight
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.form.matches.addWidget(button)
            self.setTabOrder(before, button)
            before = button

    def _take(self, match: Candidate) -> None:
        self.form.fields["Name"].box.setFocus()
        self.load({**self.cells, **match.cells})
        if self.entry:
            self.took_suggestion.emit()


class CardDialog(Dialog):
    """A card editor in a window of its own."""

    def __init__(
        self,
        parent: QWidget,
        entry: Entry | None,
        done: Callable[[Entry], object],
        owned: bool = False,
    ) -> None:
        super().__init__(parent, "Change this card" if entry else "Type in a card")
        self._done = done
        self.editor = CardEditor(entry is not None, ("Set", "Number") if owned else ())
        adding = "Add to shoebox" if owned else "Add to deck"
        keep = Button("Keep the change" if entry else adding, self._keep, primary=True)
        self.lay_out((self.editor, 1), self.cancel_or(keep))
        self.resize(760, 600)
        self.editor.load(cells_of(entry) if entry else {"Type": "batter"}, "" if entry else "back")
        self.editor.form.fields["Name"].box.setFocus()

    def _keep(self) -> None:
        self.editor.strict = True
        self.editor.check()
        if self.editor.entry:
            self._done(self.editor.entry)
            self.accept()
        else:
            self.editor.form.fields[self.editor.problems[0].column].box.setFocus()
