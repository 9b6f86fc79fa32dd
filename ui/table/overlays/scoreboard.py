"""The score, inning, count and outs, in the green and gold of an old hand-turned scoreboard."""

from collections.abc import Iterable, Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from engine.core.innings import Situation
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated
from engine.core.teams import Side
from engine.scoring.box_score import Table, line_score
from engine.scoring.commentary import half_name, ordinal
from engine.scoring.scorebook import Scorebook
from ui.art.colours import paint_token
from ui.art.inks import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    ink_on,
    mix,
    paint_rounded,
    paint_with,
    placed,
    polygon,
    smooth_painter,
)
from ui.art.lettering import LEFT, draw_paragraph, draw_text, text_width
from ui.art.pictograms import Pictogram, paint_outline, pictogram_picture
from ui.art.stamps import stamp

MOST_INNINGS: Final = 12  # beyond this, or if there is no room, the earliest slide off
MOST_LEADERS: Final = 6

# In the scoreboard's own units, which are pixels in a window 768 high.
_HEIGHT, _NARROWEST = 66, 740
_PLATE, _INNING, _COUNT, _CELL = 158, 72, 166, 17
_TOTALS: Final = 3
_DIM: Final = mix(GREEN, CREAM, 0.7)
_SLOT: Final = mix(GREEN, "black", 0.4)
_PLACES: Final = {Pictogram.BALL: 3, Pictogram.STRIKE: 2, Pictogram.OUT: 3}


