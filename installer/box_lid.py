"""Paints the home screen's picture: `python -m installer.box_lid`, after the park's art changes.

It is kept as a file because painting a whole park would hold up the launch.
"""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from engine.core.teams import AWAY, HOME
from ui.art.baseball import paint_ball
from ui.art.colours import COLOURS
from ui.art.inks import placed, smooth_painter
from ui.art.looks import Look, seeded_look
from ui.art.people.figure import Uniform, paint_figure, paint_shadow
from ui.art.poses import Gear, Pose
from ui.screens.box_lid import PICTURE
from ui.table.board.dice import Die, paint_die, worded_die
from ui.table.board.park.daylight import Daylight
from ui.table.board.park.fans import Gesture, fans_of, picture_of
from ui.table.board.park.layout import PARKS, park_named
from ui.table.board.park.parts import point
from ui.table.board.park.scenery import paint_scenery
from ui.table.plan.ground import (
    BASES,
    BATTERS_SPOT,
    HEIGHT,
    MOUND,
    POSITIONS,
    SEATS,
    WIDTH,
    between,
    size_at,
)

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
    (840, 668, -12, Die("5")),
    (935, 655, 14, Die("6")),
    (300, 650, -9, worded_die("contact", "#56d07c", ("contact", "ball", "strike"))),
)
_AREA: Final = QRectF(0, -180, WIDTH, HEIGHT + 180)
_DENSITY: Final = 1.2


def paint_lid(painter: QPainter) -> None:
    park = park_named(PARKS[0])
    paint_scenery(painter, _AREA, park, Daylight.AFTERNOON, (_BATTING.colour, _FIELDING.colour))
    for number, fan in enumerate(fans_of(park, ())):
        _, paint, details = picture_of(fan, (Gesture.CHEER, Gesture.LEAP, Gesture.WAVE)[number % 3])
        with placed(painter, point(fan.place)):
            paint(painter, *details)
    cheering, watching = (
        [(seeded_look(f"lid {seat}"), seat, pose, facing) for seat in SEATS[side]]
        for side, pose, facing in ((AWAY, Pose.CHEER, 1), (HOME, Pose.SIT, -1))
    )
    for uniform, gear, players in (
        (_FIELDING, Gear.NONE, watching),
        (_BATTING, Gear.NONE, cheering),
        (_FIELDING, Gear.GLOVE, _FIELDERS),
        (_BATTING, Gear.NONE, _RUNNERS),
    ):
        for look, place, pose, facing in players:
            with placed(painter, point(place), scale=size_at(place)):
                paint_shadow(painter)
                paint_figure(painter, look, uniform, pose, gear, facing, gaze=facing)
    with placed(painter, QPointF(660, 610), scale=1.7):
        paint_ball(painter, hanging=True)
    for x, y, turn, die in _DICE:
        with placed(painter, QPointF(x, y), turn=turn):
            paint_die(painter, die)


def main() -> None:
    _app = QGuiApplication(["box_lid", "-platform", "offscreen"])
    picture = QImage((_AREA.size() * _DENSITY).toSize(), QImage.Format.Format_RGB32)
    with smooth_painter(picture) as painter:
        painter.scale(_DENSITY, _DENSITY)
        painter.translate(-_AREA.topLeft())
        paint_lid(painter)
    picture.save(str(PICTURE))


if __name__ == "__main__":
    main()
