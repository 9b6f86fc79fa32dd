"""What a file's cards do to a shoebox, which may hold some of them already."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.games.commons.collection.editable_deck import Entry
from engine.games.commons.collection.fields import MOST_COPIES
from engine.games.commons.collection.readings import Reading
from engine.games.commons.shoebox.items import Edit, Edits, Item, KeptRow, OwnedCard, key_of, put

_REMARKS: Final = ("parallel", "condition", "notes")


class Counts(Enum):
    """How many copies there are of a card that both the shoebox and the file have."""

    THE_LARGER = auto()
    THE_FILES = auto()
    THE_SUM = auto()

    def of(self, held: int, listed: int) -> int:
        if self is Counts.THE_FILES:
            return listed
        return max(held, listed) if self is Counts.THE_LARGER else held + listed


class ImportPreview(NamedTuple):
    """What an import would do."""

    added: int  # copies
    removed: int = 0
    already_held: int = 0  # cards
    listed_fewer: int = 0  # of those, the ones that the file has fewer of


def _listed(readings: Iterable[Reading]) -> Iterable[tuple[Entry, Reading]]:
    """The rows that give a card's count, which may be nought."""
    return ((r.entry, r) for r in readings if r.entry and not (r.skipped and r.quantity))


def cards_in(readings: Iterable[Reading]) -> dict[str, OwnedCard]:
    """Rows for the same card are copies of it, and their remarks are joined."""
    cards: dict[str, OwnedCard] = {}
    for entry, reading in _listed(readings):
        quantity, labelled = reading.quantity, reading.labelled
        if held := cards.get(key := key_of(entry)):
            entry = _with_both_remarks(held.entry, entry)
            quantity, labelled = quantity + held.quantity, labelled + held.labelled
        cards[key] = OwnedCard.of(entry, quantity, labelled)
    return cards


def _with_both_remarks(entry: Entry, other: Entry) -> Entry:
    def joined(remark: str) -> str:
        parts = (part for each in (entry, other) for part in getattr(each, remark).split("; "))
        return "; ".join(dict.fromkeys(filter(None, parts)))

    return replace(entry, **{remark: joined(remark) for remark in _REMARKS})


def forecast(
    readings: Iterable[Reading], held_under: Callable[[str], OwnedCard | None], counts: Counts
) -> ImportPreview:
    listed: Counter[str] = Counter()
    for entry, reading in _listed(readings):
        listed[key_of(entry)] += reading.quantity
    added = removed = already_held = listed_fewer = 0
    for key, copies in listed.items():
        held = owned.quantity if (owned := held_under(key)) else 0
        change = min(counts.of(held, copies), MOST_COPIES) - held
        added, removed = added + max(change, 0), removed + max(-change, 0)
        already_held += bool(held)
        listed_fewer += copies < held
    return ImportPreview(added, removed, already_held, listed_fewer)


def importing(
    readings: Iterable[Reading], keys: Mapping[int, str], counts: Counts = Counts.THE_LARGER
) -> Edits:
    """The cards come in, and the rows that still have problems are kept under their `keys`."""
    readings = list(readings)
    edits: dict[str, Edit] = {}
    take_away = put(None)
    for reading in readings:
        waits = reading.status == "problem"
        edits[keys[reading.row]] = (
            put(KeptRow(reading.row, reading.cells.stored())) if waits else take_away
        )
    return edits | {key: _counting(listed, counts) for key, listed in cards_in(readings).items()}


def _counting(listed: OwnedCard, counts: Counts) -> Edit:
    def edit(held: Item | None) -> Item | None:
        if not isinstance(held, OwnedCard):
            return listed if listed.quantity else None
        quantity = counts.of(held.quantity, listed.quantity)
        # A file seldom knows of labels, so it never takes any away.
        labels = Counts.THE_SUM if counts is Counts.THE_SUM else Counts.THE_LARGER
        labelled = labels.of(held.labelled, listed.labelled)
        if counts is Counts.THE_SUM:
            entry = _with_both_remarks(held.entry, listed.entry)
        else:
            given = {name: text for name in _REMARKS if (text := getattr(listed.entry, name))}
            entry = replace(held.entry, **given)
        return OwnedCard.of(entry, quantity, labelled) if quantity else None

    return edit
