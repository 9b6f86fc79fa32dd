"""What the commands that read a file of cards share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from pathlib import Path

from engine.games.commons.collection import fields
from engine.games.commons.collection.card_files import CardFile, read_card_file


def add_card_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a CSV or xlsx file, with a row for each card"
    )
    years = parser.add_mutually_exclusive_group()
    years.add_argument("--year", type=_year, help="the year printed on every card that has none")
    years.add_argument("--season", type=_year, help="or the season that they all play")


def _year(text: str) -> int:
    try:
        return fields.year(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{text!r} {error}") from None


def card_file_of(args: Namespace) -> CardFile:
    file = read_card_file(args.file)
    if args.year or args.season:
        file.give_year("Card year" if args.year else "Season", args.year or args.season)
    return file


def print_notes(args: Namespace, notes: Iterable[str]) -> None:
    for note in notes:
        print(f"sandlot: {args.file}: note: {note}", file=sys.stderr)
