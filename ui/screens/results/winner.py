"""The banner that goes up after the last out."""

from collections.abc import Sequence
from typing import Any, Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.core.teams import AWAY
from engine.core.timeline import Timeline
from engine.record_book.careers import Person
from engine.record_book.story import Story
from ui.art.champions import paint_champion
from ui.art.colours import team_colours
from ui.art.confetti import paint_confetti
from ui.art.faces import look_of, paint_face
from ui.art.inks import CREAM, GOLD, GREEN, INK, ink_on, mix, paint_rounded, paint_with, star
from ui.art.lettering import LEFT, draw_paragraph, draw_text
from ui.art.looks import PLAIN
from ui.art.people.wardrobe import Wardrobe
from ui.art.poses import Mood
from ui.kit.widgets import Painted

_FACE: Final = 76  # the width of each winner's place


class WinnerBanner(Painted):
    """Who won, the faces of the people who did, and the player of the game."""

    def __init__(
        self,
        timeline: Timeline[Any],
        story: Story,
        verdict: str,
        under: str,
        winners: Sequence[Person],
        wardrobe: Wardrobe,
    ) -> None:
        super().__init__()
        self.winners, self._wardrobe = winners, wardrobe
        self._story, self._verdict, self.under = story, verdict, under
        self._colours, self._mixer = team_colours(timeline.setup), not timeline.contest.has_sides
        best = story.star and f"Player of the game: {isolated(story.star.name)}, {story.star.feat}."
        self.setAccessibleName(verdict)
        self.setAccessibleDescription(f"{under} {best or ''}".strip())
        self.setFixedHeight(112)

    def text(self) -> str:
        return self._verdict

    def draw(self, painter: QPainter) -> None:
        winner, best = self._story.winner, self._story.star
        colour = GREEN if winner is None else self._colours[winner]
        box, ink = QRectF(self.rect()).adjusted(1, 1, -1, -1), ink_on(colour)
        paint_rounded(painter, box, 10, colour, mix(colour, "black", 0.4), 2)
        tints = [mix(colour, each, 0.3) for each in ("white", GOLD, "black")]
        paint_confetti(painter, box.adjusted(8, 8, -8, -8), tints, 70)
        rosette = QRectF(10, 6, 100, 100)
        wardrobe = self._wardrobe
        champion = look_of(self.winners[0]) if self.winners else wardrobe.captain(winner or AWAY)
        if winner is not None:
            paint_champion(painter, rosette, champion, wardrobe.uniforms[winner])
        else:
            paint_champion(painter, rosette, champion if self._mixer else PLAIN, None, self._mixer)
        card = QRectF(box.right() - 10 - (width := box.width() * 0.34), 11, width, 90)
        right = (card.left() if best else box.right()) - 12
        room = max(int(right - 420) // _FACE, 0)  # if it is short, the first has the rosette
        for person in reversed(self.winners[1 : room + 1] if self.winners[room:] else self.winners):
            right -= _FACE
            paint_face(painter, QRectF(right + 3, 10, _FACE - 6, _FACE - 6), look_of(person))
            draw_text(painter, QRectF(right + 2, 82, _FACE - 4, 22), person.name, 17, ink, "bold")
        words = QRectF(124, 12, right - 130, 54)
        draw_text(painter, words, self._verdict, 42, ink, "title", LEFT, least=0.5)
        under = QRectF(words.left(), 66, words.width(), 32)
        draw_text(painter, under, self.under, 20, ink, "bold", LEFT)
        if best:
            paint_rounded(painter, card, 8, CREAM, GOLD, 2)
            face = QRectF(card.right() - 86, card.top() + 5, 80, 80)
            paint_face(painter, face, wardrobe.look_of(best.name), Mood.JOY)
            card.setRight(face.left() + 10)
            paint_with(painter, GOLD, mix(GOLD, INK, 0.5), 1)
            painter.drawPolygon(star(card.left() + 20, card.top() + 15, 8, 3.5))
            title = card.adjusted(33, 6, -10, -66)
            draw_text(painter, title, "PLAYER OF THE GAME", 12, GREEN, "bold", LEFT)
            draw_text(painter, card.adjusted(12, 23, -10, -39), best.name, 23, INK, "title", LEFT)
            draw_paragraph(painter, card.adjusted(12, 52, -10, -4), best.feat, 14, INK)
