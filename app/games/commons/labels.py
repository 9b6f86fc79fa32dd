"""`sandlot labels`."""

from argparse import ArgumentParser, Namespace

from app.games.commons.arguments import add_card_file, card_file_of, print_notes
from engine.errors import SandlotError
from engine.files import refuse_to_overwrite
from engine.games.commons.collection.deck_files import import_deck
from ui.art.lettering import missing_font_notes
from ui.games.commons.printing.avery import Offset
from ui.games.commons.printing.labels import Labels
from ui.print.pages import write_pdf


def add_arguments(parser: ArgumentParser) -> None:
    add_card_file(parser)
    parser.add_argument(
        "--offset-mm",
        type=float,
        nargs=2,
        default=(0, 0),
        metavar=("X", "Y"),
        help="shift the print right and down, in millimetres; below 0 is left and up",
    )
    parser.add_argument(
        "--start", type=int, default=1, metavar="N", help="the first unused label, 1 to 30"
    )


def run(args: Namespace) -> None:
    editable, _, notes = import_deck(args.file, card_file_of(args))
    if not editable.entries:
        raise SandlotError(f"{args.file}: has no cards")
    refuse_to_overwrite(args.file, "deck", args.out)
    with missing_font_notes() as missing:
        write_pdf(Labels(editable, args.start, Offset(*args.offset_mm)), args.out)
    notes += missing
    # An illegal deck is still labelled, since its owner may only be adding a few cards.
    if faults := editable.faults:
        notes.append(f"not yet a legal deck: {'; '.join(faults)}")
    print_notes(args, notes)
