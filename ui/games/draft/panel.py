"""The two cards that face each other, and how much the pitcher has left."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.games.draft.cards.card import Card
from engine.games.draft.club import STARTERS
from engine.games.draft.odds import HITTERS_FACES
from engine.games.draft.rules import HIT_HARD, DraftRules
from engine.games.draft.state import State
from ui.art.inks import CREAM, GOLD, RED, mix, paint_rounded, paint_with
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.games.draft.card_art import COMPACT, card_words, paint_compact
from ui.kit.widgets import label
from ui.table.overlays.overlay import EDGE, SHADE, SIGN, Overlay, paint_slab


class ArmMeter(Overlay):
    """A pip for each batter that the pitcher may face. They go out as he uses them up."""

    def __init__(self) -> None:
        super().__init__(COMPACT[0], 66)
        self.setAccessibleName("The pitcher's limit")
        self.left, self.limit, self._words = 0, 1, ("", "", "")

    def show_state(self, rules: DraftRules, state: State) -> None:
        side, dugout = state.situation.fielding, state.defence
        club, closer = rules.clubs[side], rules.closers[side]
        self.left, self.limit = rules.batters_left(state, side), club.limit(dugout.pitcher)
        bullpen = f"{len(dugout.bullpen)} in the bullpen"
        if closer in dugout.bullpen:
            bullpen += f"; {club.pitchers[closer - 1].name} closes"
        words = (
            f"{self.left} of {self.limit} batters left",
            f"{dugout.allowed} of {HIT_HARD[dugout.pitcher > STARTERS]} runs",
            bullpen if dugout.bullpen else "The last pitcher stays in",
        )
        if not self.left and rules.is_finishing(side, dugout):
            under = rules.pitcher_card(state).finishes_under
            words = "Going the distance", f"{dugout.allowed} of {under} runs", bullpen
        if words != self._words:
            self._words = words
            self.setAccessibleDescription(". ".join(words))
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        paint_slab(painter, self.box.adjusted(3, 2, -3, -9), 12, SIGN, 3)
        inside = self.box.adjusted(13, 9, -13, -12)
        step = inside.width() / self.limit
        colour = RED if self.left <= 2 else GOLD if self.left * 3 <= self.limit else "#6fd184"
        for pip in range(self.limit):
            paint_with(painter, colour if pip < self.left else mix(SIGN, "black", 0.45))
            painter.drawRoundedRect(QRectF(inside.left() + pip * step, 9, step - 2, 8), 2, 2)
        batters, runs, bullpen = self._words
        line = QRectF(inside.left(), 19, inside.width(), 19)
        draw_text(painter, line, batters, 16, CREAM, "bold", LEFT)
        draw_text(painter, line, runs, 16, CREAM, align=RIGHT)
        draw_text(painter, line.translated(0, 17), bullpen, 15, mix(SIGN, CREAM, 0.8), align=LEFT)


class CardInPlay(Overlay):
    """One of the two, with the range that was rolled lit."""

    def __init__(self, name: str) -> None:
        super().__init__(COMPACT[0], COMPACT[1] + 4)
        self.card: Card | None = None
        self.roll = 0
        self.setAccessibleName(name)

    def show_card(self, card: Card, roll: int) -> None:
        if card is not self.card:
            self.setAccessibleDescription(card_words(card))
        self.card, self.roll = card, roll
        self.redraw((card, roll))

    def draw(self, painter: QPainter) -> None:
        if self.card:
            edge = QRectF(0, 0, *COMPACT).adjusted(2, 2, -2, -2)
            paint_rounded(painter, edge.adjusted(-1, 3, 1, 6), 13, SHADE)
            paint_compact(painter, QRectF(0, 0, *COMPACT), self.card, self.roll)
            if not self.roll:  # a lit card has a rim of its own
                paint_rounded(painter, edge, 12, None, EDGE, 2.6)


class Matchup:
    """The hitter's card, the pitcher's and his limit; and at the end, who won and lost."""

    def __init__(self, rules: DraftRules) -> None:
        self._rules = rules
        self.hitter = CardInPlay("The hitter's card")
        self.pitcher = CardInPlay("The pitcher's card")
        self.arm = ArmMeter()
        self.news = label(role="strong", wrap=True)
        self.news.hide()

    def show_state(self, state: State, rolls: tuple[int, ...]) -> None:
        """`rolls` are a swing's so far. The d100 lights both cards, until the d6 picks one."""
        roll, whose = (*rolls, 0, 0)[:2]  # 0 until it is rolled
        on_hitters, on_pitchers = 0 < whose <= HITTERS_FACES, whose > HITTERS_FACES
        self.hitter.show_card(self._rules.batter_card(state), 0 if on_pitchers else roll)
        self.pitcher.show_card(self._rules.pitcher_card(state), 0 if on_hitters else roll)
        self.arm.show_state(self._rules, state)

    def tell(self, news: str) -> None:
        """In place of the pitcher's limit."""
        self.news.setText(news)
        self.news.setVisible(bool(news))
        self.arm.setVisible(not news)
