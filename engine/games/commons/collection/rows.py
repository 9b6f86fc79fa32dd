"""From a row of text to a card, and back: looked up in the library, or typed in."""

from contextlib import suppress
from functools import partial
from typing import Any, Final, cast

from msgspec.structs import replace

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection import fields, typed_cards
from engine.games.commons.collection.editable_deck import (
    Entry,
    Source,
    kind_of,
    new_entry,
    printed_year,
    season_entry,
    season_played,
)
from engine.games.commons.collection.fields import (
    BATTER_ROLLS,
    BATTING_COLUMNS,
    EXTRA,
    FIGURE_COLUMNS,
    NO_ROLL,
    PITCHER_ROLLS,
    PITCHING_COLUMNS,
    ROLL_COLUMNS,
    SOURCES,
    Candidate,
    Cells,
    FieldReader,
)
from engine.games.commons.collection.look_up import is_known, look_up
from engine.games.commons.collection.ratings import (
    AnyCard,
    BatterStats,
    Kind,
    PitcherStats,
    batter_card,
    pitcher_card,
    season_stats,
)
from engine.library import library
from engine.library.seasons import Season

_OWN_COLUMNS: Final[dict[Kind, tuple[str, ...]]] = {
    "batter": (*BATTING_COLUMNS, *BATTER_ROLLS),
    "pitcher": (*PITCHING_COLUMNS, *PITCHER_ROLLS),
}
# What a card's back must give. Any one of a group will do.
_NEEDED: Final[dict[Kind, tuple[tuple[str, ...], ...]]] = {
    "batter": (("AB",), ("AVG", "H"), ("2B",), ("3B",), ("HR",)),
    "pitcher": (("ERA",), ("IP",), ("BB",)),
}
_COMPARED: Final = ("AB", "AVG", "2B", "3B", "HR", "SB", "ERA")


def read_row(
    cells: Cells, number: int = 0, source: Source | None = None
) -> tuple[Entry | None, FieldReader]:
    """The card, if it has no problem, and the reader that holds its problems and notes.

    The fields tell the source; naming one keeps a half-typed card from being looked up.
    """
    reader = FieldReader(cells, number)
    if cells.get(EXTRA):
        reader.refuse(EXTRA, f"{cells[EXTRA][:40]!r} has no heading; is there a stray comma?")
    printed, season = reader.read("Card year", fields.year), reader.read("Season", fields.year)
    if printed and season and season > printed and not reader.filled("playerID"):
        reader.refuse("Season", f"a card printed in {printed} cannot play {season}")
    season, kind = season or (printed and season_played(printed)), _kind(reader)
    if kind is None and reader.problems and reader.filled("AB", "IP", "Rank"):
        return None, reader  # what else he needs depends on what he is
    source = source or _source(reader, kind)
    if source == "library":
        entry = _looked_up(reader, kind, season)
    else:
        entry = _typed_in(reader, kind or "batter", season, source)
    if entry is None or reader.problems:
        return None, reader

    told = reader.filled("Hand", "Bats" if isinstance(entry.card, BatterCard) else "Throws")
    if assumed := not told and (source != "library" or entry.hand_assumed):
        why = "not known" if source == "library" else "blank"
        reader.note("Hand", f"{why}, so assumed to be right")
    for column in reader.filled(*FIGURE_COLUMNS, *ROLL_COLUMNS):
        if column not in _OWN_COLUMNS[kind_of(entry.card)]:
            reader.note(column, f"not used for a {kind_of(entry.card)}")
    if reader.read("Rank", fields.rank) not in (None, rank := entry.card.rank):
        say = reader.note if reader.cells.get("Source") == "library" else reader.refuse
        say("Rank", f"his statistics make him a {rank}; another rank needs its thresholds")
    entry = replace(
        entry,
        reprinted=printed if season and printed and season != season_played(printed) else None,
        hand_assumed=assumed,
        set_name=reader.read("Set", fields.plain_text) or "",
        number=(reader.read("Number", fields.plain_text) or "").lstrip("# "),
    )
    return None if reader.problems else entry, reader


