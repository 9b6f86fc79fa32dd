"""The score, inning, count and outs, in the top left corner."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.innings import Situation
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated
from engine.core.teams import Setup, Side
from engine.scoring.commentary import half_name, ordinal
from ui.art.colours import team_colours
from ui.art.inks import CREAM, INK, ink_on, mix, paint_rounded, paint_with, placed, polygon
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text, text_width
from ui.art.pictograms import Pictogram, paint_outline
from ui.art.stamps import stamp
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, Overlay, paint_icon, paint_slab
from ui.table.overlays.portraits import paint_crest

MOST_LEADERS: Final = 3

_WIDTH, _HEIGHT = 344, 174
_ROW, _PLATE = 50, 254
_SLOT: Final = mix(SIGN, "black", 0.45)
_PLACES: Final = {Pictogram.BALL: 3, Pictogram.STRIKE: 2, Pictogram.OUT: 3}
_MARK, _COUNT = 30, 46  # the heights of a ball, strike or out, and of their slot
_OUTS: Final = 42  # the width that they add, in a game that has no count to go under the score


class Scoreboard(Overlay):
    """Each side's runs by its emblem, or the leaders where people play for themselves."""

    def __init__(self, setup: Setup, has_balls: bool = True) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self._names = setup.team_names
        self._teams = [
            replace(team, name=name)
            for team, name in zip((setup.away, setup.home), self._names, strict=True)
        ]
        self._colours, self._has_balls = team_colours(setup), has_balls
        self.runs = (0, 0)
        self.inning, self.batting, self.final = 1, Side.AWAY, False
        self.marks: dict[Pictogram, int] = {}  # balls, strikes and outs
        self.leaderboard: Leaderboard | None = None
        self.setAccessibleName("Scoreboard")

    def show_score(
        self,
        runs: Sequence[int],
        now: Situation,
        final: bool = False,
        leaderboard: Leaderboard | None = None,
    ) -> None:
        """`now` gives the half-inning alone, since the runs go up while it is being acted."""
        self.runs, self.leaderboard = (runs[0], runs[1]), leaderboard
        self.inning, self.batting, self.final = now.inning, now.batting, final
        self._refresh()

    def add_run(self, side: Side) -> None:
        away, home = self.runs
        self.runs = (away, home + 1) if side is Side.HOME else (away + 1, home)
        self._refresh()

    def show_count(self, outs: int, count: tuple[int, int] | None) -> None:
        marks = {Pictogram.BALL: count[0]} if count and self._has_balls else {}
        marks |= {Pictogram.STRIKE: count[1]} if count else {}
        self.marks = marks | {Pictogram.OUT: outs}
        self.measure(*((_WIDTH, _HEIGHT) if count else (_WIDTH + _OUTS, _HEIGHT - _COUNT - 7)))
        self._refresh()

    def _refresh(self) -> None:
        scores = list(zip(self._names, self.runs, strict=True))
        if self.leaderboard:
            scores = [(each.name, each.points) for each in self.leaderboard.entrants]
        when = "Final" if self.final else half_name(self.inning, self.batting)
        words = f"{when}: {', '.join(f'{isolated(name)} {score}' for name, score in scores)}"
        self.setAccessibleDescription(words)
        self.redraw((words, self.marks))

    def draw(self, painter: QPainter) -> None:
        stamp(painter, self.box, _paint_sign, self.box.width(), self.box.height())
        self._draw_inning(painter, QRectF(_PLATE + 14, 10, _WIDTH - _PLATE - 24, 2 * _ROW - 4))
        if self.leaderboard:
            self._draw_leaders(painter, self.leaderboard)
        else:
            for side in Side:
                self._draw_side(painter, side)
        if len(self.marks) > 1:
            _draw_count(painter, self.marks)
        else:
            _draw_outs(painter, self.marks.get(Pictogram.OUT, 0))

    def _draw_inning(self, painter: QPainter, box: QRectF) -> None:
        paint_rounded(painter, box, 11, _SLOT)
        if self.final:
            draw_text(painter, box.adjusted(3, 0, -3, 0), "Final", 25, SUNNY, "title")
            return
        draw_text(painter, box.adjusted(4, 0, -4, -2), ordinal(self.inning), 35, SUNNY, "title")
        for side, way in zip(Side, (-1, 1), strict=True):
            ink = CREAM if side is self.batting else mix(_SLOT, CREAM, 0.14)
            paint_with(painter, ink, ink, 3)
            arrow = polygon((-10, 0), (10, 0), (0, 11 * way))
            painter.drawPolygon(arrow.translated(box.center() + QPointF(0, 27 * way)))

    def _draw_side(self, painter: QPainter, side: Side) -> None:
        colour, name = self._colours[side], self._names[side]
        plate = QRectF(30, 10 + side * _ROW, _PLATE - 22, _ROW - 4)
        paint_rounded(painter, plate, 11, colour, EDGE, 2)
        tile = plate.adjusted(plate.width() - 58, 0, 0, 0)
        paint_rounded(painter, tile, 11, CREAM, EDGE, 2)
        draw_text(painter, tile.adjusted(3, -3, -3, 0), str(self.runs[side]), 44, INK, "title")
        words = plate.adjusted(37, 0, -64, -1)
        if " " in name and text_width(name, 19, "title") > words.width() and len(name) < 28:
            draw_paragraph(painter, words, name, 17, ink_on(colour), "title", LEFT)
        else:
            draw_text(painter, words, name, 26, ink_on(colour), "title", LEFT, least=0.55)
        crest = QRectF(8, plate.center().y() - 27, 54, 54)
        paint_crest(painter, crest, self._teams[side], side, colour)

    def _draw_leaders(self, painter: QPainter, board: Leaderboard) -> None:
        step = 2 * _ROW / MOST_LEADERS
        for line, leader in enumerate(board.entrants[:MOST_LEADERS]):
            box = QRectF(11, 10 + line * step, _PLATE - 3, step - 3.5)
            leads = leader.place == 1 and leader.points > 0
            paint_rounded(painter, box, 9, SUNNY if leads else CREAM, EDGE, 1.5)
            draw_text(painter, box.adjusted(10, 0, -52, 0), leader.name, 21, INK, "title", LEFT)
            points = box.adjusted(0, -1, -10, 0)
            draw_text(painter, points, str(leader.points), 26, INK, "title", RIGHT)


