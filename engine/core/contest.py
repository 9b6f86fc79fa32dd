"""What is being played for, and by whom. It is settled before the game is put on the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from engine.core.game import Level, Manager, Rivals
from engine.core.teams import Side


class Occasion(Protocol):
    """A game's place in a competition."""

    @property
    def title(self) -> str: ...

    @property
    def stake(self) -> str: ...

    @property
    def is_playoff(self) -> bool: ...

    @property
    def tier(self) -> int:
        """Which league of a pennant race it is in, from 1. It is 0 in any other competition."""

    @property
    def title_for(self) -> list[Side]:
        """The sides whom a win would make champions."""

    def outcome(self, winner: Side | None) -> str:
        """As `stake`, once the game has ended so."""

    def leaves_more(self, runs: tuple[int, int], winner: Side | None) -> bool:
        """Whether people will still have games to play, once this one has ended so."""


@dataclass(frozen=True, kw_only=True)
class Contest:
    """Who competes in one game, on what occasion, and who manages for the computer."""

    rivals: Rivals
    managers: Mapping[Level, Callable[[Any, Random], Manager[Any]]]  # from the rules
    occasion: Occasion | None = None  # a friendly game has none
    needs_winner: bool = False  # so it cannot be called while it is level

    @property
    def has_sides(self) -> bool:
        """Whether two fixed sides compete, so that one can lead, concede or win."""
        return self.rivals is Rivals.SIDES
