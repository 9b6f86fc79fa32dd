"""The two cards that face each other, and how much the pitcher has left."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.games.draft.cards.card import Card, HitterCard
from engine.games.draft.club import STARTERS
from engine.games.draft.odds import HITTERS_FACES
from engine.games.draft.rules import HIT_HARD, DraftRules
from engine.games.draft.state import State
from ui.art.inks import CREAM, GOLD, INK, RED, mix, paint_rounded, paint_with
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.art.pictograms import Pictogram
from ui.games.draft.card_art import card_words, season_text, speed_text
from ui.kit.widgets import label
from ui.table.overlays.overlay import SIGN, Overlay, paint_slab
from ui.table.overlays.standing_card import Heading, ResultRow, StandingCard

CARD_WIDTH: Final = 228
_RESULTS: Final = {
    "home run": (Pictogram.HOME_RUN, "Home run"),
    "triple": (Pictogram.TRIPLE, "Triple"),
    "double": (Pictogram.DOUBLE, "Double"),
    "single": (Pictogram.SINGLE, "Single"),
    "walk": (Pictogram.BALL, "Walk"),
    "strikeout": (Pictogram.STRIKE, "Strikeout"),
    "out in play": (Pictogram.OUT, "Out"),
}


class ArmMeter(Overlay):
    """A pip for each batter that the pitcher may face. They go out as he uses them up."""

    def __init__(self) -> None:
        super().__init__(CARD_WIDTH, 48)
        self.setAccessibleName("The pitcher's limit")
        self.left, self.limit, self._words = 0, 1, ("", "", "")
        self.bullpen = label(role="faded", wrap=True)  # for the scorer's view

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
            self.bullpen.setText(words[2])
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        paint_slab(painter, self.box.adjusted(3, 2, -3, -9), 12, SIGN, 3)
        inside = self.box.adjusted(13, 9, -13, -12)
        step = inside.width() / self.limit
        colour = RED if self.left <= 2 else GOLD if self.left * 3 <= self.limit else "#6fd184"
        for pip in range(self.limit):
            paint_with(painter, colour if pip < self.left else mix(SIGN, "black", 0.45))
            painter.drawRoundedRect(QRectF(inside.left() + pip * step, 9, step - 2, 8), 2, 2)
        batters, runs, _ = self._words
        line = QRectF(inside.left(), 19, inside.width(), 19)
        draw_text(painter, line.adjusted(0, 0, -74, 0), batters, 15, CREAM, "bold", LEFT)
        draw_text(painter, line.adjusted(line.width() - 68, 0, 0, 0), runs, 15, CREAM, align=RIGHT)


class CardInPlay(StandingCard):
    """One of the two, with the range that was rolled lit."""

    def __init__(self, name: str) -> None:
        super().__init__(name, CARD_WIDTH)
        self.card: Card | None = None
        self.roll = 0

    def show_card(self, card: Card, colour: str, roll: int) -> None:
        if card is not self.card:
            self.setAccessibleDescription(card_words(card))
            self.redraw()  # its badge
        self.card, self.roll = card, roll
        rows = [
            ResultRow(*_RESULTS[band.outcome], band.faces, band.first <= roll <= band.last)
            for band in card.ranges
        ]
        self.show_rows(Heading(card.name, season_text(card), colour), rows)

    def draw_badge(self, painter: QPainter, box: QRectF) -> None:
        """A hitter's speed, or a pitcher's role."""
        paint_rounded(painter, box.adjusted(4, 4, -4, -4), 22, CREAM, GOLD, 3)
        if isinstance(self.card, HitterCard):
            draw_text(painter, box.adjusted(8, 11, -8, -30), "SPEED", 10, INK, "bold")
            speed = speed_text(self.card)
            draw_text(painter, box.adjusted(8, 19, -8, -9), speed, 21, INK, "title")
        elif self.card:
            draw_text(painter, box.adjusted(8, 8, -8, -8), self.card.role, 21, INK, "title")


class CardsInPlay:
    """The hitter's card, the pitcher's and his limit; and at the end, who won and lost."""

    def __init__(self, rules: DraftRules, colours: Sequence[str]) -> None:
        self._rules, self._colours = rules, colours
        self.hitter = CardInPlay("The hitter's card")
        self.pitcher = CardInPlay("The pitcher's card")
        self.arm = ArmMeter()
        self.news = label(role="strong", wrap=True)
        self.news.hide()

    def show_state(self, state: State, rolls: tuple[int, ...]) -> None:
        """`rolls` are a swing's so far. The d100 lights both cards, until the d6 picks one."""
        roll, whose = (*rolls, 0, 0)[:2]  # 0 until it is rolled
        on_hitters, on_pitchers = 0 < whose <= HITTERS_FACES, whose > HITTERS_FACES
        now, colours = state.situation, self._colours
        hitter, pitcher = self._rules.batter_card(state), self._rules.pitcher_card(state)
        self.hitter.show_card(hitter, colours[now.batting], 0 if on_pitchers else roll)
        self.pitcher.show_card(pitcher, colours[now.fielding], 0 if on_hitters else roll)
        self.arm.show_state(self._rules, state)

    def tell(self, news: str) -> None:
        """In place of the pitcher's limit."""
        self.news.setText(news)
        self.news.setVisible(bool(news))
        self.arm.setVisible(not news)
