"""A year of the American and National Leagues, as a competition."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import Final

from msgspec.structs import replace

from engine.competition.competition import Competition, Format, RealLeader
from engine.competition.organiser import organiser_for
from engine.competition.schedule import balanced_days
from engine.core.game import Level
from engine.errors import SandlotError
from engine.games.draft.club import DraftOptions
from engine.games.draft.game import DRAFT
from engine.games.draft.real.clubs import real_club
from engine.library import library
from engine.library.club_seasons import FIRST_YEAR, ClubSeason, club_seasons, members_in
from engine.library.seasons import Batting, Pitching, Season
from engine.scoring.lines import average_text, era_text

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
    """What most clubs played. An odd number is rounded up, since it comes of games rained off."""
    return 2 * int((median(club.wins + club.losses for club in clubs_of(year)) + 1) / 2)


def real_season(year: int, managed: str = "", players: tuple[str, ...] = ()) -> Competition:
    """These people run the club with that id, if any, and the computer runs the rest."""
    clubs, organiser, entrants = clubs_of(year), organiser_for(DRAFT), []
    for club in clubs:
        ours = club.id == managed
        team = replace(real_club(club), name=club.name, players=players if ours else ())
        entrant = organiser.league_entrant(team, None if ours else Level.REGULAR)
        division, real = _DIVISIONS.get(club.division, ""), (club.wins, club.losses)
        entrants.append(replace(entrant, league=club.league, division=division, real=real))
    leagues = [[n for n, club in enumerate(clubs) if club.league == name] for name in LEAGUES]
    days = balanced_days(leagues, games_in(year))
    return Competition(
        game=DRAFT.key,
        name=f"The {year} season",
        options=organiser.league_options(DraftOptions(strict_rotation=True)),
        entrants=tuple(entrants),
        format=Format(days=days, qualifiers=1, best_of=(7,), hosts=_TWO_THREE_TWO),
        real_leaders=tuple(_real_leaders(year)),
    )


def _real_leaders(year: int) -> Iterator[RealLeader]:
    members, games = members_in(year), games_in(year)
    players = dict.fromkeys(each.player for c in clubs_of(year) for each in members[c.id])
    seasons = [season for player in players if (season := library().season(player, year))]
    regulars = [s for s in seasons if s.batting.plate_appearances >= 3.1 * games]
    pitchers = [(s, s.pitching) for s in seasons if s.pitching]

    def batting(among: list[Season], figure: Callable[[Batting], float]) -> tuple[float, Season]:
        return max(((figure(s.batting), s) for s in among), key=lambda pair: pair[0])

    def pitching(figure: Callable[[Pitching], float]) -> tuple[float, Season]:
        return max(((figure(line), s) for s, line in pitchers), key=lambda pair: pair[0])

    rates: dict[str, Callable[[Batting], float]] = {
        "AVG": lambda b: b.hits / b.at_bats,
        "OBP": lambda b: (b.hits + b.free_passes) / b.chances,
        "SLG": lambda b: b.total_bases / b.at_bats,
    }
    for column, rate in rates.items():
        value, best = batting(regulars, rate)
        yield RealLeader(column, best.person.name, best.team, average_text(value))
    counts = {
        "HR": batting(seasons, lambda b: b.homers),
        "RBI": batting(seasons, lambda b: b.runs_batted_in or 0),
        "R": batting(seasons, lambda b: b.runs),
        "H": batting(seasons, lambda b: b.hits),
        "SB": batting(seasons, lambda b: b.steals or 0),
        "W": pitching(lambda p: p.wins),
        "SO": pitching(lambda p: p.strikeouts),
        "SV": pitching(lambda p: p.saves),
    }
    for column, (value, best) in counts.items():
        yield RealLeader(column, best.person.name, best.team, str(value))
    workers = ((27 * p.earned_runs / p.outs, s) for s, p in pitchers if p.outs >= 3 * games)
    value, best = min(workers, key=lambda pair: pair[0])
    yield RealLeader("ERA", best.person.name, best.team, era_text(value))
