"""Stored cards that the library shows to be wrong, and what they should be."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection.answers import Answers, digest
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.editable_deck import Entry
from engine.games.commons.collection.entry_rows import cells_of
from engine.games.commons.collection.known_men import HAND_WORDS
from engine.games.commons.collection.ratings import AnyCard, BatterStats
from engine.games.commons.collection.rows import read_row
from engine.library.families import with_suffix


class Correction(NamedTuple):
    """A card as it is stored, and as it should be."""

    old: Entry
    new: Entry

    @property
    def key(self) -> str:
        """Under which it is remembered that the old card was preferred."""
        return f"correction|{digest([self.old.card, self.new.card])}"

    def __str__(self) -> str:
        old, new = self.old.card, self.new.card
        verb, changes = "bats" if isinstance(new, BatterCard) else "throws", []
        if _hand(old) != _hand(new):
            changes.append(f"{verb} {HAND_WORDS[_hand(new)]}, not {HAND_WORDS[_hand(old)]}")
        if old.season and old.season != new.season:
            changes.append(f"these are his figures for {new.season}")
        if old.name != new.name:
            changes.append(f"is {new.name}")
        who = f"{old.name}, {old.season}" if old.season else old.name
        return f"{who}: {'; '.join(changes)}"


def corrections(entries: Iterable[Entry], answers: Answers) -> list[Correction]:
    """Less those that have been turned down."""
    found = (Correction(entry, new) for entry in entries if (new := _corrected(entry)))
    return [correction for correction in found if correction.key not in answers]


def _hand(card: AnyCard) -> str:
    return card.bats if isinstance(card, BatterCard) else card.throws


def _corrected(entry: Entry) -> Entry | None:
    card = entry.card
    if entry.source == "library":
        name = with_suffix(card.name, card.player_id)
        return replace(entry, card=replace(card, name=name)) if name != card.name else None
    if entry.source == "label" and not entry.hand_assumed:
        return None
    # It is read again without whatever may have stood in for a blank.
    row = cells_of(entry).without(Field.HAND)
    if isinstance(card, BatterCard) and not card.traded:
        row = row.without(Field.TRADED)
    if isinstance(entry.stats, BatterStats) and not entry.stats.steals:
        row = row.without(Field.STEALS)
    new, _ = read_row(row, source=entry.source)
    if not new or new.hand_assumed or not (entry.hand_assumed or new.card.player_id):
        return None
    if card.season and new.card.season != card.season:  # its Year was the season all along
        return replace(new, reprinted=None)
    return new if (_hand(new.card), new.card.name) != (_hand(card), card.name) else None
