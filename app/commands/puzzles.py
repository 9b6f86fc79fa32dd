"""`sandlot puzzles`."""

import json
from argparse import ArgumentParser, Namespace
from itertools import islice
from pathlib import Path
from typing import Final

from tqdm import tqdm

from app.arguments import add_json
from engine.core.dice import new_seed
from engine.errors import SandlotError
from engine.files import make_folder
from engine.games import COURSE_KEYS, course_for
from engine.practice.puzzles import make_puzzles
from engine.record import to_record, write_record

MAX_PUZZLES: Final = 2000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(COURSE_KEYS))
    parser.add_argument("--count", type=int, required=True, metavar="N", help="how many to write")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same ones")
    parser.add_argument(
        "--records", type=Path, required=True, metavar="DIR", help="the folder to write them into"
    )
    add_json(parser)


def run(args: Namespace) -> None:
    course = course_for(args.game)
    if not 1 <= args.count <= MAX_PUZZLES:
        raise SandlotError(f"--count must be from 1 to {MAX_PUZZLES:,}")
    make_folder(args.records)
    made = islice(make_puzzles(course, new_seed() if args.seed is None else args.seed), args.count)
    bar = tqdm(made, total=args.count, unit="puzzle", leave=False, disable=args.json or None)
    for number, puzzle in enumerate(list(bar), 1):
        name = f"{args.game}-puzzle-{number:0{len(str(args.count))}}.json"
        record = to_record(args.game, puzzle.setup, puzzle.answers, puzzle.seed)
        write_record(args.records / name, record)
        side, best, margin = puzzle.side.name.lower(), puzzle.best, puzzle.margin
        if args.json:
            line = {"record": name, "side": side, "best": best, "margin": margin}
            print(json.dumps(line | {"level": puzzle.level}))
        else:
            print(f"{name}: level {puzzle.level}, {side}: {best}, by {100 * margin:.1f} in 100")
