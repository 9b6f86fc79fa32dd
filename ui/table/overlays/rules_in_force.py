"""The house rules of the game on the table."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.core.teams import RuleInForce
from ui.art.inks import CREAM, GOLD, GREEN, paint_with, polygon, smooth_painter
from ui.art.lettering import LEFT, draw_text, text_width
from ui.kit import dialogs
from ui.kit.theme import theme
from ui.kit.widgets import Button

_MOST_LINES: Final = 4
_TEXT, _LINE, _MARGIN = 13, 17, 7
_NARROWEST, _WIDEST = 96, 150  # for its words
_UNDER_THE_BANNER: Final = 80


class RulesInForce(Button):
    """A sign at the edge of the board that names them. A press says what each means."""

    def __init__(self, board: QWidget, rules: Sequence[RuleInForce]) -> None:
        self.lines = [rule.name for rule in rules]
        self._meanings = "\n\n".join(f"{rule.name}. {rule.meaning}" for rule in rules)
        super().__init__("", self._explain, tip=". ".join(self.lines))
        if len(rules) > _MOST_LINES:
            self.lines[_MOST_LINES - 1 :] = [f"and {len(rules) - _MOST_LINES + 1} more…"]
        self.setAccessibleName("House rules")
        self.setParent(board)
        words = max([_NARROWEST, *(text_width(line, _TEXT) for line in self.lines)])
        width, height = round(min(words, _WIDEST)) + 1, _LINE * (len(self.lines) + 1)
        self.setFixedSize(width + 2 * _MARGIN, height + 2 * _MARGIN)
        self.move(4, _UNDER_THE_BANNER)
        self.setVisible(bool(rules))

    def _explain(self) -> None:
        dialogs.tell(self, "House rules", self._meanings)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_with(
                painter, GREEN, theme().focus if self.hasFocus() else GOLD, 1.5 + self.hasFocus()
            )
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
            line = QRectF(_MARGIN, _MARGIN - 1, self.width() - 2 * _MARGIN, _LINE)
            half = ((0, -7), (8, 0), (5.5, 0), (5.5, 6), (1.5, 6), (1.5, 1.5))
            house = polygon(*half, *((-x, y) for x, y in reversed(half)))
            paint_with(painter, GOLD)
            painter.drawPolygon(house.translated(line.left() + 8, line.center().y()))
            draw_text(
                painter, line.adjusted(20, 0, 0, 0), "House rules", _TEXT, GOLD, "title", LEFT
            )
            for number, words in enumerate(self.lines, 1):
                box = line.translated(0, number * _LINE + 1)
                draw_text(painter, box, words, _TEXT, CREAM, "plain", LEFT, least=0.8)
