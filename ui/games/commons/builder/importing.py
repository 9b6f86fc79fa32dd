"""From choosing a file to having its cards, for a deck or for the shoebox."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

from engine.core.game import Progress
from engine.games.commons.collection.card_files import CardFile, UnclearHeadings, read_card_file
from engine.games.commons.collection.review import ImportReview
from engine.games.commons.collection.spreadsheets import MAX_MEGABYTES, MAX_ROWS, Spreadsheet
from ui.games.commons.builder.column_picker import ColumnPicker
from ui.games.commons.builder.import_review import Destination, ImportReviewScreen
from ui.kit import dialogs
from ui.kit.waiting import wait_for
from ui.screens.shell import Screen

LIMITS: Final = f"a CSV or xlsx file of up to {MAX_ROWS:,} rows and {MAX_MEGABYTES} MB"
_FILES: Final = "Spreadsheets (*.csv *.xlsx *.tsv *.txt *.xls *.html);;All files (*)"
_READING: Final = 0.3  # of the progress bar; the rest is for looking the players up


def choose_file(parent: Screen, title: str, done: Callable[[Path], object]) -> None:
    dialogs.pick_file(parent, title, _FILES, done)


class Import:
    """The steps of one import, of which a clean file needs only the first."""

    def __init__(self, screen: Screen, destination: Destination) -> None:
        self._screen, self._destination = screen, destination

    def read(self, path: Path) -> None:
        def work(progress: Progress) -> ImportReview | Spreadsheet:
            try:
                file = read_card_file(path, lambda share: progress(share * _READING))
            except UnclearHeadings as error:
                return error.sheet
            return self._review(file, lambda share: progress(_READING + share * (1 - _READING)))

        def arrived(result: ImportReview | Spreadsheet) -> None:
            if isinstance(result, Spreadsheet):
                self._pick_columns(path.stem, result)
            else:
                self._show(result)

        self._wait(work, arrived)

    def look_up(self, file: CardFile) -> None:
        self._wait(lambda progress: self._review(file, progress), self._show)

    def _wait(self, work: Callable[[Progress], object], done: Callable[..., object]) -> None:
        wait_for(self._screen.window(), "Reading the cards…", work, done)

    def _review(self, file: CardFile, progress: Progress) -> ImportReview:
        return ImportReview(file, self._destination.read(file, progress))

    def _pick_columns(self, name: str, sheet: Spreadsheet) -> None:
        picker = ColumnPicker(self._screen.window(), name, sheet, self.look_up)
        dialogs.show(picker)

    def _show(self, review: ImportReview) -> None:
        shell, destination, file = self._screen.shell, self._destination, review.file
        reviewing = self._screen.isHidden()  # the columns were picked again
        if review.is_clean and not destination.already_has(review):
            destination.take(review, False)
            return
        screen = ImportReviewScreen(
            shell, review, destination, lambda: self._pick_columns(file.name, file.sheet)
        )
        shell.push(screen, replace=reviewing)
