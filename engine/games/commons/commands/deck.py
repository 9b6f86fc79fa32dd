"""`sandlot deck`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from msgspec import to_builtins

from engine.errors import SandlotError
from engine.games.commons.collection.card_text import thresholds_text
from engine.games.commons.collection.deck_files import check, read_deck_file
from engine.games.commons.collection.editable_deck import Entry
from engine.games.commons.deck import BATTERS, PITCHERS, RANK_CAP


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a CSV or xlsx file, with a row for each card"
    )


def run(args: Namespace) -> None:
    file = read_deck_file(args.file)
    editable, problems, notes = check(file)
    deck = editable.deck
    faults = deck.faults()
    if problems:  # the rows left out would make the count of cards wrong too
        faults = [fault for fault in faults if not fault.startswith("it needs")]
    if problems or faults:
        lines = [*map(str, problems), *faults, *(f"note: {note}" for note in notes)]
        raise SandlotError("\n  ".join([f"{args.file}: is not a legal deck:", *lines]))
    for note in notes:
        print(f"sandlot: {args.file}: note: {note}", file=sys.stderr)
    if args.json:
        team = {key: to_builtins(getattr(deck, key)) for key in ("name", "batters", "pitchers")}
        print(json.dumps({**team, "rank_total": deck.rank_total}))
        return
    groups: dict[str, Sequence[Entry]] = {
        "Batters": editable.batters,
        "Pitchers": editable.pitchers,
    }
    for title, entries in groups.items():
        print(f"{title:<28} Season Rank")
        for place, entry in enumerate(entries, 1):
            card = entry.card
            who = f"{place:>2}  {card.name:<24} {card.season or '':>6}"
            print(f"{who} {card.rank:>4}  {thresholds_text(card)}")
        print()
    print(
        f"{deck.name} is legal: {BATTERS} batters, {PITCHERS} pitchers, "
        f"ranks {deck.rank_total} of {RANK_CAP}"
    )