def source_of(cells: Cells) -> Source:
    reader = FieldReader(cells)
    return _source(reader, _kind(reader))


def _kind(reader: FieldReader) -> Kind | None:
    """H, HR and BB say little: a pitcher's are what he allowed."""
    if reader.filled("Type"):
        return reader.read("Type", fields.kind)
    batted = reader.filled("AB", *BATTER_ROLLS)
    pitched = reader.filled("ERA", "IP", *PITCHER_ROLLS)
    if not (batted and pitched):
        return "pitcher" if pitched else "batter" if batted or reader.filled("AVG", "SB") else None
    # One table of a club's batting and pitching has noughts for whichever a man did not do.
    for column, kind in zip(("IP", "AB"), _OWN_COLUMNS, strict=True):
        if not reader.cells.get(column, "?").strip("0.,"):
            return kind
    if position := FieldReader(reader.cells).read("Position", fields.kind):
        return position
    offers = tuple(Candidate(f"his {kind}'s figures", {"Type": kind}) for kind in _OWN_COLUMNS)
    reader.refuse("Type", "he has both batting and pitching figures; say batter or pitcher", offers)
    return None


def _source(reader: FieldReader, kind: Kind | None) -> Source:
    """A real player with too few statistics for a card comes from the library."""
    if (stated := reader.cells.get("Source")) in SOURCES:
        return cast(Source, stated)
    if reader.filled(*(PITCHER_ROLLS if kind == "pitcher" else BATTER_ROLLS)):
        return "label"
    if not kind or not reader.filled(*_OWN_COLUMNS[kind]):
        return "library"
    missing = sum(not reader.filled(*group) for group in _NEEDED[kind])
    if not missing or (kind == "pitcher" and reader.cells.get("IP") in ("0", "0.0")):
        return "back"
    return "library" if is_known(reader) or (missing > 1 and not reader.filled("Hand")) else "back"


def _hand_and_trade(reader: FieldReader, kind: Kind) -> dict[str, Any]:
    own = "Bats" if kind == "batter" else "Throws"
    parse = partial(fields.hand, pitching=kind == "pitcher")
    hand = reader.read(own, parse) or reader.read("Hand", parse)
    traded = reader.read("Traded", fields.yes_or_no)
    if kind == "pitcher":
        return {"throws": "L" if hand == "L" else "R"} if hand else {}
    return {k: v for k, v in (("bats", hand), ("traded", traded)) if v is not None}


def _typed_in(reader: FieldReader, kind: Kind, season: int | None, source: Source) -> Entry | None:
    batter = kind == "batter"
    face = {
        "name": reader.read("Name", fields.plain_text, "every card"),
        "season": season,
        "team": reader.read("Team", fields.plain_text) or "",
        "player_id": reader.read("playerID", fields.plain_text) or "",
        "bats" if batter else "throws": "R",
        **_hand_and_trade(reader, kind),
    }
    stats: BatterStats | PitcherStats | None = None
    if source == "back" or reader.filled(*(BATTING_COLUMNS if batter else PITCHING_COLUMNS)):
        stats = typed_cards.batter_stats(reader) if batter else typed_cards.pitcher_stats(reader)
    if source == "label" or reader.filled(*(BATTER_ROLLS if batter else PITCHER_ROLLS)):
        read_label = typed_cards.batter_label if batter else typed_cards.pitcher_label
        card = read_label(reader, **face)
        return new_entry(card, stats, "label") if card else None
    if stats is None or reader.problems:
        return None
    if isinstance(stats, BatterStats):
        return new_entry(batter_card(stats, **face), stats, "back")
    return new_entry(pitcher_card(stats, **face), stats, "back")


def _looked_up(reader: FieldReader, kind: Kind | None, year: int | None) -> Entry | None:
    if not (season := look_up(reader, kind, year)):
        return None
    entry = season_entry(season, kind)
    _compare_figures(reader, season, entry)
    # The card in the owner's hand outranks the library, which does not know every player's hand.
    if not (told := _hand_and_trade(reader, kind_of(entry.card))):
        return entry
    card = replace(entry.card, **told)
    if not isinstance(card, BatterCard) and isinstance(entry.stats, PitcherStats):
        face = {key: getattr(card, key) for key in ("name", "season", "team", "player_id")}
        card = pitcher_card(entry.stats, throws=card.throws, **face)
    return replace(entry, card=card)


