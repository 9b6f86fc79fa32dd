"""From choosing a file to having its cards, for a deck or for the shoebox."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

from engine.core.game import Progress
from engine.games.commons.collection.answers import (
    ANSWERS,
    Answer,
    Answers,
    known_columns,
    with_known_answers,
)
from engine.games.commons.collection.card_files import (
    CardFile,
    UnclearHeadings,
    card_file,
    read_card_file,
)
from engine.games.commons.collection.review import ImportReview
from engine.games.commons.collection.spreadsheets import MAX_MEGABYTES, MAX_ROWS, Spreadsheet
from engine.games.commons.shoebox.importing import Counts
from saves.errors import StorageError
from saves.items import ItemStore
from ui.games.commons.builder.column_picker import ColumnPicker
from ui.games.commons.builder.file_questions import FileQuestions
from ui.games.commons.builder.import_review import Destination, ImportReviewScreen
from ui.kit import dialogs
from ui.kit.waiting import wait_for
from ui.screens.shell import Screen

LIMITS: Final = f"a CSV or xlsx file of up to {MAX_ROWS:,} rows and {MAX_MEGABYTES} MB"
_FILES: Final = "Spreadsheets (*.csv *.xlsx *.tsv *.txt *.xls *.html);;All files (*)"


def choose_file(parent: Screen, title: str, done: Callable[[Path], object]) -> None:
    dialogs.pick_file(parent, title, _FILES, done)


class Import:
    """The steps of one import, of which a clean file needs only the first."""

    def __init__(self, screen: Screen, destination: Destination) -> None:
        self._screen, self._destination = screen, destination
        self._store = ItemStore(screen.shell.database, ANSWERS)
        self._given: dict[str, Answer] = {}  # about the whole file, and stored with its cards

    def read(self, path: Path) -> None:
        def work(progress: Progress) -> CardFile | Spreadsheet:
            earlier, file = self._store.all(), None
            try:
                sheet = (file := read_card_file(path, progress)).sheet
            except UnclearHeadings as error:
                sheet = error.sheet
            if picked := known_columns(sheet, earlier):
                file = card_file(path.stem, sheet, picked.headings_at, picked.columns)
            return with_known_answers(file, earlier) if file else sheet

        def arrived(result: CardFile | Spreadsheet) -> None:
            if isinstance(result, Spreadsheet):
                self._pick_columns(path.stem, result)
            else:
                self.look_up(result)

        wait_for(self._screen.window(), "Reading the file…", work, arrived)

    def look_up(self, file: CardFile, answers: Answers | None = None) -> None:
        """`answers` are those that have just been given about the file."""

        def work(progress: Progress) -> ImportReview:
            return ImportReview(file, self._destination.read(file, progress), self._store.all())

        self._given.update(answers or {})
        for topic in self._destination.never_asks:
            file = file.not_asking(topic)
        if file.questions:
            dialogs.show(FileQuestions(self._screen.window(), file, self.look_up))
        else:
            wait_for(self._screen.window(), "Reading the cards…", work, self._show)

    def _pick_columns(self, name: str, sheet: Spreadsheet) -> None:
        dialogs.show(ColumnPicker(self._screen.window(), name, sheet, self.look_up))

    def _show(self, review: ImportReview) -> None:
        file, destination = review.file, self._destination._replace(take=self._take)
        if review.is_clean and not destination.foresee(review, Counts.THE_LARGER).already_held:
            self._take(review, Counts.THE_LARGER)
            return
        shell, reviewing = (
            self._screen.shell,
            self._screen.isHidden(),
        )  # the columns were picked again
        screen = ImportReviewScreen(
            shell, review, destination, lambda: self._pick_columns(file.name, file.sheet)
        )
        shell.push(screen, replace=reviewing)

    def _take(self, review: ImportReview, counts: Counts) -> None:
        if answers := self._given | review.answers():
            # If the saves cannot be written, storing the cards says so.
            with suppress(StorageError):
                self._store.change(answers, lambda key, _: answers[key])
        self._destination.take(review, counts)
