"""The two cards in play, the roll as it falls, and who is up next."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated, surname
from engine.games.commons.cards import BatterCard, Card
from engine.games.commons.charts import Chart
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State
from ui.art.inks import CREAM, INK, SAND, paint_rounded
from ui.art.lettering import LEFT, draw_text
from ui.games.commons.art.odds import OUTCOME_NAMES, paint_odds
from ui.games.commons.big_card import BigCard
from ui.games.commons.both_decks import BothDecks
from ui.games.commons.digits import DIGITS_WIDTH
from ui.kit import dialogs
from ui.kit.theme import theme
from ui.kit.widgets import Picture, column, holder

_ROLL_TITLES: Final = {
    "pitch": "The pitcher's roll",
    "stealing": "The steal",
    "swing": "The batter's roll",
    "fences": "For the fences",
}
_NO_CHART: Final = {"bunt": "On 2 to 6, the runners move up"}


class CardsInPlay:
    """The batter's card and the pitcher's; and, for the scorer, the odds and who is up next."""

    def __init__(self, rules: CommonsRules, colours: Sequence[str]) -> None:
        self._rules, self._colours = rules, colours
        self.chart: Chart | None = None
        self.faces = self.words = ""
        self.batter = BigCard("The batter's card", 240)  # any wider would hide left field
        self.pitcher = BigCard("The pitcher's card", DIGITS_WIDTH)
        self._pitchers, self._batters = Picture(_next_up, 22, 16), Picture(_next_up, 22, 16)
        self._odds = Picture(_odds, 84, 64)
        self._state: State | None = None
        self.figures = holder(column(self._odds, self._batters, self._pitchers, spacing=1))
        self.figures.setAccessibleName("Cards in play")

    def show_decks(self) -> None:
        if self._state:
            dialogs.show(BothDecks(self.batter.window(), self._rules, self._state, self._colours))

    def show_roll(self, state: State, faces: str) -> None:
        self._state = state
        now, decks = state.situation, self._rules.decks
        rolling = state.phase in _ROLL_TITLES and not now.over
        self.chart, self.faces = self._rules.chart(state) if rolling else None, faces
        chances = self.chart.chances(faces) if self.chart else {}
        lit = tuple(chances) if chances and faces else None
        pitchers_lit, batters_lit = (lit, None) if state.phase == "pitch" else (None, lit)

        pitcher, batter = self._rules.pitcher_card(state), self._card_rolled_on(state)
        vs_left = pitcher.faces_left(batter) if batter else None
        self.pitcher.show_card(pitcher, self._colours[now.fielding], vs_left, pitchers_lit)
        self.batter.show_card(batter, self._colours[now.batting], None, batters_lit)
        staff, order = decks[now.fielding].pitchers, decks[now.batting].batters
        self._pitchers.show_with(
            "Bullpen", () if state.defence.stuck else staff[state.defence.pitcher :]
        )
        self._batters.show_with(
            "On deck", [order[place - 1] for place in state.offence.batters[1:]]
        )
        self._odds.show_with(state.phase, self.chart, faces)

        words = [f"{isolated(card.name)}, rank {card.rank}" for card in (batter, pitcher) if card]
        words += [f"{OUTCOME_NAMES[outcome]} {chance:.0%}" for outcome, chance in chances.items()]
        self.words = ". ".join(words)
        self.figures.setAccessibleDescription(self.words)

    def _card_rolled_on(self, state: State) -> BatterCard | None:
        """The batter's, or on a steal the runner's."""
        now = state.situation
        if state.phase == "stealing" and (runner := now.bases[0]):
            return self._rules.decks[now.batting].batters[runner.number - 1]
        return self._rules.batter_card(state) if state.offence.batters else None


def _next_up(painter: QPainter, box: QRectF, title: str, waiting: Sequence[Card]) -> None:
    names = ", ".join(f"{surname(each.name)} ({each.rank})" for each in waiting[:3])
    words = f"{title}: {names} · {len(waiting)} left" if waiting else f"{title}: nobody left"
    draw_text(painter, box.adjusted(4, 0, -4, -2), words, 14, theme().ink, "plain", LEFT, 0.75)


def _odds(painter: QPainter, box: QRectF, phase: str, chart: Chart | None, faces: str) -> None:
    paint_rounded(painter, box.adjusted(1, 1, -1, -1), 8, CREAM, SAND, 1.5)
    if chart is None:
        draw_text(painter, box, _NO_CHART.get(phase, "No roll just now"), 14, INK)
        return
    title = _ROLL_TITLES[phase] + (f": {' '.join(faces)}" if faces else "")
    draw_text(painter, QRectF(10, 3, box.width() - 20, 20), title, 15, INK, "title", LEFT)
    paint_odds(painter, box.adjusted(8, 24, -8, -4), chart, faces)
