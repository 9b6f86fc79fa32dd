"""The family, lined up on the grass."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.art.inks import CREAM, INK, paint_rounded, placed
from ui.art.lettering import draw_text, text_width
from ui.art.looks import Look
from ui.art.people.figure import paint_figure, paint_shadow
from ui.art.poses import Gear, Pose
from ui.table.overlays.overlay import EDGE, CachedDrawing

MOST_IN_PHOTO: Final = 8
_POSES: Final = (Pose.BAT, Pose.WAVE, Pose.CHEER, Pose.HOLD, Pose.FLEX, Pose.CLAP)
_STAND_INS: Final = (
    ("", Look("red", "pigtails", "brown", "black")),
    ("", Look("blue", "shaggy", "fair", "ginger")),
    ("", Look("gold", "afro", "dark", "black", "lanky")),
    ("", Look("teal", "hijab", "bronze", build="small")),
)
_HEIGHT, _FEET, _APART, _SIZE = 290, 252, 175, 1.72


class FamilyPhoto(QWidget):
    """Until there are people, some children stand in for them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._people: tuple[tuple[str, Look], ...] = ()
        self._drawing = CachedDrawing()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_people(self, people: Sequence[tuple[str, Look]]) -> None:
        self._people = tuple(people[:MOST_IN_PHOTO]) or _STAND_INS
        self.setAccessibleName(", ".join(name for name, _ in people))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._people:
            self._drawing.paint(self, self._draw, self._people)

    def _draw(self, painter: QPainter) -> None:
        painter.resetTransform()
        scale, count = self.height() / _HEIGHT, len(self._people)
        apart = min(_APART, self.width() / scale / count)
        painter.translate(self.width() / 2, 0)
        painter.scale(scale, scale)
        for place, (name, look) in enumerate(self._people):
            x, pose = (place - (count - 1) / 2) * apart, _POSES[place % len(_POSES)]
            gear = Gear.GLOVE if pose is Pose.HOLD else Gear.NONE
            with placed(painter, QPointF(x, _FEET), _SIZE):
                paint_shadow(painter)
                paint_figure(painter, look, None, pose, gear, -1 if x > 0 else 1)
            if name:
                width = min(text_width(name, 20, "title") + 26, apart - 8)
                tag = QRectF(x - width / 2, _FEET + 4, width, 31)
                paint_rounded(painter, tag, 12, CREAM, EDGE, 2.4)
                draw_text(painter, tag.adjusted(8, 0, -8, -1), name, 20, INK, "title")
