"""The pictured line that says what hangs on a roll, such as "9 ties it, 10 wins it"."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from engine.ai.stakes import PossiblePlay, Prize, Stakes
from ui.art.inks import CREAM, INK, mix, paint_rounded, paint_with, placed, polygon
from ui.art.lettering import LEFT, draw_text, text_width
from ui.art.pictograms import Pictogram
from ui.table.board.markers import picture_of
from ui.table.overlays.overlay import EDGE, SUNNY, Overlay, paint_icon, paint_slab

_PRIZES: Final = {
    Prize.SCORES: ("scores", "table/run"),
    Prize.TIES: ("ties it", "table/level"),
    Prize.LEADS: ("takes the lead", "table/ahead"),
    Prize.WINS: ("wins it", "home/trophy"),
    Prize.ENDS_THREAT: ("stops them", "table/hold"),
    Prize.ENDS_GAME: ("ends it", "home/pennant"),
}
_RIBBONS: Final = {Stakes.TENSE: (SUNNY, INK, 0.84), Stakes.HUGE: ("#d92b1c", "white", 1.0)}
_HEIGHT, _TAIL, _WORDS, _MEDAL, _PRIZE, _BETWEEN = 74, 30, 26, 50, 40, 26


class Clause(NamedTuple):
    """What would have to happen, and what it would do."""

    cause: str  # "9", or "a single"
    point: PossiblePlay

    @property
    def words(self) -> str:
        runs, prize = self.point.play.runs, self.point.prize
        several = f" {runs}" if prize is Prize.SCORES and runs > 1 else ""
        return f"{self.cause} {_PRIZES[prize][0]}{several}"

    @property
    def width(self) -> float:
        return _MEDAL + 8 + text_width(self.words.capitalize(), _WORDS, "title") + 8 + _PRIZE


class StakesLine(Overlay):
    """A ribbon: gold when a roll is tense, and larger and red when it is huge."""

    unfurled = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._stakes = Stakes.CALM
        self._clauses: Sequence[Clause] = ()
        self.setAccessibleName("What is at stake")
        self.hide()

    def show_stakes(self, stakes: Stakes, clauses: Sequence[Clause] = ()) -> None:
        self._stakes, self._clauses = stakes, clauses
        self.setText(", ".join(clause.words for clause in clauses).capitalize())
        self.setAccessibleDescription(self.text())
        if clauses:
            size = _RIBBONS[stakes][2]
            self.measure(self._width * size, _HEIGHT * size)
            self.redraw((stakes, self.text()))
        self.setVisible(bool(clauses))

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        self.unfurled.emit(visible)

    @property
    def _width(self) -> float:
        return 2 * _TAIL + sum(clause.width + _BETWEEN for clause in self._clauses)

    def draw(self, painter: QPainter) -> None:
        fill, ink, size = _RIBBONS[self._stakes]
        painter.scale(size, size)
        paint_with(painter, mix(fill, EDGE, 0.25), EDGE, 2.6)
        for end, inwards in ((2, 1), (self._width - 2, -1)):
            corners = ((0, 18), (60, 18), (60, 68), (0, 68), (16, 43))
            painter.drawPolygon(polygon(*((end + inwards * x, y) for x, y in corners)))
        paint_slab(painter, QRectF(_TAIL, 2, self._width - 2 * _TAIL, 58), 12, fill, 3)
        left = _TAIL + _BETWEEN / 2
        for number, clause in enumerate(self._clauses):
            with placed(painter, QPointF(left, 31)):
                if number:
                    bar = QRectF(-_BETWEEN / 2 - 1.5, -20, 3, 40)
                    paint_rounded(painter, bar, 1.5, mix(fill, EDGE, 0.35))
                _paint_clause(painter, clause, ink)
            left += clause.width + _BETWEEN


def _paint_clause(painter: QPainter, clause: Clause, ink: str) -> None:
    medal = QRectF(0, -_MEDAL / 2, _MEDAL, _MEDAL)
    paint_rounded(painter, medal, _MEDAL / 2, CREAM, EDGE, 2.4)
    picture = picture_of((clause.point.play,)) or Pictogram.SAFE
    paint_icon(painter, medal.adjusted(6, 6, -6, -6), picture)
    words = QRectF(_MEDAL + 8, -22, clause.width - _MEDAL - _PRIZE - 12, 42)
    draw_text(painter, words, clause.words.capitalize(), _WORDS, ink, "title", LEFT)
    prize = QRectF(clause.width - _PRIZE, -_PRIZE / 2, _PRIZE, _PRIZE)
    paint_icon(painter, prize, _PRIZES[clause.point.prize][1])
