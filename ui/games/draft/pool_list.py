"""A list of cards that may be tens of thousands long. Only the rows in sight are worked out."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final

from engine.games.draft.cards.card import Card, money
from ui.games.draft.card_art import runs_text, spots_text
from ui.kit.tables import TableView

BLOCKED: Final = "×"
COLUMNS: Final = ("Player", "Year", "Plays", "Runs+", "Price")
_WIDEST: Final = ("Christy Mathewson", "2000", "2B 3B SS", "+100.0", "$20.00M")


class PoolList(TableView):
    """The cards on offer, with those that cannot be had faded. Its columns keep their widths."""

    def __init__(self) -> None:
        super().__init__("Players")
        self.setStyleSheet("QTableView { activate-on-singleclick: 0; }")  # a click only looks

    def show_cards(self, cards: Sequence[Card], why_not: Callable[[Card], str]) -> None:
        def row_at(place: int) -> tuple[str, ...]:
            card = cards[place]
            name = f"{BLOCKED} {card.name}" if self.faded(place) else card.name
            worth = runs_text(card.runs_plus)
            return name, str(card.season), spots_text(card), worth, money(card.price)

        self._blocked = cache(lambda place: bool(why_not(cards[place])))
        self.set_rows(COLUMNS, len(cards), row_at, [_WIDEST])

    def faded(self, row: int) -> bool:
        return self._blocked(row)
