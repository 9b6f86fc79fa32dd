"""What is settled about a league: its clubs, their pages, its length and its luck."""

from typing import Annotated, Final

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from engine.core.dice import new_seed
from engine.core.teams import check_name
from engine.games.draft.club import Club
from engine.games.draft.page import Page

FEWEST_CLUBS: Final = 4
MOST_CLUBS: Final = 12
MOST_ROUNDS: Final = 200


class Member(Struct, frozen=True, kw_only=True):
    club: Club  # results know its men by number, so its order is fixed once play begins
    computer: bool = True
    page: Page = field(default_factory=Page)


class League(Struct, frozen=True, kw_only=True):
    """Everywhere else, a club is known by its place in `members`, from 0."""

    name: str = ""
    members: tuple[Member, ...]
    rounds: int = 4  # how many times each pair meets
    innings: Annotated[int, Meta(ge=1, le=9)] = 9
    seed: int = field(default_factory=new_seed)

    def __post_init__(self) -> None:
        check_name(self.name)
        if not FEWEST_CLUBS <= len(self.members) <= MOST_CLUBS:
            raise ValueError(f"a league needs {FEWEST_CLUBS} to {MOST_CLUBS} clubs")
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise ValueError(f"each pair of clubs must meet 1 to {MOST_ROUNDS} times")
        if len({name.strip().casefold() for name in self.names} - {""}) < len(self.members):
            raise ValueError("each club needs a name of its own")

    @property
    def names(self) -> list[str]:
        return [member.club.name for member in self.members]

    def with_page(self, club: int, page: Page) -> "League":
        """It governs the games not yet begun."""
        members = list(self.members)
        members[club] = replace(members[club], page=page)
        return replace(self, members=tuple(members))
