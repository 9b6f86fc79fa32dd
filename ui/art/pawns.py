"""Pawns as ballplayers, and the ball."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from engine.core.teams import AWAY, Side
from ui.art.colours import paint_token
from ui.art.inks import CREAM, GOLD, INK, RED, mix, paint_rounded, paint_with, placed, polygon, star
from ui.art.poses import Pose

SHADOW: Final = QColor(0, 0, 0, 70)
_BEECH, _ASH, _LEATHER, _HAIR = "#f3d5a5", "#e0b070", "#8a4b21", "#b98552"
_SHOES: Final = (QRectF(-19, -1.5, 19, 7.5), QRectF(2, -1.5, 19, 7.5))
_HEAD: Final = 16.5

Point = tuple[float, float]
Mood = Literal["smile", "keen", "joy", "glum", "shock", "away"]


class Uniform(NamedTuple):
    """What one side's pawns wear."""

    side: Side
    colour: str
    trim: str = CREAM
    emblem: Callable[[QPainter, QRectF], object] | None = None
    glossy: bool = True  # on paper, each gloss would be five more objects in the file


class _Posture(NamedTuple):
    """A pose, facing right. The front hand is the one with the glove."""

    front: Point
    back: Point
    mood: Mood = "smile"
    tilt: float = 0
    sink: float = 0
    bat: float | None = None  # degrees from upright


_POSTURES: Final = {
    Pose.STAND: _Posture((24, -24), (-22, -24)),
    Pose.WALK: _Posture((25, -30), (-23, -22), tilt=5),
    Pose.RUN: _Posture((29, -46), (-27, -30), "keen", 17),
    Pose.SLIDE: _Posture((22, -72), (-20, -70), "keen", -66),
    Pose.CHEER: _Posture((30, -80), (-30, -80), "joy"),
    Pose.SLUMP: _Posture((20, -10), (-17, -9), "glum", 7, 8),
    Pose.STUMBLE: _Posture((34, -66), (-33, -52), "shock", -20),
    Pose.LIFT_CUP: _Posture((20, -92), (-20, -92), "joy"),
    Pose.BAT: _Posture((-15, -43), (-13, -38), "keen", -3, 2, -30),
    Pose.SWING: _Posture((23, -38), (18, -38), "keen", 6, 2, 88),
    Pose.FOLLOW_THROUGH: _Posture((22, -50), (19, -46), "smile", -7, 0, 32),
    Pose.BUNT: _Posture((40, -36), (14, -34), "keen", 4, 9, 86),
    Pose.CROUCH: _Posture((-38, -59), (22, -12), "away", 0, 22),
    Pose.HOLD: _Posture((3, -31), (-15, -28)),
    Pose.WIND_UP: _Posture((17, -96), (8, -92), "keen", -10),
    Pose.THROW: _Posture((-24, -28), (38, -46), "keen", 20, 3),
    Pose.REACH: _Posture((1, -99), (-25, -52), "shock"),
    Pose.SCOOP: _Posture((4, -9), (-14, -12), "keen", 8, 14),
    Pose.DIVE: _Posture((10, -98), (-14, -84), "shock", 68),
}
_UPRIGHT: Final = QRectF(-52, -114, 112, 126)
_BOUNDS: Final = {
    Pose.SLIDE: QRectF(-100, -72, 126, 96),
    Pose.DIVE: QRectF(-56, -72, 138, 100),
    Pose.SWING: QRectF(-30, -92, 116, 104),
    Pose.BUNT: QRectF(-30, -92, 116, 104),
    Pose.STUMBLE: QRectF(-70, -108, 104, 122),
    Pose.LIFT_CUP: QRectF(-44, -164, 88, 176),
    Pose.RUN: QRectF(-58, -92, 116, 106),
    Pose.THROW: QRectF(-30, -92, 94, 106),
    Pose.STAND: QRectF(-32, -90, 70, 100),
}


def pawn_bounds(pose: Pose, facing: int = 1) -> QRectF:
    box = _BOUNDS.get(pose, _UPRIGHT)
    return box if facing > 0 else box.translated(-box.left() - box.right(), 0)


def paint_pawn(painter: QPainter, side: Side, colour: str, pose: Pose = Pose.STAND) -> None:
    """With its shadow. It stands on the origin, and is about 85 tall."""
    paint_shadow(painter)
    paint_player(painter, Uniform(side, colour), pose)


def paint_shadow(painter: QPainter) -> None:
    paint_with(painter, SHADOW)
    painter.drawEllipse(QPointF(4, 3), 24, 8)


