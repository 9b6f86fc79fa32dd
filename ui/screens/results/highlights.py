"""The best of a game: its milestones, and its plays as cards to press and watch again."""

from collections.abc import Callable, Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from engine.core.events import HIT_BASES, HOME_PLATE, Play
from engine.record_book.best_plays import BestPlay
from engine.record_book.feats import Milestone
from ui.art.baseball import paint_baseball
from ui.art.inks import (
    CREAM,
    GOLD,
    GRASS,
    INK,
    RED,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    polygon,
    rounded_path,
    smooth_painter,
    star,
)
from ui.art.lettering import LEFT, draw_paragraph, draw_text
from ui.art.medals import paint_medal
from ui.art.people.figure import height_of, paint_figure
from ui.art.people.wardrobe import Wardrobe
from ui.art.poses import Pose
from ui.kit.theme import theme
from ui.kit.widgets import Button, Painted, tooltip
from ui.table.celebration import paint_milestone

_DIRT: Final = "#c99a62"
_BASES: Final = ((100, 112), (131, 84), (100, 58), (69, 84), (100, 112))
_LANDINGS: Final = {1: (133, 49), 2: (62, 36), 3: (150, 35), 4: (42, 12)}  # by the hit's bases
_RIBBON, _TROPHY = 370, 54  # their least widths
_LEAST_PICTURE: Final = 56  # with less height, its hero stands beside the words
_WORDS: Final = 100  # the height of all that is under the picture


class PlayCard(Button):
    """A picture of one play, over what happened and when."""

    def __init__(self, play: BestPlay, wardrobe: Wardrobe, watch: Callable[[], object]) -> None:
        super().__init__("", watch, tip="Watch it again")
        self.play, self._uniform = play, wardrobe.uniforms[play.side]
        self._colour = self._uniform.colour
        hero = play.play.pitcher if play.play.outs and not play.play.runs else play.play.batter
        self._hero = wardrobe.look_of(hero.name)
        self.setAccessibleName(f"Watch: {play.headline} {play.when}")
        self.setAccessibleDescription(play.words)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumSize(420, 420)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, _WORDS + 30)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, play, box = theme(), self.play, QRectF(self.rect()).adjusted(2, 2, -2, -2)
        lit = self.hasFocus() or self.underMouse()
        with smooth_painter(self) as painter:
            edge = look.focus if lit else GOLD if play.feat else look.line
            paint_rounded(painter, box, 10, look.field, edge, 3 if lit or play.feat else 1.5)
            picture = box.adjusted(7, 7, -7, -_WORDS)
            line = QRectF(box.left() + 12, picture.bottom() + 5, box.width() - 24, 18)
            if picture.height() >= _LEAST_PICTURE:
                self._paint_picture(painter, picture, lit)
            else:
                figure = QRectF(box.left() + 5, box.top() + 6, box.width() / 4, box.height() - 12)
                self._paint_hero(painter, figure)
                line = QRectF(
                    QPointF(figure.right() + 5, box.center().y() - 46), line.bottomRight()
                )
                line.setHeight(18)
            draw_text(painter, line, play.when.upper(), 12.5, look.faded, "bold", LEFT)
            headline = line.adjusted(0, 17, 0, 30)
            draw_text(painter, headline, play.headline, 24, look.heading, "title", LEFT)
            size = self.font().pixelSize()
            draw_paragraph(painter, line.adjusted(0, 48, 0, 73), play.words, size, look.ink)

    def _paint_picture(self, painter: QPainter, picture: QRectF, lit: bool) -> None:
        _paint_rays(painter, picture, self._colour)
        with canvas(painter, picture.adjusted(4, 4, -4, -4), 200, 124):
            _paint_play(painter, self.play.play, self._colour)
        size = min(picture.height() * 0.9, picture.width() * 0.5)
        corner = picture.bottomLeft() + QPointF(3, -size - 3)
        self._paint_hero(painter, QRectF(corner.x(), corner.y(), size * 0.72, size))
        if self.play.feat:
            medal = QRectF(picture.right() - size / 2 - 3, picture.top() + 3, size / 2, size / 2)
            paint_medal(painter, medal, self.play.feat)
        _paint_play_button(painter, picture.bottomRight() - QPointF(26, 24), lit)

    def _paint_hero(self, painter: QPainter, box: QRectF) -> None:
        with canvas(painter, box, 96, tall := height_of(self._hero) + 12):
            painter.translate(48, tall - 2)
            paint_figure(painter, self._hero, self._uniform, Pose.CHEER)


