"""The card over the park on which Practice says what it has to say."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.scoring.lines import percent
from engine.scoring.spoken import sentences
from ui.art.inks import CREAM, GRASS, GREEN, INK, SAND, paint_rounded, paint_with
from ui.art.lettering import LEFT, draw_paragraph, draw_text, paragraph_height
from ui.table.overlays.overlay import EDGE, SUNNY, Overlay, paint_icon, paint_slab

GOOD: Final = "#e3f5d0"
NOT_YET: Final = "#ffe9b0"

_WIDTH, _PICTURE, _LEFT, _RIGHT = 680, 68, 96, 20
_ROOM: Final = _WIDTH - _LEFT - _RIGHT
_TOP, _HEADING, _TEXT, _ROW = 10, 32, 22, 30


class ChanceBar(NamedTuple):
    """A call, and the chance to win that it leaves."""

    call: str
    chance: float
    best: bool


class StarFor(NamedTuple):
    """A star, and what it is for."""

    words: str
    won: bool


class Message(NamedTuple):
    """All that the placard shows at one time."""

    picture: str
    heading: str
    words: str
    colour: str = CREAM
    bars: tuple[ChanceBar, ...] = ()
    prizes: tuple[StarFor, ...] = ()
    pages: tuple[int, int] = (0, 0)  # how many have been reached, and how many there are

    @property
    def spoken(self) -> str:
        """A page of a lesson is read without its title."""
        bars = (f"{bar.call}: {percent(bar.chance)} to win" for bar in self.bars)
        prizes = (f"{'A' if prize.won else 'No'} star: {prize.words}" for prize in self.prizes)
        return sentences("" if self.pages[0] > 1 else self.heading, self.words, *bars, *prizes)


class Placard(Overlay):
    """A picture beside a heading, some words, and any bars or stars."""

    def __init__(self) -> None:
        super().__init__()
        self.message: Message | None = None
        self.hide()

    def say(self, message: Message | None) -> None:
        self.message = message
        self.setText(message.spoken if message else "")
        if message:
            rows = len(message.bars) + bool(message.prizes)
            height = _TOP + _HEADING + _words_height(message) + rows * (_ROW + 3) + 22
            self.measure(_WIDTH, max(height, _PICTURE + 34))
            self.redraw(message)
        self.setVisible(message is not None)

    def draw(self, painter: QPainter) -> None:
        if not (message := self.message):
            return
        card = self.box.adjusted(2, 2, -2, -10)
        paint_slab(painter, card, 22, message.colour)
        picture = QRectF(15, card.center().y() - _PICTURE / 2, _PICTURE, _PICTURE)
        paint_icon(painter, picture, message.picture)
        line = QRectF(_LEFT, _TOP, _ROOM, _HEADING)
        title = line.adjusted(0, 0, -20 * message.pages[1], 0)
        draw_text(painter, title, message.heading, 26, GREEN, "title", LEFT)
        _paint_pages(painter, line, *message.pages)
        words = QRectF(_LEFT, line.bottom(), _ROOM, _words_height(message))
        draw_paragraph(painter, words, message.words, _TEXT, INK, "bold", LEFT)
        row = QRectF(_LEFT, words.bottom() + 3, _ROOM, _ROW)
        for bar in message.bars:
            _paint_bar(painter, row, bar)
            row.translate(0, _ROW + 3)
        for place, prize in enumerate(message.prizes):
            star = QRectF(row.left() + place * _ROOM * 0.4, row.top(), _ROW, _ROW)
            paint_icon(painter, star, "practice/star" if prize.won else "practice/no-star")
            beside = star.adjusted(_ROW + 6, 0, _ROOM / 2, 0)
            draw_text(painter, beside, prize.words, _TEXT, GREEN, "title", LEFT)


def _words_height(message: Message) -> float:
    return paragraph_height(message.words, _ROOM, _TEXT, "bold") + 2


def _paint_pages(painter: QPainter, line: QRectF, reached: int, pages: int) -> None:
    for page in range(pages):
        paint_with(painter, SUNNY if page < reached else CREAM, EDGE, 1.8)
        painter.drawEllipse(
            QPointF(line.right() - 19 * (pages - page) + 12, line.center().y()), 6, 6
        )


def _paint_bar(painter: QPainter, row: QRectF, bar: ChanceBar) -> None:
    draw_text(painter, row.adjusted(0, 0, -340, 0), bar.call, 20, INK, "title", LEFT)
    track = QRectF(row.right() - 334, row.top() + 5, 216, row.height() - 10)
    filled = QRectF(track.left(), track.top(), max(track.width() * bar.chance, 8), track.height())
    paint_rounded(painter, track, 6, "white")
    paint_rounded(painter, filled, 6, GRASS if bar.best else SAND)
    paint_rounded(painter, track, 6, None, EDGE, 2)
    figure = row.adjusted(row.width() - 110, 0, 0, 0)
    draw_text(painter, figure, f"{percent(bar.chance)} to win", 19, INK, "bold", LEFT)
