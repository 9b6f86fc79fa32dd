"""Arguments that several commands take."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Final

RECORD_HELP: Final = "a game record: the JSON file that the window or `simulate` writes"


def add_records(parser: ArgumentParser) -> None:
    parser.add_argument("records", nargs="+", type=Path, metavar="RECORD", help=RECORD_HELP)


def add_deck_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a CSV or xlsx file, with a row for each card"
    )


def add_pdf(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="OUT.pdf", help="the file to write"
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print one JSON object a line, for other programs"
    )
