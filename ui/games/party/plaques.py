"""The cards that lie in foul ground: a side's names, and the sum behind a pair of d8s."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.games.party.charts import margin_words
from engine.games.party.rules import Roller, margin_of
from ui.art.inks import CREAM, GOLD, GREEN, INK, mix, paint_rounded, paint_with, placed
from ui.art.lettering import LEFT, draw_text
from ui.art.pictograms import Pictogram, paint_pictogram
from ui.art.stamps import stamp
from ui.table.board.diamond import CORNERS
from ui.table.board.piece import Piece

_WIDTH, _HEIGHT = CORNERS[0].size().toTuple()


class _Plaque(Piece):
    """A green card that fills a corner."""

    def __init__(self) -> None:
        super().__init__(QRectF(0, 0, _WIDTH, _HEIGHT), z=1)
        self.lettering = 1.0  # how much larger its words are than usual

    def enlarge(self, lettering: float) -> None:
        self.lettering = lettering
        self.update()

    def draw(self, painter: QPainter) -> None:
        stamp(painter, self.bounds, _paint_card)


def _paint_card(painter: QPainter) -> None:
    card = QRectF(1, 1, _WIDTH - 2, _HEIGHT - 2)
    paint_rounded(painter, card, 12, GREEN, mix(GREEN, CREAM, 0.35), 1.5)


def _paint_block(painter: QPainter, width: float, fill: str, spare: bool) -> None:
    paint_with(painter, fill, "white" if spare else mix(fill, CREAM, 0.4), 1 + 2 * spare)
    painter.drawRoundedRect(QRectF(0, 0, width, 26), 4, 4)


class NamesPlaque(_Plaque):
    """A side's people, with the one whose turn it is lit."""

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
        grown = self.lettering
        draw_text(
            painter, QRectF(14, 3, _WIDTH - 28, 26), self.title, 19 * grown, GOLD, "title", LEFT
        )
        columns = 1 + (len(self.names) - 1) // 3
        width = (_WIDTH - 16) / max(columns, 1)
        for place, name in enumerate(self.names):
            across, down = divmod(place, 3)
            box, lit = QRectF(8 + across * width, 29 + down * 28, width, 28), place == self.lit
            if lit:
                paint_rounded(painter, box, 7, GOLD)
            words, ink = box.adjusted(6, 0, -4, 0), INK if lit else CREAM
            if self._numbered:  # apart from the name, which may be written from right to left
                draw_text(
                    painter, words, str(place + 1), 17 * grown, INK if lit else GOLD, "bold", LEFT
                )
                words.adjust(15 * grown, 0, 0, 0)
            draw_text(painter, words, name, 21 * grown, ink, "bold", LEFT, least=0.72 / grown)


class MarginPlaque(_Plaque):
    """The two rolls as rows of blocks, so that anyone can see whose is longer, and by how much."""

    def __init__(self) -> None:
        super().__init__()
        self.rollers: Sequence[Roller] = ()
        self.result: Pictogram | None = None
        self._faces: Sequence[int] = ()
        self._colours: Sequence[str] = ()

    @property
    def margin(self) -> int | None:
        """None while the dice are in the air."""
        return margin_of(self.rollers, self._faces) if self._faces else None

    def show_sum(
        self, rollers: Sequence[Roller] = (), colours: Sequence[str] = (), faces: Sequence[int] = ()
    ) -> None:
        self.rollers, self._colours, self._faces, self.result = rollers, colours, faces, None
        self.update()

    def show_result(self, result: Pictogram) -> None:
        self.result = result
        self.update()

    def draw(self, painter: QPainter) -> None:
        if not self.rollers:
            return
        super().draw(painter)
        faces = self._faces or (0, 0)
        totals = [face + roller.modifier for face, roller in zip(faces, self.rollers, strict=True)]
        block = min((_WIDTH - 186) / max(*totals, 1), 27)
        for place, (roller, face) in enumerate(zip(self.rollers, faces, strict=True)):
            words = QRectF(12, (3, 87)[place], _WIDTH - 140, 27)
            who = isolated(roller.name)
            if roller.modifier:
                who += f"  +{roller.modifier} {roller.skill}"
            draw_text(painter, words, who, 22 * self.lettering, CREAM, "bold", LEFT)
            row = QRectF(12, (31, 61)[place], block - 3, 26)
            bounds = QRectF(-2, -2, block + 1, 30)
            for number in range(totals[place]):
                spare = bool(self._faces) and number >= min(totals)
                fill = self._colours[place] if number < face else GOLD
                with placed(painter, row.topLeft() + QPointF(number * block, 0)):
                    stamp(painter, bounds, _paint_block, row.width(), fill, spare)
            if self._faces:
                end = QRectF(16 + totals[place] * block, row.top() - 2, 44, 30)
                draw_text(painter, end, str(totals[place]), 27, CREAM, "title", LEFT)
        box = QRectF(_WIDTH - 122, 8, 114, _HEIGHT - 16)
        paint_rounded(painter, box, 9, CREAM)
        picture, words = box.adjusted(4, 5, -4, -33), box.adjusted(4, 70, -4, -2)
        if self.result:
            paint_pictogram(painter, picture, self.result)
        else:
            draw_text(painter, picture, "?", 56, INK, "title")
        if self.margin is not None:
            draw_text(painter, words, margin_words(self.margin), 24 * self.lettering, INK, "title")
