"""Any printable document on the screen."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from ui.art.inks import smooth_painter
from ui.print.pages import Printout, page_size

_MARGIN: Final = 12
_WIDEST: Final = 860  # pixels, for a page in a low window
_SHADOW: Final = QColor(0, 0, 0, 60)


class DocumentView(QAbstractScrollArea):
    """Pages one above another, fitted to the width."""

    clicked = Signal(int, QPointF)  # a page, and a place on it in points

    def __init__(self, document: Printout | None = None) -> None:
        super().__init__()
        self.document: Printout | None = None
        self._painted: dict[int, QPixmap] = {}  # the pages in view, so that scrolling is a copy
        self.setAccessibleName("Page preview")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # A bar that came and went would change the width, and so the need for a bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(40)
        self.set_document(document)

    def set_document(self, document: Printout | None) -> None:
        self.document = document
        self._painted = {}
        self.setAccessibleDescription(document.title if document else "")
        self._fit()
        self.viewport().update()

    def page_rect(self, page: int) -> QRectF:
        """Where a page lies in the viewport."""
        if self.document is None:
            return QRectF()
        size = page_size(self.document)
        room = self.viewport().size()
        width = max(min(room.width() - 2 * _MARGIN, max(_WIDEST, room.height() * 3 // 2)), 1)
        height = round(width * size.height() / size.width())
        top = _MARGIN + page * (height + _MARGIN) - self.verticalScrollBar().value()
        return QRectF((room.width() - width) // 2, top, width, height)

    def show_place(self, page: int, place: QRectF) -> None:
        """Bring part of a page, given in points, to the middle unless it is in view already."""
        assert self.document
        sheet, bar = self.page_rect(page), self.verticalScrollBar()
        scale = sheet.width() / page_size(self.document).width()
        top, bottom = (sheet.top() + y * scale for y in (place.top(), place.bottom()))
        if top < 0 or bottom > bar.pageStep():
            bar.setValue(bar.value() + round((top + bottom - bar.pageStep()) / 2))

    def sizeHint(self) -> QSize:
        return QSize(640, 640)

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        share = bar.value() / max(bar.maximum() + bar.pageStep(), 1)
        self._fit()
        bar.setValue(round(share * (bar.maximum() + bar.pageStep())))

    def paintEvent(self, event: QPaintEvent) -> None:
        if (document := self.document) is None:
            return
        self._painted = {page: self._picture(document, page) for page in self._pages_in_view()}
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(0, 0, 0, 28))
            for page, picture in self._painted.items():
                place = self.page_rect(page)
                painter.fillRect(place.adjusted(-1, -1, 2, 2), _SHADOW)
                painter.drawPixmap(place.topLeft(), picture)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # or the release would go to the parent

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.document is None or event.button() != Qt.MouseButton.LeftButton:
            return
        for page in self._pages_in_view():
            if (place := self.page_rect(page)).contains(event.position()):
                scale = page_size(self.document).width() / place.width()
                self.clicked.emit(page, (event.position() - place.topLeft()) * scale)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() == Qt.Key.Key_Home:
            bar.setValue(0)
        elif event.key() == Qt.Key.Key_End:
            bar.setValue(bar.maximum())
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        bar, pages = self.verticalScrollBar(), self.document.page_count if self.document else 0
        length = round(self.page_rect(pages).top()) + bar.value() if pages else 0
        bar.setPageStep(self.viewport().height())
        bar.setRange(0, max(length - self.viewport().height(), 0))

    def _pages_in_view(self) -> range:
        first = self.page_rect(0)
        pitch, count = first.height() + _MARGIN, self.document.page_count if self.document else 0
        start = int((_MARGIN - first.top()) // pitch)
        return range(start, min(int((self.viewport().height() - first.top()) // pitch) + 1, count))

    def _picture(self, document: Printout, page: int) -> QPixmap:
        place, ratio = self.page_rect(page), self.devicePixelRatioF()
        size = (place.size() * ratio).toSize()
        if page in self._painted and self._painted[page].size() == size:
            return self._painted[page]
        picture = QPixmap(size)
        picture.setDevicePixelRatio(ratio)
        picture.fill("white")
        with smooth_painter(picture) as painter:
            scale = place.width() / page_size(document).width()
            painter.scale(scale, scale)
            document.paint(painter, page)
        return picture
