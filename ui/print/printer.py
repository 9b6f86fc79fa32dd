"""What Qt does not say about a printer or, on Linux, about a job that it leaves to CUPS."""

import ctypes
import sys
from typing import Final

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from engine.errors import SandlotError

_CUPS_OPTIONS: Final = QPrintEngine.PrintEnginePropertyKey(0xFE00)  # names and values, by turns
_FIRST_IPP_ERROR: Final = 0x400


def can_be_chosen(printer: QPrinter) -> bool:
    """Whether Qt's print dialog would open. On Windows and macOS it needs a printer to exist."""
    return sys.platform == "linux" or printer.outputFormat() is QPrinter.OutputFormat.NativeFormat


def pages_chosen(printer: QPrinter, count: int) -> list[int]:
    """Counted from 0. A choice left for CUPS to make is taken over, so that it is known."""
    ranges, parity = printer.pageRanges(), ""
    if _uses_cups(printer):
        engine = printer.printEngine()
        listed = engine.property(_CUPS_OPTIONS) or []
        options = dict(zip(listed[::2], listed[1::2], strict=True))
        if "page-ranges" in options:
            ranges = QPageRanges.fromString(options.pop("page-ranges"))
        parity = options.pop("page-set", "")
        engine.setProperty(_CUPS_OPTIONS, [word for option in options.items() for word in option])
    pages = range(parity == "even", count, 2 if parity in ("odd", "even") else 1)
    return [page for page in pages if ranges.isEmpty() or ranges.contains(page + 1)]


def check_accepted(printer: QPrinter) -> None:
    """Straight after a job is sent. Qt drops CUPS's answer, but its library remembers it."""
    why = "it reported an error" if printer.printerState() is QPrinter.PrinterState.Error else ""
    if _uses_cups(printer):
        cups = ctypes.CDLL("libcups.so.2")
        cups.cupsLastErrorString.restype = ctypes.c_char_p
        if cups.cupsLastError() >= _FIRST_IPP_ERROR:
            why = cups.cupsLastErrorString().decode(errors="replace").rstrip(".")
    if why:
        raise SandlotError(f"Nothing was printed. The printer refused the job: {why}.")


def _uses_cups(printer: QPrinter) -> bool:
    return sys.platform == "linux" and printer.outputFormat() is QPrinter.OutputFormat.NativeFormat
