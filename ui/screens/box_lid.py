"""The picture on the home screen."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import AWAY, HOME
from ui.art.colours import COLOURS
from ui.art.inks import CREAM, GOLD, GREEN, paint_rounded, placed, rounded_path
from ui.art.lettering import draw_text
from ui.art.pawns import Uniform, paint_ball, paint_player, paint_shadow
from ui.art.poses import Pose
from ui.kit.widgets import Painted
from ui.table.board.dice import Die, paint_die, worded_die
from ui.table.board.park.daylight import Daylight
from ui.table.board.park.layout import PARKS, park_named
from ui.table.board.park.parts import point
from ui.table.board.park.scenery import paint_scenery
from ui.table.plan.ground import BASES, BATTERS_SPOT, POSITIONS, WIDTH, between, size_at

_FIELDING, _BATTING = Uniform(HOME, COLOURS["blue"]), Uniform(AWAY, COLOURS["red"])
_FIELDERS: Final = {1: Pose.THROW, 2: Pose.CROUCH, 6: Pose.DIVE, 7: Pose.REACH}
# Each with the way that he faces.
_RUNNERS: Final = (
    (between(BASES[1], BASES[2], 0.22), Pose.RUN, -1),
    (between(BASES[3], BASES[4], 0.36), Pose.RUN, 1),
    (BATTERS_SPOT, Pose.SWING, 1),
)
_DICE: Final = (
    (850, 660, -12, Die("5")),
    (950, 630, 14, Die("6")),
    (300, 650, -9, worded_die("contact", "#56d07c", ("contact", "ball", "strike"))),
)


class BoxLid(Painted):
    """A ball in play, under the game's name."""

    def draw(self, painter: QPainter) -> None:
        painter.setClipPath(rounded_path(QRectF(self.rect()), 12))
        scale = min(self.width() / 940, self.height() / 860)
        painter.translate(self.width() / 2, self.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-WIDTH / 2, -290)
        colours = _BATTING.colour, _FIELDING.colour
        paint_scenery(
            painter, painter.clipBoundingRect(), park_named(PARKS[0]), Daylight.AFTERNOON, colours
        )
        fielders = [
            (place, _FIELDERS.get(number, Pose.STAND), -1 if number in (3, 4, 9) else 1)
            for number, place in reversed(POSITIONS.items())
        ]
        for uniform, pawns in ((_FIELDING, fielders), (_BATTING, list(_RUNNERS))):
            for place, pose, facing in pawns:
                with placed(painter, point(place), scale=1.15 * size_at(place)):
                    paint_shadow(painter)
                    paint_player(painter, uniform, pose, uniform is _FIELDING, facing)
        with placed(painter, QPointF(590, 560), scale=1.3):
            paint_ball(painter, hanging=True)
        for x, y, turn, die in _DICE:
            with placed(painter, QPointF(x, y), turn=turn):
                paint_die(painter, die)
        sign = QRectF(330, -110, 540, 162)
        paint_rounded(painter, sign, 22, GREEN, CREAM, 5)
        draw_text(painter, sign.adjusted(0, -4, 0, -36), "Sandlot", 110, CREAM, "title")
        motto = "BASEBALL FOR THE KITCHEN TABLE"
        draw_text(painter, sign.adjusted(0, 118, 0, -12), motto, 24, GOLD, "bold")
