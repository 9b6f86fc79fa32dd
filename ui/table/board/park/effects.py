"""Signs, dust, fireworks and ribbons: all that appears for a moment."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.names import isolated
from ui.art.baseball import paint_ball
from ui.art.inks import (
    CREAM,
    SHADOW,
    ink_on,
    paint_rounded,
    paint_with,
    placed,
)
from ui.art.lettering import draw_text, text_width
from ui.art.people.parts import paint_part
from ui.art.pictograms import Pictogram, paint_pictogram
from ui.table.board.park import parts
from ui.table.board.park.daylight import Lighting
from ui.table.board.park.sprites import Drawing, Pictures, Sprite
from ui.table.board.script import Motion, ease_out
from ui.table.plan.ground import WIDTH, size_at
from ui.table.plan.plan import Effect, Show

RIBBONS: Final = {
    Show.CALL_UP: "{team} to bat!",
    Show.COMEBACK: "What a comeback!",
    Show.WINNERS: "{team} win!",
    Show.WALK_OFF: "Walk-off!",
    Show.CHAMPIONS: "Champions!",
}
_RIBBON_PLACE: Final = WIDTH / 2 + 160j  # under the banner, and over the fielders' heads
_RIBBON_TEXT: Final = 46
_SPARKS: Final = ("#ffc21f", "#ff4f8b", "#b06bff", "#ff6a2a")


def _marks(painter: QPainter, picture: Pictogram, count: int) -> None:
    size = 42 if count > 1 else 52
    for place in range(count):
        paint_pictogram(painter, QRectF((place - count / 2) * size, -size / 2, size, size), picture)


def _part(painter: QPainter, name: str, paint: str = "#ffffff") -> None:
    parts.paint_part(painter, name, Lighting(), paint=paint)


def _mishap(painter: QPainter, picture: Pictogram) -> None:
    paint_with(painter, CREAM, "#f07818", 4)
    painter.drawEllipse(QPointF(), 29, 29)
    paint_pictogram(painter, QRectF(-22, -22, 44, 44), picture)


def _dropped_bat(painter: QPainter) -> None:
    with placed(painter, QPointF(36, -9), 1.5, -104):
        paint_part(painter, "bats/wood")


def _ball_in_the_seats(painter: QPainter) -> None:
    painter.scale(1.9, 1.9)
    paint_ball(painter, hanging=True)


def _zone(painter: QPainter) -> None:
    paint_rounded(painter, QRectF(-22, -28, 44, 56), 4, QColor(255, 255, 255, 70), "white", 2.5)


def _ribbon(painter: QPainter, words: str, colour: str, half: float) -> None:
    for way in (-1, 1):
        parts.paint_part(
            painter, "ribbon-end", Lighting(), way * half, paint=colour, flipped=way < 0
        )
    band = QRectF(-half, -32, 2 * half, 62)
    paint_rounded(painter, band.translated(3, 6), 6, SHADOW)
    paint_rounded(painter, band, 6, colour, CREAM, 3)
    draw_text(painter, band.adjusted(14, -2, -14, 0), words, _RIBBON_TEXT, ink_on(colour), "title")


def _square(reach: float, paint: Callable[..., object], *details: str | int) -> Drawing:
    return Drawing((-reach, -reach, 2 * reach, 2 * reach), paint, details)


_MARKS: Final = {
    Show.BALL: Pictogram.BALL,
    Show.STRIKE: Pictogram.STRIKE,
    Show.OUT: Pictogram.OUT,
    Show.SAFE: Pictogram.SAFE,
}
_PICTURES: Final = {
    Show.ZONE: _square(31, _zone),
    Show.RUN: _square(40, _part, "run"),
    Show.FOUL: _square(32, _mishap, Pictogram.FOUL),
    Show.ERROR: _square(32, _mishap, Pictogram.ERROR),
    Show.BALK: _square(32, _mishap, Pictogram.BALK),
    Show.WILD_PITCH: _square(32, _mishap, Pictogram.WILD_PITCH),
    Show.IMPACT: _square(38, _part, "impact"),
    Show.DUST: _square(40, _part, "dust"),
    Show.DROPPED_BAT: _square(58, _dropped_bat),
    Show.INTO_THE_SEATS: _square(50, _ball_in_the_seats),
}
_LAYERS: Final = {
    **dict.fromkeys((Show.DROPPED_BAT, Show.ZONE), 1.5),
    **dict.fromkeys((Show.DUST, Show.FIREWORK), 3),
}
_STILL: Final = (Show.ZONE, Show.DROPPED_BAT)
_PUFFS: Final = {Show.IMPACT: 0.55, Show.DUST: 0.75, Show.FIREWORK: 1}  # they spread and fade


class Effects:
    """It turns each of a plan's effects into a motion, and lends it a sprite while it lasts."""

    def __init__(
        self, in_park: Pictures, overlay: Pictures, colours: Sequence[str], teams: Sequence[str]
    ) -> None:
        """Ribbons are shown on the `overlay`, which the camera does not move."""
        self._pictures, self._overlay, self._colours, self._teams = in_park, overlay, colours, teams
        self._sprites: list[Sprite] = []
        self._ribbon = Sprite(overlay, 9.5)

    @property
    def showing(self) -> list[Drawing]:
        return [sprite.picture for sprite in (*self._sprites, self._ribbon) if sprite.picture]

    def motions(self, effects: Sequence[Effect]) -> list[Motion]:
        while len(self._sprites) < len(effects):
            self._sprites.append(Sprite(self._pictures))
        return [self._motion(*pair) for pair in zip(effects, self._sprites, strict=False)]

    def _motion(self, effect: Effect, sprite: Sprite) -> Motion:
        show = effect.show
        if show in RIBBONS:
            words = RIBBONS[show].format(team=isolated(self._teams[effect.side]))
            half = min(text_width(words, _RIBBON_TEXT, "title") / 2 + 26, 300)
            colour = self._colours[effect.side]
            picture = Drawing((-half - 48, -35, 2 * half + 96, 80), _ribbon, (words, colour, half))
            self._overlay.pixmap(picture)
            return partial(_appear, self._ribbon, picture, effect._replace(spot=_RIBBON_PLACE))
        if show is Show.FIREWORK:
            picture = _square(
                92, _part, "firework", _SPARKS[round(effect.spot.real) % len(_SPARKS)]
            )
        elif show in _MARKS:
            half = 8 + 21 * effect.marks
            picture = Drawing((-half, -30, 2 * half, 60), _marks, (_MARKS[show], effect.marks))
        else:
            picture = _PICTURES[show]
        self._pictures.pixmap(picture)
        sprite.setZValue(_LAYERS.get(show, 9.5))
        return partial(_appear, sprite, picture, effect)


def _appear(sprite: Sprite, picture: Drawing, effect: Effect, t: float) -> None:
    sprite.wear(picture if t < 1 else None)
    show, start, seconds, place, height, _, follows, _ = effect
    since = t * seconds
    place = follows.at(start + since).spot if follows else place
    size = size_at(place)
    sprite.setPos(place.real, place.imag - height * size)
    if show in _PUFFS:
        sprite.setScale(
            (0.35 + 0.9 * ease_out(t)) * _PUFFS[show] * (1 if show is Show.FIREWORK else size)
        )
        sprite.setOpacity(min(1, 2.2 * (1 - t)))
    else:
        sprite.setScale(1 if show in _STILL else min(0.55 + 5 * since, 1))
        sprite.setOpacity(min(1, (seconds - since) / 0.1))
