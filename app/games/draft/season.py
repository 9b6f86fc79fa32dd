"""`sandlot season`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace
from tqdm import tqdm

from engine.competition.competition import Competition
from engine.competition.organiser import organiser_for
from engine.competition.playing import simulate
from engine.competition.standings import Standing
from engine.competition.state import CompetitionState
from engine.core.dice import SEED_BITS
from engine.errors import SandlotError
from engine.games.draft.game import DRAFT
from engine.games.draft.real.seasons import clubs_of, real_season
from engine.scoring.box_score import Table, as_text

MOST_REPEATS = 1000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("year", type=int, metavar="YEAR", help="1901 or later")
    parser.add_argument(
        "--repeats", type=int, default=1, metavar="N", help="play it so often, and print the means"
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same games")


def replays(season: Competition, repeats: int, seed: int | None) -> Iterator[list[Standing]]:
    """The final standings of each playing of its regular season, in the order of its teams."""
    luck, organiser = Random(seed), organiser_for(DRAFT)
    for _ in range(repeats):
        state = CompetitionState(replace(season, seed=int(luck.random() * 2**SEED_BITS)))
        results = [game.result for game in simulate(organiser, state, playoffs=False)]
        yield sorted(state.after(results).standings, key=lambda row: row.team)


def run(args: Namespace) -> None:
    if not 1 <= args.repeats <= MOST_REPEATS:
        raise SandlotError(f"--repeats must be from 1 to {MOST_REPEATS:,}")
    season, clubs = real_season(args.year), clubs_of(args.year)
    played = replays(season, args.repeats, args.seed)
    tables = list(tqdm(played, total=args.repeats, unit=" seasons", disable=None, leave=False))
    wins = [sum(table[n].wins for table in tables) / args.repeats for n in range(len(clubs))]
    losses = [sum(table[n].losses for table in tables) / args.repeats for n in range(len(clubs))]
    divisions: dict[str, list[list[str]]] = {}
    groups = [f"{entrant.league} {entrant.division}".strip() for entrant in season.entrants]
    for n in sorted(range(len(clubs)), key=lambda n: (groups[n], -wins[n])):
        club = clubs[n]
        figures = {
            "wins": wins[n],
            "losses": losses[n],
            "real_wins": club.wins,
            "real_losses": club.losses,
        }
        if args.json:
            print(json.dumps({"team": club.id, "name": club.name, **figures}))
        cells = [f"{round(figure, 1):g}" for figure in figures.values()]
        divisions.setdefault(groups[n], []).append([club.name, *cells])
    if not args.json:
        shown = (Table([name, "W", "L", "Real W", "Real L"], r) for name, r in divisions.items())
        print(*map(as_text, shown), sep="\n\n")
