"""Each person after a game: their ballplayer, their best moment and their new badges."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.names import isolated
from engine.record_book.badges import Badge
from engine.record_book.best_moments import Deed, Hero
from ui.art.badges import PRIZES, paint_award
from ui.art.drawings import paint_drawing
from ui.art.inks import GREEN, INK, ink_on, paint_rounded
from ui.art.lettering import LEFT, draw_text, text_width
from ui.art.looks import Look
from ui.art.people.figure import Uniform
from ui.art.poses import Gear, Mood, Pose
from ui.screens.ballplayer import Ballplayer, resting_pose
from ui.screens.signposts import Action, Sign
from ui.table.overlays.overlay import EDGE, SUNNY, Group

_WIDTH, _FIGURE = 270, 282
_BESIDE: Final = 140  # the width of a figure that stands beside its signs
_MOST_BADGES: Final = 5
_HITS: Final = (Deed.GRAND_SLAM, Deed.HOME_RUN, Deed.TRIPLE, Deed.DOUBLE, Deed.SINGLE)
# Of those who did not win. Nobody is left sad.
_POSES: Final = {
    **dict.fromkeys((*_HITS, Deed.RUN_BATTED_IN, Deed.CONTACT), (Pose.FOLLOW_THROUGH, Gear.NONE)),
    **dict.fromkeys((Deed.STRIKEOUT, Deed.OUT_MADE, Deed.DOUBLE_PLAY), (Pose.WAVE, Gear.GLOVE)),
    Deed.STEAL: (Pose.TROT, Gear.NONE),
    Deed.CHEERED: (Pose.CLAP, Gear.NONE),
}


class MomentSign(Sign):
    """A name, over the best thing that they did. Pressing it shows that play again."""

    units = QSize(_WIDTH, 130)

    def __init__(self, hero: Hero, colour: str, watch: Action) -> None:
        super().__init__("", watch, tip="Watch it again")
        self._hero, self._colour = hero, colour
        self.setAccessibleName(f"{isolated(hero.name)}: {hero.moment.deed.headline}")
        self.setAccessibleDescription(f"{hero.moment.detail}. Watch it again.".lstrip(". "))

    def draw(self, painter: QPainter, face: QRectF) -> None:
        moment = self._hero.moment
        band = QRectF(face.left() + 8, face.top() + 8, face.width() - 16, 34)
        paint_rounded(painter, band, 15, self._colour, EDGE, 2)
        name = band.adjusted(10, 0, -10, -1)
        draw_text(painter, name, self._hero.name, 24, ink_on(self._colour), "title")
        headline = QRectF(band.left(), band.bottom(), band.width(), 42)
        draw_text(painter, headline, moment.deed.headline, 33, GREEN, "title")
        width = min(text_width(moment.detail, 20, "bold") + 34, band.width())
        line = QRectF(band.center().x() - width / 2, headline.bottom() - 2, width, 26)
        if moment.detail:
            paint_drawing(painter, QRectF(line.left(), line.top(), 27, 27), "home/watch")
            draw_text(painter, line.adjusted(33, 0, 2, 0), moment.detail, 20, INK, "bold", LEFT)


class NewBadgesSign(Sign):
    """What somebody earned in this game. Pressing it opens their shelf."""

    units, radius, fill = QSize(_WIDTH, 84), 30, SUNNY

    def __init__(self, name: str, badges: Sequence[Badge], open_shelf: Action) -> None:
        super().__init__("", open_shelf, tip="See the shelf")
        self.badges = badges
        self.setAccessibleName(f"New for {isolated(name)}")
        self.setAccessibleDescription(", ".join(badge.capitalize() for badge in badges))

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shown, size = self.badges[:_MOST_BADGES], face.height() - 6
        worded = len(shown) <= 2
        step = min(size + 2, (face.width() - 16 - size) / max(len(shown) - 1, 1))
        left = face.left() + 8 if worded else face.center().x() - (step * len(shown[1:]) + size) / 2
        for place, badge in reversed(list(enumerate(shown))):
            paint_award(painter, QRectF(left + place * step, face.top() + 3, size, size), badge)
        words = face.adjusted(12 + step * len(shown), 4, -12, -4)
        if len(shown) == 1:
            prize = PRIZES.get(shown[0])
            news = f"And a new {prize.kit}!" if prize else "A new badge!"
            draw_text(
                painter, words.adjusted(0, 0, 0, -24), shown[0].capitalize(), 25, INK, "title"
            )
            draw_text(painter, words.adjusted(0, 32, 0, 0), news, 18, INK, "bold")
        elif worded:
            draw_text(painter, words, "New!", 30, INK, "title")


class HeroCard(Group):
    """A ballplayer, standing on their signs, or in a `crowd` beside them."""

    def __init__(
        self, hero: Hero, look: Look, uniform: Uniform, won: bool, watch: Action, crowd: bool
    ) -> None:
        super().__init__()
        self.hero, self.won = hero, won
        self.moment = MomentSign(hero, uniform.colour, watch)
        self.new_badges: NewBadgesSign | None = None
        pose, gear = _POSES.get(hero.moment.deed, (Pose.WAVE, Gear.NONE))
        if won:
            self.figure = Ballplayer(look, resting_pose(look), watch, uniform, mood=Mood.JOY)
        else:
            self.figure = Ballplayer(look, pose, watch, uniform, gear, Mood.CALM)
        if crowd:
            figure, corner = QRectF(0, 0, _BESIDE + 20, 178), QPointF(_BESIDE, 0)
        else:
            figure, corner = QRectF(0, 0, _WIDTH, _FIGURE + 12), QPointF(0, _FIGURE)
        self._parts = [(self.figure, figure), (self.moment, QRectF(corner, MomentSign.units))]
        self._arrange_over(figure, [])

    def show_badges(self, badges: Sequence[Badge], open_shelf: Action) -> None:
        """With none it still leaves their room, so that everybody stands in line."""
        box = QRectF(self._parts[-1][1].bottomLeft() - QPointF(0, 6), NewBadgesSign.units)
        if badges:
            self.new_badges = NewBadgesSign(self.hero.name, badges, open_shelf)
        self._arrange_over(box, [(self.new_badges, box)] if self.new_badges else [])

    def _arrange_over(self, room: QRectF, more: Sequence[tuple[QWidget, QRectF]]) -> None:
        whole = room.united(self._parts[-1][1])
        self.arrange(whole.right(), whole.bottom(), [*self._parts, *more])