class Scoreboard(QWidget):
    """One strip, which grows faster than the window so that a television is read from a sofa."""

    def __init__(self, colours: Sequence[str], has_balls: bool = True) -> None:
        super().__init__()
        self._colours, self._has_balls = colours, has_balls
        self._now = Situation(1)
        self.table = Table([], [])
        self.marks: dict[Pictogram, int] = {}  # balls, strikes and outs, if they are shown
        self._leaderboard: Leaderboard | None = None
        self._final = False
        self.setAccessibleName("Scoreboard")
        self.setFixedHeight(round(_HEIGHT * 1.2))

    def fit(self, window_height: int) -> None:
        growth = max(1 + (window_height - 768) / 440, 0.9) * (self.font().pixelSize() / 15) ** 0.8
        self.setFixedHeight(round(_HEIGHT * min(growth, max(self.width() / _NARROWEST, 0.9))))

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

    def show_count(self, outs: int, count: tuple[int, int] | None) -> None:
        marks = {Pictogram.BALL: count[0]} if count and self._has_balls else {}
        marks |= {Pictogram.STRIKE: count[1]} if count else {}
        marks[Pictogram.OUT] = outs
        if marks != self.marks:
            changed = self._count_box if self.marks else self._whole
            self.marks = marks
            self.update(self._zoom.mapRect(changed).toAlignedRect())

    @property
    def scale(self) -> float:
        """Pixels to a unit."""
        return min(self.height() / _HEIGHT, self.width() / _NARROWEST)

    @property
    def _showing(self) -> object:
        return self.table, self._leaderboard, self._now.inning, self._now.batting, self._final

    @property
    def _zoom(self) -> QTransform:
        return QTransform.fromScale(self.scale, self.scale)

    @property
    def _whole(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.scale, self.height() / self.scale)

    @property
    def _count_box(self) -> QRectF:
        whole = self._whole
        return QRectF(whole.right() - _COUNT - 5, whole.center().y() - 28, _COUNT, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setTransform(self._zoom)
            count = self._count_box
            if self._zoom.mapRect(count).toAlignedRect().contains(event.rect()):
                painter.fillRect(self._whole, GREEN)
            else:
                paint_with(painter, GREEN, mix(GREEN, "black", 0.5), 2)
                painter.drawRoundedRect(self._whole.adjusted(1, 1, -1, -1), 10, 10)
            if self.marks:
                density = self.scale * self.devicePixelRatio()
                marks = tuple(self.marks.items())
                stamp(painter, count, _paint_count, count.getRect(), marks, density)
            if event.rect().left() / self.scale > count.left() - 2:
                return  # a pitch changes nothing else
            right = count.left() - 5 if self.marks else count.right()
            self._draw_inning(painter, QRectF(right - _INNING, count.top(), _INNING, 56))
            room = QRectF(5, count.top(), right - _INNING - 10, 56)
            if self._leaderboard:
                self._draw_leaders(painter, room, self._leaderboard)
            elif self.table.rows:
                self._draw_score(painter, room)

    def _draw_inning(self, painter: QPainter, box: QRectF) -> None:
        paint_rounded(painter, box, 7, _SLOT)
        if self._final:
            draw_text(painter, box.adjusted(4, 0, -4, 0), "Final", 25, GOLD, "title")
            return
        side = self._now.batting
        draw_text(painter, box.adjusted(15, 3, -2, -39), ("TOP", "BOTTOM")[side], 12, CREAM, "bold")
        point = 5 if side else -5
        paint_with(painter, CREAM)
        arrow = polygon((-5, -point * 0.8), (5, -point * 0.8), (0, point))
        painter.drawPolygon(arrow.translated(box.topLeft() + QPointF(10 if side else 20, 10.5)))
        draw_text(painter, box.adjusted(3, 15, -3, 0), ordinal(self._now.inning), 35, GOLD, "title")

    def _draw_score(self, painter: QPainter, room: QRectF) -> None:
        header, rows = self.table
        innings = max(len(header) - 1 - _TOTALS, self._now.inning * (not self._final))
        fitting = int((room.width() - 2 * _PLATE - 10) / _CELL) - _TOTALS + 2
        count = min(innings, fitting, MOST_INNINGS)
        first = max(min(self._now.inning, innings) - count, 0) + 1
        shown = range(first, first + count)
        cells = len(shown) + _TOTALS - 1
        cell = min(max((room.width() - 2 * 215) / cells, _CELL), 44)
        plate = (room.width() - cell * cells - 5) / 2
        for side, (name, *figures) in zip(Side, rows, strict=True):
            box = QRectF(room.left() + side * plate, room.top(), plate - 5, room.height())
            self._draw_plate(painter, box, side, name, figures[-_TOTALS])
            line = dict(enumerate(figures[:-_TOTALS], 1))
            columns = [(str(inning), line.get(inning, "")) for inning in shown]
            for place, (title, text) in enumerate(
                [*columns, *zip("HE", figures[-2:], strict=True)]
            ):
                x = room.left() + 2 * plate + cell * place + 5 * (place >= len(shown))
                box = QRectF(x, room.top() + 14 + 21.5 * side, cell - 1.5, 20.5)
                up = (title, side) == (str(self._now.inning), self._now.batting) and not self._final
                paint_with(
                    painter, mix(self._colours[side], _SLOT, 0.55), GOLD if up else None, 1.6
                )
                painter.drawRoundedRect(box, 3, 3)
                if text:
                    draw_text(painter, box, text, 16, CREAM, "title")
                if not side:
                    draw_text(painter, QRectF(x, room.top() - 1, cell, 14), title, 12, _DIM, "bold")

    def _draw_plate(self, painter: QPainter, box: QRectF, side: Side, name: str, runs: str) -> None:
        """The side at bat has a bright rim."""
        colour, up = self._colours[side], side is self._now.batting and not self._final
        paint_rounded(painter, box, 7, colour, CREAM if up else None, 3)
        tile = box.adjusted(box.width() - 59, 4, -4, -4)
        paint_rounded(painter, tile, 5, CREAM)
        draw_text(painter, tile.adjusted(1, -2, -1, 0), runs, 52, INK, "title")
        ink, words = ink_on(colour), box.adjusted(25, 3, -62, -3)
        paint_token(painter, QPointF(box.left() + 13, box.center().y()), 6.5, side, colour, ink)
        if " " in name and text_width(name, 20, "title") > words.width() and len(name) < 28:
            draw_paragraph(painter, words, name, 19, ink, "title", LEFT)
        else:
            draw_text(painter, words, name, 27, ink, "title", LEFT, least=0.5)

    def _draw_leaders(self, painter: QPainter, room: QRectF, board: Leaderboard) -> None:
        leaders = board.entrants[:MOST_LEADERS]
        width = (room.width() + 5) / max(len(leaders), 4)
        for place, leader in enumerate(leaders):
            box = QRectF(room.left() + place * width, room.top(), width - 5, room.height())
            paint_rounded(painter, box, 7, _SLOT)
            draw_text(painter, box.adjusted(4, 1, -4, -35), leader.name, 17, CREAM, "bold")
            draw_text(painter, box.adjusted(0, 18, 0, 0), str(leader.points), 35, GOLD, "title")


def _paint_count(
    painter: QPainter,
    rect: tuple[float, float, float, float],
    counts: Iterable[tuple[Pictogram, int]],
    density: float,
) -> None:
    box, marks = QRectF(*rect), dict(counts)
    paint_rounded(painter, box, 7, _SLOT)
    x, y = box.topLeft().toTuple()
    if Pictogram.STRIKE not in marks:
        rows = [(Pictogram.OUT, "OUTS", x + 4, y + 10, 48, 36)]
    else:
        rows = [(Pictogram.OUT, "OUTS", x + 4, y + 28, 66, 27)]
        if Pictogram.BALL in marks:
            rows += [(Pictogram.BALL, "B", x + 2, y + 2, 16, 24)]
            rows += [(Pictogram.STRIKE, "S", x + 96, y + 2, 15, 24)]
        else:
            rows += [(Pictogram.STRIKE, "STRIKES", x + 4, y + 2, 68, 25)]
    for mark, word, left, top, width, size in rows:
        draw_text(painter, QRectF(left, top, width, size), word, 15, CREAM, "bold")
        for place in range(_PLACES[mark]):
            spot = QRectF(left + width + place * (size + 1), top, size, size)
            if place < marks[mark]:
                picture = pictogram_picture(mark, round(size * density))
                painter.drawPixmap(spot, picture, QRectF(picture.rect()))
            else:
                with placed(painter, spot.topLeft()):
                    stamp(painter, QRectF(0, 0, size, size), _paint_empty_place, mark, size)


def _paint_empty_place(painter: QPainter, mark: Pictogram, size: float) -> None:
    paint_with(painter, None, mix(GREEN, CREAM, 0.35), 7)
    paint_outline(painter, QRectF(2, 2, size - 4, size - 4), mark)
