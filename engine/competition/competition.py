"""What is settled about a competition before it begins: its teams, its format and its luck."""

from random import Random
from typing import Any, Final, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from engine.core.dice import SEED_BITS, new_seed
from engine.core.game import Level
from engine.core.teams import AWAY, HOME, Options, Side, Team, check_name
from engine.errors import SandlotError
from engine.match import Match

MOST_TEAMS: Final = 40
MOST_ROUNDS: Final = 200

Kind = Literal["series", "cup", "league"]
Day = tuple[tuple[int, int], ...]  # its games, as (away, home)


class Entrant(Struct, frozen=True, kw_only=True):
    """A team in a competition, and who runs it."""

    team: Team  # of the kind that the game's set-up takes
    computer: Level | None = None  # None for people
    orders: Any = None  # standing orders, of the game's `Organiser.orders_type`
    squad: Any = None  # those from whom each day's team is picked, of its `Organiser.squad_type`
    league: str = ""  # each sends its champion to the last rounds
    division: str = ""  # its winner is sure of the playoffs
    real: tuple[int, int] | None = None  # a real club's wins and losses
    manager: str = ""  # the name that the computer goes by
    style: str = ""  # a key of the game's `Organiser.styles`


class RealLeader(Struct, frozen=True, array_like=True):
    """Who led the real season that a competition plays again."""

    column: str  # what he led in, such as "HR"
    player: str
    team: str
    figure: str
    league: str = ""  # none if he led them all


class Format(Struct, frozen=True, kw_only=True):
    """A regular season, if there is one, and then a bracket. Without one, everyone is drawn in."""

    rounds: int = 0  # how many times each pair meets
    days: tuple[Day, ...] = ()  # a schedule of its own, in place of `rounds`
    qualifiers: int = 4  # from each league; more, if its division winners need the room
    best_of: tuple[int, ...] = (1,)  # of the last rounds; the first serves any before them too
    hosts: tuple[int, ...] = (0,)  # a series' first games, 0 for the higher seed; then by turns
    tie_breaks: bool = False  # a tie for the last place in the playoffs is played off
    # Only migrations set these two, so that an old season's standings stay as they were.
    void_ties: bool = False  # a tie is left out of the winning share
    joined_first: bool = False  # level teams stand in the order of `entrants`

    def __post_init__(self) -> None:
        if not 0 <= self.rounds <= MOST_ROUNDS:
            raise ValueError(f"each pair of teams may meet {MOST_ROUNDS} times at most")

    def host(self, game: int) -> int:
        listed = min(game, len(self.hosts))
        return (self.hosts[listed - 1] + game - listed) % 2


class Competition(Struct, frozen=True, kw_only=True):
    """A series, a cup or a league. Everywhere else, a team is its place in `entrants`, from 0."""

    game: str
    name: str = ""
    options: Options
    entrants: tuple[Entrant, ...]
    format: Format = field(default_factory=Format)
    seed: int = field(default_factory=new_seed)
    tier: int = 0  # of a pennant race, from 1
    real_leaders: tuple[RealLeader, ...] = ()

    def __post_init__(self) -> None:
        check_name(self.name)
        if not 2 <= len(self.entrants) <= MOST_TEAMS:
            raise ValueError(f"a competition needs 2 to {MOST_TEAMS} teams")
        # Two teams are told apart as they are in a single game.
        names = self.names if self.kind == "series" else [n.strip().casefold() for n in self.names]
        if len(set(names) - {""}) < len(names):
            raise ValueError("each team needs a name of its own")

    @property
    def kind(self) -> Kind:
        if self.format.rounds or self.format.days:
            return "league"
        return "series" if len(self.entrants) == 2 else "cup"

    @property
    def teams(self) -> list[Team]:
        return [entrant.team for entrant in self.entrants]

    @property
    def names(self) -> list[str]:
        return [entrant.team.name for entrant in self.entrants]

    @property
    def people(self) -> list[int]:
        """The teams that people run."""
        return [team for team, entrant in enumerate(self.entrants) if not entrant.computer]

    def with_entrant(self, place: int, **changes: Any) -> Self:
        entrants = list(self.entrants)
        entrants[place] = replace(entrants[place], **changes)
        return replace(self, entrants=tuple(entrants))

    def luck(self, purpose: str) -> float:
        # Of all the ways to draw, only `random()` is promised to stay the same in every Python.
        return Random(f"{self.seed} {purpose}").random()

    def seed_for(self, fixture: int) -> int:
        return int(self.luck(f"fixture {fixture}") * 2**SEED_BITS)


def series_of(match: Match[Any], best_of: int) -> Competition:
    """Between the two teams of a game that has been set up, which is how its game 1 will be."""
    timeline, setup = match.timeline, match.timeline.setup
    if not timeline.contest.has_sides:
        raise SandlotError("A series needs two fixed teams, and a mixer has none.")

    def entrant(side: Side) -> Entrant:
        seats = timeline.game.sides(timeline.state)[side] or [side]
        levels = [match.computers.get(seat) for seat in seats]
        team = replace((setup.away, setup.home)[side], name=setup.team_names[side])
        return Entrant(team=team, computer=levels[0] if all(levels) else None)

    return Competition(
        game=timeline.game.key,
        name="{1} v {0}".format(*setup.team_names)[:100],
        options=setup.options,
        entrants=(entrant(HOME), entrant(AWAY)),
        format=Format(best_of=(best_of,)),
    )
