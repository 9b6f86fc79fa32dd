"""A page for plain paper that shows where the labels will print, and measures the offset."""

from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import paint_with
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text
from ui.games.commons.printing.avery import LABELS_PER_SHEET, Offset, label_rect
from ui.print.pages import MM, Paper

_MEASURED: Final = 4  # in the middle column, where both scales are clear of the paper's edge
_ADVICE: Final = {
    7: "1. Print this page on plain Letter paper at actual size, never “fit to page”.",
    10: "2. Lay it behind a sheet of labels, edges even, and hold both up to a window.",
    13: "3. Read the two scales where the left and top edges of label 5 cross them.",
    16: "4. Add those readings to the offset and print again. When both read 0, print labels.",
}
_RULER: Final = 19


class AlignmentPage:
    """The labels' outlines, with scales that measure a printer's offset."""

    title = "Avery 5160 alignment page"
    page_count = 1

    def __init__(self, offset: Offset) -> None:
        self._offset = offset
        self.layout = Paper.LETTER.layout()

    def paint(self, painter: QPainter, page: int) -> None:
        labels = [label_rect(place, self._offset) for place in range(LABELS_PER_SHEET)]
        paint_with(painter, None, "black", 0.35)
        for number, label in enumerate(labels, 1):
            painter.drawRoundedRect(label, 4.5, 4.5)
            corner = QRectF(label.right() - 28, label.bottom() - 17, 22, 14)
            draw_text(painter, corner, str(number), 10, face="bold", align=RIGHT)
        heading = labels[1].adjusted(12, 8, -12, -44)
        draw_text(painter, heading, "Label alignment", 16, face="title", align=LEFT)
        offset = f"Offset now: X {self._offset.x:g} mm, Y {self._offset.y:g} mm"
        draw_text(painter, heading.translated(0, 19), offset, 10, align=LEFT)
        for place, advice in _ADVICE.items():
            draw_paragraph(painter, labels[place].adjusted(12, 10, -12, -16), advice, 10.5)
        _scales(painter, labels[_MEASURED])
        _ruler(painter, labels[_RULER])


def _scales(painter: QPainter, label: QRectF) -> None:
    across = QPointF(label.left(), label.center().y() + 6)
    down = QPointF(label.center().x() + 30, label.top())
    for mm in range(-5, 6):
        x, y, tick = across.x() + mm * MM, down.y() + mm * MM, 4 if mm % 5 else 8
        painter.drawLine(QLineF(x, across.y(), x, across.y() - tick))
        painter.drawLine(QLineF(down.x(), y, down.x() + tick, y))
        if mm in (-5, 5):
            reading = f"{mm:+}".replace("-", "−")
            draw_text(painter, QRectF(x - 7, across.y() + 1, 14, 9), reading, 7)
            draw_text(painter, QRectF(down.x() + 10, y - 4.5, 14, 9), reading, 7, align=LEFT)
    draw_text(painter, QRectF(across.x() + 22, across.y() - 10, 50, 11), "X, in mm", 9, align=LEFT)
    draw_text(painter, QRectF(down.x() - 55, down.y() + 4, 50, 11), "Y, in mm", 9, align=RIGHT)


def _ruler(painter: QPainter, label: QRectF) -> None:
    caption = "At actual size this line is 50 mm long."
    draw_text(painter, label.adjusted(12, 10, -12, -46), caption, 10, align=LEFT)
    left, y = label.left() + 12, label.top() + 44
    painter.drawLine(QLineF(left, y, left + 50 * MM, y))
    for mm in range(0, 51, 10):
        painter.drawLine(QLineF(left + mm * MM, y, left + mm * MM, y - 7))
