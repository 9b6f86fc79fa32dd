from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox

from engine.errors import SandlotError
from tests.systems import open_pdf
from ui.print.pages import Paper
from ui.print.print_dialog import PrintDialog
from ui.print.printer import can_be_chosen
from ui.print.sheets.blank import BlankSheet


@pytest.fixture
def opened(qtbot):
    def open_dialog(make=BlankSheet, **options):
        dialog = PrintDialog(make, None, **options)
        qtbot.addWidget(dialog)
        kept.append(dialog)  # in the program, its parent keeps it
        dialog.open()
        return dialog

    before, kept = QLocale(), []
    yield open_dialog
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4")]
)
def test_the_paper_is_the_local_one(opened, locale, paper):
    QLocale.setDefault(QLocale(locale))
    assert opened().paper == paper
    assert opened(papers=(Paper.LETTER,)).paper is Paper.LETTER


def test_save_a_pdf_on_the_chosen_paper(opened, qtbot, tmp_path):
    dialog = opened()
    dialog.paper_choice.setCurrentText("A4")
    qtbot.mouseClick(dialog.save_button, Qt.MouseButton.LeftButton)
    chooser = dialog.findChild(QFileDialog)
    chooser.fileSelected.emit(str(tmp_path / "sheet.pdf"))
    chooser.reject()
    with open_pdf(tmp_path / "sheet.pdf") as pdf:
        assert [round(page.width) for page in pdf.pages] == [595, 595]
    assert dialog.message.text().startswith("Saved as")


def test_print_a_range_of_pages(opened, qtbot, tmp_path):
    dialog = opened()
    qtbot.mouseClick(dialog.print_button, Qt.MouseButton.LeftButton)
    chooser = dialog.findChild(QPrintDialog)
    chooser.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    chooser.printer().setPageRanges(QPageRanges.fromString("2-7"))
    QDialog.done(chooser, QDialog.DialogCode.Accepted)
    with open_pdf(tmp_path / "printed.pdf") as pdf:
        (page,) = pdf.pages
        assert "Page 2 of 2" in page.extract_text()
        assert max(char["x1"] for char in page.chars) == pytest.approx(page.width - 28, abs=1)


def test_a_range_beyond_the_end_prints_nothing(opened, tmp_path):
    dialog, printer = opened(), QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(5, 6)
    dialog.print_on(printer)
    assert "only 2 pages" in dialog.message.text()
    assert not (tmp_path / "printed.pdf").exists()


def test_a_failure_to_save_is_told_as_plain_text(opened, tmp_path):
    dialog = opened()
    dialog.save_pdf(str(tmp_path / "nowhere" / "sheet.pdf"))
    assert "cannot be written" in dialog.message.text()
    assert dialog.message.textFormat() == Qt.TextFormat.PlainText


def test_refresh_follows_the_options(opened):
    chosen = []

    def make(paper):
        if not chosen:
            raise SandlotError("Choose something to print")
        return BlankSheet(paper)

    dialog = opened(make)
    assert (dialog.message.text(), dialog.print_button.isEnabled()) == (
        "Choose something to print",
        False,
    )
    chosen.append("sheet")
    dialog.refresh()
    assert (dialog.message.text(), dialog.print_button.isEnabled()) == ("2 pages", True)


@pytest.fixture
def cups(monkeypatch, tmp_path):
    """A printer that writes a file, with what CUPS would be told and would answer."""
    told = SimpleNamespace(options=[], status=0, printer=QPrinter())
    told.printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    engine = SimpleNamespace(
        property=lambda key: told.options,
        setProperty=lambda key, new: setattr(told, "options", new),
    )
    library = SimpleNamespace(
        cupsLastError=lambda: told.status, cupsLastErrorString=lambda: b"It is not accepting jobs."
    )
    monkeypatch.setattr(told.printer, "printEngine", lambda: engine)
    monkeypatch.setattr("ui.print.printer._uses_cups", lambda printer: True)
    monkeypatch.setattr("ui.print.printer.ctypes.CDLL", lambda name: library)
    return told


@pytest.mark.parametrize("choice", [["page-ranges", "2"], ["page-set", "even"]])
def test_pages_that_were_left_for_cups_to_pick_are_counted(opened, cups, tmp_path, choice):
    dialog, cups.options = opened(), ["number-up", "1", *choice]
    dialog.print_on(cups.printer)
    assert (dialog.message.text(), cups.options) == (
        "Sent 1 page to the printer",
        ["number-up", "1"],
    )
    with open_pdf(tmp_path / "printed.pdf") as pdf:
        assert ["Page 2 of 2" in page.extract_text() for page in pdf.pages] == [True]


def test_a_refused_job_is_not_said_to_be_sent(opened, cups):
    dialog, cups.status = opened(), 0x506
    dialog.print_on(cups.printer)
    assert (
        dialog.message.text()
        == "Nothing was printed. The printer refused the job: It is not accepting jobs."
    )


def test_the_chosen_paper_is_remembered(opened):
    QLocale.setDefault(QLocale("en_US"))
    opened().paper_choice.setCurrentText("A4")
    assert opened(papers=(Paper.LETTER,)).paper is Paper.LETTER
    assert opened().paper is Paper.A4


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_with_no_printer_the_pdf_is_offered(opened, monkeypatch, system):
    monkeypatch.setattr("ui.print.print_dialog.can_be_chosen", can_be_chosen)
    monkeypatch.setattr("ui.print.printer.sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    dialog = opened()
    dialog.print_button.click()
    offer = dialog.findChild(QMessageBox)
    assert "no printer" in offer.text() and not dialog.findChild(QPrintDialog)
    next(button for button in offer.buttons() if button.text() == "Save PDF…").click()
    assert dialog.findChild(QFileDialog).isVisible()
