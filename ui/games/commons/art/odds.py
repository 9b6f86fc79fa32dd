"""A chart as a picture: the 1,296 rolls in a bar, 1111 at the left and 6666 at the right."""

from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from engine.games.commons.charts import FACES, ROLL_NUMBER, ROLLS, Chart, Outcome
from engine.scoring.lines import percent
from ui.art.inks import (
    CREAM,
    FADED,
    GOLD,
    GRASS,
    INK,
    NAVY,
    RED,
    SAND,
    canvas,
    ink_on,
    mix,
    paint_with,
)
from ui.art.lettering import LEFT, draw_text, text_width

OUTCOME_NAMES: Final[dict[Outcome, str]] = {
    "out": "Out",
    "walk": "Walk",
    "pitch": "Pitch",
    "single": "Single",
    "double": "Double",
    "triple": "Triple",
    "home-run": "Home run",
    "safe": "Safe",
}
OUTCOME_MARKS: Final[dict[Outcome, str]] = {
    "out": "OUT",
    "walk": "BB",
    "pitch": "PITCH",
    "single": "1B",
    "double": "2B",
    "triple": "3B",
    "home-run": "HR",
    "safe": "SAFE",
}
OUTCOME_COLOURS: Final[dict[Outcome, str]] = {
    "out": "#7a6f60",
    "walk": "#8fb8de",
    "pitch": SAND,
    "single": GRASS,
    "double": NAVY,
    "triple": GOLD,
    "home-run": RED,
    "safe": GRASS,
}

_HEIGHT: Final = 54.0
_KEY_SIZE: Final = 12.0


def paint_odds(painter: QPainter, rect: QRectF, chart: Chart, faces: str = "") -> None:
    """The bar, under a ruler of first faces, over a key to the results still possible.

    It is drawn for a cream ground, and reads from about 44 pixels high.
    """
    width = rect.width() * _HEIGHT / rect.height()
    with canvas(painter, rect, width, _HEIGHT):
        bar = QRectF(1.5, 12, width - 3, 22)
        _ruler(painter, bar, faces)
        paint_bar(painter, bar, chart, faces)
        _key(painter, QRectF(0, 38, width, 16), chart.chances(faces))


def paint_bar(
    painter: QPainter, bar: QRectF, chart: Chart, faces: str = "", named: bool = True
) -> None:
    """The bands alone, with the rolls that `faces` can still become picked out."""

    def span(first: int, last: int) -> QRectF:
        roll = bar.width() / ROLLS
        return QRectF(bar.left() + first * roll, bar.top(), (last - first + 1) * roll, bar.height())

    lowest, highest = ROLL_NUMBER[faces.ljust(4, "1")], ROLL_NUMBER[faces.ljust(4, "6")]
    line = bar.height() / 22
    painter.save()
    for outcome, first, last in chart.bands:
        colour = OUTCOME_COLOURS[outcome]
        faded = mix(colour, CREAM, 0.7)
        parts = [
            (span(start, end), fill)
            for start, end, fill in (
                (max(first, lowest), min(last, highest), colour),
                (first, min(last, lowest - 1), faded),
                (max(first, highest + 1), last, faded),
            )
            if start <= end
        ]
        for box, fill in parts:
            painter.fillRect(box, fill)
        paint_with(painter, None, FADED if faces else INK, line * 0.6)
        painter.drawRect(span(first, last))
        if named:
            _name_band(painter, outcome, parts)
    paint_with(painter, None, INK, line)
    painter.drawRect(bar)
    if faces:
        paint_with(painter, None, INK, line * 1.8)
        painter.drawRect(span(lowest, highest).adjusted(-line, -2 * line, line, 2 * line))
    painter.restore()


def _name_band(painter: QPainter, outcome: Outcome, parts: list[tuple[QRectF, str]]) -> None:
    """Once, in the first part that has room for the name or its mark."""
    for box, fill in parts:
        size = box.height() * 0.52
        room = box.adjusted(size / 8, 0, -size / 8, 0)
        for label in (OUTCOME_NAMES[outcome], OUTCOME_MARKS[outcome]):
            if text_width(label, size * 0.85, "bold") <= room.width():
                draw_text(painter, room, label, size, ink_on(fill), "bold")
                return


def _ruler(painter: QPainter, bar: QRectF, faces: str) -> None:
    sixth = bar.width() / len(FACES)
    for place, face in enumerate(FACES):
        box = QRectF(bar.left() + place * sixth, -1, sixth, 11)
        if face == faces[:1]:
            draw_text(painter, box, faces.ljust(4, "·"), 11, INK, "bold")
        else:
            draw_text(painter, box, face.ljust(4, "·"), 9.5, FADED)
    paint_with(painter, None, FADED, 0.7)
    for place in range(len(FACES) + 1):
        x = bar.left() + place * sixth
        painter.drawLine(QLineF(x, 6, x, bar.top()))


def _key(painter: QPainter, row: QRectF, chances: dict[Outcome, float]) -> None:
    """In the bar's order, so that a band too thin for its name is still told by its place."""
    swatch, gap = 12.0, 9.0
    for names in (OUTCOME_NAMES, OUTCOME_MARKS):
        labels = [f"{names[outcome]} {percent(chance)}" for outcome, chance in chances.items()]
        widths = [text_width(label, _KEY_SIZE, "bold") + swatch + gap for label in labels]
        if sum(widths) - gap <= row.width():
            break
    with canvas(painter, row, sum(widths) - gap, row.height()):
        x = 0.0
        for outcome, label, width in zip(chances, labels, widths, strict=True):
            paint_with(painter, OUTCOME_COLOURS[outcome], INK, 0.7)
            painter.drawRect(QRectF(x + 0.5, 4, 8, 8))
            box = QRectF(x + swatch, 0, width, row.height())
            draw_text(painter, box, label, _KEY_SIZE, INK, "bold", LEFT)
            x += width
