"""A family's own team, which is made once and can play any game."""

from collections.abc import Sequence
from typing import Final, TypeVar

import msgspec
from msgspec.structs import fields, replace

from engine.core.game import Level
from engine.core.names import name_key
from engine.core.teams import Team
from engine.documents import DocumentKind
from engine.errors import SandlotError

T = TypeVar("T", bound=Team)
MOST_PEOPLE: Final = 9


class FamilyTeam(Team, frozen=True, kw_only=True):
    """A name, colours, an emblem and people, with a handicap for the games that have one."""

    # By the names of the fields of games' own teams.
    handicap: dict[str, int | bool] = msgspec.field(default_factory=dict)

    def dress(self, team: T) -> T:
        """A game's team, deck or club as this one, with what it knows of the handicap."""
        shared = {field.name: getattr(self, field.name) for field in fields(Team)}
        try:
            handicap = {
                field.name: msgspec.convert(self.handicap[field.name], field.type)
                for field in fields(team)
                if field.name in self.handicap
            }
        except msgspec.ValidationError as error:
            raise SandlotError(f"The handicap of {self.name} is not one of this game's.") from error
        return replace(team, **shared | handicap)

    def has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.players)

    def without(self, name: str) -> "FamilyTeam":
        others = (each for each in self.players if name_key(each) != name_key(name))
        return replace(self, players=tuple(others))

    @property
    def teams(self) -> Sequence["FamilyTeam"]:
        return (self,)

    def with_teams(self, teams: Sequence["FamilyTeam"]) -> "FamilyTeam":
        return teams[0]


# A team is so small that its line in a list is the whole of it.
FAMILY_TEAMS: Final = DocumentKind("family.team", "team", FamilyTeam, FamilyTeam, lambda team: team)


class LastSides(msgspec.Struct, frozen=True):
    """Who played the latest game that was set up, in the order of the form."""

    teams: tuple[FamilyTeam, ...]
    computers: tuple[Level | None, ...]
    family_teams: tuple[tuple[int, int] | None, ...]  # the id and revision that each began as

    @property
    def name(self) -> str:
        return ""

    def with_teams(self, teams: Sequence[FamilyTeam]) -> "LastSides":
        return replace(self, teams=tuple(teams))


LAST_SIDES: Final = DocumentKind("family.sides", "set-up", LastSides, type(None), lambda _: None)
