"""The people who stand round the shuffle table: the visitors on the left, and home on the right."""

from collections.abc import Callable, Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from engine.core.teams import Side
from ui.art.inks import paint_with
from ui.art.looks import Look, seeded_look
from ui.art.people.figure import Uniform, paint_figure
from ui.art.poses import Pose
from ui.table.board.piece import Piece

# The visitors' feet, in the order in which places are taken. The home side's mirror them.
_PLACES: Final = ((188, 500), (88, 484), (-14, 492), (36, 400), (-64, 392))
_MIDDLE, _SCALE = 500, 1.25
_LOWER: Final = (0, 32)  # by side, since the chart hangs over the home side's heads
_MADE_UP: Final = 2  # children, for a side that has no people


class Onlooker(Piece):
    """One of them, who is painted again only when their pose changes."""

    def __init__(self, name: str, look: Look, uniform: Uniform, facing: int) -> None:
        super().__init__(QRectF(-75, -185, 150, 200), z=1.5)
        self.name, self.look, self.pose = name, look, Pose.STAND
        self._uniform, self._facing = uniform, facing
        self.setScale(_SCALE)

    def strike(self, pose: Pose) -> None:
        if pose is not self.pose:
            self.pose = pose
            self.update()

    def draw(self, painter: QPainter) -> None:
        paint_with(painter, "#30402010")
        painter.drawEllipse(QPointF(0, -1), 30, 8)
        gaze = complex(0.8 * self._facing, -0.2)
        paint_figure(painter, self.look, self._uniform, self.pose, facing=self._facing, gaze=gaze)


class Company:
    """Both sides' people."""

    def __init__(
        self,
        scene: QGraphicsScene,
        people: Sequence[Sequence[str]],
        look_of: Callable[[str], Look],
        uniforms: Sequence[Uniform],
    ) -> None:
        self.sides: tuple[list[Onlooker], list[Onlooker]] = [], []
        for side, facing in zip(Side, (1, -1), strict=True):
            names = people[side] or [""] * _MADE_UP
            for number, (name, (x, y)) in enumerate(zip(names, _PLACES, strict=False)):
                look = look_of(name) if name else seeded_look(10 * side + number)
                onlooker = Onlooker(name, look, uniforms[side], facing)
                onlooker.setPos(_MIDDLE + (x - _MIDDLE) * facing, y + _LOWER[side])
                onlooker.setZValue(1.5 + y / 10_000)
                scene.addItem(onlooker)
                self.sides[side].append(onlooker)

    def watch(self, side: Side, batter: str) -> None:
        """Whoever is up for this side waves, and the rest stand by."""
        for each in Side:
            for onlooker in self.sides[each]:
                up = each is side and onlooker.name == batter
                onlooker.strike(Pose.WAVE if up else Pose.STAND)

    def cheer(self, side: Side) -> None:
        for each in Side:
            for onlooker in self.sides[each]:
                onlooker.strike(Pose.CHEER if each is side else Pose.SLUMP)
