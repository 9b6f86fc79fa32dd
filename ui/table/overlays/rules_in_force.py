"""The house rules of the game on the table."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.core.teams import RuleInForce
from ui.art.inks import INK
from ui.art.lettering import LEFT, draw_text, text_width
from ui.kit import dialogs
from ui.table.overlays.buttons import OverlayButton
from ui.table.overlays.overlay import paint_icon

_MOST_LINES: Final = 4
_TEXT, _LINE, _WIDEST = 15, 18, 200


class RulesInForce(OverlayButton):
    """A wooden sign under the score that names them. A press says what each means."""

    def __init__(self, rules: Sequence[RuleInForce]) -> None:
        self.lines = [rule.name for rule in rules]
        self._meanings = "\n\n".join(f"{rule.name}. {rule.meaning}" for rule in rules)
        tip = ". ".join(self.lines)
        if len(rules) > _MOST_LINES:
            self.lines[_MOST_LINES - 1 :] = [f"and {len(rules) - _MOST_LINES + 1} more…"]
        words = max((text_width(line, _TEXT, "bold") for line in self.lines), default=0)
        size = QSize(round(min(words, _WIDEST)) + 66, max(_LINE * len(self.lines) + 26, 56))
        super().__init__("", size, self._explain, tip)
        self.setAccessibleName("House rules")
        if not rules:
            self.hide()

    def _explain(self) -> None:
        dialogs.tell(self, "House rules", self._meanings)

    def draw(self, painter: QPainter) -> None:
        face = self.paint_face(painter, 11, "#ecc88a")
        paint_icon(painter, QRectF(11, face.center().y() - 16, 32, 32), "table/house")
        top = face.center().y() - _LINE * len(self.lines) / 2
        for number, words in enumerate(self.lines):
            line = QRectF(49, top + number * _LINE, face.right() - 55, _LINE)
            draw_text(painter, line, words, _TEXT, INK, "bold", LEFT, least=0.8)
