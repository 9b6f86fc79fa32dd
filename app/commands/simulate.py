"""`sandlot simulate`."""

import json
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from app.arguments import add_json
from engine.core.dice import new_seed
from engine.core.game import Level
from engine.core.prompts import PASS
from engine.core.teams import AWAY, HOME, Setup
from engine.errors import SandlotError
from engine.files import make_folder
from engine.games import GAME_KEYS, game_named
from engine.record import to_record, write_record
from engine.simulation import simulate

MAX_GAMES = 10_000_000


def add_arguments(parser: ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument("game", choices=GAME_KEYS, metavar="GAME", help=", ".join(GAME_KEYS))
    parser.add_argument("--games", type=int, required=True, metavar="N", help="how many to play")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed plays the same games")
    for side in ("away", "home"):
        parser.add_argument(
            f"--{side}",
            choices=levels,
            default=Level.REGULAR.value,
            metavar="LEVEL",
            help=f"the {side} manager: rookie, regular (default) or expert",
        )
    parser.add_argument(
        "--send-runner",
        action="store_true",
        help="let the lead runner be sent after a hit, in a game that has that option",
    )
    parser.add_argument(
        "--records", type=Path, metavar="DIR", help="write each game's record into this folder"
    )
    add_json(parser)


def run(args: Namespace) -> None:
    if not 1 <= args.games <= MAX_GAMES:
        raise SandlotError(f"--games must be from 1 to {MAX_GAMES:,}")
    game = game_named(args.game)
    setup = _with_sending(game.exhibition(), game.title) if args.send_runner else game.exhibition()
    seed = new_seed() if args.seed is None else args.seed
    games = simulate(game, setup, (Level(args.away), Level(args.home)), args.games, seed)
    if args.records:
        make_folder(args.records)

    home_wins = runs = away_runs = away_halves = steps = 0
    seconds, resumed = 0.0, time.perf_counter()
    progress = tqdm(games, total=args.games, unit="game", leave=False, disable=args.json or None)
    for number, (game_seed, answers, final) in enumerate(progress, 1):
        seconds += time.perf_counter() - resumed
        home_wins += final.leader is HOME
        runs += sum(final.runs)
        away_runs += final.runs[AWAY]
        away_halves += final.inning
        steps += len(answers) - answers.count(PASS)
        if args.records:
            name = f"{game.key}-{number:0{len(str(args.games))}}.json"
            write_record(args.records / name, to_record(game.key, setup, answers, game_seed))
        resumed = time.perf_counter()

    per_game, per_half = runs / (2 * args.games), away_runs / away_halves
    if args.json:
        figures = {
            "games": args.games,
            "home_wins": home_wins,
            "runs_per_game": per_game,
            "runs_per_half_inning": per_half,
            "steps": steps,
            "seconds": seconds,
            "seed": seed,
        }
        print(json.dumps(figures))
        return
    print(f"{game.title}: {args.away} (away) against {args.home} (home), seed {seed}")
    print(f"Home won {home_wins:,} of {args.games:,} games ({home_wins / args.games:.1%})")
    print(f"Runs a side: {per_game:.3f} a game, {per_half:.4f} a visitors' half-inning")
    print(f"{steps:,} steps in {seconds:.2f} s")


def _with_sending(setup: Setup, title: str) -> Setup:
    if not hasattr(setup.options, "send_runner"):
        raise SandlotError(f"--send-runner is not an option of {title}")
    return replace(setup, options=replace(setup.options, send_runner=True))
