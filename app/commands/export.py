"""`sandlot export`."""

from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from app.arguments import add_records
from engine.errors import SandlotError
from engine.record import read_record
from engine.scoring.retrosheet import RetrosheetExport


def add_arguments(parser: ArgumentParser) -> None:
    add_records(parser)
    parser.add_argument(
        "--retrosheet", type=Path, required=True, metavar="DIR", help="the folder to write to"
    )


def run(args: Namespace) -> None:
    export = RetrosheetExport()
    for path in args.records:
        timeline = read_record(path)
        try:
            # A record need not have a date, but a Retrosheet game must.
            export.add(timeline, timeline.day or date.fromtimestamp(path.stat().st_mtime))
        except SandlotError as error:
            raise SandlotError(f"{path}: {error}") from error
    export.write(args.retrosheet)
    for path, game_id in zip(args.records, export.games, strict=True):
        print(f"{game_id}  {path}")
