"""A draft in snake order. It is only its seats and its picks, so it can be saved at any point."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.core.teams import Team
from engine.errors import SandlotError
from engine.games.draft.cards.card import Card
from engine.games.draft.cards.pool import Pool, PoolName, pool_named
from engine.games.draft.club import SPOTS, Club
from engine.games.draft.drafting.budget import Budget
from engine.games.draft.drafting.roster import Roster

MOST_SEATS: Final = 12


class Seat(Team, frozen=True, kw_only=True):
    """A club that picks in a draft, and whether the computer picks for it."""

    computer: bool = False


class Draft(Struct, frozen=True, kw_only=True):
    """Where a method takes a `pool`, it is in place of the one that the draft names."""

    seats: tuple[Seat, ...]
    pool: PoolName = "default"
    picks: tuple[Card, ...] = ()  # one with no `player` is a skipped turn's average man

    def __post_init__(self) -> None:
        if not 1 <= len(self.seats) <= MOST_SEATS:
            raise ValueError(f"a draft needs 1 to {MOST_SEATS} clubs")

    @property
    def finished(self) -> bool:
        return len(self.picks) >= len(self.seats) * len(SPOTS)

    @property
    def round(self) -> int:
        return min(len(self.picks) // len(self.seats) + 1, len(SPOTS))

    @property
    def turn(self) -> int:
        """The seat, from 0, that picks next."""
        return self.seat_of(len(self.picks))

    def seat_of(self, pick: int) -> int:
        round_, place = divmod(pick, len(self.seats))
        return len(self.seats) - 1 - place if round_ % 2 else place

    def roster(self, seat: int) -> Roster:
        return Roster(tuple(card for n, card in enumerate(self.picks) if self.seat_of(n) == seat))

    def budget(self, seat: int | None = None, pool: Pool | None = None) -> Budget:
        """For a seat, or for the one whose turn it is. Keep it while the draft stands still."""
        cards = self.roster(self.turn if seat is None else seat).cards
        return Budget(pool or pool_named(self.pool), cards, {card.key for card in self.picks})

    def pick(self, card: Card, pool: Pool | None = None) -> "Draft":
        """Make this pick, and then skip any turns on which nothing fits."""
        budget = self._open_budget(pool)
        if card not in (pool or pool_named(self.pool)).cards:
            raise SandlotError(f"{card.title} is not in this draft's pool.")
        if reason := budget.why_not(card):
            raise SandlotError(reason)
        return self._after(card, pool)

    def auto_pick(self, pool: Pool | None = None) -> "Draft":
        return self._after(self._open_budget(pool).best_value(), pool)

    def undo(self) -> "Draft":
        """Back to before the latest pick that was made for a person's club."""
        for number in reversed(range(len(self.picks))):
            if self.picks[number].player and not self.seats[self.seat_of(number)].computer:
                return replace(self, picks=self.picks[:number])
        return self

    def club(self, seat: int) -> Club:
        team = self.seats[seat]
        club = self.roster(seat).club(team.name, team.colour, team.players)
        return replace(club, trim=team.trim, emblem=team.emblem)

    def _open_budget(self, pool: Pool | None) -> Budget:
        if self.finished:
            raise SandlotError("The draft is over.")
        return self.budget(pool=pool)

    def _after(self, card: Card, pool: Pool | None) -> "Draft":
        draft = replace(self, picks=(*self.picks, card))
        while not draft.finished and (budget := draft.budget(pool=pool)).room < 0:
            draft = replace(draft, picks=(*draft.picks, budget.best_value()))
        return draft
