"""Typing a card in, or mending one, with the card taking shape alongside."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.games.commons.collection.card_rows import FIGURE_FIELDS, ROLL_FIELDS, CardRow, Field
from engine.games.commons.collection.editable_deck import Entry, Source
from engine.games.commons.collection.entry_rows import cells_of
from engine.games.commons.collection.fields import Candidate, Problem
from engine.games.commons.collection.rows import read_row
from ui.games.commons.builder.card_view import EntryView
from ui.games.commons.builder.fields import CardFields
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, clear, column, holder, label, scrolling


class CardEditor(QWidget):
    """A card's fields, over the card that they make. Blanks are faulted only if `strict`."""

    changed = Signal()
    took_suggestion = Signal(str)  # which made a card, with its playerID if it has one

    def __init__(self, strict: bool, always: Sequence[Field] = ()) -> None:
        super().__init__()
        self.strict = strict
        self.entry: Entry | None = None
        self.problems: list[Problem] = []
        self.form = CardFields(always)
        self._unshown = CardRow({})
        self.form.edited.connect(self.check)
        self.view = EntryView("The card appears here once it has all that it needs.")
        self.notes = label(role="faded", wrap=True)
        self._offered: Sequence[Candidate] = []
        page = holder(column(self.form, self.notes, None))
        self.setLayout(column((scrolling(page), 1), self.view))

    @property
    def cells(self) -> CardRow:
        return self._unshown.changed(self.form.cells)

    @property
    def source(self) -> Source:
        source: Source = self.form.source.currentData()
        return source

    def load(self, cells: CardRow, source: str = "") -> None:
        # What an export gives beside a card's source is only for show.
        if (exported_from := cells.text(Field.SOURCE)) == "library":
            cells = cells.without(*FIGURE_FIELDS, *ROLL_FIELDS, Field.RANK)
        elif exported_from == "back":
            cells = cells.without(*ROLL_FIELDS, Field.RANK)
        self._unshown = cells.without(*self.form.fields, Field.SOURCE)
        self.form.load(cells, source)
        self.check()

    def take_focus(self) -> None:
        """On the first suggestion, so that Enter accepts it."""
        first = self.form.matches.itemAt(0)
        ((first and first.widget()) or self.form.fields[Field.NAME].box).setFocus()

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
            button = Button(f"Use {match.label}", partial(self._take, match), tip=str(match))
            button.setAutoDefault(False)
            button.setStyleSheet("text-align: left")  # so that a long one keeps its name in sight
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.form.matches.addWidget(button)
            self.setTabOrder(before, button)
            before = button

    def _take(self, match: Candidate) -> None:
        self.form.fields[Field.NAME].box.setFocus()
        self.load(self.cells.changed(match.cells))
        if self.entry:
            self.took_suggestion.emit(match.player_id)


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
        self.editor = CardEditor(
            entry is not None, (Field.SET, Field.NUMBER, Field.CONDITION) if owned else ()
        )
        adding = "Add to shoebox" if owned else "Add to deck"
        keep = Button("Keep the change" if entry else adding, self._keep, primary=True)
        self.lay_out((self.editor, 1), self.cancel_or(keep))
        self.resize(760, 600)
        self.editor.load(
            cells_of(entry) if entry else CardRow({Field.TYPE: "batter"}), "" if entry else "back"
        )
        self.editor.form.fields[Field.NAME].box.setFocus()

    def _keep(self) -> None:
        self.editor.strict = True
        self.editor.check()
        if self.editor.entry:
            self._done(self.editor.entry)
            self.accept()
        else:
            self.editor.form.fields[self.editor.problems[0].column].box.setFocus()
