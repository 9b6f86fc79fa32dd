"""Sides, players, and the part of a set-up that every game shares."""

import re
from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import Annotated, ClassVar, NamedTuple, Self, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from engine.core.house_rules import MERCY, MOST_MERCY, TIES, HouseRule
from engine.core.names import isolated

T = TypeVar("T")

MAX_NAME_LENGTH = 200
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Side(IntEnum):
    """The visitors or the home side, and its index in any (away, home) pair."""

    AWAY = 0
    HOME = 1

    @property
    def other(self) -> "Side":
        return OTHER[self]


AWAY, HOME = Side.AWAY, Side.HOME
OTHER = (HOME, AWAY)


def for_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    """An (away, home) pair with one side's half replaced."""
    return (pair[0], value) if side else (value, pair[1])


def check_name(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name may have {MAX_NAME_LENGTH} characters at most")
    if _UNPRINTABLE.search(name):
        raise ValueError(f"the name {name!a} has a character that cannot be printed")


def owned_by(person: str) -> str:
    """How the name of a person's own team begins."""
    return f"{person}’s "


Nine = Annotated[int, Meta(ge=0, le=15)]  # a place among the lists of nicknames


class Player(Struct, frozen=True, array_like=True, gc=False):
    """A batter or a pitcher. The number tells him from his side's other batters, or pitchers."""

    number: int
    name: str


def numbered(names: Iterable[str]) -> tuple[Player, ...]:
    return tuple(Player(number, name) for number, name in enumerate(names, 1))


class Team(Struct, frozen=True, kw_only=True):
    """One side's part of a set-up."""

    house_rules: ClassVar[tuple[HouseRule, ...]] = ()

    name: str = ""
    colour: str = ""
    players: tuple[str, ...] = ()  # the people at the table who play this side
    trim: str = ""  # its second colour
    emblem: str = ""

    def __post_init__(self) -> None:
        for name in (self.name, self.colour, self.trim, self.emblem, *self.players):
            check_name(name)

    def with_names(self, names: Mapping[str, str]) -> Self:
        """With its people under other names. `names` maps old to new.

        A team that is named after its one person follows them.
        """
        players, name = tuple(names.get(name, name) for name in self.players), self.name
        if len(players) == 1 and name.startswith(old := owned_by(self.players[0])):
            name = (owned_by(players[0]) + name.removeprefix(old))[:MAX_NAME_LENGTH]
        return replace(self, name=name, players=players)

    def with_hands(self, hands: Mapping[str, int]) -> Self:
        """With its people's own helping hands, by their names, in a game that has them."""
        return self


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The choices that hold for both sides."""

    house_rules: ClassVar[tuple[HouseRule, ...]] = (MERCY, TIES)

    innings: Annotated[int, Meta(ge=1, le=9)] = 9
    mercy: Annotated[int, Meta(ge=0, le=MOST_MERCY)] = 0
    ties: bool = False
    # People bat strictly in turn. Without it they fill nine slots, as in older games.
    strict_rotation: bool = False
    # For ballplayers with no name, who are otherwise numbered. A pair picks each side's nine.
    nicknames: bool | tuple[Nine, Nine] = False


class RuleInForce(NamedTuple):
    """A house rule that a game is played under, in words."""

    name: str  # "Mercy at 10 runs", or "Owls: 3 do-overs" for one side's own
    meaning: str


class Setup(Struct, frozen=True, kw_only=True):
    """All that is settled before the first pitch. Each game extends it and its parts."""

    options: Options = field(default_factory=Options)
    away: Team = field(default_factory=Team)
    home: Team = field(default_factory=Team)

    @property
    def team_names(self) -> tuple[str, str]:
        away, home = self.away.name or "Visitors", self.home.name or "Home"
        return (f"{away} (away)", f"{home} (home)") if away == home else (away, home)

    @property
    def rules_in_force(self) -> list[RuleInForce]:
        """The house rules of the whole game, and then those of one side alone."""
        away, home = _in_force(self.away), _in_force(self.home)
        found = _in_force(self.options)
        found += [rule._replace(name=f"{rule.name} each") for rule in away if rule in home]
        for team, own, other in zip(self.team_names, (away, home), (home, away), strict=True):
            found += [r._replace(name=f"{isolated(team)}: {r.name}") for r in own if r not in other]
        return found


def _in_force(part: Options | Team) -> list[RuleInForce]:
    return [
        RuleInForce(rule.name(value), rule.meaning(value))
        for rule in part.house_rules
        if (value := getattr(part, rule.key)) != rule.off
    ]
