"""The pennant race: one team of people against seven of the computer's, harder each season."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.competition.competition import Competition, Entrant, Format
from engine.competition.rivals import RIVALS
from engine.competition.schedule import round_robin
from engine.competition.styles import CAUTIOUS, HOARDER, RECKLESS
from engine.core.dice import new_seed
from engine.core.game import Level
from engine.core.teams import Options, Team
from engine.family import FamilyTeam

OPPONENTS: Final = 7


class Tier(NamedTuple):
    """One of the leagues that a player climbs through."""

    name: str
    rookies: int
    experts: int  # the rest are Regular
    plain: int  # managers with no habit to hold them back


TIERS: Final = (
    Tier("Backyard League", rookies=4, experts=1, plain=0),
    Tier("Town League", rookies=2, experts=2, plain=1),
    Tier("County League", rookies=1, experts=4, plain=2),
    Tier("State League", rookies=0, experts=5, plain=3),
    Tier("Big League", rookies=0, experts=7, plain=4),
)
_STYLES: Final = (RECKLESS, CAUTIOUS, HOARDER)
_MANAGERS: Final = ("Dizzy", "Hazel", "Pockets", "Scooter", "Mabel", "Squirrel", "Dash")


def opponents(ours: Team) -> list[FamilyTeam]:
    """Seven, none with the name, the colour or the emblem of the player's."""
    name = ours.name.strip().casefold()
    others = [t for t in RIVALS if t.name.casefold() != name and t.emblem != ours.emblem]
    return [team for team in others if team.colour != ours.colour][:OPPONENTS]


def managed(teams: Sequence[Team], tier: int) -> tuple[Entrant, ...]:
    """Each with its manager in that tier, counted from 1. The weakest comes first."""
    _, rookies, experts, plain = TIERS[tier - 1]
    regulars = OPPONENTS - rookies - experts
    levels = [Level.ROOKIE] * rookies + [Level.REGULAR] * regulars + [Level.EXPERT] * experts
    return tuple(
        Entrant(
            team=team,
            computer=level,
            manager=f"Coach {_MANAGERS[n]}",
            style=_STYLES[n % len(_STYLES)] if n < OPPONENTS - plain else "",
        )
        for n, (team, level) in enumerate(zip(teams, levels, strict=True))
    )


def pennant_race(
    game: str, options: Options, ours: Team, others: Sequence[Team], rounds: int = 1, tier: int = 1
) -> Competition:
    # The last team of a round-robin meets the others in order, so the player takes that place
    # and starts with the weakest.
    teams = OPPONENTS + 1
    days = tuple(
        tuple(((away + 1) % teams, (home + 1) % teams) for away, home in day)
        for day in round_robin(teams, rounds)
    )
    return Competition(
        game=game,
        name=TIERS[tier - 1].name,
        options=options,
        entrants=(Entrant(team=ours), *managed(others, tier)),
        format=Format(days=days, best_of=(1, 3)),
        tier=tier,
    )


def next_tier(race: Competition) -> Competition | None:
    """The same teams in the next league up, if there is one."""
    if not 0 < race.tier < len(TIERS):
        return None
    entrants = race.entrants[0], *managed(race.teams[1:], race.tier + 1)
    name = TIERS[race.tier].name
    return replace(race, name=name, entrants=entrants, tier=race.tier + 1, seed=new_seed())
