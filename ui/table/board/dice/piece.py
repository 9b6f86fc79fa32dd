"""A die on the board, drawn as a shaded solid with a shadow."""

from cmath import phase
from functools import cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMatrix4x4,
    QPainter,
    QPainterPath,
    QQuaternion,
    QVector3D,
)
from PySide6.QtWidgets import QGraphicsScene

from ui.art.inks import CREAM, INK, mix, paint_rounded, paint_with, star
from ui.art.lettering import draw_text, text_width
from ui.art.stamps import stamp
from ui.table.board.dice.faces import PRINT_AREA, Die, paint_face, picture_of
from ui.table.board.dice.solids import CAMERA, EYE, SOLIDS, UP, Shape, Solid
from ui.table.board.dice.tumble import Attitude, lying
from ui.table.board.piece import Piece
from ui.table.board.script import ease_out

_LAMP: Final = QVector3D(-0.32, 0.04, 1).normalized()
_RISE: Final = 0.42  # up the screen, for each unit up from the table
_SHADOW: Final = QColor(0, 0, 0, 75)
_SHADE, _OUTLINE = "#2a1e06", "#2b2118"
DIE_BOUNDS: Final = QRectF(-64, -64, 128, 128)


class DiePiece(Piece):
    """Lettered exactly and cached while it is still, and drawn from pictures while it turns."""

    def __init__(self, scene: QGraphicsScene, z: float = 8) -> None:
        super().__init__(DIE_BOUNDS, z)
        self.die, self.attitude = Die("1"), Attitude(QPointF(), QQuaternion())
        self.turning = False
        self._shadow, self._caption = _Shadow(self), _Caption(z + 0.1)
        for item in (self, self._shadow, self._caption):
            item.hide()
            scene.addItem(item)

    @property
    def solid(self) -> Solid:
        return SOLIDS[self.die.shape]

    @property
    def top(self) -> str:
        """The face that is uppermost, as it is drawn."""
        return self.die.face_on(self.solid.top(self.attitude.turn)).word

    def put(self, die: Die, attitude: Attitude, turning: bool = False) -> None:
        changed = (die, attitude.turn, turning) != (self.die, self.attitude.turn, self.turning)
        self.die, self.attitude, self.turning = die, attitude, turning
        place, turn, lift, size = attitude
        height = self.solid.clearance(turn) * size + lift
        self.setPos(place.x(), place.y() - _RISE * height - lift / 2)
        self.setScale(size * (1 + lift / 400))
        self._shadow.setPos(place + QPointF(0.3 * height, 0))
        self._shadow.setScale(size / (1 + lift / 250))
        modes = Piece.CacheMode
        for item in (self, self._shadow):
            item.show()
            if changed:
                item.setCacheMode(modes.NoCache if turning else modes.DeviceCoordinateCache)
                item.update()

    def show_caption(self, words: str) -> None:
        self._caption.say(words, self.attitude.place)

    def put_away(self) -> None:
        for item in (self, self._shadow, self._caption):
            item.hide()

    def draw(self, painter: QPainter) -> None:
        turn = self.attitude.turn
        if self.turning:
            paint_solid(painter, self.die, turn, turning=True)
        else:
            stamp(
                painter, DIE_BOUNDS, _paint_still, self.die, turn.scalar(), turn.vector().toTuple()
            )


class _Shadow(Piece):
    """A die's outline from above, on the table beneath it."""

    def __init__(self, die: DiePiece) -> None:
        super().__init__(DIE_BOUNDS, die.zValue() - 0.1)
        self._die = die

    def draw(self, painter: QPainter) -> None:
        painter.fillPath(_silhouette(self._die.solid, self._die.attitude.turn), _SHADOW)


class _Caption(Piece):
    """A few words under a die that is at rest."""

    def __init__(self, z: float) -> None:
        super().__init__(QRectF(-50, 36, 100, 28), z)
        self._words = ""

    def say(self, words: str, place: QPointF) -> None:
        self._words = words
        self.setPos(place)
        self.setVisible(bool(words))
        self.update()

    def draw(self, painter: QPainter) -> None:
        width = min(text_width(self._words, 18, "bold") + 14, self.bounds.width() - 3)
        tag = QRectF(-width / 2, 38, width, 24)
        paint_rounded(painter, tag, 9, _OUTLINE, CREAM, 1.5)
        draw_text(painter, tag.adjusted(3, 0, -3, 0), self._words, 18, CREAM, "bold")


class Burst(Piece):
    """A star that spreads out behind a die as it lands."""

    def __init__(self) -> None:
        super().__init__(QRectF(-100, -100, 200, 200), z=7.95)
        self.setCacheMode(Piece.CacheMode.ItemCoordinateCache)
        self.hide()

    def spread(self, place: QPointF, t: float) -> None:
        self.setPos(place)
        self.setScale(0.62 + 0.42 * ease_out(t))
        self.setOpacity(min(2.5 * (1 - t), 1))
        self.setVisible(t < 1)

    def draw(self, painter: QPainter) -> None:
        paint_with(painter, "#ffd23f", INK, 3)
        painter.drawPolygon(star(0, 0, 96, 68, 12))
        paint_with(painter, "#fff6c8")
        painter.drawPolygon(star(0, 0, 80, 60, 12))


