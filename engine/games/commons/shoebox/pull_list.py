"""Where to find the real cards: a list by year, set and number."""

from collections.abc import Sequence
from itertools import groupby

from engine.games.commons.collection.editable_deck import EditableDeck, Entry, printed_year
from engine.games.commons.shoebox.box import Shoebox, pull_order
from engine.games.commons.shoebox.items import OwnedCard
from engine.scoring.box_score import Table

_TICK = "[   ]"
_HEADER = ("Found", "Year", "Set", "No.", "Player", "Team")


def _line(entry: Entry) -> list[str]:
    year = str(printed_year(entry) or "")
    return [_TICK, year, entry.set_name, entry.number, entry.card.name, entry.card.team]


def pull_list(owned: Sequence[OwnedCard]) -> list[Table]:
    ordered = sorted(owned, key=lambda each: pull_order(each.entry))
    return [Table([*_HEADER, "Copies"], [[*_line(o.entry), str(o.quantity)] for o in ordered])]


def decks_pull_list(decks: Sequence[EditableDeck], box: Shoebox) -> list[Table]:
    """One pass through the box finds both decks. Cards that it lacks have a table of their own."""
    wanted = []
    for deck in decks:
        places = [f"Batter {n}" for n, _ in enumerate(deck.batters, 1)]
        places += [f"Pitcher {n}" for n, _ in enumerate(deck.pitchers, 1)]
        for entry, owned, place in zip(
            deck.entries, box.holding(deck.entries), places, strict=True
        ):
            goes = [deck.name, place] if len(decks) > 1 else [place]
            wanted.append((bool(box) and not owned, owned.entry if owned else entry, goes))
    wanted.sort(key=lambda each: (each[0], pull_order(each[1])))
    header = [*_HEADER, "Deck", "Place"] if len(decks) > 1 else [*_HEADER, "Place"]
    return [
        Table(
            ["Not owned" if lacking else header[0], *header[1:]],
            [[*_line(entry), *goes] for _, entry, goes in group],
        )
        for lacking, group in groupby(wanted, key=lambda each: each[0])
    ]
