"""What the commands that read a file of cards share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from engine.games.commons.collection import fields
from engine.games.commons.collection.card_files import CardFile, read_card_file
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.file_questions import Topic

_FLAGS: Final = {Topic.YEAR: "--year-is season or --year-is card", Topic.COUNT: "--quantity COLUMN"}


def add_card_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a CSV or xlsx file, with a row for each card"
    )
    years = parser.add_mutually_exclusive_group()
    years.add_argument("--year", type=_year, help="the year printed on every card that has none")
    years.add_argument("--season", type=_year, help="or the season that they all play")
    parser.add_argument(
        "--year-is",
        choices=("season", "card"),
        help="what a Year column means, if the figures beside it do not show that",
    )


def _year(text: str) -> int:
    try:
        return fields.year(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{text!r} {error}") from None


def card_file_of(args: Namespace) -> CardFile:
    """With a note for each question about the file that no flag has answered."""
    counts_copies = "quantity" in args
    file = read_card_file(args.file, quantity=args.quantity if counts_copies else "")
    if not counts_copies:
        file = file.not_asking(Topic.COUNT)
    for question in file.questions:
        if question.topic is Topic.YEAR and args.year_is:
            file = file.answered(question, *(c for c in question.choices if c.key == args.year_is))
        else:
            advice = f"; to settle it, give {flag}" if (flag := _FLAGS.get(question.topic)) else ""
            file = file._replace(notes=[*file.notes, question.unanswered + advice])
    if year := args.year or args.season:
        return file.with_year(Field.CARD_YEAR if args.year else Field.SEASON, year)
    return file


def print_notes(args: Namespace, notes: Iterable[str]) -> None:
    for note in notes:
        print(f"sandlot: {args.file}: note: {note}", file=sys.stderr)
