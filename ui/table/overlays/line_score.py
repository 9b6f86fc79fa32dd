"""The runs inning by inning, with hits and errors; or the leaders, where there are no sides."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.core.innings import Situation
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated
from engine.core.teams import Side
from engine.scoring.box_score import Table, line_score
from engine.scoring.commentary import half_name
from engine.scoring.scorebook import Scorebook
from ui.art.colours import paint_token
from ui.art.inks import CREAM, INK, ink_on, mix, paint_rounded
from ui.art.lettering import LEFT, draw_text
from ui.kit.widgets import Painted
from ui.table.overlays.overlay import SIGN, SUNNY

MOST_INNINGS: Final = 12  # beyond this, or if there is no room, the earliest slide off
MOST_LEADERS: Final = 6

_HEIGHT: Final = 84
_TOTALS: Final = 3
_SLOT: Final = mix(SIGN, "black", 0.45)


class LineScore(Painted):
    """It is drawn to its height, and names the sides if it is wide enough."""

    def __init__(self, colours: Sequence[str]) -> None:
        super().__init__()
        self._colours = colours
        self.table = Table([], [])
        self._half: tuple[int, Side] | None = None  # that is being played
        self._leaderboard: Leaderboard | None = None
        self.setAccessibleName("Line score")
        self.setMinimumHeight(_HEIGHT - 18)

    def sizeHint(self) -> QSize:
        return QSize(300, _HEIGHT)

    def show_score(
        self, book: Scorebook, now: Situation, leaderboard: Leaderboard | None = None
    ) -> None:
        showing = line_score(book), None if book.result else (now.inning, now.batting), leaderboard
        if showing == (self.table, self._half, self._leaderboard):
            return
        self.table, self._half, self._leaderboard = showing
        scores = [(team.name, team.runs) for team in book.teams]
        if leaderboard:
            scores = [(each.name, each.points) for each in leaderboard.entrants]
        when = half_name(*self._half) if self._half else "Final"
        words = ", ".join(f"{isolated(name)} {score}" for name, score in scores)
        self.setAccessibleDescription(f"{when}: {words}")
        self.update()

    def draw(self, painter: QPainter) -> None:
        scale = self.height() / _HEIGHT
        painter.scale(scale, scale)
        whole = QRectF(0, 0, self.width() / scale, _HEIGHT)
        paint_rounded(painter, whole, 11, SIGN)
        if self._leaderboard:
            self._draw_leaders(painter, whole.adjusted(6, 6, -2, -6), self._leaderboard)
        elif self.table.rows:
            self._draw_innings(painter, whole.adjusted(6, 3, -5, -6))

    def _draw_innings(self, painter: QPainter, room: QRectF) -> None:
        header, rows = self.table
        played = len(header) - 1 - _TOTALS
        innings = max(played, self._half[0] if self._half else 0)
        count = min(innings, MOST_INNINGS, max(int((room.width() - 30) / 18) - _TOTALS, 1))
        first = max((self._half[0] if self._half else innings) - count, 0) + 1
        cell = min((room.width() - 30) / (count + _TOTALS), 40)
        left = room.right() - cell * (count + _TOTALS) - 4
        for side, (name, *figures) in zip(Side, rows, strict=True):
            top, colour = room.top() + 19 + 29 * side, self._colours[side]
            plate = QRectF(room.left(), top, left - room.left() - 3, 27)
            paint_rounded(painter, plate, 6, colour)
            ink = ink_on(colour)
            paint_token(painter, QPointF(plate.left() + 11.5, top + 13.5), 6, side, colour, ink)
            if plate.width() > 70:
                draw_text(painter, plate.adjusted(25, 0, -4, 0), name, 19, ink, "title", LEFT)
            line = dict(enumerate(figures[:played], 1))
            columns = [(str(n), line.get(n, ""), n) for n in range(first, first + count)]
            totals = zip(header[-_TOTALS:], figures[-_TOTALS:], (0,) * _TOTALS, strict=True)
            for place, (title, text, inning) in enumerate([*columns, *totals]):
                box = QRectF(left + cell * place + (0 if inning else 4), top, cell - 2, 27)
                runs, rim = place == count, SUNNY if (inning, side) == self._half else None
                paint_rounded(painter, box, 5, CREAM if runs else _SLOT, rim, 1.8)
                draw_text(painter, box, text, 19, INK if runs else CREAM, "title")
                if side is Side.AWAY:
                    heading = QRectF(box.left(), room.top(), box.width(), 18)
                    draw_text(painter, heading, title, 13, mix(SIGN, CREAM, 0.75), "bold")

    def _draw_leaders(self, painter: QPainter, room: QRectF, board: Leaderboard) -> None:
        leaders = board.entrants[:MOST_LEADERS]
        width = room.width() / max(len(leaders), 4)
        for place, leader in enumerate(leaders):
            box = QRectF(room.left() + place * width, room.top(), width - 4, room.height())
            paint_rounded(painter, box, 7, _SLOT)
            draw_text(painter, box.adjusted(2, 3, -2, -44), leader.name, 17, CREAM, "bold")
            draw_text(painter, box.adjusted(0, 24, 0, 0), str(leader.points), 36, SUNNY, "title")
