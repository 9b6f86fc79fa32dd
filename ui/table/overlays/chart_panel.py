"""A side panel for games played from a chart: who is up, and the row just rolled, lit."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent

from engine.core.teams import Side
from ui.art.colours import paint_token
from ui.art.inks import paint_rounded, placed
from ui.art.lettering import LEFT, draw_text
from ui.art.pictograms import Pictogram
from ui.art.stamps import stamp
from ui.kit.theme import Theme, theme
from ui.kit.widgets import Painted
from ui.table.board.dice.faces import Die, small_picture

_ROW: Final = 34
_WIDTH: Final = 360  # in any wider panel, everything grows
_MATCHUP: Final = 54


class Actor(NamedTuple):
    """One of the two who face each other."""

    role: str
    name: str
    side: Side
    colour: str


class _RowSizes(NamedTuple):
    """The sizes of a chart's row."""

    width: float
    height: float
    lettering: float
    picture: int  # in the screen's pixels


class ChartPanel(Painted):
    """Each row is a roll, a picture of what it means, and that in words."""

    def __init__(self, rows: int) -> None:
        """`rows` is the most that it will show."""
        super().__init__()
        self._most = rows
        self._actors: Sequence[Actor] = ()
        self._title = ""
        self.rows: Sequence[tuple[str, str]] = ()
        self.pictures: Sequence[Die | Pictogram] = ()
        self.lit: int | None = None
        self.setAccessibleName("Chart")
        self.setMinimumHeight(_MATCHUP + 21 * (rows + 1))

    def sizeHint(self) -> QSize:
        return QSize(300, round((_MATCHUP + _ROW * (self._most + 1)) * self._growth))

    @property
    def _growth(self) -> float:
        return max(self.width() / _WIDTH, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def show_matchup(self, *actors: Actor) -> None:
        if actors != self._actors:
            self._actors = actors
            self.update()

    def show_chart(
        self,
        title: str,
        rows: Sequence[tuple[str, str]],
        pictures: Sequence[Die | Pictogram],
        lit: int | None = None,
    ) -> None:
        if (title, rows, lit) == (self._title, self.rows, self.lit):
            return
        self._title, self.rows, self.pictures, self.lit = title, rows, pictures, lit
        self.setAccessibleDescription(". ".join([title, *(": ".join(row) for row in rows)]))
        self.update()

    def draw(self, painter: QPainter) -> None:
        # In a low window the matchup gives way too, and not the chart alone.
        scale = min(self.height() / self.sizeHint().height(), 1) * self._growth
        painter.save()
        painter.scale(scale, scale)
        self._draw_matchup(painter, self.width() / scale)
        painter.restore()
        self._draw_chart(painter, _MATCHUP * scale)

    def _draw_matchup(self, painter: QPainter, width: float) -> None:
        look = theme()
        for place, (role, name, side, colour) in enumerate(self._actors):
            share = width / len(self._actors)
            left = place * share
            paint_token(painter, QPointF(left + 14, 25), 10.5, side, colour, look.ink)
            words = QRectF(left + 34, 2, share - 38, 18)
            draw_text(painter, words, role.upper(), 12, look.faded, "bold", LEFT)
            draw_text(painter, words.translated(0, 22), name, 21, look.ink, "title", LEFT)

    def _draw_chart(self, painter: QPainter, top: float) -> None:
        look, width = theme(), self.width()
        step = min((self.height() - top) / (self._most + 1), _ROW * 1.3 * self._growth)
        size = min(step * 0.68, (self.font().pixelSize() + 3) * self._growth)
        heading = QRectF(0, top, width, step)
        draw_text(painter, heading, self._title, size, look.heading, "title", LEFT)
        bounds = QRectF(0, 0, width, step)
        shape = _RowSizes(width, step, size, round((step - 5) * self.devicePixelRatio()))
        for line, (row, subject) in enumerate(zip(self.rows, self.pictures, strict=True)):
            with placed(painter, QPointF(0, top + step * (line + 1))):
                stamp(painter, bounds, _paint_row, shape, look, *row, subject, line == self.lit)


def _paint_row(
    painter: QPainter,
    shape: _RowSizes,
    look: Theme,
    roll: str,
    result: str,
    subject: Die | Pictogram,
    lit: bool,
) -> None:
    width, step, size, pixels = shape
    box, split = QRectF(1, 1, width - 2, step - 2), width * 0.34
    fill, edge = (look.lit, look.ink) if lit else (look.field, look.button)
    paint_rounded(painter, box, 6, fill, edge, 1 + lit)
    draw_text(painter, box.adjusted(9, 0, split - width, 0), roll, size, look.ink, "bold", LEFT)
    picture = small_picture(subject, pixels)
    painter.drawPixmap(QRectF(split + 6, 2.5, step - 5, step - 5), picture, QRectF(picture.rect()))
    words = box.adjusted(split + step + 8, 0, -6, 0)
    draw_text(painter, words, result, size, look.ink, "bold" if lit else "plain", LEFT)
