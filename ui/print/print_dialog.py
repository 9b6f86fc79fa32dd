"""A preview of any document, with the ways to get it on to paper."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QWidget

from engine.core.game import Progress
from engine.core.words import many
from engine.errors import SandlotError
from ui.art.lettering import missing_font_notes
from ui.kit import dialogs
from ui.kit.waiting import counting
from ui.kit.widgets import Chooser, column, label, row
from ui.print.pages import Paper, Printout, print_pages, write_pdf
from ui.print.printer import can_be_chosen, check_accepted, pages_chosen
from ui.print.viewer import DocumentView
from ui.settings import Settings

_TRIAL_PAGES: Final = 3
_PAPER_NAMES: Final = {Paper.LETTER: "US Letter", Paper.A4: "A4"}
# Where Letter is the usual paper, by the Unicode locale data. "" is the C locale's territory.
_LETTER_LANDS: Final = {"", *"BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split()}  # noqa: SIM905


def usual_paper() -> Paper:
    """The one that was last chosen, or else the one of this part of the world."""
    if chosen := Settings().now.paper:
        return Paper(chosen)
    territory = QLocale.territoryToCode(QLocale().territory())
    return Paper.LETTER if territory in _LETTER_LANDS else Paper.A4


class PrintDialog(QDialog):
    """A preview. `make` gives the document for a paper size, and `options` stands above it."""

    def __init__(
        self,
        make: Callable[[Paper], Printout],
        parent: QWidget | None = None,
        options: QWidget | None = None,
        papers: Sequence[Paper] = tuple(Paper),
        one_sided: bool = False,  # for labels, and pages that are cut up
        file_stem: str = "",  # to suggest for a PDF, in place of the document's title
    ) -> None:
        super().__init__(parent)
        self._make, self._papers, self.one_sided = make, papers, one_sided
        self._file_stem = file_stem
        self.produced: Printout | None = None  # the last that was saved or printed
        self.view = DocumentView()
        self.paper_choice = Chooser("Paper size")
        self.paper_choice.addItems([_PAPER_NAMES[paper] for paper in papers])
        self.paper_choice.setCurrentText(_PAPER_NAMES[usual_paper()])
        self.paper_choice.setEnabled(len(papers) > 1)
        self.paper_choice.currentIndexChanged.connect(self._paper_chosen)
        self.message = label(wrap=True)
        self.close_button = _button("Close", "Close", self.reject)
        self.save_button = _button("&Save PDF…", "Save as a PDF file", self._choose_file)
        self.print_button = _button("&Print…", "Print", self._choose_printer)
        self.print_button.setProperty("primary", True)
        self.print_button.setDefault(True)

        paper = QLabel("P&aper")
        paper.setBuddy(self.paper_choice)
        buttons = self.close_button, self.save_button, self.print_button
        foot = row(paper, self.paper_choice, None, *buttons, spacing=6)
        above = [options] if options else []
        self.setLayout(column(*above, (self.view, 1), self.message, foot, spacing=6, margin=11))
        self.resize(780, min(860, self.screen().availableSize().height() - 80))
        self.refresh()

    @property
    def paper(self) -> Paper:
        return self._papers[self.paper_choice.currentIndex()]

    def refresh(self) -> None:
        """Make the document again, as when an option has changed."""
        try:
            document = self._make(self.paper)
        except SandlotError as error:
            self.view.set_document(None)
            self.message.setText(str(error))
        else:
            self.view.set_document(document)
            self.setWindowTitle(document.title)
            self.message.setText(
                "; ".join([many(document.page_count, "page"), *_font_notes(document)])
            )
        for button in (self.save_button, self.print_button):
            button.setEnabled(bool(self.view.document and self.view.document.page_count))

    def save_pdf(self, path: Path | str) -> None:
        if document := self.view.document:
            self._attempt(partial(write_pdf, document, Path(path)), f"Saved as {path}")

    def print_on(self, printer: QPrinter) -> None:
        if (document := self.view.document) is None:
            return
        pages = pages_chosen(printer, document.page_count)
        if not pages:
            self.message.setText(
                f"Nothing was printed: this has only {many(document.page_count, 'page')}"
            )
            return
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        if not printer.supportsMultipleCopies():
            pages *= printer.copyCount()
        done = f"Sent {many(len(pages), 'page')} to the printer"

        def send(progress: Progress) -> None:
            print_pages(document, printer, pages, progress)
            check_accepted(printer)

        self._attempt(send, done, printer.abort)

    def _paper_chosen(self) -> None:
        Settings().change(paper=self.paper.value)
        self.refresh()

    def _attempt(
        self, job: Callable[[Progress], None], done: str, abort: Callable[[], object] = lambda: None
    ) -> None:
        try:
            with counting(self, "Drawing the pages…", abort) as progress:
                job(progress)
            self.produced = self.view.document
        except SandlotError as error:
            done = str(error)
        self.message.setText(done)

    def _choose_file(self) -> None:
        name = f"{self._file_stem or self.windowTitle().replace(':', ',')}.pdf"
        dialogs.pick_new_file(self, "Save PDF", "PDF files (*.pdf)", name, self.save_pdf)

    def _choose_printer(self) -> None:
        if (document := self.view.document) is None:
            return
        # Kept here, since the chooser does not own it.
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if not can_be_chosen(self._printer):
            detail = "You can save a PDF, and print that on a computer that has one."
            answers = {"Save PDF…": self._choose_file}
            dialogs.ask(self, "This computer has no printer.", detail, answers)
            return
        self._printer.setDocName(document.title)
        self._printer.setFullPage(True)
        if self.one_sided:
            self._printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
        self._printer.setPageLayout(document.layout)
        chooser = QPrintDialog(self._printer, self)
        chooser.setMinMax(1, document.page_count)
        chooser.finished.connect(self._printer_chosen)
        chooser.finished.connect(chooser.deleteLater)
        QDialog.open(chooser)  # its own `open` wants a receiver and a slot's name

    def _printer_chosen(self, result: int) -> None:
        if result == QDialog.DialogCode.Accepted:
            self.print_on(self._printer)


def _button(text: str, name: str, action: Callable[[], None]) -> QPushButton:
    button = QPushButton(text)
    button.setAccessibleName(name)
    button.clicked.connect(action)
    return button


def _font_notes(document: Printout) -> list[str]:
    """From a trial of the first few pages, so that no paper is wasted in finding out."""
    picture = QPicture()
    with missing_font_notes() as notes, QPainter(picture) as painter:
        for page in range(min(document.page_count, _TRIAL_PAGES)):
            document.paint(painter, page)
    return notes
