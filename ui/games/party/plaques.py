"""The cards that lie in foul ground: a side's names, and the sum behind a pair of d8s."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.games.party.charts import signed
from engine.games.party.rules import Roller, margin_of
from ui.kit.inks import CREAM, GOLD, GREEN, INK, mix, paint_with
from ui.kit.lettering import LEFT, RIGHT, draw_text
from ui.table.diamond import CORNERS
from ui.table.piece import Piece

_WIDTH, _HEIGHT = CORNERS[0].size().toTuple()


class _Plaque(Piece):
    def __init__(self) -> None:
        super().__init__(QRectF(0, 0, _WIDTH, _HEIGHT), z=1)

    def draw(self, painter: QPainter) -> None:
        paint_with(painter, GREEN, mix(GREEN, CREAM, 0.35), 1.5)
        painter.drawRoundedRect(self.bounds.adjusted(1, 1, -1, -1), 12, 12)


class NamesPlaque(_Plaque):
    def __init__(self, numbered: bool) -> None:
        super().__init__()
        self.title, self._numbered = "", numbered
        self.names: Sequence[str] = ()
        self.lit: int | None = None

    def show_names(self, title: str, names: Sequence[str], lit: int | None) -> None:
        if (title, names, lit) != (self.title, self.names, self.lit):
            self.title, self.names, self.lit = title, names, lit
            self.update()

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        draw_text(painter, QRectF(14, 3, _WIDTH - 28, 26), self.title, 19, GOLD, "title", LEFT)
        columns = 1 + (len(self.names) - 1) // 3
        width = (_WIDTH - 16) / max(columns, 1)
        for place, name in enumerate(self.names):
            across, down = divmod(place, 3)
            box, lit = QRectF(8 + across * width, 29 + down * 28, width, 28), place == self.lit
            if lit:
                paint_with(painter, GOLD)
                painter.drawRoundedRect(box, 7, 7)
            words = box.adjusted(6, 0, -4, 0)
            if self._numbered:  # apart from the name, which may be written from right to left
                draw_text(painter, words, str(place + 1), 17, INK if lit else GOLD, "bold", LEFT)
                words.adjust(15, 0, 0, 0)
            draw_text(painter, words, name, 21, INK if lit else CREAM, "bold", LEFT, least=0.72)


class MarginPlaque(_Plaque):
    def __init__(self) -> None:
        super().__init__()
        self.rollers: Sequence[Roller] = ()
        self._faces: Sequence[int] = ()

    @property
    def margin(self) -> int | None:
        """None while the dice are in the air."""
        return margin_of(self.rollers, self._faces) if self._faces else None

    def show_sum(self, rollers: Sequence[Roller] = (), faces: Sequence[int] = ()) -> None:
        self.rollers, self._faces = rollers, faces
        self.update()

    def draw(self, painter: QPainter) -> None:
        if not self.rollers:
            return
        super().draw(painter)
        for place, roller in enumerate(self.rollers):
            line = QRectF(14, 4 + 55 * place, _WIDTH - 136, 30)
            draw_text(painter, line.adjusted(0, 0, -44, 0), roller.name, 25, CREAM, "title", LEFT)
            face = str(self._faces[place]) if self._faces else "d8"
            added = f" + {roller.modifier} {roller.skill}" if roller.skill else ", adding nothing"
            below = line.adjusted(0, 27, 0, 21)
            draw_text(painter, below, face + added, 20, mix(GREEN, CREAM, 0.85), "plain", LEFT)
            if self._faces:
                total = str(self._faces[place] + roller.modifier)
                draw_text(painter, line.adjusted(0, 0, 0, 12), total, 34, GOLD, "title", RIGHT)
        box = QRectF(_WIDTH - 108, 10, 98, _HEIGHT - 20)
        paint_with(painter, GOLD)
        painter.drawRoundedRect(box, 9, 9)
        draw_text(painter, box.adjusted(0, 6, 0, -68), "MARGIN", 18, INK, "bold")
        margin = "?" if self.margin is None else signed(self.margin)
        draw_text(painter, box.adjusted(4, 24, -4, -2), margin, 56, INK, "title")
