"""From a card back to a row of text: for an export, or for the form that changes it."""

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection import typed_cards
from engine.games.commons.collection.card_rows import (
    BATTER_ROLLS,
    BATTING_FIELDS,
    PITCHER_ROLLS,
    CardRow,
    Field,
)
from engine.games.commons.collection.editable_deck import Entry, kind_of, printed_year, season_entry
from engine.games.commons.collection.fields import NO_ROLL
from engine.games.commons.collection.ratings import AnyCard, BatterStats, PitcherStats
from engine.library import library


def stat_cells(stats: BatterStats | PitcherStats | None) -> dict[Field, str]:
    """Statistics as the back of a card prints them."""
    if isinstance(stats, BatterStats):
        average = typed_cards.batting_average(stats.hits, stats.at_bats)
        figures = (stats.at_bats, average, stats.hits, stats.doubles, stats.triples, stats.homers)
        return dict(zip(BATTING_FIELDS, map(str, (*figures, stats.steals)), strict=True))
    if isinstance(stats, PitcherStats):
        return {
            Field.ERA: f"{stats.era_hundredths / 100:.2f}" if stats.outs else "",
            Field.INNINGS: f"{stats.outs // 3}.{stats.outs % 3}",
            Field.WALKS: str(stats.walks),
        }
    return {}


def _label_cells(card: AnyCard) -> dict[Field, str]:
    columns: tuple[Field, ...]
    if isinstance(card, BatterCard):
        columns = BATTER_ROLLS
        rolls = card.single, card.double, card.triple, card.homer, card.steal
    else:
        left, right = card.vs_left, card.vs_right
        columns, rolls = PITCHER_ROLLS, (card.walk, left.out, left.hit, right.out, right.hit)
    cells = {column: faces or NO_ROLL for column, faces in zip(columns, rolls, strict=True)}
    return {Field.RANK: str(card.rank), **cells}


def _naming_cells(entry: Entry) -> dict[Field, str]:
    card = entry.card
    return {
        Field.NAME: card.name,
        Field.CARD_YEAR: str(printed_year(entry) or ""),
        Field.SEASON: str(card.season) if entry.reprinted else "",
        Field.TYPE: kind_of(card),
        Field.TEAM: card.team,
        Field.PLAYER_ID: card.player_id,
        Field.SET: entry.set_name,
        Field.NUMBER: entry.number,
        Field.PARALLEL: entry.parallel,
        Field.CONDITION: entry.condition,
        Field.NOTES: entry.notes,
    }


def _hand_cells(entry: Entry) -> dict[Field, str]:
    card = entry.card
    cells: dict[Field, str]
    if isinstance(card, BatterCard):
        cells = {Field.HAND: card.bats, Field.TRADED: "yes" if card.traded else "no"}
    else:
        cells = {Field.HAND: card.throws}
    return cells | {Field.HAND: ""} if entry.hand_assumed else cells


def exported_cells(entry: Entry) -> CardRow:
    """With all that a card is judged by. `Source` says whether the figures made the card."""
    shown = {Field.SOURCE: entry.source, **stat_cells(entry.stats), **_label_cells(entry.card)}
    return CardRow(_naming_cells(entry) | _hand_cells(entry) | shown)


def cells_of(entry: Entry) -> CardRow:
    """The fields that `read_row` turns back into this entry."""
    card, cells = entry.card, _naming_cells(entry)
    usual = None
    if entry.source != "library":
        cells |= stat_cells(entry.stats)
    elif season := library().season(card.player_id, card.season or 0):
        usual = season_entry(season, kind_of(card))
    # A library card's hand is left blank, so that a new name or year brings its own.
    if not usual or (card, entry.hand_assumed) != (usual.card, usual.hand_assumed):
        cells |= _hand_cells(entry)
    return CardRow(cells | (_label_cells(card) if entry.source == "label" else {}))
