"""A deck as its owner keeps it: each card with the statistics and source that it came from."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.collection.ratings import (
    AnyCard,
    BatterStats,
    Kind,
    PitcherStats,
    season_card,
    season_stats,
)
from engine.games.commons.deck import FULL_DECK, SMALL_DECK, Deck, DeckLimits
from engine.library import library
from engine.library.seasons import Season

Source = Literal["library", "back", "label"]


class _Entry(Struct, frozen=True, kw_only=True):
    """A card, with where it came from."""

    source: Source
    reprinted: int | None = None  # the year printed on a card that does not play the year before
    hand_assumed: bool = False  # nobody knows it, so he plays as a right-hander
    # Where the real card is found, for one that somebody owns.
    set_name: str = ""
    number: str = ""
    # What its owner has written about it.
    parallel: str = ""
    condition: str = ""
    notes: str = ""


class BatterEntry(_Entry, frozen=True, kw_only=True):
    """A batter's card, with the statistics behind it."""

    card: BatterCard
    stats: BatterStats | None = None  # a label has none


class PitcherEntry(_Entry, frozen=True, kw_only=True):
    """A pitcher's card, with the statistics behind it."""

    card: PitcherCard
    stats: PitcherStats | None = None


Entry = BatterEntry | PitcherEntry


def season_played(printed_year: int, original_year: int | None = None) -> int:
    """A card plays the season before its printed year, and a reprint plays its original's."""
    return (original_year or printed_year) - 1


def printed_year(entry: Entry) -> int | None:
    return entry.reprinted or (entry.card.season and entry.card.season + 1)


def new_entry(
    card: AnyCard, stats: BatterStats | PitcherStats | None, source: Source = "library"
) -> Entry:
    if isinstance(card, BatterCard):
        assert not isinstance(stats, PitcherStats)
        return BatterEntry(card=card, stats=stats, source=source)
    assert not isinstance(stats, BatterStats)
    return PitcherEntry(card=card, stats=stats, source=source)


def kind_of(card: AnyCard) -> Kind:
    return "batter" if isinstance(card, BatterCard) else "pitcher"


def season_entry(season: Season, kind: Kind | None = None) -> Entry:
    card = season_card(season, kind)
    entry, person = new_entry(card, season_stats(season, kind_of(card))), season.person
    known = person.bats if isinstance(card, BatterCard) else person.throws in ("L", "R")
    return entry if known else replace(entry, hand_assumed=True)


def _entry_for(card: AnyCard) -> Entry:
    season = library().season(card.player_id, card.season or 0)
    if season and (season.pitching or isinstance(card, BatterCard)):
        entry = season_entry(season, kind_of(card))
        if entry.card == card:
            return entry
    return new_entry(card, None, "label")


class EditableDeck(Struct, frozen=True, kw_only=True):
    """A deck of entries, which may be unfinished or illegal; `faults` says how."""

    name: str = ""
    batters: tuple[BatterEntry, ...] = ()
    pitchers: tuple[PitcherEntry, ...] = ()
    small: bool = False  # built for the house rule of small decks

    @classmethod
    def of(cls, deck: Deck) -> "EditableDeck":
        """To edit a ready-made or dealt deck. Cards that the library lacks become labels."""
        return cls(name=deck.name).adding(_entry_for(e.card) for e in cls.bare(deck).entries)

    @classmethod
    def bare(cls, deck: Deck) -> "EditableDeck":
        """Without statistics, and so without opening the library."""
        cards: list[AnyCard] = [*deck.batters, *deck.pitchers]
        return cls(name=deck.name).adding(new_entry(card, None, "label") for card in cards)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.batters, *self.pitchers)

    @property
    def limits(self) -> DeckLimits:
        return SMALL_DECK if self.small else FULL_DECK

    @property
    def faults(self) -> list[str]:
        return self.deck.faults(self.limits)

    @property
    def deck(self) -> Deck:
        return Deck(
            name=self.name,
            batters=tuple(entry.card for entry in self.batters),
            pitchers=tuple(entry.card for entry in self.pitchers),
        )

    def holding(self, entries: Iterable[Entry]) -> "EditableDeck":
        """With just these, each in its own group, in this order."""
        held = list(entries)
        return replace(
            self,
            batters=tuple(entry for entry in held if isinstance(entry, BatterEntry)),
            pitchers=tuple(entry for entry in held if isinstance(entry, PitcherEntry)),
        )

    def adding(self, entries: Iterable[Entry]) -> "EditableDeck":
        return self.holding([*self.entries, *entries])

    def without(self, index: int) -> "EditableDeck":
        """Indexes here are places in `entries`."""
        return self.holding(entry for place, entry in enumerate(self.entries) if place != index)

    def swapping(self, index: int, new: Entry) -> "EditableDeck":
        return self.holding(new if at == index else old for at, old in enumerate(self.entries))

    def moving(self, index: int, to: int) -> "EditableDeck":
        entries = list(self.entries)
        entries.insert(max(to, 0), entries.pop(index))
        return self.holding(entries)
