"""The house rules of the game on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from engine.core.teams import RuleInForce
from ui.kit import dialogs
from ui.kit.inks import CREAM, GOLD, GREEN, paint_with, polygon
from ui.kit.lettering import LEFT, draw_text, text_width
from ui.kit.theme import theme
from ui.kit.widgets import Button

_HOUSE, _MARGIN = 34, 12


class RulesInForce(Button):
    """A tag that names them, as far as there is room. A press says what each means."""

    def __init__(self, rules: Sequence[RuleInForce]) -> None:
        self.names = "  ·  ".join(rule.name for rule in rules)
        self._meanings = "\n\n".join(f"{rule.name}. {rule.meaning}" for rule in rules)
        super().__init__("", self._explain, tip=self.names)
        self.setAccessibleName("House rules")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        if not rules:
            self.hide()

    def _explain(self) -> None:
        dialogs.tell(self, "House rules", self._meanings)

    def sizeHint(self) -> QSize:
        words = text_width(self.names, self.font().pixelSize(), "bold")
        return QSize(round(words) + _HOUSE + _MARGIN + 2, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(_HOUSE + 4, super().sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_with(
                painter, GREEN, theme().focus if self.hasFocus() else GOLD, 1.5 + self.hasFocus()
            )
            painter.drawRoundedRect(box, 8, 8)
            paint_with(painter, GOLD)
            half = ((0, -9), (10, 0), (7, 0), (7, 8), (2, 8), (2, 2))
            house = polygon(*half, *((-x, y) for x, y in reversed(half)))
            painter.drawPolygon(house.translated(19, box.center().y()))
            words = box.adjusted(_HOUSE, 0, -_MARGIN + 2, 0)
            draw_text(painter, words, self.names, self.font().pixelSize(), CREAM, "bold", LEFT, 0.8)
