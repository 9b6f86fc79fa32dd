"""The trophies that people have won."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea

from engine.competition.trophy import Trophy
from engine.record_book.careers import Person
from saves.competitions import CompetitionSummary
from ui.art.inks import CREAM, GOLD, INK, mix, paint_rounded, smooth_painter
from ui.art.lettering import draw_text
from ui.art.prizes import WOOD, paint_trophy
from ui.kit.theme import roominess
from ui.kit.widgets import Button, Painted, clear, row
from ui.screens.competitions.faces import club_of, paint_faces
from ui.screens.results.ceremony import revisit
from ui.screens.shell import Shell

_WIDTH, _HEIGHT, _PLANK = 132, 140, 42
_MOST: Final = 100  # the rest are still in the list


class _TrophyButton(Button):
    """A trophy, standing over its label."""

    def __init__(self, trophy: Trophy, champions: Sequence[Person]) -> None:
        super().__init__("", tip=trophy.how)
        self._trophy = trophy
        self._club = club_of(trophy.team, {person.name: person for person in champions})
        self.setAccessibleName(f"{trophy.name}, won by {trophy.team.name}")
        self.setFixedSize(QSize(_WIDTH, _HEIGHT) * roominess())

    def paintEvent(self, event: QPaintEvent) -> None:
        trophy, top = self._trophy, _HEIGHT - _PLANK
        with smooth_painter(self) as painter:
            painter.scale(self.height() / _HEIGHT, self.height() / _HEIGHT)
            if self.hasFocus():
                paint_rounded(painter, QRectF(2, 2, _WIDTH - 4, _HEIGHT - 4), 8, None, GOLD, 3)
            paint_trophy(painter, QRectF(0, 10, _WIDTH, top - 7), trophy.team)
            if self._club.looks:
                paint_faces(painter, QRectF(0, top - 52, 54, 54), self._club)
            plate = QRectF(4, top + 5, _WIDTH - 8, _PLANK - 9)
            paint_rounded(painter, plate, 3, CREAM, mix(GOLD, INK, 0.3), 1.5)
            lines = plate.adjusted(4, 0, -4, -16), plate.adjusted(4, 15, -4, 0)
            draw_text(painter, lines[0], trophy.name, 13, INK, "title", least=0.8)
            draw_text(painter, lines[1], trophy.team.name, 12, INK, least=0.8)


class _Plank(Painted):
    """The shelf itself."""

    def draw(self, painter: QPainter) -> None:
        plank = QRectF(1, (_HEIGHT - _PLANK) * roominess(), self.width() - 2, _PLANK * roominess())
        paint_rounded(painter, plank, 8, WOOD, INK, 2)


class TrophyShelf(QScrollArea):
    """The latest comes first. Each leads to its ceremony and its certificate."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(widgetResizable=True)
        self._shell, self._plank, self._row = shell, _Plank(), row(spacing=6)
        self._row.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self._row.setContentsMargins(8, 0, 8, 0)
        self._plank.setLayout(self._row)
        self._plank.setProperty("clear", True)
        self.setWidget(self._plank)
        self.setAccessibleName("Trophy shelf")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(round(_HEIGHT * roominess()) + 12)

    def show_trophies(self, competitions: Sequence[CompetitionSummary]) -> None:
        clear(self._row)
        won = [(c, c.trophy) for c in competitions if c.trophy and c.trophy.by_people]
        for each, trophy in won[:_MOST]:
            button = _TrophyButton(trophy, each.champions)
            button.clicked.connect(partial(revisit, self._shell, each))
            self._row.addWidget(button)
        self.setVisible(bool(won))
