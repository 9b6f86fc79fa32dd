"""A best-of-N series between two sides, known as 0 and 1."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from msgspec import Meta, Struct

from engine.core.names import isolated
from engine.errors import SandlotError


class Series(Struct, frozen=True):
    """Who has won its games so far."""

    best_of: Annotated[int, Meta(ge=1)]
    winners: tuple[int | None, ...] = ()  # of each game so far; a tie is None, and is played again

    def __post_init__(self) -> None:
        if self.best_of % 2 == 0:
            raise ValueError("a series must be the best of an odd number of games")

    @classmethod
    def of(cls, best_of: int, winners: Iterable[int | None]) -> Self:
        """The series after these games, leaving out any that came after it was won."""
        series = cls(best_of)
        for winner in winners:
            if not series.over:
                series = series.after(winner)
        return series

    @property
    def wins(self) -> tuple[int, int]:
        return self.winners.count(0), self.winners.count(1)

    @property
    def needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def winner(self) -> int | None:
        return self.wins.index(self.needed) if self.needed in self.wins else None

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def next_game(self) -> int | None:
        """Its number, from 1. There is none once the series is won."""
        return None if self.over else len(self.winners) + 1

    def after(self, winner: int | None) -> Self:
        if self.over:
            raise SandlotError("the series is already won")
        return type(self)(self.best_of, (*self.winners, winner))

    def summary(self, names: Sequence[str]) -> str:
        most, fewest = max(self.wins), min(self.wins)
        if most == fewest:
            return f"Level at {most}–{most}" if self.winners else f"Best of {self.best_of}"
        leader = isolated(names[self.wins.index(most)])
        return f"{leader} {'win' if self.over else 'lead'} {most}–{fewest}"
