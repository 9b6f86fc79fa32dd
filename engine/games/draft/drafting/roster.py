"""A roster built freely, with no turns, and the club that a full one makes."""

from collections import Counter
from itertools import accumulate
from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import SandlotError
from engine.games.draft.cards.card import SPOT_NAMES, Card, HitterCard, PitcherCard, Spot, money
from engine.games.draft.cards.pool import Pool
from engine.games.draft.club import CAP, POSITIONS, SPOTS, Club, payroll
from engine.games.draft.drafting.assignment import place
from engine.games.draft.drafting.budget import Budget

# For each place in the order, the hitter's rank: the best bat third and fourth.
BATTING_ORDER: Final = (2, 3, 0, 1, 4, 5, 6, 7, 8)


class Roster(Struct, frozen=True):
    """It may be unfinished or over the cap, but every man on it has a spot."""

    cards: tuple[Card, ...] = ()  # in the order signed

    @property
    def payroll(self) -> int:
        return payroll(self.cards)

    @property
    def spots(self) -> list[Spot]:
        """Where each card plays, for now."""
        spots = place(self.cards)
        if spots is None:
            raise SandlotError("This roster has more men than spots for them.")
        return spots

    @property
    def empty_spots(self) -> list[Spot]:
        return list((Counter(SPOTS) - Counter(self.spots)).elements())

    @property
    def over_cap(self) -> tuple[Card, ...]:
        """The men to mark: the one whose price broke the cap, and any signed after him."""
        totals = accumulate(card.price for card in self.cards)
        return tuple(card for card, total in zip(self.cards, totals, strict=True) if total > CAP)

    def why_not(self, card: Card) -> str:
        """What keeps a card off the roster, or nothing. His price never does."""
        for held in self.cards:
            if card.player and held.player == card.player:
                return f"The club has {held.title}, and may have only one season of any player."
        if place((*self.cards, card)) is None:
            spots = " or ".join(SPOT_NAMES[spot] for spot in card.spots)
            return f"The club has no room for another {spots}."
        return ""

    def add(self, card: Card) -> "Roster":
        if reason := self.why_not(card):
            raise SandlotError(reason)
        return Roster((*self.cards, card))

    def remove(self, card: Card) -> "Roster":
        at = self.cards.index(card)
        return Roster(self.cards[:at] + self.cards[at + 1 :])

    def filled(self, pool: Pool, rng: Random | None = None) -> "Roster":
        """With its open spots auto-picked."""
        cards = self.cards
        while len(cards) < len(SPOTS):
            cards += (Budget(pool, cards).best_value(rng),)
        return Roster(cards)

    def problems(self) -> list[str]:
        """Why it cannot play yet."""
        found = []
        if empty := self.empty_spots:
            found.append(f"Still to fill: {', '.join(empty)}.")
        if self.payroll > CAP:
            found.append(f"Over the {money(CAP)} cap by {money(self.payroll - CAP)}.")
        return found

    def club(self, name: str, colour: str = "", players: tuple[str, ...] = ()) -> Club:
        """With the default batting order, and the pitchers best first."""
        if problems := self.problems():
            raise SandlotError(" ".join(problems))
        ranked = sorted(zip(self.cards, self.spots, strict=True), key=lambda p: -p[0].runs_plus)
        hitters = [
            (card, POSITIONS[SPOTS.index(spot)])
            for card, spot in ranked
            if isinstance(card, HitterCard)
        ]
        pitchers = [card for card, _ in ranked if isinstance(card, PitcherCard)]
        try:
            return Club(
                name=name,
                colour=colour,
                players=players,
                lineup=tuple(hitters[rank][0] for rank in BATTING_ORDER),
                positions=tuple(hitters[rank][1] for rank in BATTING_ORDER),
                starters=tuple(card for card in pitchers if card.role == "SP"),
                relievers=tuple(card for card in pitchers if card.role == "RP"),
            )
        except ValueError as error:
            raise SandlotError(str(error)) from error


def with_batting_order(club: Club, order: tuple[int, ...]) -> Club:
    """`order` gives the present places, from 1, in their new order. Each keeps his position."""
    _check_order(order, len(club.lineup))
    return replace(
        club,
        lineup=tuple(club.lineup[place - 1] for place in order),
        positions=tuple(club.positions[place - 1] for place in order),
    )


def with_rotation(club: Club, order: tuple[int, ...]) -> Club:
    _check_order(order, len(club.starters))
    return replace(club, starters=tuple(club.starters[place - 1] for place in order))


def _check_order(order: tuple[int, ...], size: int) -> None:
    if sorted(order) != list(range(1, size + 1)):
        raise SandlotError(f"An order must name each of the {size} men once.")
