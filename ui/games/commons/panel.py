"""The two cards in play, the roll as it falls, and who is up next."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.games.commons.cards import BatterCard, Card
from engine.games.commons.charts import Chart
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State
from ui.games.commons.art.faces import paint_card
from ui.games.commons.art.odds import OUTCOME_NAMES, paint_odds
from ui.inks import CREAM, INK, SAND, canvas, use
from ui.lettering import LEFT, draw_text
from ui.theme import theme
from ui.widgets import Painted

ROLL_TITLES: Final = {
    "pitch": "The pitcher's roll",
    "stealing": "The steal",
    "swing": "The batter's roll",
    "fences": "For the fences",
}
_HEIGHT, _CARD, _ODDS = 388, 124, 84


class CardsPanel(Painted):
    def __init__(self, rules: CommonsRules, colours: Sequence[str]) -> None:
        super().__init__()
        self._rules, self._colours = rules, colours
        self._state = rules.start()
        self.chart: Chart | None = None
        self.faces = ""
        self.setAccessibleName("Cards in play")
        self.setMinimumHeight(290)

    def sizeHint(self) -> QSize:
        return QSize(330, _HEIGHT)

    def show_roll(self, state: State, faces: str) -> None:
        self._state, self.faces = state, faces
        rolling = state.phase in ROLL_TITLES and not state.situation.over
        self.chart = self._rules.chart(state) if rolling else None
        cards = [self._batter(), self._rules.pitcher_card(state)]
        chances = self.chart.chances(faces) if self.chart else {}
        words = [f"{card.name}, rank {card.rank}" for card in cards if card]
        words += [f"{OUTCOME_NAMES[outcome]} {chance:.0%}" for outcome, chance in chances.items()]
        self.setAccessibleDescription(". ".join(words))
        self.update()

    def _batter(self) -> BatterCard | None:
        """Whoever's card the roll is read from: on a steal, the runner's."""
        state, now = self._state, self._state.situation
        if state.phase == "stealing" and (runner := now.bases[0]):
            return self._rules.decks[now.batting].batters[runner.number - 1]
        return self._rules.batter_card(state) if state.offence.batters else None

    def draw(self, painter: QPainter) -> None:
        state, now, batter = self._state, self._state.situation, self._batter()
        pitcher, decks = self._rules.pitcher_card(state), self._rules.decks
        width = max(self.width() * _HEIGHT / self.height(), 300)
        lit = self.chart.chances(self.faces) if self.chart and self.faces else None
        pitching = state.phase == "pitch"
        with canvas(painter, QRectF(self.rect()), width, _HEIGHT):
            card = QRectF(0, 0, width, _CARD)
            column = pitcher.faces_left(batter) if batter else None
            paint_card(
                painter,
                card,
                pitcher,
                self._colours[now.fielding],
                column,
                lit if pitching else None,
            )
            waiting = (
                () if state.defence.stuck else decks[now.fielding].pitchers[state.defence.pitcher :]
            )
            self._draw_next(painter, card, waiting)
            card.translate(0, _CARD + 26)
            if batter:
                paint_card(
                    painter,
                    card,
                    batter,
                    self._colours[now.batting],
                    None,
                    None if pitching else lit,
                )
            deck = decks[now.batting].batters
            self._draw_next(painter, card, [deck[place - 1] for place in state.offence.batters[1:]])
            self._draw_odds(painter, QRectF(1, _HEIGHT - _ODDS - 1, width - 2, _ODDS))

    def _draw_next(self, painter: QPainter, card: QRectF, waiting: Sequence[Card]) -> None:
        names = ", ".join(f"{_surname(each.name)} ({each.rank})" for each in waiting[:3])
        words = f"Next: {names} · {len(waiting)} left" if waiting else "Nobody left in the deck"
        line = QRectF(4, card.bottom() + 1, card.width() - 8, 21)
        draw_text(painter, line, words, 14, theme().ink, "plain", LEFT, least=0.75)

    def _draw_odds(self, painter: QPainter, box: QRectF) -> None:
        use(painter, CREAM, SAND, 1.5)
        painter.drawRoundedRect(box, 8, 8)
        if self.chart is None:
            words = (
                "On 2 to 6, the runners move up"
                if self._state.phase == "bunt"
                else "No roll just now"
            )
            draw_text(painter, box, words, 14, INK)
            return
        title = ROLL_TITLES[self._state.phase] + (f": {' '.join(self.faces)}" if self.faces else "")
        draw_text(
            painter, QRectF(10, box.top() + 3, box.width() - 20, 20), title, 15, INK, "title", LEFT
        )
        paint_odds(painter, box.adjusted(8, 26, -8, -4), self.chart, self.faces)


def _surname(name: str) -> str:
    words = [word for word in name.split() if word not in ("Jr.", "Sr.", "II", "III")]
    return words[-1] if words else name
