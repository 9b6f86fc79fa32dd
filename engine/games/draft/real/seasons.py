"""A year of the American and National Leagues, as a competition."""

from itertools import chain
from typing import Final

from msgspec.structs import replace

from engine.competition.competition import Competition, Format
from engine.competition.organiser import organiser_for
from engine.competition.schedule import balanced_days
from engine.core.game import Level
from engine.errors import SandlotError
from engine.games.draft.club import DraftOptions, average_club
from engine.games.draft.game import DRAFT
from engine.games.draft.real.colours import colours_of
from engine.games.draft.real.leaders import real_leaders, scheduled_games
from engine.games.draft.real.own_year import squads_of
from engine.games.draft.squads.picking import PLAYOFFS, eighteen
from engine.games.draft.squads.work import Work
from engine.library.club_seasons import FIRST_YEAR, ClubSeason, club_seasons

LEAGUES: Final = ("AL", "NL")
_DIVISIONS: Final = {"E": "East", "C": "Central", "W": "West"}
_TWO_THREE_TWO: Final = (0, 0, 1, 1, 1, 0, 0)


def years() -> range:
    return range(FIRST_YEAR, club_seasons()[-1].year + 1)


def clubs_of(year: int) -> list[ClubSeason]:
    """In the order of a season's entrants."""
    if year not in years():
        raise SandlotError(
            f"there is no {year} season; the years are {FIRST_YEAR} to {years()[-1]}"
        )
    clubs = (club for club in club_seasons() if club.year == year and club.league in LEAGUES)
    return sorted(clubs, key=lambda club: (club.league, club.name))


def games_in(year: int) -> int:
    return scheduled_games(clubs_of(year))


def real_season(year: int, managed: str = "", players: tuple[str, ...] = ()) -> Competition:
    """These people run the club with that id, if any, and the computer runs the rest."""
    clubs, organiser, entrants = clubs_of(year), organiser_for(DRAFT), []
    leagues = [[club for club in clubs if club.league == name] for name in LEAGUES]
    for club, squad in zip(clubs, chain(*map(squads_of, leagues)), strict=True):
        ours, (colour, trim) = club.id == managed, colours_of(club.franchise)
        named = replace(average_club(), name=club.name, colour=colour, trim=trim)
        named = replace(named, year=year, team_id=club.id, players=players if ours else ())
        regulars = eighteen(named, squad, Work(), PLAYOFFS)
        entrant = organiser.league_entrant(regulars, None if ours else Level.REGULAR)
        division, real = _DIVISIONS.get(club.division, ""), (club.wins, club.losses)
        entrants.append(
            replace(entrant, squad=squad, league=club.league, division=division, real=real)
        )
    days = balanced_days([[*map(clubs.index, league)] for league in leagues], games_in(year))
    return Competition(
        game=DRAFT.key,
        name=f"The {year} season",
        options=organiser.league_options(DraftOptions(strict_rotation=True)),
        entrants=tuple(entrants),
        format=Format(days=days, qualifiers=1, best_of=(7,), hosts=_TWO_THREE_TWO, tie_breaks=True),
        real_leaders=tuple(chain(*map(real_leaders, leagues))),
    )