def _paint_rays(painter: QPainter, box: QRectF, colour: str) -> None:
    reach = box.width() + box.height()
    painter.save()
    painter.setClipPath(rounded_path(box, 6))
    painter.fillRect(box, QColor(mix(colour, CREAM, 0.72)))
    paint_with(painter, mix(colour, CREAM, 0.55))
    sun = QRectF(box.center().x() - reach, box.bottom() - reach, 2 * reach, 2 * reach)
    for degrees in range(5, 180, 20):
        painter.drawPie(sun, 16 * degrees, 16 * 10)
    painter.restore()


def _paint_play(painter: QPainter, play: Play, colour: str) -> None:
    """The field, each runner's way round it, and where a hit came down."""
    field = QPainterPath(QPointF(100, 123))
    field.lineTo(18, 50)
    field.quadTo(100, -16, 182, 50)
    field.closeSubpath()
    paint_with(painter, GRASS, CREAM, 1.5)
    painter.drawPath(field)
    paint_with(painter, mix(GRASS, "white", 0.1), _DIRT, 11)
    painter.drawPolygon(polygon(*_BASES))
    paint_with(painter, CREAM)
    for x, y in _BASES:
        painter.drawPolygon(star(x, y, 4.5, 4.5, 2))
    for move in play.moves:
        for ink, width in ((CREAM, 5.0), (colour, 3.0)) if not move.out else ():
            paint_with(painter, None, ink, width)
            painter.drawPolyline(polygon(*_BASES[move.start : move.end + 1]))
    for move in play.moves:
        out_at_bat = move.out and not move.start
        x, y = _BASES[0 if out_at_bat else move.end]
        if move.out:
            for ink, width in ((CREAM, 6), (RED, 3.5)):
                paint_with(painter, None, ink, width)
                painter.drawLines([QLineF(x - 6, y - n, x + 6, y + n) for n in (-6, 6)])
        elif move.end < HOME_PLATE:
            paint_with(painter, colour, CREAM, 1.8)
            painter.drawEllipse(QPointF(x, y), 6, 6)
    if play.kind in HIT_BASES:
        x, y = _LANDINGS[HIT_BASES[play.kind]]
        flight = QPainterPath(QPointF(*_BASES[0]))
        flight.quadTo(100 + (x - 100) * 0.2, y - 22, x, y)
        paint_with(painter, None, "white", 1.4)
        painter.drawPath(flight)
        paint_baseball(painter, QPointF(x, y), 6)
    if runs := sum(move.scores for move in play.moves):
        paint_with(painter, GOLD, mix(GOLD, INK, 0.5), 1)
        painter.drawPolygon(star(100, 108, 16, 12, 10))
        draw_text(painter, QRectF(88, 98, 24, 20), f"+{runs}", 13, INK, "title")


def _paint_play_button(painter: QPainter, centre: QPointF, lit: bool) -> None:
    paint_with(painter, GOLD if lit else CREAM, INK, 1.2)
    painter.drawEllipse(centre, 17, 17)
    paint_with(painter, INK)
    painter.drawPolygon(polygon((-5, -9), (10, 0), (-5, 9)).translated(centre))


class MilestoneRibbons(Painted):
    """A game's milestones side by side, the rarest first."""

    def __init__(self, milestones: Sequence[Milestone]) -> None:
        super().__init__()
        self.milestones = sorted(milestones, key=lambda each: -each.feat.rarity)
        self.setAccessibleName("Milestones")
        self.setAccessibleDescription(" ".join(each.headline for each in self.milestones))
        self.setToolTip(tooltip(self.accessibleDescription()))
        self.setFixedHeight(62)
        if not milestones:
            self.hide()

    def draw(self, painter: QPainter) -> None:
        """Those that have no room for their words still have their trophies."""
        count = len(self.milestones)
        told = max(min(count, (self.width() - _TROPHY * count) // (_RIBBON - _TROPHY)), 1)
        others = self.milestones[told:][: self.width() // 2 // _TROPHY]
        width = (self.width() - _TROPHY * len(others)) / told
        for place, milestone in enumerate(self.milestones[:told]):
            paint_milestone(painter, QRectF(place * width, 0, width, self.height()), milestone)
        for place, milestone in enumerate(others):
            box = QRectF(told * width + place * _TROPHY, 4, _TROPHY, _TROPHY)
            paint_medal(painter, box, milestone.feat)
