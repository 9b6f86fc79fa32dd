"""Sandlot's typefaces, and text that is painted to fit its box."""

from functools import cache
from typing import Final, Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter

from assets import ASSETS

Face = Literal["plain", "bold", "title"]

LEFT: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE: Final = Qt.AlignmentFlag.AlignCenter
RIGHT: Final = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

# Qt's pixel sizes are whole numbers, so text is set at this size and scaled.
_SET_AT: Final = 48


@cache
def load_fonts() -> None:
    for path in sorted((ASSETS / "fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(face: Face = "plain", size: int = _SET_AT) -> QFont:
    load_fonts()
    made = QFont("Roboto Slab" if face == "title" else "Lato")
    made.setPixelSize(size)
    made.setBold(face != "plain")
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("liga"), 0)  # so that "fi" can be searched for in a PDF
    return made


def text_width(text: str, size: float, face: Face = "plain") -> float:
    return QFontMetricsF(font(face)).horizontalAdvance(text) * size / _SET_AT


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: QColor | str = "black",
    face: Face = "plain",
    align: Qt.AlignmentFlag = CENTRE,
    least: float = 0.6,
) -> None:
    """One line. It shrinks to fit the width, down to `least` of its size, and then is cut short."""
    width = text_width(text, size, face)
    if width > box.width():
        size *= max(box.width() / width, least)
        if box.width() / width < least:
            room = box.width() * _SET_AT / size
            text = QFontMetricsF(font(face)).elidedText(text, Qt.TextElideMode.ElideRight, room)
    _draw(painter, box, text, size, colour, face, align | Qt.TextFlag.TextDontClip)


def draw_paragraph(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: QColor | str = "black",
    face: Face = "plain",
    align: Qt.AlignmentFlag = TOP_LEFT,
) -> None:
    """Wrapped text, set smaller if need be until it fits the box."""
    for _ in range(8):
        if paragraph_height(text, box.width(), size, face) <= box.height():
            break
        size *= 0.92
    _draw(painter, box, text, size, colour, face, align | Qt.TextFlag.TextWordWrap)


def paragraph_height(text: str, width: float, size: float, face: Face = "plain") -> float:
    scale = size / _SET_AT
    room = QRectF(0, 0, width / scale, 0)
    wrapped = QFontMetricsF(font(face)).boundingRect(room, Qt.TextFlag.TextWordWrap, text)
    return wrapped.height() * scale


def _draw(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: QColor | str,
    face: Face,
    flags: int,
) -> None:
    scale = size / _SET_AT
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    painter.setFont(font(face))
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(0, 0, box.width() / scale, box.height() / scale), flags, text)
    painter.restore()
