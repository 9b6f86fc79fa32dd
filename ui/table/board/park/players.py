"""One ballplayer on the board: a picture of each part, painted once, and turned at its joint."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from ui.art.inks import CREAM, GOLD, INK, mix, paint_rounded, paint_with
from ui.art.lettering import draw_text, text_width
from ui.art.looks import Look
from ui.art.people.figure import UMPIRES_CLOTHES, Part, Uniform, assemble, loose_part, paint_shadow
from ui.art.people.skeleton import Posture
from ui.art.poses import Gear, Pose
from ui.table.board.park.puppet import Puppet
from ui.table.board.park.sprites import Drawing, Pictures, Sprite
from ui.table.plan.ground import BATTERS_SPOT, DOORS, HEIGHT, MOUND, size_at
from ui.table.plan.tracks import FIGURE_SCALE, Outfit, Stance

SHADOW: Final = Drawing((-30, -9, 64, 22), paint_shadow)
_DOORWAY: Final = 50  # he fades over this distance, where a very wide window shows the door
_BATTERS_TAG: Final = 50  # the furthest that it reaches to the left
_GHOSTLY: Final = 0.88
# Parts are painted at one of two sizes, each enough for the camera to close in.
_FAR, _NEAR, _NEAR_FROM = 1.15, 2.0, 1.25
GAITS: Final = (Pose.RUN, Pose.JOG, Pose.WALK, Pose.TRUDGE, Pose.TROT)
_UNTAGGED: Final = (
    *GAITS,
    *(Pose.SLIDE, Pose.DIVE, Pose.SLUMP, Pose.CHEER, Pose.CARTWHEEL),
)


def depth(y: float) -> float:
    """Nearer things are drawn over further ones."""
    return 2 + y / 1000


def _paint_enlarged(
    painter: QPainter, times: float, paint: Callable[..., object], details: Sequence[Hashable]
) -> None:
    painter.scale(times, times)
    paint(painter, *details)


@lru_cache(maxsize=2048)
def enlarged(part: Part, times: float) -> Drawing:
    left, top, width, height = (side * times for side in part.bounds)
    return Drawing((left, top, width, height), _paint_enlarged, (times, part.paint, part.details))


@lru_cache(maxsize=256)
def _pieces(
    look: Look,
    uniform: Uniform,
    gear: Gear,
    posture: Posture,
    facing: int,
    gaze: complex,
    sharpness: float,
) -> list[tuple[Drawing, QTransform]]:
    pieces = []
    for part, joint, across, down in assemble(look, uniform, gear, posture, facing, gaze):
        times = sharpness * part.scale
        across, down = across / times, down / times
        placing = QTransform(across.real, across.imag, down.real, down.imag, joint.real, joint.imag)
        pieces.append((enlarged(part, times), placing))
    return pieces


@lru_cache(maxsize=8)
def _sheet(uniform: Uniform, sharpness: float) -> list[tuple[Drawing, QTransform]]:
    """All that there is of a ghost runner, who only glides."""
    sheet = enlarged(loose_part("body/ghost", uniform), sharpness)
    return [(sheet, QTransform.fromScale(1 / sharpness, 1 / sharpness))]


def _paint_spotlight(painter: QPainter) -> None:
    paint_with(painter, QColor(255, 226, 120, 190), GOLD, 3)
    painter.drawEllipse(QPointF(0, 1), 44, 16)


def _paint_tag(
    painter: QPainter, name: str, colour: str, lit: bool, size: float, width: float
) -> None:
    tag = QRectF(-width / 2, 0, width, size + 5)
    paint_rounded(painter, tag, 8, GOLD if lit else CREAM, mix(colour, INK, 0.2), 1.6)
    draw_text(painter, tag.adjusted(5, 0, -5, 0), name, size, INK, "bold", least=0.8)


_SPOTLIGHT: Final = Drawing((-47, -18, 94, 38), _paint_spotlight)


class Pawn:
    """A ballplayer, with a shadow and a name tag."""

    def __init__(self, pictures: Pictures, uniforms: Sequence[Uniform]) -> None:
        self._uniforms, self.body = uniforms, Puppet(pictures)
        self._shadow, self.tag = Sprite(pictures, 1.8), Sprite(pictures)
        self.outfit, self._lettering = Outfit(), 0.0
        self.stance: Stance | None = None

    def put(
        self,
        outfit: Outfit,
        stance: Stance,
        posture: Posture,
        gaze: complex,
        lettering: float,
        smooth: bool,
    ) -> None:
        uniform = UMPIRES_CLOTHES if outfit.side is None else self._uniforms[outfit.side]
        sharpness = _NEAR if size_at(stance.spot) > _NEAR_FROM else _FAR
        if outfit.ghost:
            self.body.pose(_sheet(uniform, sharpness), smooth)
        else:
            details = outfit.look, uniform, outfit.gear, posture, stance.facing, gaze
            self.body.pose(_pieces(*details, sharpness), smooth)
        if (stance, outfit, lettering) != (self.stance, self.outfit, self._lettering):
            self.outfit, self.stance, self._lettering = outfit, stance, lettering
            self._place(stance)
            self._label(stance, uniform.colour)
        self.body.keep()

    def hide(self) -> None:
        self.stance = None
        self.body.hide()
        self._shadow.wear(None)
        self.tag.wear(None)

    def _place(self, stance: Stance) -> None:
        place, _, height, facing = stance
        x, y, size = place.real, place.imag, size_at(place)
        scale = size * FIGURE_SCALE
        placing = QTransform(scale * facing, 0, 0, scale, x, y - height * size)
        inside = min(x - DOORS[0].real, DOORS[1].real - x) / _DOORWAY
        self.body.place(placing, depth(y), min(inside, _GHOSTLY if self.outfit.ghost else 1))
        self._shadow.wear(_SPOTLIGHT if self.outfit.lit else SHADOW)
        self._shadow.setTransform(QTransform(scale, 0, 0, scale, x, y))

    def _label(self, stance: Stance, colour: str) -> None:
        """Under his feet, and behind anybody who is nearer."""
        outfit, lettering, place = self.outfit, self._lettering, stance.spot
        if not outfit.named or stance.pose in _UNTAGGED:
            self.tag.wear(None)
            return
        width = min(text_width(outfit.tag, lettering, "bold") + 14, 8.5 * lettering)
        details = outfit.tag, colour, outfit.lit, lettering, width
        self.tag.wear(Drawing((-width / 2 - 1, -1, width + 2, lettering + 7), _paint_tag, details))
        y = min(place.imag + 6 * size_at(place), HEIGHT - lettering - 9)
        self.tag.setZValue(depth(place.imag + 1))
        if abs(place - MOUND) < 30:  # out of the pitch's way
            self.tag.setPos(place.real + 34 + width / 2, y - lettering - 8)
        elif place == BATTERS_SPOT:  # a long name keeps clear of the turn card
            self.tag.setPos(max(place.real, place.real - _BATTERS_TAG + width / 2), y)
        else:
            self.tag.setPos(place.real, y)
