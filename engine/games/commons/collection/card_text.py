"""A card in a few lines of plain text."""

from typing import Any

from msgspec import to_builtins

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection.editable_deck import Entry, season_entry
from engine.games.commons.collection.entry_rows import stat_cells
from engine.games.commons.collection.known_men import HAND_WORDS
from engine.games.commons.collection.ratings import AnyCard, Kind
from engine.library.seasons import Season


def thresholds_text(card: AnyCard) -> str:
    def listed(*thresholds: tuple[str, str | None]) -> str:
        return ", ".join(f"{name} {faces}" for name, faces in thresholds if faces) or "nothing"

    if isinstance(card, BatterCard):
        hits = zip(("1B", "2B", "3B", "HR"), card.hits, strict=True)
        return listed(*hits, ("steal", card.steal))
    left, right = (listed(("OUT", c.out), ("HIT", c.hit)) for c in (card.vs_left, card.vs_right))
    return f"BB {card.walk or 'none'}; {left} against left, {right} against right"


def card_text(entry: Entry) -> str:
    card, assumed = entry.card, " (assumed)" if entry.hand_assumed else ""
    if isinstance(card, BatterCard):
        hand = f"bats {HAND_WORDS[card.bats]}{assumed}" + (", traded" if card.traded else "")
    else:
        hand = f"throws {HAND_WORDS[card.throws]}{assumed}"
    stats = "  ".join(f"{name} {text or '-'}" for name, text in stat_cells(entry.stats).items())
    heading = f"{card.name}, {card.season} {card.team}"
    return f"{heading}\nRank {card.rank}, {hand}\n{stats}\n{thresholds_text(card)}"


def describe(season: Season, kind: Kind) -> tuple[dict[str, Any], str]:
    """For `sandlot card`: the card as JSON, and for people."""
    entry = season_entry(season, kind)
    assumed = {"hand_assumed": True} if entry.hand_assumed else {}
    return to_builtins(entry.card) | assumed, card_text(entry)