class OccasionSign(Overlay):
    """What a game of a competition is, such as a semi-final. It hangs under the score."""

    def __init__(self, stake: str) -> None:
        super().__init__(min(round(text_width(stake, 18, "title")) + 62, _WIDTH), 38)
        self.setText(stake)

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, self.box.adjusted(2, 2, -2, -2), 17, SUNNY, EDGE, 2.6)
        paint_icon(painter, QRectF(12, 5, 28, 28), "home/trophy")
        draw_text(painter, self.box.adjusted(45, 0, -12, -1), self.text(), 18, INK, "title", LEFT)


def _paint_sign(painter: QPainter, width: float, height: float) -> None:
    paint_slab(painter, QRectF(2, 2, width - 4, height - 12), 18, SIGN)


def _draw_count(painter: QPainter, marks: Mapping[Pictogram, int]) -> None:
    """Each kind has a slot of its own, with its name at the top."""
    left, right = 11.0, _WIDTH - 10
    widths = {mark: _PLACES[mark] * _MARK for mark in marks}
    spare = (right - left - sum(widths.values()) - 5 * (len(marks) - 1)) / max(len(marks), 1)
    for mark, count in marks.items():
        slot = QRectF(left, 2 * _ROW + 11, widths[mark] + spare, _COUNT)
        paint_rounded(painter, slot, 10, _SLOT)
        label = QRectF(slot.left(), slot.top(), slot.width(), _COUNT - _MARK)
        draw_text(painter, label, f"{mark}s".upper(), 13, CREAM, "title")
        start = slot.center().x() - widths[mark] / 2
        for place in range(_PLACES[mark]):
            corner = QPointF(start + place * _MARK, label.bottom() - 1)
            _draw_mark(painter, corner, mark, place < count)
        left = slot.right() + 5


def _draw_outs(painter: QPainter, outs: int) -> None:
    slot = QRectF(_WIDTH - 5, 10, _OUTS - 5, 2 * _ROW - 4)
    paint_rounded(painter, slot, 11, _SLOT)
    for place in range(_PLACES[Pictogram.OUT]):
        corner = slot.topLeft() + QPointF(4, 3.5 + place * _MARK)
        _draw_mark(painter, corner, Pictogram.OUT, place < outs)


def _draw_mark(painter: QPainter, corner: QPointF, mark: Pictogram, made: bool) -> None:
    with placed(painter, corner):
        if made:
            paint_icon(painter, QRectF(0, 0, _MARK - 1, _MARK - 1), mark)
        else:
            stamp(painter, QRectF(0, 0, _MARK, _MARK), _paint_empty_place, mark)


def _paint_empty_place(painter: QPainter, mark: Pictogram) -> None:
    paint_with(painter, mix(_SLOT, "black", 0.3), mix(SIGN, CREAM, 0.25), 6)
    paint_outline(painter, QRectF(3, 3, _MARK - 7, _MARK - 7), mark)
