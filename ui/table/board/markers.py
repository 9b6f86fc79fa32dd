"""What the board says: the banner, and confetti."""

from random import Random
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.events import Events, Pitch, Play, PlayKind
from engine.scoring.commentary import Comment
from ui.art.colours import COLOURS
from ui.art.inks import CREAM, GOLD, GREEN, INK, ink_on, mix, paint_rounded
from ui.art.lettering import CENTRE, LEFT, Face, draw_paragraph, draw_text, text_width
from ui.art.pawns import SHADOW
from ui.art.pictograms import PICTOGRAMS, Pictogram, paint_pictogram
from ui.table.board.piece import Piece
from ui.table.board.script import ease_out

_PICTURES: Final = {
    PlayKind.WALK: Pictogram.BALL,
    PlayKind.INTENTIONAL_WALK: Pictogram.BALL,
    PlayKind.SACRIFICE_FLY: Pictogram.FLY,
    PlayKind.STOLEN_BASE: Pictogram.STEAL,
}


def picture_of(events: Events) -> Pictogram | None:
    """What a step came to, for those who cannot read the banner."""
    match [event for event in events if isinstance(event, Play)] or events[-1:]:
        case [*_, Play(kind=kind, moves=moves)]:
            otherwise = Pictogram.OUT if any(move.out for move in moves) else Pictogram.SAFE
            return _PICTURES.get(kind) or PICTOGRAMS.get(kind, otherwise)
        case [Pitch(call=call)]:
            return PICTOGRAMS[call]
    return None


class Banner(Piece):
    """The latest result, and why it happened."""

    def __init__(self) -> None:
        super().__init__(QRectF(-404, -34, 810, 72), z=9)
        self.comment, self._colour = Comment(""), GREEN
        self.picture: Pictogram | None = None

    def fade_in(self, t: float) -> None:
        """It does not slide in, since a move by part of a pixel has it painted afresh."""
        self.setOpacity(0.3 + 0.7 * ease_out(t))

    def say(self, comment: Comment, colour: str = GREEN, picture: Pictogram | None = None) -> None:
        self.comment, self._colour, self.picture = comment, colour, picture
        self.setVisible(bool(comment.headline))
        self.update()

    def draw(self, painter: QPainter) -> None:
        headline, story, reason = self.comment
        words_width = max(text_width(reason, 20, "bold"), text_width(story, 19))
        flag_width = max(min(text_width(headline, 36, "title") + 30, 250), 150)
        inset = 60 * bool(self.picture)
        width = min(inset + flag_width + 10 + (words_width + 28) * bool(words_width), 800)
        card = QRectF(-width / 2, -32, width, 64)
        paint_rounded(painter, card.translated(3, 4), 13, SHADOW)
        paint_rounded(painter, card, 13, CREAM, mix(self._colour, INK, 0.4), 2)
        if self.picture:
            paint_pictogram(painter, QRectF(card.left() + 6, -27, 54, 54), self.picture)
        flag = QRectF(card.left() + inset + 5, card.top() + 5, flag_width, 54)
        paint_rounded(painter, flag, 9, self._colour)
        lettering, room = ink_on(self._colour), flag.adjusted(8, 0, -8, 0)
        if len(headline) > 18:
            draw_paragraph(painter, room, headline, 22, lettering, "title", CENTRE)
        else:
            draw_text(painter, room, headline, 36, lettering, "title")
        words = card.adjusted(inset + flag_width + 17, 3, -10, -3)
        if not (story and reason):
            face: Face = "plain" if story else "bold"
            draw_paragraph(painter, words, story or reason, 19 if story else 20, INK, face, LEFT)
        elif words_width > words.width() / 0.85:
            draw_paragraph(painter, words, f"{reason}. {story}", 18, INK, "plain", LEFT)
        else:
            draw_text(painter, words.adjusted(0, 2, 0, -29), reason, 20, INK, "bold", LEFT)
            draw_text(painter, words.adjusted(0, 28, 0, -3), story, 19, INK, "plain", LEFT)


class Confetti(Piece):
    """Scraps of paper that are shot up from both sides of a board."""

    def __init__(self, frame: QRectF) -> None:
        super().__init__(frame.adjusted(130, 0, -130, -130), z=8.5)
        self.setCacheMode(Piece.CacheMode.NoCache)
        luck, reach = Random(4), self.bounds.width() / 2
        self._scraps = [
            (
                QColor(ink),
                [(luck.uniform(-reach, reach), luck.uniform(0.35, 1)) for _ in range(11)],
            )
            for ink in (*COLOURS.values(), GOLD, CREAM)
        ]
        self._time = 0.0
        self.hide()

    def burst(self, t: float) -> None:
        self._time = t
        self.setVisible(t < 1)
        self.setOpacity(min(1, 4 * (1 - t)))
        self.update()

    def draw(self, painter: QPainter) -> None:
        t, box = self._time, self.bounds
        flown, foot = 1 - (1 - t) ** 5, box.bottom() - 90
        fallen = foot + 190 * t * t
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for ink, scraps in self._scraps:
            for across, up in scraps:
                tall = 3 + (across + t * 60) % 8
                x = (box.left() if across > 0 else box.right() - 10) + across * flown
                painter.fillRect(QRectF(x, fallen - up * flown * foot, 10, tall), ink)
