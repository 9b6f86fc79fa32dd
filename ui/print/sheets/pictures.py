"""The pictures on a child's sheet. Each is outlined, so that it still reads in black and white."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.events import HITS, HOME_PLATE, PlayKind
from engine.scoring.commentary import describe
from engine.scoring.scorebook import Box
from ui.art.baseball import paint_baseball
from ui.art.inks import GOLD, INK, canvas, paint_with, placed, star
from ui.art.looks import Look
from ui.art.people.figure import Uniform, height_of, paint_figure
from ui.art.poses import Mood, Pose

Picture = Callable[[QPainter, QPointF, float], object]  # round a centre, to a radius

_SPECK: Final = 4.0
_GRASS, _DIRT = "#bfe3b0", "#a9793f"
_BASES: Final = [QPointF(x, y) for x, y in ((76, 58), (101, 33), (76, 8), (51, 33), (76, 58))]
_BAGS: Final = [star(base.x(), base.y(), 4.2, 4.2, 2) for base in _BASES[:-1]]
_POSES: Final = {
    **dict.fromkeys(HITS, Pose.TROT),
    **dict.fromkeys((PlayKind.OUT, PlayKind.DOUBLE_PLAY), Pose.FOLLOW_THROUGH),
    PlayKind.STRIKEOUT: Pose.STAND,
    PlayKind.HOME_RUN: Pose.CHEER,
    PlayKind.SACRIFICE_BUNT: Pose.BUNT,
    PlayKind.SACRIFICE_FLY: Pose.FOLLOW_THROUGH,
}


def caption(box: Box | None) -> str:
    return describe(replace(box.play, kind=box.kind), ()).headline if box else "Still up"


def draw_turn(
    painter: QPainter, scene: QRectF, box: Box | None, look: Look, uniform: Uniform
) -> None:
    """The batter, beside the way that he went round the bases. No fielder is ever drawn."""
    with canvas(painter, scene, 110, 66):
        pose = _POSES.get(box.kind, Pose.WALK) if box else Pose.BAT
        mood = Mood.JOY if box and box.reached else Mood.CALM  # nobody is drawn sad on a keepsake
        with placed(painter, QPointF(19, 63), scale=60 / height_of(look)):
            paint_figure(painter, look, uniform, pose, mood=mood)
        paint_with(painter, _GRASS, _DIRT, 1.6)
        painter.drawPolygon(_BASES)
        reached = box.reached if box else 0
        for ink, width in ((INK, 6.5), (uniform.colour, 4)) if reached else ():
            paint_with(painter, None, ink, width)
            painter.drawPolyline(_BASES[: reached + 1])
        paint_with(painter, "white", INK, 1)
        for bag in _BAGS:
            painter.drawPolygon(bag)
        if reached == HOME_PLATE:
            draw_star(painter, QPointF(76, 34), 17)
        elif box and box.out_number:
            on_the_way = QLineF(_BASES[reached], _BASES[reached + 1]).center()
            draw_cross(painter, on_the_way if reached else QPointF(76, 33), 8)
        elif reached:
            draw_runner(painter, _BASES[reached], 7, uniform.colour)


def draw_cheering(painter: QPainter, box: QRectF, look: Look, uniform: Uniform, won: bool) -> None:
    height = height_of(look) + (64 if won else 14)
    with canvas(painter, box, 100, height):
        painter.translate(46, height - 3)
        paint_figure(painter, look, uniform, Pose.LIFT_CUP if won else Pose.WAVE)


def draw_tally(
    painter: QPainter, strip: QRectF, count: int, picture: Picture, centred: bool = True
) -> None:
    """One picture for each, smaller if they must be. There are none if they would be specks."""
    step = min(strip.height() * 1.05, strip.width() / max(count, 1))
    left = strip.center().x() - step * count / 2 if centred else strip.left()
    for place in range(count if step >= _SPECK else 0):
        picture(painter, QPointF(left + (place + 0.5) * step, strip.center().y()), step / 2.1)


def draw_star(painter: QPainter, centre: QPointF, radius: float) -> None:
    paint_with(painter, GOLD, INK, radius / 11)
    painter.drawPolygon(star(centre.x(), centre.y(), radius, radius * 0.48))


def draw_ball(painter: QPainter, centre: QPointF, radius: float) -> None:
    paint_baseball(painter, centre, radius * 0.86)


def draw_runner(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    paint_with(painter, colour, INK, radius / 5)
    painter.drawEllipse(centre, radius, radius)


def draw_cross(painter: QPainter, centre: QPointF, radius: float) -> None:
    arms = [QPointF(radius, way * radius) * 0.7 for way in (1, -1)]
    for ink, width in (("white", 0.75), (INK, 0.4)):
        paint_with(painter, None, ink, radius * width)
        painter.drawLines([QLineF(centre - arm, centre + arm) for arm in arms])
