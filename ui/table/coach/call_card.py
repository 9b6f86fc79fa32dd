"""One of a person's own calls in the review: where the game stood, what they did, and why."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.ai.own_calls import OwnCall
from engine.ai.review import Mistake
from engine.ai.trades import points
from engine.core.game import S
from engine.core.innings import OUTS_PER_HALF, Situation
from engine.core.names import isolated
from engine.core.prompts import PASS
from engine.scoring.commentary import half_name
from engine.scoring.spoken import OUTS, bases_words, sentences
from ui.art.inks import CREAM, INK, ink_on, mix, paint_rounded, paint_with, placed, polygon
from ui.art.lettering import draw_text
from ui.art.pictograms import Pictogram
from ui.kit.widgets import Button, Picture, column, label, row
from ui.table.coach.wording import call_name
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, paint_icon
from ui.table.presenter import Presenter

_WIDTH, _HEIGHT = 104, 124  # of the position
_BASES: Final = ((24, 0), (0, -24), (-24, 0))


class CallCard(QWidget):
    """`try_again` puts the position back on the table."""

    def __init__(
        self, presenter: Presenter[S], own: OwnCall[S], try_again: Callable[[], object]
    ) -> None:
        super().__init__()
        call, state, prompt = own
        now, chosen = state.situation, call_name(presenter, state, call.chosen)
        if isinstance(call, Mistake):
            better = call_name(presenter, state, call.better)
            verdict = f"“{chosen}” cost {points(call.cost)}"
            parts = f"“{better}” was better", call.reason
            reason = sentences(*parts if call.chosen == PASS else reversed(parts))
        else:
            verdict, reason = f"“{chosen}” gained {points(call.gain)}", call.reason
        who = isolated(presenter.who(state, prompt, call.step))
        scene = f"{who}, {half_name(now.inning, now.batting).lower()}"
        scores = zip(presenter.team_names, now.runs, strict=True)
        score = ", ".join(f"{isolated(name)} {runs}" for name, runs in scores)
        self.words = sentences(scene, score, OUTS[now.outs], bases_words(now), verdict, reason)

        position = Picture(_paint_position, _HEIGHT, _HEIGHT)
        position.show_with(now, presenter.colours)
        position.setFixedSize(_WIDTH, _HEIGHT)
        self.try_again = Button("Try it again", try_again)
        self.try_again.setAccessibleDescription(self.words)
        where = row((label(scene, "faded", wrap=True), 1), self.try_again)
        words = column(
            label(verdict, "strong", wrap=True), label(reason, wrap=True), where, None, spacing=2
        )
        self.setLayout(row(column(position, None), (words, 1), spacing=12))


def _paint_position(
    painter: QPainter, box: QRectF, now: Situation, colours: tuple[str, str]
) -> None:
    """The score, the runners and the outs."""
    paint_rounded(painter, box.adjusted(1, 1, -1, -1), 12, SIGN, EDGE, 2)
    for side, (runs, colour) in enumerate(zip(now.runs, colours, strict=True)):
        plate = QRectF(8 + 46 * side, 8, 42, 26)
        paint_rounded(painter, plate, 7, colour, EDGE, 1.5)
        draw_text(painter, plate, str(runs), 21, ink_on(colour), "title")
    faint = mix(SIGN, CREAM, 0.3)
    with placed(painter, QPointF(box.center().x(), 77)):
        for runner, (x, y) in zip(now.bases, _BASES, strict=True):
            paint_with(painter, SUNNY if runner else SIGN, INK if runner else faint, 2)
            painter.drawPolygon(polygon((x - 15, y), (x, y - 15), (x + 15, y), (x, y + 15)))
    for out in range(OUTS_PER_HALF):
        mark = QRectF(14 + 26 * out, 94, 24, 24)
        if out < now.outs:
            paint_icon(painter, mark, Pictogram.OUT)
        else:
            paint_rounded(painter, mark.adjusted(5, 5, -5, -5), 7, None, faint, 2)
