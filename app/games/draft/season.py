"""`sandlot season`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from tqdm import tqdm

from engine.errors import SandlotError
from engine.games.draft.real.replays import PLAYERS_FIGURES, TOTALS, ClubMeans, means, replays
from engine.games.draft.real.seasons import clubs_of, real_season
from engine.library import library
from engine.library.club_seasons import ClubSeason, members_in
from engine.scoring.box_score import Table, as_text

MOST_REPEATS = 1000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("year", type=int, metavar="YEAR", help="1901 or later")
    parser.add_argument(
        "--repeats", type=int, default=1, metavar="N", help="play it so often, and print the means"
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same games")
    parser.add_argument(
        "--players", action="store_true", help="print every player's figures, and no standings"
    )


def run(args: Namespace) -> None:
    if not 1 <= args.repeats <= MOST_REPEATS:
        raise SandlotError(f"--repeats must be from 1 to {MOST_REPEATS:,}")
    season, clubs = real_season(args.year), clubs_of(args.year)
    played = replays(season, args.repeats, args.seed)
    ours = means(
        season, tqdm(played, total=args.repeats, unit=" seasons", disable=None, leave=False)
    )
    groups = [f"{entrant.league} {entrant.division}".strip() for entrant in season.entrants]
    ranked = sorted(zip(groups, clubs, ours, strict=True), key=lambda row: (row[0], -row[2].wins))
    if args.json:
        for _, club, figures in ranked:
            lines = _player_lines(club, figures) if args.players else [_club_line(club, figures)]
            print(*map(json.dumps, lines), sep="\n")
    elif args.players:
        print(*(as_text(_players(club, figures)) for _, club, figures in ranked), sep="\n\n")
    else:
        for group, rows in groupby(ranked, itemgetter(0)):
            cells = [
                [club.name, *_cells((figures.wins, figures.losses, club.wins, club.losses))]
                for _, club, figures in rows
            ]
            print(as_text(Table([group, "W", "L", "Real W", "Real L"], cells)), end="\n\n")
        totals = [sum(club.totals[heading] for club in ours) for heading in TOTALS]
        print(as_text(Table(["", *TOTALS], [["All clubs", *_cells(map(round, totals))]])))


def _club_line(club: ClubSeason, ours: ClubMeans) -> dict[str, object]:
    return {
        "team": club.id,
        "name": club.name,
        "wins": ours.wins,
        "losses": ours.losses,
        "real_wins": club.wins,
        "real_losses": club.losses,
        "totals": ours.totals,
    }


def _player_lines(club: ClubSeason, ours: ClubMeans) -> list[dict[str, object]]:
    return [
        {"player_id": player, "name": name, "team": club.id, **figures}
        for player, name, figures in _men(club, ours)
    ]


def _players(club: ClubSeason, ours: ClubMeans) -> Table:
    rows = [[name, *_cells(figures.values())] for _, name, figures in _men(club, ours)]
    return Table([club.name, *PLAYERS_FIGURES], rows)


def _men(club: ClubSeason, ours: ClubMeans) -> Iterator[tuple[str, str, dict[str, float]]]:
    """Those of its squad, and then any who never batted or pitched, and so have no card."""
    idle = dict.fromkeys(PLAYERS_FIGURES, 0.0)
    everyone = [*ours.players, *(member.player for member in members_in(club.year)[club.id])]
    for player in dict.fromkeys(everyone):
        person = library().person(player)
        yield player, person.name if person else player, ours.players.get(player, idle)


def _cells(figures: Iterable[float]) -> list[str]:
    return [f"{round(figure, 1):g}" for figure in figures]
