"""`sandlot labels`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.headless import start_headless_qt
from engine.errors import SandlotError
from engine.games.commons.collection.deck_files import import_deck
from ui.games.commons.printing.avery import Offset
from ui.games.commons.printing.labels import Labels
from ui.sheets.pages import write_pdf


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV or xlsx")
    parser.add_argument("--out", type=Path, required=True, metavar="OUT.pdf")
    parser.add_argument(
        "--offset-mm",
        type=float,
        nargs=2,
        default=(0, 0),
        metavar=("X", "Y"),
        help="shift the print right and down",
    )
    parser.add_argument(
        "--start", type=int, default=1, metavar="N", help="the first unused label, 1 to 30"
    )


def run(args: Namespace) -> None:
    binder, _, notes = import_deck(args.file)
    if not binder.entries:
        raise SandlotError(f"{args.file}: has no cards")
    if args.out.resolve() == args.file.resolve():
        raise SandlotError(f"{args.out}: that is the deck itself; name another file for --out")
    start_headless_qt()
    write_pdf(Labels(binder, args.start, Offset(*args.offset_mm)), args.out)
    # An illegal deck is still labelled, since its owner may only be adding a few cards.
    if faults := binder.deck.faults():
        notes.append(f"not yet a legal deck: {'; '.join(faults)}")
    for note in notes:
        print(f"sandlot: {args.file}: note: {note}", file=sys.stderr)