def paint_player(
    painter: QPainter, uniform: Uniform, pose: Pose, glove: bool = False, facing: int = 1
) -> None:
    posture, edge = _POSTURES[pose], mix(uniform.colour, "black", 0.6)
    painter.save()
    painter.scale(facing, 1)
    if pose is Pose.RUN:
        paint_with(painter, None, QColor(255, 255, 255, 200), 3)
        painter.drawLines([QLineF(-54 + y / -5, y, -30 + y / -4, y) for y in (-8, -22, -52)])
    if pose is Pose.SWING:  # the sweep of the bat
        sweep = QPainterPath(QPointF(80, -24))
        sweep.cubicTo(74, 0, 30, 2, 8, -4)
        sweep.cubicTo(34, -6, 58, -10, 60, -26)
        paint_with(painter, QColor(255, 255, 255, 190))
        painter.drawPath(sweep)
    if pose is Pose.DIVE:
        painter.translate(-30, 0)
    painter.rotate(posture.tilt)
    shoulders = -43 + posture.sink
    for hand, side in ((posture.back, -1), (posture.front, 1)):
        if abs(hand[0]) >= 19:  # a hand held out wide hangs from the nearer shoulder
            side = 1 if hand[0] > 0 else -1
        _paint_arm(painter, uniform, edge, QPointF(side * 9, shoulders), QPointF(*hand))
    _paint_body(painter, uniform, edge, shoulders, facing, pose is Pose.RUN)
    with placed(painter, QPointF(0, -64 + posture.sink)):
        _paint_head(painter, uniform, edge, posture.mood)
    if posture.bat is not None:
        paint_bat(painter, QPointF(*posture.back), posture.bat)
    if pose is Pose.LIFT_CUP:
        _paint_cup(painter)
    paint_with(painter, _BEECH, mix(_BEECH, "black", 0.55), 1.3)
    painter.drawEllipse(QPointF(*posture.back), 5, 5)
    if glove and pose is not Pose.LIFT_CUP:
        _paint_glove(painter, QPointF(*posture.front))
    else:
        painter.drawEllipse(QPointF(*posture.front), 5, 5)
    if pose is Pose.STUMBLE:
        paint_with(painter, GOLD, INK, 1)
        for x, y in ((-24, -84), (4, -96), (25, -86)):
            painter.drawPolygon(star(x, y, 7, 3))
    painter.restore()


def _paint_arm(
    painter: QPainter, uniform: Uniform, edge: str, shoulder: QPointF, hand: QPointF
) -> None:
    arm, raised = QPainterPath(shoulder), hand.y() < shoulder.y() - 30
    elbow = (shoulder + hand) / 2 + QPointF(shoulder.x() * (2.6 if raised else 0.7), 3)
    arm.quadTo(elbow, hand)
    for ink, width in ((edge, 9), (uniform.colour, 6)):
        paint_with(painter, None, ink, width)
        painter.drawPath(arm)


def _paint_body(
    painter: QPainter, uniform: Uniform, edge: str, shoulders: float, facing: int, striding: bool
) -> None:
    side, colour, trim, emblem, glossy = uniform
    waist = max(shoulders + 27, -16) if shoulders < -36 else -9
    # The home side is in white with pinstripes and the visitors in grey, for eyes that mix colours.
    cloth = "#a9adb3" if side is AWAY else CREAM
    legs = QPainterPath(QPointF(-15, waist))
    legs.cubicTo(-15, -8, -17, -6, -19, -2)
    legs.cubicTo(-20, 8, 20, 8, 19, -2)
    legs.cubicTo(17, -6, 15, -8, 15, waist)
    paint_with(painter, cloth, mix(cloth, "black", 0.65), 1.6)
    painter.drawPath(legs)
    painter.drawLine(QLineF(1, waist + 8, 1, 4))
    paint_with(painter, mix(colour, "black", 0.45), edge, 1.2)
    shoes = (QRectF(-27, -12, 9, 19), QRectF(8, -5, 20, 8)) if striding else _SHOES
    for shoe in shoes:
        painter.drawRoundedRect(shoe, 4, 4)
    shirt = QPainterPath(QPointF(0, shoulders - 9))
    shirt.cubicTo(-17, shoulders - 8, -17, shoulders + 8, -16.5, waist)
    shirt.quadTo(0, waist + 7, 16.5, waist)
    shirt.cubicTo(17, shoulders + 8, 17, shoulders - 8, 0, shoulders - 9)
    gloss = QLinearGradient(-17 * facing, 0, 17 * facing, 0)
    for stop, tint, share in ((0, "white", 0.05), (0.28, "white", 0.2), (1, "black", 0.22)):
        gloss.setColorAt(stop, mix(colour, tint, share))
    paint_with(painter, None, edge, 1.8)
    painter.setBrush(gloss if glossy else QColor(colour))
    painter.drawPath(shirt)
    if side is not AWAY:
        paint_with(painter, None, mix(colour, trim, 0.55), 1.1)
        painter.drawLines([QLineF(x * 0.85, shoulders, x, waist) for x in (-12, -4, 4, 12)])
    if shoulders > -30:
        return
    chest = QPointF(0, shoulders + 13)
    if not emblem:
        paint_token(painter, chest, 6.5, side, trim, edge)
        return
    painter.save()
    painter.translate(chest)
    painter.scale(facing, 1)
    paint_with(painter, colour)
    painter.drawEllipse(QPointF(), 11, 10)
    emblem(painter, QRectF(-12.5, -12, 25, 25))
    painter.restore()


