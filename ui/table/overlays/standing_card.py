"""A ballplayer's card as it stands over the park: a heading, and a row for each result."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import CREAM, INK, ink_on, mix, paint_rounded, paint_sunburst, placed
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text, text_width
from ui.art.pictograms import Pictogram
from ui.art.stamps import stamp
from ui.table.overlays.overlay import EDGE, SUNNY, Overlay, paint_icon, paint_slab

_HEAD, _ROW, _FOOT = 75, 28, 15
_BADGE: Final = 52


class Heading(NamedTuple):
    """Whose card it is."""

    name: str
    facts: str
    colour: str


class ResultRow(NamedTuple):
    """A result, and the rolls that bring it."""

    picture: Pictogram
    name: str
    rolls: str
    lit: bool = False
    dimmed: bool = False


class StandingCard(Overlay):
    """Each game's subclass says what is on it, and draws the badge in its corner."""

    def __init__(self, name: str, width: int) -> None:
        super().__init__(width, _HEAD + _FOOT)
        self._heading: Heading | None = None
        self.rows: Sequence[ResultRow] = ()
        self.setAccessibleName(name)

    def show_rows(self, heading: Heading | None, rows: Sequence[ResultRow] = ()) -> None:
        """With no heading nothing is drawn, but the card keeps its place."""
        self._heading, self.rows = heading, rows
        if heading:
            self.measure(self.box.width(), _HEAD + _ROW * len(rows) + _FOOT)
        self.redraw((heading, rows))

    def draw_badge(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        if not self._heading:
            return
        width = self.box.width()
        stamp(painter, self.box, _paint_stock, self._heading.colour, width, self.box.height())
        stamp(painter, QRectF(0, 0, width, _HEAD), _paint_heading, self._heading, width)
        self.draw_badge(painter, QRectF(width - _BADGE - 7, 1, _BADGE, _BADGE))
        for place, row in enumerate(self.rows):
            with placed(painter, QPointF(10, _HEAD + place * _ROW)):
                stamp(painter, QRectF(0, 0, width - 20, _ROW), _paint_row, row, width - 20)


def _paint_stock(painter: QPainter, colour: str, width: float, height: float) -> None:
    paint_slab(painter, QRectF(2, 2, width - 4, height - 12), 14)
    panel = QRectF(10, 10, width - 20, _HEAD - 13)
    paint_sunburst(painter, panel, colour, CREAM)
    paint_rounded(painter, panel.adjusted(0, 41, 0, 0), 0, mix(colour, EDGE, 0.55))
    paint_rounded(painter, panel, 4, None, EDGE, 2.2)


def _paint_heading(painter: QPainter, heading: Heading, width: float) -> None:
    name, facts, colour = heading
    room = QRectF(17, 11, width - _BADGE - 28, 39)
    if text_width(name, 18, "title") <= room.width():
        draw_text(painter, room, name, 25, ink_on(colour), "title", LEFT)
    else:
        draw_paragraph(painter, room, name, 16, ink_on(colour), "title", LEFT)
    draw_text(painter, QRectF(17, 51, width - 32, 20), facts, 14, CREAM, "bold", LEFT, 0.75)


def _paint_row(painter: QPainter, row: ResultRow, width: float) -> None:
    box = QRectF(1, 1.5, width - 2, _ROW - 3)
    edge = EDGE if row.lit else mix(CREAM, EDGE, 0.25)
    fill = SUNNY if row.lit else CREAM if row.dimmed else "white"
    paint_rounded(painter, box, 8, fill, edge, 1.5)
    painter.setOpacity(0.35 if row.dimmed else 1)
    paint_icon(painter, QRectF(6, 2, 24, 24), row.picture)
    figures = text_width(row.rolls, 22, "title")
    draw_text(painter, box.adjusted(36, 0, -figures - 12, 0), row.name, 19, INK, "bold", LEFT)
    draw_text(painter, box.adjusted(0, -1, -7, 0), row.rolls, 22, INK, "title", RIGHT)
