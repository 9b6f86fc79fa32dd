"""Each side's chance to win."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.names import isolated
from engine.scoring.lines import percent
from ui.art.inks import CREAM, GREEN, mix, paint_rounded, paint_with, rounded_path
from ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from ui.kit.widgets import Painted

_NAMED: Final = 400  # any narrower has no room for the teams' names


class WinBar(Painted):
    """A bar in the two sides' colours, in the scorer's view."""

    def __init__(self, names: Sequence[str], colours: Sequence[str]) -> None:
        super().__init__()
        self._names, self._colours = names, colours
        self.home_win: float | None = None
        self.caption, self._worked_out = "", 0.0
        self.setAccessibleName("Chance to win")
        self.setFixedHeight(38)
        self.setMinimumWidth(130)
        self.show_progress(0)

    def show_progress(self, share: float) -> None:
        self.caption, self._worked_out = "Working out the odds…", share
        self.update()

    def show_chance(self, home_win: float, accuracy: str) -> None:
        self.home_win, self.caption = home_win, f"To win ({accuracy})"
        words = f"{self.caption}: {', '.join(self._sides(home_win))}"
        if words != self.accessibleDescription():
            self.setAccessibleDescription(words)
            self.update()

    def _sides(self, home_win: float) -> tuple[str, str]:
        return (
            f"{isolated(self._names[0])} {percent(1 - home_win)}",
            f"{isolated(self._names[1])} {percent(home_win)}",
        )

    def draw(self, painter: QPainter) -> None:
        whole = QRectF(self.rect())
        paint_rounded(painter, whole, 8, GREEN)
        share = min(whole.width() * 0.29, 170) if whole.width() > _NAMED else 52
        bar = whole.adjusted(share + 6, 21, -share - 6, -7)
        words = QRectF(bar.left() - 6, 2, bar.width() + 12, 16)
        draw_text(painter, words, self.caption, 13, mix(GREEN, CREAM, 0.8), "bold")
        split, left, right = self._worked_out, CREAM, mix(GREEN, "black", 0.4)
        if self.home_win is not None:
            split, (left, right) = 1 - self.home_win, self._colours
            size, box = self.font().pixelSize() + 1, QRectF(6, 0, share - 6, whole.height())
            away, home = self._sides(self.home_win)
            if text_width(max(away, home, key=len), size * 0.8, "bold") > box.width():
                away, home = percent(1 - self.home_win), percent(self.home_win)
            draw_text(painter, box, away, size, CREAM, "bold", RIGHT)
            draw_text(painter, box.translated(bar.right(), 0), home, size, CREAM, "bold", LEFT)
        outline = rounded_path(bar, 6)
        painter.fillPath(outline, QColor(right))
        painter.setClipRect(QRectF(bar.left(), 0, bar.width() * split, whole.height()))
        painter.fillPath(outline, QColor(left))
        painter.setClipping(False)
        paint_with(painter, None, CREAM)
        painter.drawPath(outline)
        paint_rounded(painter, QRectF(bar.left() + bar.width() * split - 2, 18, 4, 16), 2, CREAM)
