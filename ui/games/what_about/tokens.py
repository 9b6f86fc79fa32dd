"""A side's do-overs, as tokens that lie under the score."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.core.words import counted
from engine.games.what_about.setup import DO_OVERS
from ui.art.inks import CREAM, mix, paint_rounded, paint_with
from ui.kit.widgets import tooltip
from ui.table.overlays.overlay import EDGE, Overlay, paint_icon

_STEP: Final = 36


class Tokens(Overlay):
    """A rack in the side's colour, with an empty place for each that has been spent."""

    def __init__(self, team: str, colour: str, dealt: int) -> None:
        super().__init__(_STEP * dealt + 14, 46)
        self._team, self._colour, self._dealt = team, colour, dealt
        self.setAccessibleName(f"{team}: do-overs")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)  # for its tip
        self.show_left(dealt)

    @property
    def words(self) -> str:
        return f"{isolated(self._team)} have {counted(self.left, 'do-over')} left"

    def show_left(self, left: int) -> None:
        self.left = left
        self.setAccessibleDescription(self.words)
        self.setToolTip(tooltip(f"{self.words}. {DO_OVERS.meaning(left)}"))
        self.redraw(left)

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, self.box.adjusted(2, 2, -2, -2), 21, self._colour, EDGE, 2.6)
        for place in range(self._dealt):
            centre, held = QPointF(7 + _STEP * (place + 0.5), 23), place < self.left
            paint_with(painter, CREAM if held else mix(self._colour, EDGE, 0.5), EDGE, 1.6)
            painter.drawEllipse(centre, 16, 16)
            if held:
                paint_icon(painter, QRectF(centre.x() - 12.5, 10.5, 25, 25), "table/again")
