"""What a game adds to a competition. A game that adds nothing can still have one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Any, ClassVar, NamedTuple

from msgspec import convert
from msgspec.structs import fields, replace

from engine.competition.competition import Competition, Entrant
from engine.competition.result import Result
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.competition.styles import Style, Styled
from engine.core.dice import new_seed
from engine.core.game import Game, Level, Manager, S
from engine.core.nicknames import nines_for
from engine.core.teams import Options, Setup, Team


class RosterPlace(NamedTuple):
    """One man on a team's roster."""

    name: str
    player_id: str = ""  # the Lahman database's
    real: Mapping[str, str] = {}  # in a real season, what he really did, by the tables' headings


class NumberedPlayers(NamedTuple):
    """A team's players, each in the place of the number that he is known by, from 1."""

    hitters: Sequence[RosterPlace]
    pitchers: Sequence[RosterPlace]


class Organiser:
    """Turns fixtures into games. A game that needs more extends it, and is an `OrganisedGame`."""

    orders_type: Any = None  # of an entrant's standing orders
    squad_type: Any = None
    numbers_players: ClassVar[bool] = False  # it has a `roster`
    styles: ClassVar[Mapping[str, Style]] = {}
    race_options: ClassVar[Mapping[str, Any]] = {}  # those that a pennant race turns on
    race_handicap: ClassVar[Mapping[str, int]] = {}  # what it offers to every team

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def setup(self, state: CompetitionState, fixture: Fixture) -> Setup:
        """`state` has the results of the days before, as far as they have been played."""
        competition = state.competition
        away, home = (competition.entrants[team].team for team in fixture.teams)
        options = competition.options
        if fixture.playoff:  # it needs a winner
            options = replace(options, ties=False)
        if options.nicknames:  # its leaders are known by their names, which must not change
            nines = nines_for(competition.teams)
            options = replace(options, nicknames=tuple(nines[team] for team in fixture.teams))
        return self.game.setup_type(options=options, away=away, home=home)

    def manager(self, entrant: Entrant, level: Level, rules: Any, rng: Random) -> Manager[Any]:
        manager, style = self.game.managers[level](rules, rng), self.styles.get(entrant.style)
        return Styled(style, rules, manager) if style else manager

    def roster(self, entrant: Entrant) -> NumberedPlayers | None:
        """With none, players are known by their names, as they appear."""
        return None

    def credited(self, result: Result, setup: Setup) -> Result:
        """With each man's number in the `roster`, where that is not his number in the game."""
        return result

    def player_ids(self, team: Team) -> dict[str, str]:
        """Lahman's, by name, for real players on a team that has no roster."""
        return {}

    def league_options(self, options: Options) -> Options:
        """Those of a new cup or league, from those of a single game."""
        return options

    def league_entrant(self, team: Team, computer: Level | None) -> Entrant:
        """A team as it enters a new cup or league."""
        return Entrant(team=team, computer=computer)

    def check(self, competition: Competition) -> None:
        """Raises `ValueError` if any two of its teams could not meet."""
        for away, home in combinations(competition.teams, 2):
            self.game.setup_type(options=competition.options, away=away, home=home)

    def decode(self, stored: dict[str, Any]) -> Competition:
        """From JSON's plain values, with this game's own kinds of options, teams and orders."""
        kinds = {part.name: part.type for part in fields(self.game.setup_type)}
        plain = convert(stored | {"options": {}}, Competition)
        entrants = tuple(
            replace(
                entrant,
                team=convert(raw["team"], kinds["away"]),
                orders=convert(entrant.orders, self.orders_type),
                squad=convert(entrant.squad, self.squad_type),
            )
            for entrant, raw in zip(plain.entrants, stored["entrants"], strict=True)
        )
        options = convert(stored["options"], kinds["options"])
        return replace(plain, options=options, entrants=entrants)


@dataclass(frozen=True, kw_only=True)
class OrganisedGame(Game[S]):
    """A game with an organiser of its own."""

    organiser: type[Organiser]


def organiser_for(game: Game[Any]) -> Organiser:
    return (game.organiser if isinstance(game, OrganisedGame) else Organiser)(game)


def next_season(organiser: Organiser, last: Competition) -> Competition:
    """The same teams with fresh dice, entered as for any new competition. People keep orders."""
    format_ = replace(last.format, void_ties=False, joined_first=False)
    again = replace(last, format=format_, seed=new_seed())
    if last.kind == "series":  # its games are set up as single games are
        return again
    entrants = tuple(
        replace(each, orders=organiser.league_entrant(each.team, each.computer).orders)
        if each.computer
        else each
        for each in last.entrants
    )
    return replace(again, options=organiser.league_options(last.options), entrants=entrants)
