"""A family's own team, which is made once and can play any game."""

from typing import Final, TypeVar

import msgspec
from msgspec.structs import fields, replace

from engine.core.teams import Team
from engine.documents import DocumentKind
from engine.errors import SandlotError
from engine.record_book.appearances import name_key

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

    def renaming(self, old: str, new: str) -> "FamilyTeam":
        """Somebody who becomes a team-mate, by a merge, is left on it once."""
        if name_key(old) != name_key(new) and self.has(new):
            return self.without(old)
        names = (new if name_key(each) == name_key(old) else each for each in self.players)
        return replace(self, players=tuple(names))


# A team is so small that its line in a list is the whole of it.
FAMILY_TEAMS: Final = DocumentKind("family.team", "team", FamilyTeam, FamilyTeam, lambda team: team)
