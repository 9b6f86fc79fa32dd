"""What a shoebox holds, and the changes that can be made to it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.documents import ItemKind
from engine.games.commons.collection.answers import digest
from engine.games.commons.collection.card_rows import CardRow
from engine.games.commons.collection.corrections import Correction
from engine.games.commons.collection.editable_deck import (
    BatterEntry,
    Entry,
    PitcherEntry,
    kind_of,
    printed_year,
)
from engine.games.commons.collection.fields import MOST_COPIES


class OwnedCard(Struct, frozen=True, tag="card", omit_defaults=True, gc=False):
    """A card, and how many copies of it there are."""

    quantity: int
    labelled: int = 0  # of those copies
    batter: BatterEntry | None = None  # it is one or the other
    pitcher: PitcherEntry | None = None

    @classmethod
    def of(cls, entry: Entry, quantity: int = 1, labelled: int = 0) -> "OwnedCard":
        quantity = min(quantity, MOST_COPIES)
        labelled = quantity if entry.source == "label" else min(labelled, quantity)
        if isinstance(entry, BatterEntry):
            return cls(quantity, labelled, batter=entry)
        return cls(quantity, labelled, pitcher=entry)

    @property
    def entry(self) -> Entry:
        entry = self.batter or self.pitcher
        assert entry
        return entry


class KeptRow(Struct, frozen=True, tag="row"):
    """A file's row that has a problem, kept to be put right later."""

    row: int
    cells: dict[str, str]


Item = OwnedCard | KeptRow
Edit = Callable[[Item | None], Item | None]  # from what is under a key now; None is nothing
Edits = Mapping[str, Edit]  # by key

SHOEBOX: Final[ItemKind[Item]] = ItemKind("commons.shoebox", Item)


def key_of(entry: Entry) -> str:
    """The same for every copy of one card. It is stored, so it never changes."""
    card = entry.card
    who = card.player_id if entry.source == "library" else digest([card.name, card.team])
    made_from = "" if entry.source == "library" else digest(entry.stats or card)
    where = (printed_year(entry), entry.set_name.casefold(), entry.number.casefold())
    return "|".join(map(str, (who, card.season, kind_of(card), made_from, *where)))


def row_keys(rows: Mapping[int, CardRow]) -> dict[int, str]:
    """What each row is kept under, which is the same when its file is imported again."""
    seen: Counter[str] = Counter()
    keys = {}
    for row, cells in rows.items():
        seen[own := digest(cells.stored())] += 1
        keys[row] = f"row|{own}|{seen[own]}"
    return keys


def put(item: Item | None) -> Edit:
    return lambda _: item


def more_copies(entry: Entry, copies: int, labelled: int = 0) -> Edit:
    """Or fewer. The card goes with its last copy."""

    def edit(held: Item | None) -> Item | None:
        if not isinstance(held, OwnedCard):
            held = OwnedCard.of(entry, 0)
        left = held.quantity + copies
        return OwnedCard.of(held.entry, left, held.labelled + labelled) if left > 0 else None

    return edit


def more_labels(copies: int) -> Edit:
    def edit(held: Item | None) -> Item | None:
        if not isinstance(held, OwnedCard):
            return held
        return replace(held, labelled=max(0, min(held.labelled + copies, held.quantity)))

    return edit


def taking_back(before: Item | None, after: Item | None) -> Edit:
    """Undo one change. What another window has done to the card since then stays."""

    def edit(held: Item | None) -> Item | None:
        if held == after:
            return before
        was, became, now = (
            each if isinstance(each, OwnedCard) else OwnedCard(0) for each in (before, after, held)
        )
        quantity = now.quantity + was.quantity - became.quantity
        labelled = now.labelled + was.labelled - became.labelled
        if quantity <= 0:
            return None if now.quantity else held
        edited_since = now.quantity and not (became.quantity and became.entry == now.entry)
        entry = now.entry if edited_since or not was.quantity else was.entry
        return OwnedCard.of(entry, quantity, max(labelled, 0))

    return edit


def changing(owned: OwnedCard, entry: Entry) -> Edits:
    """Its copies become another card, whose labels are yet to be printed if it plays otherwise."""
    labelled = owned.labelled if entry.card == owned.entry.card else 0
    if key_of(entry) == key_of(owned.entry):
        return {key_of(entry): put(OwnedCard.of(entry, owned.quantity, labelled))}
    return {
        key_of(owned.entry): put(None),
        key_of(entry): more_copies(entry, owned.quantity, labelled),
    }


def correcting(
    held_under: Callable[[str], OwnedCard | None], corrections: Iterable[Correction]
) -> Edits:
    """As `changing`, for many at once. A card that has been changed meanwhile is left alone."""
    edits: dict[str, Edit] = {}
    for old, new in corrections:
        if not (owned := held_under(key_of(old))) or owned.entry != old:
            continue
        for key, edit in changing(owned, new).items():
            edits[key] = _one_after_another(edits[key], edit) if key in edits else edit
    return edits


def _one_after_another(first: Edit, second: Edit) -> Edit:
    return lambda held: second(first(held))