def paint_die(painter: QPainter, die: Die) -> None:
    """At rest, with its shadow: about 90 across, and centred on the origin."""
    turn = lying(SOLIDS[die.shape], die.facet, -8)
    painter.save()
    painter.scale(0.9, 0.9)
    painter.fillPath(_silhouette(SOLIDS[die.shape], turn).translated(9, 13), _SHADOW)
    paint_solid(painter, die, turn)
    painter.restore()


def _paint_still(
    painter: QPainter, die: Die, scalar: float, vector: tuple[float, float, float]
) -> None:
    paint_solid(painter, die, QQuaternion(scalar, *vector))


def paint_solid(painter: QPainter, die: Die, turn: QQuaternion, turning: bool = False) -> None:
    """About the origin. One that is `turning` is drawn from pictures, which is quicker."""
    solid = SOLIDS[die.shape]
    paint_with(painter, None, _OUTLINE, 3.6)
    painter.setBrush(_edges(die.colour))
    painter.drawPath(_silhouette(solid, CAMERA * turn))
    view, table = QMatrix4x4(), painter.transform()
    view.rotate(CAMERA * turn)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    normals = [turn.rotatedVector(facet.normal) for facet in solid.facets]
    lies_flat = max(normal.z() for normal in normals) > (0.99999 if turning else 0.99)
    for number, (facet, normal) in enumerate(zip(solid.facets, normals, strict=True)):
        if QVector3D.dotProduct(normal, EYE) < 0.08:
            continue
        painter.setTransform((view * facet.placing).toTransform(0) * table)
        painter.setOpacity(1)
        painter.fillPath(_flat(die.shape), QColor(_shaded(die.colour, normal)))
        if not turning and (normal.z() > 0.99 or not lies_flat):
            paint_face(painter, die.face_on(number))
            continue
        # At rest the sides are faint, so that there is no doubt which face is on top.
        painter.setOpacity(0.3 if lies_flat and normal.z() < 0.99 else 0.65 + 0.35 * normal.z())
        picture = picture_of(die.face_on(number))
        painter.drawPixmap(PRINT_AREA, picture, QRectF(picture.rect()))


def _silhouette(solid: Solid, turn: QQuaternion) -> QPainterPath:
    """Seen from above. Its corners are those between a side that is seen and one that is not."""
    seen, hidden = set[int](), set[int]()
    eye = turn.conjugated().rotatedVector(UP)
    for facet in solid.facets:
        (seen if QVector3D.dotProduct(facet.normal, eye) > 0 else hidden).update(facet.corners)
    rim = (turn.rotatedVector(solid.corners[number]) for number in seen & hidden)
    return _padded([complex(corner.x(), corner.y()) for corner in rim], solid.padding)


def _padded(corners: list[complex], by: float) -> QPainterPath:
    """A convex shape about the origin, grown all round, which rounds its corners."""
    corners = sorted(corners, key=phase)
    edges = [(a, b) for a, b in zip(corners, corners[1:] + corners[:1], strict=True) if a != b]
    outs = [(a - b) * 1j * by / abs(a - b) for a, b in edges]
    path, start = QPainterPath(), edges[0][0] + outs[0]
    path.moveTo(start.real, start.imag)
    for (_, corner), out, onward in zip(edges, outs, outs[1:] + outs[:1], strict=True):
        mitre = 1 / max(1 + (out * onward.conjugate()).real / by**2, 1)
        before, tip, after = corner + out, corner + (out + onward) * mitre, corner + onward
        path.lineTo(before.real, before.imag)
        path.quadTo(tip.real, tip.imag, after.real, after.imag)
    path.closeSubpath()
    return path


@cache
def _flat(shape: Shape) -> QPainterPath:
    solid = SOLIDS[shape]
    corners = [complex(corner.x(), corner.y()) * 0.86 for corner in solid.outline.toList()]
    return _padded(corners, solid.padding + 0.5)


@cache
def _edges(colour: str) -> QLinearGradient:
    """The rounded edges catch the light above, and are dark below."""
    light = QLinearGradient(-25, -45, 25, 50)
    light.setColorAt(0, mix(colour, "white", 0.6))
    light.setColorAt(0.45, mix(colour, _SHADE, 0.08))
    light.setColorAt(1, mix(colour, _SHADE, 0.42))
    return light


def _shaded(colour: str, normal: QVector3D) -> str:
    dark = round(0.92 - QVector3D.dotProduct(normal, _LAMP), 2)
    return mix(colour, _SHADE, min(dark * 0.4, 0.5)) if dark > 0 else mix(colour, "white", -dark)
