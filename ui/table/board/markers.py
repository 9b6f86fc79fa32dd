"""The banner: a picture and a large word for the latest result, and why in one short line."""

from functools import cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from engine.core.events import Events, Pitch, Play, PlayKind
from engine.scoring.commentary import Comment
from ui.art.inks import CREAM, GREEN, INK, mix, paint_rounded, paint_with, placed
from ui.art.lettering import draw_text, font, paint_edge, text_width
from ui.art.pictograms import PICTOGRAMS, Pictogram, paint_pictogram
from ui.art.stamps import stamp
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
_BRIEF: Final = 0.62  # the size of the word and the picture, while they make way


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
    box = QRectF(-12, -46, _sticker_width(words, _STICKER_AT) + 24, 92)
    with placed(painter, left, size / _STICKER_AT):
        stamp(painter, box, _letter_sticker, words, colour)


def _letter_sticker(painter: QPainter, words: str, colour: str) -> None:
    path = QPainterPath()
    path.addText(0, _STICKER_AT * 0.36, _sticker_font(), words)
    path.setFillRule(Qt.FillRule.WindingFill)
    paint_edge(painter, path, CREAM, 13.5)
    paint_edge(painter, path, mix(colour, INK, 0.3), 10)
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
        self.brief, self._brief_scale = False, _BRIEF
        self.hide()

    def fit(self, room: QRectF, enlargement: float = 1) -> None:
        """Centre it at the top of this part of the scene."""
        scale = min(enlargement, room.width() / _NARROWEST)
        width = min(room.width() / scale, _WIDTH)
        self.prepareGeometryChange()
        self.bounds = QRectF(-width / 2, -_HEIGHT / 2, width, _HEIGHT)
        self._brief_scale = _BRIEF * min(room.height() / _HEIGHT / scale, 1)
        self.setScale(scale)
        self.setPos(room.center().x(), room.top() + scale * _HEIGHT / 2)
        self.update()

    def make_way(self, brief: bool) -> None:
        """While `brief` it is one small line, and leaves the lower half of its place free."""
        if brief != self.brief:
            self.brief = brief
            self.update()

    def fade_in(self, t: float) -> None:
        """It does not slide in, since a move by part of a pixel has it painted afresh."""
        self.setOpacity(0.3 + 0.7 * ease_out(t))

    def say(self, comment: Comment, colour: str = GREEN, picture: Pictogram | None = None) -> None:
        self.comment, self._colour, self.picture = comment, colour, picture
        self.setVisible(bool(comment.headline))
        self.update()

    def draw(self, painter: QPainter) -> None:
        line = self.comment.reason or self.comment.story
        if self.brief:
            self._draw_in_one_line(painter, line)
            return
        if line:
            width = min(text_width(line, _LINE, "bold") + 28, self.bounds.width() - 16)
            self._draw_line(painter, QRectF(-width / 2, 22, width, 30), line, _LINE)
        self._draw_word(painter, self.bounds.width())

    def _draw_in_one_line(self, painter: QPainter, line: str) -> None:
        """The reason is left out if it does not fit beside the word."""
        scale, room, size = self._brief_scale, self.bounds.width(), 28 * self._brief_scale
        word = min(self._inset + _sticker_width(self.comment.headline, _WORD) + 24, room / scale)
        strip = text_width(line, size, "bold") + 28
        if not line or scale * word + strip > room:
            strip = 0
        left, middle = -(scale * word + strip) / 2, -_HEIGHT / 2 + scale * (_MEDAL + 3)
        if strip:
            box = QRectF(left + scale * word, middle - 14, strip, 28)
            self._draw_line(painter, box, line, size)
        with placed(painter, QPointF(left + scale * word / 2, middle + 17 * scale), scale):
            self._draw_word(painter, word)

    @property
    def _inset(self) -> float:
        return 2 * _MEDAL + 14 if self.picture else 0

    def _draw_line(self, painter: QPainter, strip: QRectF, line: str, size: float) -> None:
        paint_rounded(painter, strip, strip.height() / 2, CREAM, mix(self._colour, INK, 0.6), 2)
        draw_text(painter, strip.adjusted(12, 0, -12, 0), line, size, INK, "bold", least=0.7)

    def _draw_word(self, painter: QPainter, width: float) -> None:
        headline, inset = self.comment.headline, self._inset
        room = width - inset - 24
        size = min(max(room / (_sticker_width(headline, 1) or 1), _SMALLEST_WORD), _WORD)
        if _sticker_width(headline, size) > room + 1:
            metrics, most = QFontMetricsF(_sticker_font()), room * _STICKER_AT / size
            headline = metrics.elidedText(headline, Qt.TextElideMode.ElideRight, most)
        left = -(inset + _sticker_width(headline, size)) / 2
        _paint_sticker(painter, QPointF(left + inset, -16), headline, size, self._colour)
        if self.picture:
            centre = QPointF(left + _MEDAL - 2, -17)
            paint_with(painter, CREAM, mix(self._colour, "#140c20", 0.72), 3.5)
            painter.drawEllipse(centre, _MEDAL, _MEDAL)
            box = QRectF(centre.x() - 26, centre.y() - 26, 52, 52)
            paint_pictogram(painter, box, self.picture)