def _paint_head(painter: QPainter, uniform: Uniform, edge: str, mood: Mood) -> None:
    paint_with(painter, _HAIR if mood == "away" else _BEECH, mix(_BEECH, "black", 0.55), 1.6)
    painter.drawEllipse(QPointF(), _HEAD, _HEAD)
    if mood != "away":
        _paint_face(painter, mood)
    crown = QPainterPath(QPointF(-_HEAD - 0.5, -3))
    crown.cubicTo(-_HEAD, -27, _HEAD, -27, _HEAD + 0.5, -5)
    crown.closeSubpath()
    paint_with(painter, uniform.colour, edge, 1.6)
    painter.drawPath(crown)
    paint_with(painter, uniform.trim)
    painter.drawEllipse(QPointF(4, -13), 3, 3)
    peak = QRectF(-11, -6, 22, 8) if mood == "away" else QRectF(2, -8.5, 26, 6.5)
    paint_rounded(painter, peak, 4, mix(uniform.colour, "black", 0.22), edge, 1.4)


def _paint_face(painter: QPainter, mood: Mood) -> None:
    paint_with(painter, "#f0a58c")
    painter.drawEllipse(QPointF(-7, 7.5), 3.2, 2.4)
    paint_with(painter, INK)
    for x in (-1, 9):
        painter.drawEllipse(QPointF(x, 2.5), 1.9, 1.2 if mood == "glum" else 2.5)
    if mood == "joy":
        painter.drawChord(QRectF(-1.5, 1.5, 11, 12), 180 * 16, 180 * 16)
    elif mood == "shock":
        painter.drawEllipse(QPointF(4, 10.5), 2.8, 3.2)
    else:
        mouth = QPainterPath(QPointF(0, 11 if mood == "glum" else 9))
        mouth.quadTo(
            4, {"smile": 13.5, "keen": 10, "glum": 6}[mood], 8, mouth.currentPosition().y()
        )
        paint_with(painter, None, INK, 1.5)
        painter.drawPath(mouth)


def paint_bat(painter: QPainter, hands: QPointF, angle: float) -> None:
    with placed(painter, hands, turn=angle):
        bat = QPainterPath(QPointF(-2, 8))
        bat.cubicTo(-2, -20, -5.5, -26, -5.5, -52)
        bat.cubicTo(-5.5, -60, 5.5, -60, 5.5, -52)
        bat.cubicTo(5.5, -26, 2, -20, 2, 8)
        paint_with(painter, mix(_ASH, "white", 0.35), mix(_ASH, "black", 0.65), 1.6)
        painter.drawPath(bat)
        painter.drawEllipse(QPointF(0, 9), 3.8, 2.2)


def _paint_glove(painter: QPainter, hand: QPointF) -> None:
    paint_with(painter, _LEATHER, mix(_LEATHER, "black", 0.6), 1.4)
    painter.drawEllipse(hand + QPointF(-8, 2), 4, 5.5)
    painter.drawEllipse(hand, 10, 11)
    paint_with(painter, mix(_LEATHER, _ASH, 0.5))
    painter.drawEllipse(hand + QPointF(0, 1), 5, 5.5)


def _paint_cup(painter: QPainter) -> None:
    edge = mix(GOLD, "black", 0.55)
    for ink, width in ((edge, 7), (GOLD, 4)):
        paint_with(painter, None, ink, width)
        painter.drawEllipse(QPointF(0, -140), 36, 12)
    bowl = QPainterPath(QPointF(-27, -158))
    bowl.cubicTo(-27, -104, 27, -104, 27, -158)
    bowl.closeSubpath()
    paint_with(painter, mix(GOLD, "yellow", 0.3), edge, 2)
    painter.drawPolygon(
        polygon((-4, -120), (4, -120), (6, -103), (20, -92), (-20, -92), (-6, -103))
    )
    painter.drawPath(bowl)
    paint_with(painter, "white")
    painter.drawPolygon(star(0, -140, 11, 4.6))


def paint_ball(painter: QPainter, hanging: bool = False) -> None:
    if hanging:
        paint_with(painter, "#ffe27a", mix(GOLD, INK, 0.35), 1.2)
        painter.drawPolygon(star(0, 0, 24, 13, 9))
    paint_with(painter, "white", INK, 1.5)
    painter.drawEllipse(QPointF(), 9, 9)
    paint_with(painter, None, RED, 1.4)
    painter.drawArc(QRectF(-19, -8, 16, 16), -45 * 16, 90 * 16)
    painter.drawArc(QRectF(3, -8, 16, 16), 135 * 16, 90 * 16)
