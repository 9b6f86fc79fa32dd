"""Each side's chance to win."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.core.names import isolated
from engine.scoring.lines import percent
from ui.kit.inks import CREAM, GREEN, mix, paint_with
from ui.kit.lettering import LEFT, RIGHT, draw_text
from ui.kit.widgets import Painted


class WinBar(Painted):
    def __init__(self, names: Sequence[str], colours: Sequence[str]) -> None:
        super().__init__()
        self._names, self._colours = names, colours
        self.home_win: float | None = None
        self.caption, self._worked_out = "", 0.0
        self.setAccessibleName("Chance to win")
        self.setFixedHeight(26)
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
        paint_with(painter, GREEN)
        painter.drawRoundedRect(whole, 8, 8)
        draw_text(
            painter, QRectF(12, 0, 140, 26), self.caption, 14, mix(GREEN, CREAM, 0.8), "bold", LEFT
        )
        bar = whole.adjusted(300, 7, -150, -7)
        split, left, right = self._worked_out, CREAM, mix(GREEN, "black", 0.4)
        if self.home_win is not None:
            split, (left, right) = 1 - self.home_win, self._colours
            away, home = self._sides(self.home_win)
            draw_text(painter, QRectF(150, 0, 142, 26), away, 15, CREAM, "bold", RIGHT)
            draw_text(painter, QRectF(bar.right() + 8, 0, 136, 26), home, 15, CREAM, "bold", LEFT)
        outline = QPainterPath()
        outline.addRoundedRect(bar, 6, 6)
        painter.fillPath(outline, QColor(right))
        painter.setClipRect(QRectF(bar.left(), 0, bar.width() * split, 26))
        painter.fillPath(outline, QColor(left))
        painter.setClipping(False)
        paint_with(painter, None, CREAM)
        painter.drawPath(outline)
        paint_with(painter, CREAM)
        painter.drawRoundedRect(QRectF(bar.left() + bar.width() * split - 2, 3, 4, 20), 2, 2)