def _compare_figures(reader: FieldReader, season: Season, entry: Entry) -> None:
    """A table's Year is the season itself, and not a year on a card, which its figures show."""

    def differing(stats: BatterStats | PitcherStats | None) -> list[str]:
        own = stat_cells(stats)
        return [c for c in reader.filled(*_COMPARED) if not _alike(reader.cells[c], own.get(c))]

    if not reader.filled(*_COMPARED) or not (columns := differing(entry.stats)):
        return
    kind, later = kind_of(entry.card), library().season(season.person.id, season.year + 1)
    if (
        later
        and not reader.filled("Season", "Source")
        and (kind == "batter" or later.pitching)
        and not differing(season_stats(later, kind))
    ):
        cells = {"Season": str(later.year), "Card year": "", "playerID": later.person.id}
        offer = Candidate(f"his {later.year} season", cells, later.person.id, sure=True)
        message = f"these are his {later.year} figures, but a {later.year} card plays {season.year}"
        reader.refuse("Card year", message, (offer,))
    else:
        reader.note(columns[0], "differs from the library, whose figures are used")


def _alike(given: str, own: str | None) -> bool:
    with suppress(ValueError):
        if own:
            _, _, decimals = own.partition(".")
            return abs(float(given.replace(",", ".")) - float(own)) < 0.6 * 0.1 ** len(decimals)
    return True


def stat_cells(stats: BatterStats | PitcherStats | None) -> dict[str, str]:
    """Statistics as the back of a card prints them."""
    if isinstance(stats, BatterStats):
        average = typed_cards.batting_average(stats.hits, stats.at_bats)
        figures = (stats.at_bats, average, stats.hits, stats.doubles, stats.triples, stats.homers)
        return dict(zip(BATTING_COLUMNS, map(str, (*figures, stats.steals)), strict=True))
    if isinstance(stats, PitcherStats):
        return {
            "ERA": f"{stats.era_hundredths / 100:.2f}" if stats.outs else "",
            "IP": f"{stats.outs // 3}.{stats.outs % 3}",
            "BB": str(stats.walks),
        }
    return {}


def _label_cells(card: AnyCard) -> dict[str, str]:
    if isinstance(card, BatterCard):
        columns = BATTER_ROLLS
        rolls = card.single, card.double, card.triple, card.homer, card.steal
    else:
        left, right = card.vs_left, card.vs_right
        columns, rolls = PITCHER_ROLLS, (card.walk, left.out, left.hit, right.out, right.hit)
    cells = {column: faces or NO_ROLL for column, faces in zip(columns, rolls, strict=True)}
    return {"Rank": str(card.rank), **cells}


def _naming_cells(entry: Entry) -> dict[str, str]:
    card = entry.card
    return {
        "Name": card.name,
        "Card year": str(printed_year(entry) or ""),
        "Season": str(card.season) if entry.reprinted else "",
        "Type": kind_of(card),
        "Team": card.team,
        "playerID": card.player_id,
        "Set": entry.set_name,
        "Number": entry.number,
    }


def _hand_cells(entry: Entry) -> dict[str, str]:
    card = entry.card
    if isinstance(card, BatterCard):
        cells = {"Hand": card.bats, "Traded": "yes" if card.traded else "no"}
    else:
        cells = {"Hand": card.throws}
    return cells | {"Hand": ""} if entry.hand_assumed else cells


def exported_cells(entry: Entry) -> dict[str, str]:
    """With all that a card is judged by. `Source` says whether the figures made the card."""
    shown = {"Rank": str(entry.card.rank), "Source": entry.source, **stat_cells(entry.stats)}
    rolls = _label_cells(entry.card) if entry.source == "label" else {}
    return _naming_cells(entry) | _hand_cells(entry) | shown | rolls


def cells_of(entry: Entry) -> dict[str, str]:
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
    return cells | (_label_cells(card) if entry.source == "label" else {})
