"""Both decks laid face up: all that Expert knows of a game."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtWidgets import QTabWidget, QWidget

from engine.core.bases import runners
from engine.core.teams import Side
from engine.games.commons.cards import BatterCard, Card, PitcherCard
from engine.games.commons.charts import Chart, Outcome, pitch_chart, steal_chart, swing_chart
from engine.games.commons.deck import GODS_CARDS, Deck
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import Hand, State
from engine.scoring.box_score import Table
from engine.scoring.commentary import ordinal
from ui.art.colours import token_icon
from ui.games.commons.art.faces import is_traded, paint_card
from ui.kit.dialogs import Dialog
from ui.kit.tables import TableView
from ui.kit.widgets import Button, Picture, column, label, literal, row, shortened

_HITS: Final[tuple[Outcome, ...]] = ("single", "double", "triple", "home-run")
_ON_A_PITCH: Final[tuple[Outcome, ...]] = ("out", "single")
_BATTING: Final = ("Bats", "1B", "2B", "3B", "HR", "Steal")
_PITCHING: Final = ("Arm", "BB", "Out L / R", "Hit L / R")


class _CardRow(NamedTuple):
    """A card's row in its table."""

    card: BatterCard | PitcherCard
    where: str
    figures: list[str]
    spent: bool


class BothDecks(Dialog):
    """Each side's gods cards, and its batters and pitchers in the order that they will come."""

    def __init__(
        self, parent: QWidget, rules: CommonsRules, state: State, colours: Sequence[str]
    ) -> None:
        super().__init__(parent, "Both decks")
        self.sides = [_DeckPage(rules.decks[side], state, side, colours[side]) for side in Side]
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Sides")
        for side, name in zip(Side, rules.setup.team_names, strict=True):
            icon = token_icon(side, colours[side])
            self.tabs.addTab(self.sides[side], icon, literal(shortened(name, 40)))
        self.tabs.setCurrentIndex(state.situation.batting)
        note = label(
            "This is all that the computer knows. It never sees a roll in advance.", "faded"
        )
        self.lay_out((self.tabs, 1), row((note, 1), Button("Close", self.accept, primary=True)))
        self.resize(1180, 640)


class _DeckPage(QWidget):
    """One side's cards. The one that is picked is shown whole."""

    def __init__(self, deck: Deck, state: State, side: Side, colour: str) -> None:
        super().__init__()
        self.batters = _Cards("Batters", _batters(deck, state, side), _BATTING)
        self.pitchers = _Cards("Pitchers", _pitchers(deck, state, side), _PITCHING)
        self.gods = label(f"Gods cards: {_gods(state.dugouts[side].hand)}.", "strong", wrap=True)
        card = Picture(paint_card, 130, 110)
        for cards in (self.pitchers, self.batters):
            cards.selectionModel().currentRowChanged.connect(
                lambda now, _, cards=cards: card.show_with(cards.cards[now.row()], colour)
            )
        self.batters.selectRow(0)
        right = column((self.pitchers, 1), card)
        self.setLayout(column(self.gods, (row((self.batters, 6), (right, 5)), 1), margin=8))


class _Cards(TableView):
    """Cards, each with where it is now and its chances."""

    def __init__(self, name: str, lines: Sequence[_CardRow], header: Sequence[str]) -> None:
        super().__init__(name, text_columns=2)
        self.cards, self._spent = [line.card for line in lines], [line.spent for line in lines]
        rows = [
            [each.where, _name(each.card), str(each.card.rank), *each.figures] for each in lines
        ]
        self.set_table(Table(["When", name, "Rank", *header], rows))

    def faded(self, row: int) -> bool:
        return self._spent[row]


def _batters(deck: Deck, state: State, side: Side) -> list[_CardRow]:
    now, dugout = state.situation, state.dugouts[side]
    on_base = {runner.number for _, runner in runners(now.bases) if now.batting is side}
    where = {place: ordinal(turn) for turn, place in enumerate(dugout.batters, 1)}
    for place in range(1, len(deck.batters) + 1):
        spent = "On base" if place in on_base else "Gone" if place in dugout.gone else "Discard"
        where.setdefault(place, spent)
    lines = []
    for place, words in where.items():
        card = deck.batters[place - 1]
        swing = swing_chart(card)
        figures = [
            card.bats,
            *(_share(swing, hit) for hit in _HITS),
            _share(steal_chart(card), "safe"),
        ]
        lines.append(_CardRow(card, words, figures, place not in dugout.batters))
    return lines


def _pitchers(deck: Deck, state: State, side: Side) -> list[_CardRow]:
    dugout, lines = state.dugouts[side], []
    pitching = dugout.stuck or (state.situation.fielding is side and state.phase != "pick-pitcher")
    for place, card in enumerate(deck.pitchers, 1):
        turn = place - dugout.pitcher
        to_come, now = turn > 0 and not dugout.stuck, pitching and not turn
        where = ordinal(turn) if to_come else "Pitching" if now else "Used"
        charts = [pitch_chart(card, left) for left in (True, False)]
        by_hand = (" / ".join(_share(c, result) for c in charts) for result in _ON_A_PITCH)
        figures = [card.throws, _share(charts[0], "walk"), *by_hand]
        lines.append(_CardRow(card, where, figures, not (to_come or now)))
    return sorted(lines, key=lambda line: line.spent)


def _gods(hand: Hand) -> str:
    held = [f"{getattr(hand, kind)} {kind.title()}" for kind in GODS_CARDS]
    return ", ".join(held + ["Double"] * hand.double + ["2 Outs"] * hand.two_outs)


def _name(card: Card) -> str:
    return card.name + " (traded)" * is_traded(card)


def _share(chart: Chart, outcome: Outcome) -> str:
    return f"{chance:.0%}" if (chance := chart.chances().get(outcome)) else "–"
