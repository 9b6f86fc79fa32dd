"""The order of picks as a row of tickets: the latest, the one being made, and the next few."""

from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.games.draft.club import SPOTS
from engine.games.draft.drafting.draft import Draft
from ui.art.colours import COLOURS
from ui.art.inks import GOLD, GREEN, ink_on, mix, paint_rounded, paint_with
from ui.art.lettering import LEFT, draw_text
from ui.kit.theme import theme
from ui.kit.widgets import Painted

_TICKETS: Final = 6
_BEHIND: Final = 3


class SnakeStrip(Painted):
    """A ticket for each of the picks around the present one."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.setAccessibleName("The order of picks")
        self.show_draft(draft)

    def show_draft(self, draft: Draft) -> None:
        self._draft = draft
        last_start = len(draft.seats) * len(SPOTS) - _TICKETS
        first = max(min(len(draft.picks) - _BEHIND, last_start), 0)
        self._numbers = range(first, first + _TICKETS)
        self.setAccessibleDescription(". ".join(": ".join(self._words(n)) for n in self._numbers))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, 2 * self.fontMetrics().height() + 12)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        look, size, draft = theme(), self.font().pixelSize(), self._draft
        width = (self.width() + 6) / _TICKETS
        for place, number in enumerate(self._numbers):
            box = QRectF(place * width + 1, 1, width - 8, self.height() - 2)
            now, to_come = number == len(draft.picks), number > len(draft.picks)
            ground = look.lit if now else mix(look.paper, look.line, 0.45 * to_come)
            paint_rounded(painter, box, 8, ground, GOLD if now else look.line, 2 if now else 1)
            colour = COLOURS.get(draft.seats[draft.seat_of(number)].colour, GREEN)
            token = QRectF(box.left() + 6, box.center().y() - 14, 28, 28)
            paint_with(painter, colour)
            painter.drawEllipse(token)
            draw_text(
                painter, token.adjusted(3, 0, -3, 0), str(number + 1), 14, ink_on(colour), "bold"
            )
            club, pick = self._words(number)
            line = QRectF(box.left() + 39, 5, box.width() - 44, box.height() / 2 - 4)
            draw_text(painter, line, club, size, look.ink, "title", LEFT)
            line.translate(0, line.height())
            draw_text(
                painter, line, pick, size - 1, look.ink, "bold" if now else "plain", LEFT, 0.7
            )

    def _words(self, number: int) -> tuple[str, str]:
        draft, made = self._draft, len(self._draft.picks)
        coming = "picking now" if number == made else f"round {number // len(draft.seats) + 1}"
        name = draft.seats[draft.seat_of(number)].name
        return name, draft.picks[number].title if number < made else coming
