"""The people who come to a game of Party Ball, and the choices that they make before it."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from engine.core.house_rules import HouseRule, switch
from engine.core.names import isolated
from engine.core.teams import Options, Setup, Team, check_name
from engine.games.party.positions import Position, share

MOST_A_SIDE: Final = 9
MOST_PEOPLE: Final = 2 * MOST_A_SIDE
HIGHEST_LIMIT: Final = 3
# The points that each step of a modifier costs.
COSTS: Final = {"contact": 1, "power": 1, "pitching": 2, "infield": 1, "outfield": 1}
HIGHEST_BUDGET: Final = HIGHEST_LIMIT * sum(COSTS.values())


class Character(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A person's name, modifiers and positions."""

    name: str
    contact: int = 0
    power: int = 0
    pitching: int = 0
    infield: int = 0
    outfield: int = 0
    positions: tuple[Position, ...] = ()  # any that are left open are chosen at the table

    def __post_init__(self) -> None:
        check_name(self.name)
        if not self.name.strip():
            raise ValueError("every person needs a name")

    @property
    def modifiers(self) -> tuple[int, int, int, int, int]:
        return self.contact, self.power, self.pitching, self.infield, self.outfield

    @property
    def cost(self) -> int:
        return sum(step * cost for step, cost in zip(self.modifiers, COSTS.values(), strict=True))

    @property
    def key(self) -> str:
        """The name as it is compared, so that "Mia" and "mia " are one person."""
        return self.name.strip().casefold()


NPC: Final = Character("NPC")
# Each spends the usual four points.
PRESETS: Final = (
    Character("All-rounder", contact=1, power=1, infield=1, outfield=1),
    Character("Slugger", power=2, contact=1, outfield=1),
    Character("Lead-off hitter", contact=2, infield=2),
    Character("Big bat", contact=2, power=2),
    Character("Ace", pitching=2),
    Character("Two-way star", power=2, pitching=1),
    Character("Glove wizard", infield=2, outfield=2),
    Character("Ball hawk", contact=2, outfield=2),
)


class PartyOptions(Options, frozen=True, kw_only=True):
    """The options, with what a character may spend."""

    house_rules: ClassVar = (
        *Options.house_rules,
        switch("quick", "Quick game", "Each batter starts at one ball and one strike."),
        switch("pass_pitching", "Pitching passes round", "Each inning has a side's next pitcher."),
        HouseRule(
            "pitching_limit",
            "Pitching cap",
            range(HIGHEST_LIMIT, -1, -1),
            lambda limit: f"Pitching capped at +{limit}",
            lambda limit: f"Nobody's Pitching is over +{limit}, so that there is more hitting.",
        ),
    )

    mixer: bool = False
    budget: Annotated[int, Meta(ge=0, le=HIGHEST_BUDGET)] = 4
    limit: Annotated[int, Meta(ge=1, le=HIGHEST_LIMIT)] = 2
    quick: bool = False
    pass_pitching: bool = False
    pitching_limit: Annotated[int, Meta(ge=0, le=HIGHEST_LIMIT)] = HIGHEST_LIMIT
    asks: bool = True  # people choose their positions and swings; if not, the computer does

    def __post_init__(self) -> None:
        for rule in Options.house_rules if self.mixer else ():
            if getattr(self, rule.key):
                raise ValueError(f"a mixer has no score between sides, so it has no `{rule.key}`")

    def limit_of(self, modifier: str) -> int:
        return min(self.limit, self.pitching_limit) if modifier == "pitching" else self.limit

    def check(self, person: Character) -> None:
        """Raises `ValueError` for a character that these options do not allow."""
        for modifier, value in zip(COSTS, person.modifiers, strict=True):
            limit = self.limit_of(modifier)
            if not 0 <= value <= limit:
                raise ValueError(
                    f"{isolated(person.name)}'s {modifier.title()} must be from 0 to +{limit}"
                )
        if person.cost > self.budget:
            raise ValueError(
                f"{isolated(person.name)} spends {person.cost} points, "
                f"and the budget is {self.budget}"
            )


class PartyTeam(Team, frozen=True, kw_only=True):
    """A side, and the characters who start on it."""

    people: tuple[Character, ...] = ()

    def with_names(self, names: Mapping[str, str]) -> Self:
        people = tuple(replace(each, name=names.get(each.name, each.name)) for each in self.people)
        return replace(super().with_names(names), people=people)


class PartySetup(Setup, frozen=True, kw_only=True):
    """Legal characters on two sides, which a mixer deals again each inning."""

    options: PartyOptions = field(default_factory=PartyOptions)
    away: PartyTeam = field(default_factory=PartyTeam)
    home: PartyTeam = field(default_factory=PartyTeam)

    def __post_init__(self) -> None:
        if not self.options.mixer:
            for name, team in zip(self.team_names, (self.away, self.home), strict=True):
                _check_side(name, team.people)
        elif not 2 <= len(self.people) <= MOST_PEOPLE:
            raise ValueError(f"a mixer needs 2 to {MOST_PEOPLE} people, not {len(self.people)}")
        names = Counter(person.key for person in self.people)
        for person in self.people:
            self.options.check(person)
            if names[person.key] > 1:
                raise ValueError(
                    f"two people are called {isolated(person.name)}; add an initial to one"
                )

    @property
    def people(self) -> tuple[Character, ...]:
        """Everyone, by seat."""
        return self.away.people + self.home.people


def _check_side(name: str, people: tuple[Character, ...]) -> None:
    if not 1 <= len(people) <= MOST_A_SIDE:
        raise ValueError(f"{name} must have 1 to {MOST_A_SIDE} people, not {len(people)}")
    taken = Counter(position for person in people for position in person.positions)
    for position, times in taken.items():
        if times > 1:
            raise ValueError(f"{name} have the position {position} twice")
    for person in people:
        if len(person.positions) > share(len(people)):
            raise ValueError(
                f"{isolated(person.name)} has {len(person.positions)} positions, "
                f"but on a side of {len(people)} each takes {share(len(people))}"
            )


def exhibition() -> PartySetup:
    """Three a side, so that people fill every position, and every modifier 0."""
    away, home = (
        PartyTeam(people=tuple(Character(f"{side} {number}") for number in (1, 2, 3)))
        for side in ("Visitor", "Host")
    )
    return PartySetup(away=away, home=home)
