"""Sandlot's typefaces, and text that is painted to fit its box."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QStaticText,
    QTextLayout,
    QTransform,
)

from assets import ASSETS
from engine.core.names import unfenced
from ui.art.inks import paint_with, placed

Face = Literal["plain", "bold", "title"]

LEFT: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE: Final = Qt.AlignmentFlag.AlignCenter
RIGHT: Final = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

# Qt's pixel sizes are whole numbers, so text is set large and scaled.
_SET_AT: Final = 48
_watchers: Final[list[dict[str, None]]] = []


class _SetText(NamedTuple):
    """Text that has been fitted and set, since the same words are painted again and again."""

    words: QStaticText
    font: QFont
    scale: float
    corner: QPointF  # in its box, before scaling


@cache
def load_fonts() -> None:
    for path in sorted((ASSETS / "fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(face: Face = "plain", size: int = _SET_AT) -> QFont:
    load_fonts()
    made = QFont("Roboto Slab" if face == "title" else "Lato")
    made.setPixelSize(size)
    # Bold is asked for by name, as a bold weight thickens a fallback font, for CJK, into blots.
    # The weights must still differ, or Qt's font cache takes one face for the other.
    made.setWeight(QFont.Weight.Normal if face == "plain" else QFont.Weight.Medium)
    if face != "plain":
        made.setStyleName("Bold")
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Any spacing turns ligatures off, so that "fi" can be searched for in a PDF.
    made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
    return made


@lru_cache(maxsize=1500)
def text_width(text: str, size: float, face: Face = "plain") -> float:
    return QFontMetricsF(font(face)).horizontalAdvance(text) * size / _SET_AT


@lru_cache(maxsize=1500)
def _has_font(text: str) -> bool:
    layout = QTextLayout(text, font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return not any(0 in run.glyphIndexes() for run in layout.glyphRuns())


@contextmanager
def missing_font_notes() -> Iterator[list[str]]:
    """Afterwards, holds a note if any words were drawn that no installed font can show."""
    notes: list[str] = []
    _watchers.append(drawn := dict[str, None]())
    try:
        yield notes
    finally:
        _watchers.pop()
    words = dict.fromkeys(
        unfenced(word).strip("(),.:;")
        for text in drawn
        if not text.isascii()
        for word in text.split()
    )
    if missing := [word for word in words if not word.isascii() and not _has_font(word)]:
        named = ", ".join(missing[:3]) + (" and others" if len(missing) > 3 else "")
        notes.append(f"no font on this computer has the letters of {named}, so they will not print")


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
    for drawn in _watchers:
        drawn[text] = None
    line = _set_line(text, size, face, box.width(), box.height(), align, least)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(line.scale, line.scale)
    painter.setFont(line.font)
    painter.setPen(QColor(colour))
    painter.drawStaticText(line.corner, line.words)
    painter.restore()


def draw_outlined(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    edge: str,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """A title with a thick edge and a shadow, which reads on any picture."""
    reach = size / 13
    room = box.adjusted(reach, 0, -reach, 0)
    line = _set_line(text, size, "title", room.width(), room.height(), align, 0.6)
    letters = QPainterPath()
    baseline = line.corner + QPointF(0, QFontMetricsF(line.font).ascent())
    letters.addText(baseline, line.font, line.words.text())
    with placed(painter, room.topLeft(), line.scale):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        reach /= line.scale
        paint_edge(painter, letters.translated(0, 0.6 * reach), edge, 2 * reach)
        paint_edge(painter, letters, edge, 2 * reach)
        painter.fillPath(letters, QColor(colour))


def paint_edge(painter: QPainter, letters: QPainterPath, colour: str, width: float) -> None:
    """Stroke them one polygon at a time, in a third of the time that the whole path takes."""
    fineness = painter.worldTransform().m11()
    with placed(painter, QPointF(), 1 / fineness):
        paint_with(painter, None, colour, width * fineness)
        for outline in letters.toSubpathPolygons(QTransform.fromScale(fineness, fineness)):
            painter.drawPolygon(outline)


@lru_cache(maxsize=1500)
def _set_line(
    text: str,
    size: float,
    face: Face,
    width: float,
    height: float,
    align: Qt.AlignmentFlag,
    least: float,
) -> _SetText:
    share = max(width, 0) / (text_width(text, size, face) or 1)
    size *= min(max(share, least), 1)
    # Qt keeps a font's glyphs at only a few scales, so different sizes are set in different fonts.
    set_at = _SET_AT + round(size) % 8
    lettering, scale = font(face, set_at), size / set_at
    metrics, room = QFontMetricsF(lettering), QRectF(0, 0, width / scale, height / scale)
    if share < least:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    words = QStaticText(text)
    words.setTextFormat(Qt.TextFormat.PlainText)
    return _SetText(words, lettering, scale, metrics.boundingRect(room, align, text).topLeft())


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
    for drawn in _watchers:
        drawn[text] = None
    for _ in range(8):
        if paragraph_height(text, box.width(), size, face) <= box.height():
            break
        size *= 0.92
    scale, flags = size / _SET_AT, align | Qt.TextFlag.TextWordWrap
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    painter.setFont(font(face))
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(0, 0, box.width() / scale, box.height() / scale), flags, text)
    painter.restore()


def paragraph_height(text: str, width: float, size: float, face: Face = "plain") -> float:
    scale = size / _SET_AT
    room = QRectF(0, 0, width / scale, 0)
    wrapped = QFontMetricsF(font(face)).boundingRect(room, Qt.TextFlag.TextWordWrap, text)
    return wrapped.height() * scale
