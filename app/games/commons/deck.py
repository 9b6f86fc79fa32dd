"""`sandlot deck`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from msgspec import to_builtins

from app.games.commons.arguments import add_card_file, card_file_of, print_notes
from engine.errors import SandlotError
from engine.games.commons.collection.card_text import thresholds_text
from engine.games.commons.collection.deck_files import check
from engine.games.commons.collection.editable_deck import Entry
from engine.games.commons.deck import FULL_DECK, SMALL_DECK


def add_arguments(parser: ArgumentParser) -> None:
    add_card_file(parser)
    parser.add_argument("--small", action="store_true", help="judge it as a small deck")


def run(args: Namespace) -> None:
    editable, problems, notes = check(args.file, card_file_of(args))
    deck, limits = editable.deck, SMALL_DECK if args.small else FULL_DECK
    faults = deck.faults(limits)
    if problems:  # the rows left out would make the count of cards wrong too
        faults = [fault for fault in faults if not fault.startswith("it needs")]
    if problems or faults:
        lines = [*problems, *faults, *(f"note: {note}" for note in notes)]
        raise SandlotError("\n  ".join([f"{args.file}: is not a legal deck:", *lines]))
    print_notes(args, notes)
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
        f"{deck.name} is legal: {limits.batters} batters, {limits.pitchers} pitchers, "
        f"ranks {deck.rank_total} of {limits.cap}"
    )
