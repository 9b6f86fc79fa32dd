"""Changing a real club's eighteen, from the rest of its players."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.errors import SandlotError
from engine.games.draft.cards.card import Card, HitterCard, PitcherCard, Role
from engine.games.draft.cards.formula import average_pitcher
from engine.games.draft.club import POSITIONS, STARTERS, Club


class Bench(NamedTuple):
    """The cards of all who could play for a club, whether or not they are in its eighteen."""

    hitters: Sequence[HitterCard] = ()
    pitchers: Sequence[PitcherCard] = ()  # each man twice: as a starter, and as a reliever

    def replacements(self, club: Club, place: int) -> list[Card]:
        """Who could have that place in `club.cards`, some of them by a change of jobs."""
        spot, places = club.spots[place], {card.key: n for n, card in enumerate(club.cards)}
        cards: list[Card] = [*self.hitters, *self.pitchers]
        return [
            card
            for card in cards
            if spot in card.spots
            and ((held := places.get(card.key)) is None or _can_trade(club, place, held))
            and not _hitting_relievers(self.with_replacement(club, place, card))
            - _hitting_relievers(club)
        ]

    def with_replacement(self, club: Club, place: int, card: Card) -> Club:
        """If he already has another job on the club, the two change jobs."""
        cards, positions, outgoing = list(club.cards), list(club.positions), club.cards[place]
        held = next((n for n, each in enumerate(cards) if each.key == card.key), None)
        if held is not None and isinstance(card, HitterCard):  # each keeps his turn at bat
            positions[place], positions[held] = positions[held], positions[place]
        else:
            cards[place] = card
            if held is not None:
                cards[held] = self._in_role(outgoing, "SP" if club.spots[held] == "SP" else "RP")
        nine, staff = len(POSITIONS), len(POSITIONS) + STARTERS
        try:
            return replace(
                club,
                positions=tuple(positions),
                lineup=tuple(cards[:nine]),
                starters=tuple(cards[nine:staff]),
                relievers=tuple(cards[staff:]),
            )
        except ValueError as error:
            raise SandlotError(str(error)) from error

    def _in_role(self, card: Card, role: Role) -> PitcherCard:
        his = (each for each in self.pitchers if (each.key, each.role) == (card.key, role))
        return next(his, average_pitcher(role))


def _can_trade(club: Club, place: int, other: int) -> bool:
    card, spots = club.cards[place], club.spots
    if spots[other] == spots[place]:  # only the closer's job differs from another of its kind
        closer = len(POSITIONS) + club.closer - 1
        return spots[place] == "RP" and place != other and closer in (place, other)
    return isinstance(card, PitcherCard) or spots[other] in card.spots


def _hitting_relievers(club: Club) -> set[str]:
    hitters = {card.player for card in club.lineup if card.player}
    return hitters.intersection(card.player for card in club.relievers)
