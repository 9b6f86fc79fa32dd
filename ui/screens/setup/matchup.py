"""The two teams lined up on the grass, at the head of a set-up form."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QComboBox, QSizePolicy

from engine.core.teams import Side
from ui.kit.colours import COLOURS
from ui.kit.inks import CREAM, GOLD, GREEN, paint_with
from ui.kit.lettering import draw_text
from ui.kit.widgets import Painted
from ui.screens.setup.team_box import TeamBox
from ui.table.field import MOWN_GRASS
from ui.table.pawns import paint_pawn

TOSS: Final = 2
_TALLEST: Final = 170
_SHORTEST: Final = 48
_STRIPE: Final = 64


class Matchup(Painted):
    """It takes only room that the form can spare, and with too little shows nothing."""

    def __init__(self, teams: Sequence[TeamBox], host: QComboBox) -> None:
        """`host` holds which of the teams is at home, or `TOSS`."""
        super().__init__()
        self._teams, self._host = teams, host
        self.setMaximumHeight(_TALLEST)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        for team in teams:
            team.changed.connect(self.update)
        host.currentIndexChanged.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def draw(self, painter: QPainter) -> None:
        if self.height() < _SHORTEST:
            return
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 10, 10)
        painter.setClipPath(outline)
        scale = self.height() / _TALLEST
        half = self.width() / scale / 2
        painter.translate(self.width() / 2, 0)
        painter.scale(scale, scale)
        for stripe in range(-int(half // _STRIPE) - 1, int(half // _STRIPE) + 1):
            area = QRectF(stripe * _STRIPE, 0, _STRIPE + 1, _TALLEST)
            painter.fillRect(area, MOWN_GRASS[stripe % 2])
        painter.fillRect(QRectF(-half, 0, 2 * half, 58), GREEN)
        paint_with(painter, None, CREAM, 3)
        painter.drawLine(QLineF(-half, 152, half, 152))
        draw_text(painter, QRectF(-30, 4, 60, 50), "v", 30, GOLD, "title")
        host = self._host.currentData()
        for place, team in enumerate(self._teams):
            side = Side(place if host == TOSS else place == host)
            self._line_up(painter, QRectF(half * (place - 1), 0, half, _TALLEST), team, side)

    def _line_up(self, painter: QPainter, room: QRectF, team: TeamBox, side: Side) -> None:
        sign = QRectF(room.left() + 34, 4, room.width() - 68, 50)
        draw_text(painter, sign, team.team_name, 34, CREAM, "title")
        pawns = min(int(room.width() // 58) - 1, 9)
        for pawn in range(pawns):
            painter.save()
            painter.translate(room.center().x() + (pawn - (pawns - 1) / 2) * 58, 140)
            painter.scale(1.1, 1.1)
            paint_pawn(painter, side, COLOURS[team.colour.currentData()])
            painter.restore()
