"""The side panel: the two cards that face each other, and how much the pitcher has left."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.games.draft.club import STARTERS
from engine.games.draft.odds import HITTERS_FACES
from engine.games.draft.rules import HIT_HARD, DraftRules
from engine.games.draft.state import State
from ui.art.inks import GOLD, GRASS, RED, paint_with
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.games.draft.card_art import COMPACT, CardView
from ui.kit.theme import theme
from ui.kit.widgets import Painted, column, label


class ArmMeter(Painted):
    """A pip for each batter that the pitcher may face. They go out as he uses them up."""

    def __init__(self) -> None:
        super().__init__()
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
        if words != self._words:
            self._words = words
            self.setAccessibleDescription(". ".join(words))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 2 * self.fontMetrics().height() + 10)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter) -> None:
        look, size, step = theme(), self.font().pixelSize() - 1, (self.width() - 4) / self.limit
        colour = RED if self.left <= 2 else GOLD if self.left * 3 <= self.limit else GRASS
        for pip in range(self.limit):
            paint_with(painter, colour if pip < self.left else look.button)
            painter.drawRoundedRect(QRectF(3 + pip * step, 1, step - 2, 7), 2, 2)
        batters, runs, bullpen = self._words
        line = QRectF(3, 10, self.width() - 6, (self.height() - 10) / 2)
        draw_text(painter, line, batters, size, look.ink, "bold", LEFT)
        draw_text(painter, line, runs, size, look.ink, align=RIGHT)
        draw_text(painter, line.translated(0, line.height()), bullpen, size, look.faded, align=LEFT)


class MatchupPanel(QWidget):
    """The hitter's card and the pitcher's, over the pitcher's limit."""

    def __init__(self, rules: DraftRules) -> None:
        super().__init__()
        self._rules = rules
        self.hitter = CardView("The hitter's card", compact=True)
        self.pitcher = CardView("The pitcher's card", compact=True)
        self.arm = ArmMeter()
        self.news = label(role="strong", wrap=True)
        self.news.hide()
        self.setLayout(column(self.hitter, self.pitcher, self.arm, self.news, spacing=4))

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        tallest = self.width() * COMPACT[1] // COMPACT[0]
        for view in (self.hitter, self.pitcher):
            view.setFixedHeight(min(tallest, self.window().height() // 6))
