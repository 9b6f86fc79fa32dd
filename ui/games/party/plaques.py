"""What Party Ball lays over the park: a side's names, and the sum behind a pair of d8s."""

from collections.abc import Mapping, Sequence
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.games.party.charts import margin_words
from engine.games.party.rules import Roller, margin_of
from ui.art.faces import paint_face
from ui.art.inks import CREAM, INK, ink_on, mix, paint_rounded, placed
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.art.looks import Look
from ui.art.pictograms import Pictogram
from ui.art.stamps import stamp
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, Overlay, paint_icon, paint_slab

_NAMES, _HEADING, _ROW, _TALLEST = 200, 34, 40, 240
_SUM: Final = QRectF(0, 0, 272, 132)


def _paint_sign(painter: QPainter, width: float, height: float) -> None:
    paint_slab(painter, QRectF(2, 2, width - 4, height - 12), 16, SIGN)


class NamesPlaque(Overlay):
    """A side's people, with the one whose turn it is lit."""

    def __init__(self, looks: Mapping[str, Look]) -> None:
        super().__init__()
        self._looks, self._colour, self.title = looks, SIGN, ""
        self.names: Sequence[str] = ()
        self.lit: int | None = None

    @property
    def _step(self) -> float:
        return min(_ROW, _TALLEST / max(len(self.names), 1))

    def show_names(self, title: str, names: Sequence[str], lit: int | None, colour: str) -> None:
        self.title, self.names, self.lit, self._colour = title, names, lit, colour
        self.setText(f"{title}: {', '.join(map(isolated, names))}")
        self.measure(_NAMES, _HEADING + self._step * len(names) + 16)
        self.redraw((title, names, lit, colour))

    def draw(self, painter: QPainter) -> None:
        stamp(painter, self.box, _paint_sign, _NAMES, self.box.height())
        draw_text(painter, QRectF(12, 4, _NAMES - 24, _HEADING - 5), self.title, 19, CREAM, "title")
        for place, name in enumerate(self.names):
            box = QRectF(10, _HEADING + place * self._step, _NAMES - 20, self._step - 3)
            fill = SUNNY if place == self.lit else CREAM
            paint_rounded(painter, box, 10, fill, EDGE, 1.5)
            badge = QRectF(box.left() + 2, box.top(), box.height(), box.height())
            if name in self._looks:
                with placed(painter, badge.topLeft()):
                    size = badge.width()
                    stamp(painter, QRectF(0, 0, size, size), _paint_face, size, self._looks[name])
            else:
                paint_rounded(painter, badge.adjusted(4, 4, -4, -4), 20, self._colour, EDGE, 1.5)
                draw_text(painter, badge, str(place + 1), 17, ink_on(self._colour), "title")
            words = box.adjusted(badge.width() + 8, 0, -6, 0)
            draw_text(painter, words, name, min(21, box.height() * 0.7), INK, "title", LEFT)


def _paint_face(painter: QPainter, size: float, look: Look) -> None:
    paint_face(painter, QRectF(0, 0, size, size), look)


class MarginPlaque(Overlay):
    """The two rolls as rows of blocks, so that anyone can see whose is longer, and by how much."""

    def __init__(self) -> None:
        super().__init__(*_SUM.size().toSize().toTuple())
        self.rollers: Sequence[Roller] = ()
        self.result: Pictogram | None = None
        self._faces: Sequence[int] = ()
        self._colours: Sequence[str] = ()
        self.setAccessibleName("The two rolls")
        self.hide()

    @property
    def lead(self) -> int | None:
        """The batter's, over the other roller. None while the dice are in the air."""
        return margin_of(self.rollers, self._faces) if self._faces else None

    def show_sum(
        self, rollers: Sequence[Roller] = (), colours: Sequence[str] = (), faces: Sequence[int] = ()
    ) -> None:
        """With no rollers it is put away."""
        self.rollers, self._colours, self._faces, self.result = rollers, colours, faces, None
        self.setVisible(bool(rollers))
        self.redraw()

    def show_result(self, result: Pictogram) -> None:
        self.result = result
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        stamp(painter, self.box, _paint_sign, _SUM.width(), _SUM.height())
        faces = self._faces or (0, 0)
        totals = [face + roller.modifier for face, roller in zip(faces, self.rollers, strict=True)]
        block = min(140 / max(*totals, 1), 18)
        for place, (roller, face) in enumerate(zip(self.rollers, faces, strict=True)):
            who = isolated(roller.name)
            if roller.modifier:
                who += f" +{roller.modifier} {roller.skill}"
            draw_text(painter, QRectF(13, (7, 91)[place], 168, 24), who, 18, CREAM, "bold", LEFT)
            top = (33, 64)[place]
            for number in range(totals[place]):
                spare = bool(self._faces) and number >= min(totals)
                fill = self._colours[place] if number < face else SUNNY
                edge = "white" if spare else mix(fill, EDGE, 0.5)
                box = QRectF(13 + number * block, top, block - 2.5, 26)
                paint_rounded(painter, box, 3, fill, edge, 2 if spare else 1)
            if self._faces:
                total = QRectF(150, top - 2, 32, 30)
                draw_text(painter, total, str(totals[place]), 24, CREAM, "title", RIGHT)
        box = QRectF(_SUM.width() - 84, 11, 73, 102)
        paint_rounded(painter, box, 10, CREAM, EDGE, 1.5)
        picture = QRectF(box.left() + 6, box.top() + 8, 61, 61)
        if self.result:
            paint_icon(painter, picture, self.result)
        else:
            draw_text(painter, picture, "?", 52, INK, "title")
        if self.lead is not None:
            draw_text(
                painter, box.adjusted(3, 72, -3, -4), margin_words(self.lead), 17, INK, "title"
            )
