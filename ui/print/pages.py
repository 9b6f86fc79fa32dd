"""Anything printable is a `Printout`, and one painter serves the screen, PDF and printer."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Final, Protocol

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from engine.core.game import Progress, no_progress
from engine.errors import SandlotError
from engine.files import replacing
from ui.print.pdf_index import Indexed, index_for

INCH: Final = 72.0  # pages are drawn in points
MM: Final = INCH / 25.4


class Paper(StrEnum):
    """A size of paper."""

    LETTER = "letter"
    A4 = "a4"

    def layout(self, landscape: bool = False) -> QPageLayout:
        size = QPageSize.PageSizeId.A4 if self is Paper.A4 else QPageSize.PageSizeId.Letter
        turn = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
        layout = QPageLayout(QPageSize(size), turn, QMarginsF())
        layout.setMode(QPageLayout.Mode.FullPageMode)
        return layout


class Printout(Protocol):
    """Pages that can paint themselves."""

    @property
    def title(self) -> str: ...

    @property
    def layout(self) -> QPageLayout: ...

    @property
    def page_count(self) -> int: ...

    def paint(self, painter: QPainter, page: int) -> None:
        """Draw one page, counted from 0, in points from the corner of the paper."""


def page_size(document: Printout) -> QSizeF:
    return document.layout.fullRect(QPageLayout.Unit.Point).size()


def page_area(document: Printout, margin: float = 0) -> QRectF:
    """The paper, less so many points all round."""
    return QRectF(QPointF(), page_size(document)).adjusted(margin, margin, -margin, -margin)


def print_pages(
    document: Printout,
    device: QPagedPaintDevice,
    pages: Sequence[int] | None = None,
    progress: Progress = no_progress,
) -> None:
    device.setPageLayout(document.layout)
    painter = QPainter()
    if not painter.begin(device):
        raise SandlotError(f"{document.title} could not be printed")
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(device.logicalDpiX() / INCH, device.logicalDpiY() / INCH)
        pages = pages or range(document.page_count)
        for count, page in enumerate(pages):
            progress(count / len(pages))
            if count:
                device.newPage()
            painter.save()
            document.paint(painter, page)
            painter.restore()
    finally:
        painter.end()


def write_pdf(document: Printout, path: Path, progress: Progress = no_progress) -> None:
    pdf = QBuffer()  # Python writes the file, since Qt says nothing when the disk is full
    pdf.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(pdf)
    writer.setTitle(document.title)
    writer.setCreator("Sandlot")
    print_pages(document, writer, progress=progress)
    data = bytes(pdf.data().data())
    if isinstance(document, Indexed):
        data += index_for(data, document, page_size(document).height())
    with replacing(path) as scratch:
        scratch.write_bytes(data)
