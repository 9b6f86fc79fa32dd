"""Who won, and by what score."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.core.teams import AWAY, Side
from engine.scoring.scorecard import Scorecard
from ui.art.colours import team_colours
from ui.art.emblems import paint_badge
from ui.art.inks import CREAM, INK, ink_on, mix, paint_rounded
from ui.art.lettering import draw_outlined, draw_text, text_width
from ui.print.sheets.parts import dressed
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, Overlay, paint_slab

WIDTH: Final = 1040
_HEADLINE, _SCORE, _NOTE = 84, 72, 34  # their heights
_MOST_LEADERS: Final = 4


class Verdict(Overlay):
    """Large words over a scoreboard. `under` is a line that only some games need."""

    def __init__(self, card: Scorecard, words: str, under: str) -> None:
        super().__init__(WIDTH, _HEADLINE + _SCORE + (_NOTE if under else 0))
        self._card, self.under = card, under
        self.setText(words)
        self.setAccessibleName(words)
        scores = ", ".join(f"{isolated(name)} {score}" for name, score in self._scores())
        self.setAccessibleDescription(f"{scores}. {under}".strip())

    def draw(self, painter: QPainter) -> None:
        card, colours = self._card, team_colours(self._card.setup)
        winner = card.book.result.winner if card.book.result else None
        edge = SIGN if winner is None else mix(colours[winner], INK, 0.45)
        draw_outlined(painter, QRectF(0, 0, WIDTH, _HEADLINE - 6), self.text(), 70, CREAM, edge)
        scores = self._scores()[:_MOST_LEADERS]
        width = 240 if card.leaderboard else 300
        left = (WIDTH - width * len(scores)) / 2
        board = QRectF(left - 4, _HEADLINE + 2, width * len(scores) + 8, _SCORE - 13)
        paint_slab(painter, board, 16, SIGN)
        for place, (name, score) in enumerate(scores):
            box = QRectF(left + place * width + 3, board.top() + 6, width - 6, board.height() - 12)
            self._paint_score(painter, box, name, score, None if card.leaderboard else Side(place))
        if self.under:
            width = round(min(text_width(self.under, 21, "bold") + 36, WIDTH - 4))
            note = QRectF((WIDTH - width) / 2, _HEADLINE + _SCORE, width, _NOTE - 3)
            paint_rounded(painter, note, 15, CREAM, EDGE, 2.4)
            draw_text(painter, note.adjusted(12, 0, -12, 0), self.under, 21, INK, "bold")

    def _scores(self) -> list[tuple[str, int]]:
        if board := self._card.leaderboard:
            return [(each.name, each.points) for each in board.entrants]
        return [(team.name, team.runs) for team in self._card.book.teams]

    def _paint_score(
        self, painter: QPainter, box: QRectF, name: str, score: int, side: Side | None
    ) -> None:
        """Two sides' runs face each other in the middle."""

        def part(start: float, width: float) -> QRectF:
            left = box.left() + start if side in (AWAY, None) else box.right() - start - width
            return QRectF(left, box.top(), width, box.height())

        colour = CREAM if side is None else team_colours(self._card.setup)[side]
        paint_rounded(painter, box, 11, colour, EDGE, 2)
        runs, inset = part(box.width() - 68, 68), 10 if side is None else 52
        paint_rounded(painter, runs, 11, mix(SIGN, "black", 0.5), EDGE, 2)
        draw_text(painter, runs.adjusted(4, -2, -4, 0), str(score), 40, SUNNY, "title")
        draw_text(painter, part(inset, box.width() - inset - 74), name, 28, ink_on(colour), "title")
        if side is not None:
            paint_badge(painter, part(7, 41), dressed(self._card, side))
