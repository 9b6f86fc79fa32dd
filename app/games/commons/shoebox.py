"""`sandlot shoebox`."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter

from msgspec import to_builtins

from app.games.commons.arguments import add_card_file, card_file_of, print_notes
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.readings import Reading, notes_on, problems_in, read_rows


def add_arguments(parser: ArgumentParser) -> None:
    add_card_file(parser)
    parser.add_argument(
        "--quantity", default="", metavar="COLUMN", help="the heading over the number of copies"
    )


def run(args: Namespace) -> None:
    file = card_file_of(args)
    readings = read_rows(file)
    no_years = problems_in([reading for reading in readings if reading.needs_year])[:1]
    print_notes(args, [*file.notes, *notes_on(readings), *no_years])
    for reading in readings:
        print(json.dumps(_json(reading)) if args.json else _text(reading))
    if not args.json:
        rows = Counter(reading.status for reading in readings)
        copies = sum(reading.quantity for reading in readings if reading.status == "card")
        print(
            f"\nCards: {rows['card']:,} ({copies:,} with their copies). "
            f"Skipped: {rows['skipped']:,}. Problems: {rows['problem']:,}."
        )


def _json(reading: Reading) -> dict[str, object]:
    return {
        "row": reading.row,
        "status": reading.status,
        "message": reading.message,
        "quantity": reading.quantity,
        "card": to_builtins(reading.entry.card) if reading.entry and not reading.skipped else None,
        "suggestions": [match.player_id for match in reading.suggestions if match.player_id],
    }


def _text(reading: Reading) -> str:
    start = f"{reading.row:>6}  {reading.status:<8}"
    if reading.entry and not reading.skipped:
        card = reading.entry.card
        about = f"{card.season or ''} {card.team}".strip()
        copies = f" ×{reading.quantity}" if reading.quantity > 1 else ""
        return start + ", ".join(filter(None, (card.name, about, f"rank {card.rank}{copies}")))
    name = "".join(filter(str.isprintable, reading.cells.text(Field.NAME)[:60]))
    said = "no year" if reading.needs_year else reading.message
    likely = "".join(f"\n{'':18}perhaps {match}" for match in reading.suggestions)
    return start + ": ".join(filter(None, (name, said))) + likely
