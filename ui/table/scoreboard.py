"""The line score, in the green and gold of an old hand-turned scoreboard."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.innings import Situation
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated
from engine.core.teams import Side
from engine.scoring.box_score import Table, line_score
from engine.scoring.commentary import half_name, ordinal
from engine.scoring.scorebook import Scorebook
from ui.kit.colours import paint_token
from ui.kit.inks import CREAM, GOLD, GREEN, INK, mix, paint_with
from ui.kit.lettering import LEFT, draw_text
from ui.kit.widgets import Painted

MOST_INNINGS: Final = 12  # beyond this, the earliest slide off
MOST_LEADERS: Final = 6
_TOTALS: Final = 3
_HEADER, _ROW, _INNING_BOX = 21, 28, 86
_DIM: Final = mix(GREEN, CREAM, 0.7)
_SLOT: Final = mix(GREEN, "black", 0.4)


class Scoreboard(Painted):
    def __init__(self, colours: Sequence[str]) -> None:
        super().__init__()
        self._colours = colours
        self._now = Situation(1)
        self.table = Table([], [])
        self._leaderboard: Leaderboard | None = None
        self._final = False
        self.setAccessibleName("Scoreboard")
        self.setFixedHeight(_HEADER + 2 * _ROW + 7)

    def show_score(
        self, book: Scorebook, now: Situation, leaderboard: Leaderboard | None = None
    ) -> None:
        before = self._showing
        self._now, self._final = now, book.result is not None
        self.table, self._leaderboard = line_score(book), leaderboard
        if leaderboard:
            scores = [f"{isolated(each.name)} {each.points}" for each in leaderboard.entrants]
        else:
            scores = [f"{isolated(team.name)} {team.runs}" for team in book.teams]
        when = "Final" if self._final else half_name(now.inning, now.batting)
        self.setAccessibleDescription(f"{when}: {', '.join(scores)}")
        if self._showing != before:
            self.update()

    @property
    def _showing(self) -> object:
        return self.table, self._leaderboard, self._now.inning, self._now.batting, self._final

    def draw(self, painter: QPainter) -> None:
        board = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        paint_with(painter, GREEN, mix(GREEN, "black", 0.5), 2)
        painter.drawRoundedRect(board, 10, 10)
        self._draw_inning(painter, QRectF(board.right() - _INNING_BOX, 8, _INNING_BOX - 8, 68))
        room = board.adjusted(12, 0, -_INNING_BOX - 8, 0)
        if self._leaderboard:
            self._draw_leaders(painter, room, self._leaderboard)
        elif self.table.rows:
            self._draw_line_score(painter, room)

    def _draw_inning(self, painter: QPainter, box: QRectF) -> None:
        paint_with(painter, _SLOT)
        painter.drawRoundedRect(box, 7, 7)
        if self._final:
            draw_text(painter, box, "Final", 23, GOLD, "title")
            return
        half = ("TOP", "BOTTOM")[self._now.batting]
        draw_text(painter, box.adjusted(0, 6, 0, -44), half, 13, CREAM, "bold")
        draw_text(
            painter, box.adjusted(4, 20, -4, -4), ordinal(self._now.inning), 29, GOLD, "title"
        )

    def _draw_line_score(self, painter: QPainter, room: QRectF) -> None:
        header, rows = self.table
        innings = max(len(header) - 1 - _TOTALS, self._now.inning * (not self._final))
        shown = range(max(innings - MOST_INNINGS, 0) + 1, innings + 1)
        cell = min((room.width() - 150) / (len(shown) + _TOTALS + 0.3), 46)
        left = room.right() - cell * (len(shown) + _TOTALS + 0.3)
        for side, (name, *figures) in zip(Side, rows, strict=True):
            top = _HEADER + side * _ROW
            token = QPointF(room.left() + 10, top + _ROW / 2)
            paint_token(painter, token, 8.5, side, self._colours[side])
            name_box = QRectF(room.left() + 28, top, left - room.left() - 34, _ROW)
            draw_text(painter, name_box, name, 20, CREAM, "title", LEFT)
            line = dict(enumerate(figures[:-_TOTALS], 1))
            cells = [(str(inning), line.get(inning, "")) for inning in shown]
            for place, (title, text) in enumerate([*cells, *zip("RHE", figures[-3:], strict=True)]):
                x = left + cell * (place + 0.3 * (place >= len(shown)))
                box = QRectF(x + 1.5, top + 1.5, cell - 3, _ROW - 3)
                runs = place == len(shown)
                up = (title, side) == (str(self._now.inning), self._now.batting) and not self._final
                paint_with(painter, GOLD if runs else _SLOT, GOLD if up else None, 2)
                painter.drawRoundedRect(box, 4, 4)
                if text:
                    draw_text(painter, box, text, 19, INK if runs else CREAM, "title")
                if not side:
                    draw_text(painter, QRectF(x, 3, cell, _HEADER - 3), title, 13, _DIM, "bold")

    def _draw_leaders(self, painter: QPainter, room: QRectF, board: Leaderboard) -> None:
        leaders = board.entrants[:MOST_LEADERS]
        width = room.width() / max(len(leaders), 4)
        for place, leader in enumerate(leaders):
            box = QRectF(room.left() + place * width, 8, width - 6, 68)
            paint_with(painter, _SLOT)
            painter.drawRoundedRect(box, 7, 7)
            draw_text(painter, box.adjusted(4, 5, -4, -40), leader.name, 17, CREAM, "bold")
            draw_text(painter, box.adjusted(0, 24, 0, -4), str(leader.points), 29, GOLD, "title")
