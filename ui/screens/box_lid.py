"""The picture on the home screen."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from engine.core.teams import AWAY, HOME
from ui.kit.colours import COLOURS
from ui.kit.inks import CREAM, GOLD, GREEN, paint_with
from ui.kit.lettering import draw_text
from ui.kit.pawns import Uniform, paint_ball, paint_player, paint_shadow
from ui.kit.poses import Pose
from ui.kit.widgets import Painted
from ui.table.dice import Die, paint_die, worded_die
from ui.table.field import SCENE, paint_park, point
from ui.table.plan.ground import BASES, BATTERS_SPOT, POSITIONS, between, size_at

_FIELDING, _BATTING = Uniform(HOME, COLOURS["blue"]), Uniform(AWAY, COLOURS["red"])
_FIELDERS: Final = {1: Pose.THROW, 2: Pose.CROUCH, 6: Pose.DIVE, 7: Pose.REACH}
# Each with the way that he faces.
_RUNNERS: Final = (
    (between(BASES[1], BASES[2], 0.22), Pose.RUN, -1),
    (between(BASES[3], BASES[4], 0.36), Pose.RUN, 1),
    (BATTERS_SPOT, Pose.SWING, 1),
)
_DICE: Final = (
    (850, 540, -12, Die("5")),
    (940, 490, 14, Die("6")),
    (300, 520, -9, worded_die("contact", "#56d07c", ("contact", "ball", "strike"))),
)


class BoxLid(Painted):
    """A ball in play, under the game's name."""

    def draw(self, painter: QPainter) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 12, 12)
        painter.setClipPath(outline)
        scale = min(self.width() / 940, self.height() / 860)
        painter.translate(self.width() / 2, self.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-SCENE.center().x(), -196)
        paint_park(painter, painter.clipBoundingRect())
        fielders = [
            (place, _FIELDERS.get(number, Pose.STAND), -1 if number in (3, 4, 9) else 1)
            for number, place in reversed(POSITIONS.items())
        ]
        for uniform, pawns in ((_FIELDING, fielders), (_BATTING, list(_RUNNERS))):
            for place, pose, facing in pawns:
                painter.save()
                painter.translate(point(place))
                painter.scale(1.15 * size_at(place), 1.15 * size_at(place))
                paint_shadow(painter)
                paint_player(painter, uniform, pose, uniform is _FIELDING, facing)
                painter.restore()
        painter.save()
        painter.translate(604, 452)
        painter.scale(1.3, 1.3)
        paint_ball(painter, hanging=True)
        painter.restore()
        for x, y, turn, die in _DICE:
            painter.save()
            painter.translate(x, y)
            painter.rotate(turn)
            paint_die(painter, die)
            painter.restore()
        sign = QRectF(330, -196, 540, 162)
        paint_with(painter, GREEN, CREAM, 5)
        painter.drawRoundedRect(sign, 22, 22)
        draw_text(painter, sign.adjusted(0, -4, 0, -36), "Sandlot", 110, CREAM, "title")
        motto = "BASEBALL FOR THE KITCHEN TABLE"
        draw_text(painter, sign.adjusted(0, 118, 0, -12), motto, 24, GOLD, "bold")
