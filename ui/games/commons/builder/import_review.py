"""An imported file's problems, all at once, each mended where it stands."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from engine.games.commons.collection.deck_files import DeckFile, ImportedDeck, check
from engine.games.commons.collection.editable_deck import EditableDeck
from ui.games.commons.builder.card_editor import CardEditor
from ui.kit import dialogs
from ui.kit.widgets import Button, column, label, panel, row
from ui.screens.shell import Screen, Shell


class ImportReviewScreen(Screen):
    """A file's problems. Every row comes in, unless the player leaves it out."""

    def __init__(
        self,
        shell: Shell,
        file: DeckFile,
        checked: ImportedDeck,
        done: Callable[[EditableDeck], object],
    ) -> None:
        super().__init__(shell)
        self._file, self._done = file, done
        self._problems: dict[int, list[str]] = {}
        for problem in checked.problems:
            self._problems.setdefault(problem.row, []).append(problem.message)
        self._numbers, self._left_out = list(self._problems), set[int]()
        self.summary = label(role="strong", wrap=True)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAlternatingRowColors(True)
        self.list.setSpacing(3)
        self.list.setAccessibleName("Rows with problems")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems([""] * len(self._numbers))
        self.notes = QPlainTextEdit("\n".join(f"Note: {n}" for n in checked.notes), readOnly=True)
        self.notes.setAccessibleName("Notes on the file")
        self.notes.setTabChangesFocus(True)
        self.editor = CardEditor(strict=True)
        self.leave_out = Button("Leave this row out", self._toggle)
        self.leave_out.setCheckable(True)
        self.next = Button("Next problem", self._next)
        self.finish = Button("Import the deck", self._finish, primary=True)
        report = panel(column(self.summary, (self.list, 3), (self.notes, 1), self.finish), 12)
        mending = panel(column((self.editor, 1), row(self.leave_out, None, self.next)), 12)
        self.lay_out(f"Importing {file.name}", row((report, 1), (mending, 2)))
        self.notes.setVisible(bool(checked.notes))
        for widget in (self.list, mending):
            widget.setVisible(bool(self._numbers))
        self.editor.changed.connect(self._edited)
        self.list.currentRowChanged.connect(self._open_row)
        self.list.setCurrentRow(0)
        self._refresh()

    def entered(self) -> None:
        (self.list if self._numbers else self.finish).setFocus()

    @property
    def _number(self) -> int:
        return self._numbers[self.list.currentRow()]

    @property
    def _unmended(self) -> list[int]:
        return [n for n in self._numbers if self._problems[n] and n not in self._left_out]

    def _open_row(self) -> None:
        self.leave_out.setChecked(self._number in self._left_out)
        self.editor.load(self._file.rows[self._number])

    def _edited(self) -> None:
        self._file.rows[self._number] = self.editor.form.cells
        self._problems[self._number] = [problem.message for problem in self.editor.problems]
        self._refresh()

    def _toggle(self) -> None:
        self._left_out ^= {self._number}
        self._refresh()

    def _next(self) -> None:
        later = [number for number in self._unmended if number > self._number]
        self.list.setCurrentRow(self._numbers.index((later or self._unmended)[0]))
        self.editor.form.source.setFocus()

    def _refresh(self) -> None:
        for place, number in enumerate(self._numbers):
            state = "; ".join(dict.fromkeys(self._problems[number])) or "✓ Mended"
            state = "Left out" if number in self._left_out else state
            name = self._file.rows[number].get("Name", "no name")[:60]
            self.list.item(place).setText(f"Row {number}: {name}\n{state}")
        waiting, left_out = len(self._unmended), len(self._left_out)
        ready = len(self._file.rows) - waiting - left_out
        counts = {"to mend": waiting, "left out": left_out}
        rest = "".join(f", {count} {state}" for state, count in counts.items() if count)
        self.summary.setText(f"{ready} card{'s' * (ready != 1)} ready{rest}")
        self.finish.setEnabled(not waiting)
        self.next.setEnabled(bool(waiting))

    def _finish(self) -> None:
        rows = {n: cells for n, cells in self._file.rows.items() if n not in self._left_out}
        with dialogs.reporting(self):
            self._done(check(self._file._replace(rows=rows)).editable)
