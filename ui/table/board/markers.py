"""The banner: a picture and a large word for the latest result, and why in one short line."""

from functools import cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from engine.core.events import Events, Pitch, Play, PlayKind
from engine.scoring.commentary import Comment
from ui.art.inks import CREAM, GREEN, INK, mix, paint_rounded, paint_with, pen, placed
from ui.art.lettering import draw_text, font, text_width
from ui.art.pictograms import PICTOGRAMS, Pictogram, paint_pictogram
from ui.table.board.piece import Piece
from ui.table.board.script import ease_out

_PICTURES: Final = {
    PlayKind.WALK: Pictogram.BALL,
    PlayKind.INTENTIONAL_WALK: Pictogram.BALL,
    PlayKind.SACRIFICE_FLY: Pictogram.FLY,
    PlayKind.STOLEN_BASE: Pictogram.STEAL,
}
_WIDTH, _NARROWEST, _HEIGHT = 640, 440, 108
_WORD, _SMALLEST_WORD, _LINE = 54, 26, 20  # sizes of lettering
_STICKER_AT: Final = 48  # the size at which it is set, before it is scaled
_MEDAL: Final = 34  # the picture's radius


def picture_of(events: Events) -> Pictogram | None:
    """What a step came to, for those who cannot read the banner."""
    match [event for event in events if isinstance(event, Play)] or events[-1:]:
        case [*_, Play(kind=kind, moves=moves)]:
            otherwise = Pictogram.OUT if any(move.out for move in moves) else Pictogram.SAFE
            return _PICTURES.get(kind) or PICTOGRAMS.get(kind, otherwise)
        case [Pitch(call=call)]:
            return PICTOGRAMS[call]
    return None


def _paint_sticker(painter: QPainter, left: QPointF, words: str, size: float, colour: str) -> None:
    """White lettering in a coloured outline and a cream rim, which reads against any sky."""
    path = QPainterPath()
    path.addText(0, _STICKER_AT * 0.36, _sticker_font(), words)
    path.setFillRule(Qt.FillRule.WindingFill)
    with placed(painter, left, size / _STICKER_AT):
        painter.strokePath(path.translated(0, 2.5), pen(QColor(10, 10, 40, 90), 14.5))
        painter.strokePath(path, pen(CREAM, 13.5))
        painter.strokePath(path, pen(mix(colour, INK, 0.3), 10))
        painter.fillPath(path, QColor("white"))


def _sticker_width(words: str, size: float) -> float:
    return QFontMetricsF(_sticker_font()).horizontalAdvance(words) * size / _STICKER_AT


@cache
def _sticker_font() -> QFont:
    """Spaced out, to leave room for the outline."""
    lettering = QFont(font("title", _STICKER_AT))
    lettering.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 105)
    lettering.setWordSpacing(9)
    return lettering


class Banner(Piece):
    """The latest result, and why it happened."""

    def __init__(self) -> None:
        super().__init__(QRectF(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT), z=9)
        self.comment, self._colour = Comment(""), GREEN
        self.picture: Pictogram | None = None
        self.hide()

    def fit(self, room: QRectF, enlargement: float = 1) -> None:
        """Centre it at the top of this part of the scene."""
        scale = min(enlargement, room.width() / _NARROWEST)
        width = min(room.width() / scale, _WIDTH)
        self.prepareGeometryChange()
        self.bounds = QRectF(-width / 2, -_HEIGHT / 2, width, _HEIGHT)
        self.setScale(scale)
        self.setPos(room.center().x(), room.top() + scale * _HEIGHT / 2)
        self.update()

    def fade_in(self, t: float) -> None:
        """It does not slide in, since a move by part of a pixel has it painted afresh."""
        self.setOpacity(0.3 + 0.7 * ease_out(t))

    def say(self, comment: Comment, colour: str = GREEN, picture: Pictogram | None = None) -> None:
        self.comment, self._colour, self.picture = comment, colour, picture
        self.setVisible(bool(comment.headline))
        self.update()

    def draw(self, painter: QPainter) -> None:
        headline, story, reason = self.comment
        inset = 2 * _MEDAL + 14 if self.picture else 0
        room = self.bounds.width() - inset - 24
        size = min(max(room / (_sticker_width(headline, 1) or 1), _SMALLEST_WORD), _WORD)
        if _sticker_width(headline, size) > room + 1:
            metrics, most = QFontMetricsF(_sticker_font()), room * _STICKER_AT / size
            headline = metrics.elidedText(headline, Qt.TextElideMode.ElideRight, most)
        left = -(inset + _sticker_width(headline, size)) / 2
        if line := reason or story:
            width = min(text_width(line, _LINE, "bold") + 28, self.bounds.width() - 4)
            strip = QRectF(-width / 2, 22, width, 30)
            paint_rounded(painter, strip, 15, CREAM, mix(self._colour, INK, 0.6), 2)
            draw_text(painter, strip.adjusted(12, 0, -12, 0), line, _LINE, INK, "bold", least=0.75)
        _paint_sticker(painter, QPointF(left + inset, -16), headline, size, self._colour)
        if self.picture:
            centre = QPointF(left + _MEDAL - 2, -17)
            paint_with(painter, CREAM, mix(self._colour, "#140c20", 0.72), 3.5)
            painter.drawEllipse(centre, _MEDAL, _MEDAL)
            box = QRectF(centre.x() - 26, centre.y() - 26, 52, 52)
            paint_pictogram(painter, box, self.picture)
