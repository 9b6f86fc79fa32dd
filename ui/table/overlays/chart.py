"""The chart of a game that is played from one, with the row just rolled lit."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import CREAM, INK, mix, paint_rounded, placed
from ui.art.lettering import CENTRE, LEFT, draw_paragraph, draw_text, text_width
from ui.art.pictograms import Pictogram
from ui.art.stamps import stamp
from ui.table.board.dice.faces import Die, small_picture
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, Overlay, paint_icon, paint_slab

_WIDTH, _HEADING, _ROW = 272, 42, 48
_ONE_LINE: Final = 104
_ROW_BOX: Final = QRectF(0, 0, _WIDTH - 20, _ROW)


class RollChart(Overlay):
    """Each row is a roll, a picture of what it means, and that in words. It starts put away."""

    def __init__(self) -> None:
        super().__init__()
        self._title, self._folded = "", False
        self.rows: Sequence[tuple[str, str]] = ()
        self.pictures: Sequence[Die | Pictogram] = ()
        self.lit: int | None = None
        self.setAccessibleName("Chart")
        self.hide()

    def show_chart(
        self,
        title: str,
        rows: Sequence[tuple[str, str]],
        pictures: Sequence[Die | Pictogram],
        lit: int | None = None,
        folded: bool = False,
    ) -> None:
        """`folded`, it shows the lit row alone, and leaves the park clear for the ball."""
        self._title, self.rows, self.pictures, self.lit = title, rows, pictures, lit
        self.setAccessibleDescription(". ".join([title, *(": ".join(row) for row in rows)]))
        self._folded = folded
        self.measure(_WIDTH, _ROW + 26 if folded else _HEADING + _ROW * len(rows) + 18)
        self.redraw((title, rows, lit, folded))
        self.show()

    def draw(self, painter: QPainter) -> None:
        stamp(
            painter, self.box, _paint_card, self.box.height(), "" if self._folded else self._title
        )
        widths = [text_width(roll, 22, "title") for roll, _ in self.rows]
        split = min(max(max(widths) + 16, 50), 84)
        # Those that fit on one line are all of one size.
        size = min(
            22 * (split - 10) / max((w for w in widths if w < _ONE_LINE), default=_ONE_LINE), 25
        )
        for line, (row, subject) in enumerate(zip(self.rows, self.pictures, strict=True)):
            if self._folded and line != self.lit:
                continue
            with placed(painter, QPointF(10, 9 if self._folded else _HEADING + _ROW * line)):
                stamp(painter, _ROW_BOX, _paint_row, split, size, *row, subject, line == self.lit)


def _paint_card(painter: QPainter, height: float, title: str) -> None:
    paint_slab(painter, QRectF(2, 2, _WIDTH - 4, height - 12), 18, SIGN)
    draw_text(painter, QRectF(14, 5, _WIDTH - 28, _HEADING - 7), title, 20, CREAM, "title")


def _paint_row(
    painter: QPainter,
    split: float,
    size: float,
    roll: str,
    result: str,
    subject: Die | Pictogram,
    lit: bool,
) -> None:
    box = _ROW_BOX.adjusted(1.5, 2, -1.5, -2)
    paint_rounded(painter, box, 11, *((SUNNY, "white", 3.0) if lit else (CREAM, EDGE, 1.5)))
    number = QRectF(box.left() + 4, box.top() + 4, split, box.height() - 8)
    paint_rounded(painter, number, 8, "white", mix(CREAM, EDGE, 0.3), 1.2)
    if text_width(roll, size, "title") <= split - 6:
        draw_text(painter, number.adjusted(2, 0, -2, -1), roll, size, INK, "title")
    else:
        draw_paragraph(
            painter,
            number.adjusted(2, 0, -2, 0),
            roll.replace(", ", ",\n"),
            15,
            INK,
            "bold",
            CENTRE,
        )
    picture = QRectF(number.right() + 6, box.top() + 3, 38, 38)
    if isinstance(subject, Die):
        die = small_picture(subject, round(picture.width() * painter.deviceTransform().m11()))
        painter.drawPixmap(picture, die, QRectF(die.rect()))
    else:
        paint_icon(painter, picture, subject)
    words = QRectF(picture.right() + 7, box.top(), box.right() - picture.right() - 11, box.height())
    if text_width(result, 17, "bold") <= words.width():
        draw_text(painter, words, result, 21, INK, "bold", LEFT)
    else:
        draw_paragraph(painter, words.adjusted(0, 2, 0, -2), result, 16, INK, "bold", LEFT)
