"""Whose turn it is, in the bottom left corner, and how the batter's day has gone."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.core.words import capitalised
from ui.art.inks import CREAM, INK, mix, paint_rounded
from ui.art.lettering import LEFT, draw_paragraph, draw_text, text_width
from ui.art.looks import Look
from ui.art.pictograms import Pictogram
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, Overlay, paint_icon, paint_slab
from ui.table.overlays.portraits import Sitter, paint_portrait
from ui.table.play.asking import Asking

_WIDTH, _HEIGHT = 460, 146
_FACE: Final = 136
_TEXT: Final = _FACE + 10  # where the words begin
_MOST_TURNS: Final = 5


class DaySoFar(NamedTuple):
    """What a batter has done so far in this game."""

    name: str
    hits: int
    at_bats: int
    turns: tuple[Pictogram, ...]
    look: Look

    @property
    def words(self) -> str:
        return f"{self.hits} for {self.at_bats}"


class TurnCard(Overlay):
    """A face, a name and what is asked. Its text is the whole sentence."""

    def __init__(self) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self.asking = Asking("", "", None, "")
        self.face: Sitter = "star"
        self.day: DaySoFar | None = None
        self._colour, self._widest = SIGN, 0.0

    def show_turn(self, asking: Asking, face: Sitter, colour: str) -> None:
        """The card keeps its width while it has nothing to ask."""
        self.asking, self.face, self._colour = asking, face, colour
        if asking.words:
            words = text_width(asking.words, 22 if asking.who else 25, "bold")
            self._widest = max(text_width(asking.who, 40, "title"), words, 150)
        self.setText(asking.sentence)
        self._refresh()

    def show_day(self, day: DaySoFar | None) -> None:
        self.day = day
        self.setAccessibleDescription(f"{isolated(day.name)} is {day.words}" if day else "")
        self._refresh()

    def _refresh(self) -> None:
        self.redraw((self.asking[:2], self.face, self._colour, self.day))

    def draw(self, painter: QPainter) -> None:
        who, words = self.asking.who, capitalised(self.asking.words)
        if not (who or words):
            return
        right = self._draw_day(painter, self.day) + 14 if self.day else 0
        right = min(max(_TEXT + self._widest + 30, right), _WIDTH - 3)
        card = QRectF(_FACE / 2, 46, right - _FACE / 2, 86)
        paint_slab(painter, card, 22)
        room = QRectF(_TEXT, card.top() + 3, card.right() - _TEXT - 14, card.height() - 6)
        ink = mix(self._colour, INK, 0.3)
        if not who:
            draw_paragraph(painter, room, words, 25, INK, "title", LEFT)
        elif not words:
            draw_text(painter, room, who, 40, ink, "title", LEFT, least=0.5)
        elif text_width(words, 18, "bold") <= room.width():
            draw_text(painter, room.adjusted(0, 0, 0, -32), who, 40, ink, "title", LEFT, least=0.5)
            draw_text(painter, room.adjusted(0, 46, 0, -3), words, 22, INK, "bold", LEFT)
        else:
            draw_text(painter, room.adjusted(0, 0, 0, -44), who, 31, ink, "title", LEFT)
            draw_paragraph(painter, room.adjusted(0, 35, 0, 0), words, 18, INK, "bold", LEFT)
        paint_portrait(painter, QRectF(0, 4, _FACE, _FACE), self._colour, self.face)

    def _draw_day(self, painter: QPainter, day: DaySoFar) -> float:
        """A tab on top of the card, whose right edge is returned.

        Where the card is somebody else's, it stands apart, with the batter's face and name.
        """
        own = day.name == self.asking.who
        words = day.words if own else f"{isolated(day.name)}: {day.words}"
        turns, left = day.turns[-_MOST_TURNS:], _FACE + (0 if own else 46)
        marks = 27 * len(turns) + 17
        width = min(text_width(words, 19, "title"), _WIDTH - 3 - left - marks)
        line = QRectF(left, 15 if own else 8, width + 1, 30)
        corner = QPointF(_FACE / 2, 13) if own else QPointF(_FACE + 12, 6)
        tab = QRectF(corner, QPointF(line.right() + marks, 63 if own else 41))
        paint_rounded(painter, tab, 16, SIGN, EDGE, 2.6)
        draw_text(painter, line, words, 19, SUNNY if day.hits else CREAM, "title", LEFT)
        for place, turn in enumerate(turns):
            paint_icon(painter, QRectF(line.right() + 9 + 27 * place, line.top() + 3, 25, 25), turn)
        if not own:
            paint_portrait(painter, QRectF(_FACE - 3, 1, 44, 44), SUNNY, day.look)
        return tab.right() if own else 0
