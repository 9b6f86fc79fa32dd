"""The picture on the home screen."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import AWAY, HOME
from ui.art.baseball import paint_ball
from ui.art.colours import COLOURS
from ui.art.inks import CREAM, GOLD, GREEN, paint_rounded, placed, rounded_path
from ui.art.lettering import draw_text
from ui.art.looks import Look
from ui.art.people.figure import Uniform, paint_figure, paint_shadow
from ui.art.poses import Gear, Pose
from ui.kit.widgets import Painted
from ui.table.board.dice import Die, paint_die, worded_die
from ui.table.board.park.daylight import Daylight
from ui.table.board.park.layout import PARKS, park_named
from ui.table.board.park.parts import point
from ui.table.board.park.scenery import paint_scenery
from ui.table.plan.ground import BASES, BATTERS_SPOT, MOUND, POSITIONS, WIDTH, between, size_at

_FIELDING, _BATTING = Uniform(HOME, COLOURS["blue"]), Uniform(AWAY, COLOURS["red"])
# From the furthest to the nearest: each with his place, his pose, and the way that he faces.
_FIELDERS: Final = (
    (Look("red", "curls", "dark", "black"), POSITIONS[7], Pose.LEAP, 1),
    (Look("red", "ponytail", "fair", "blond"), POSITIONS[4], Pose.READY, -1),
    (Look("red", "glasses", "tan", "black"), POSITIONS[6] + 50, Pose.DIVE, 1),
    (Look("red", "beard", "fair", "brown", "big"), MOUND + 40, Pose.THROW, -1),
)
_RUNNERS: Final = (
    (Look("teal", "hijab", "bronze"), between(BASES[1], BASES[2], 0.1), Pose.RUN, -1),
    (Look("red", "shaggy", "fair", "ginger"), between(BASES[3], BASES[4], 0.12), Pose.RUN, 1),
    (Look("red", "pigtails", "brown", "black"), BATTERS_SPOT + 50j, Pose.SWING, 1),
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
        for uniform, gear, players in (
            (_FIELDING, Gear.GLOVE, _FIELDERS),
            (_BATTING, Gear.NONE, _RUNNERS),
        ):
            for look, place, pose, facing in players:
                with placed(painter, point(place), scale=1.1 * size_at(place)):
                    paint_shadow(painter)
                    paint_figure(painter, look, uniform, pose, gear, facing, gaze=facing)
        with placed(painter, QPointF(672, 596), scale=1.7):
            paint_ball(painter, hanging=True)
        for x, y, turn, die in _DICE:
            with placed(painter, QPointF(x, y), turn=turn):
                paint_die(painter, die)
        sign = QRectF(330, -110, 540, 162)
        paint_rounded(painter, sign, 22, GREEN, CREAM, 5)
        draw_text(painter, sign.adjusted(0, -4, 0, -36), "Sandlot", 110, CREAM, "title")
        motto = "BASEBALL FOR THE KITCHEN TABLE"
        draw_text(painter, sign.adjusted(0, 118, 0, -12), motto, 24, GOLD, "bold")
