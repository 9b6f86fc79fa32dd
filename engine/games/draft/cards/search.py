"""Finding cards in a pool, and putting them in order."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from engine.games.draft.cards.card import MILLION, Card, HitterCard
from engine.library.names import words


@lru_cache(maxsize=16_384)
def _folded(text: str) -> str:
    return " ".join(words(text))


def _batting(figure: str) -> Callable[[Card], float]:
    """Highest first, and pitchers last."""
    return lambda card: -(getattr(card.real, figure) or 0) if isinstance(card, HitterCard) else 1


def _era(card: Card) -> float:
    return float("inf") if isinstance(card, HitterCard) or card.real.era is None else card.real.era


ORDERS: Final[dict[str, Callable[[Card], float | str]]] = {
    "Best first": lambda card: -card.runs_plus,
    "Best value": lambda card: -card.runs_plus * MILLION / max(card.price, MILLION),
    "Cheapest": lambda card: card.price,
    "Dearest": lambda card: -card.price,
    "Surname": lambda card: _folded(card.surname),
    "Newest": lambda card: -card.season,
    "Oldest": lambda card: card.season,
    "Home runs": _batting("home_runs"),
    "Average": _batting("average"),
    "On-base": _batting("on_base"),
    "Steals": _batting("steals"),
    "ERA": _era,
}


class Search(NamedTuple):
    """Which of a pool's cards to show, and their order."""

    typed: str = ""  # each word must be in the name, season or team
    spot: str = ""  # a spot, or "hitter" or "pitcher"
    decade: int = 0
    order: str = "Best first"

    def among(self, cards: Iterable[Card]) -> list[Card]:
        """Cards that tie keep the order in which they came."""
        found = (card for card in cards if self._plays(card))
        if self.decade:
            found = (card for card in found if 0 <= card.season - self.decade < 10)
        if wanted := words(self.typed):
            found = (card for card in found if all(word in _text(card) for word in wanted))
        return sorted(found, key=ORDERS[self.order])

    def _plays(self, card: Card) -> bool:
        kind = "hitter" if isinstance(card, HitterCard) else "pitcher"
        return self.spot in ("", kind, *card.spots)


def _text(card: Card) -> str:
    return f"{_folded(card.name)} {card.season} {_folded(card.team)}"
