"""From a row of text to a card: looked up in the library, or typed in."""

from contextlib import suppress
from functools import partial
from typing import Any, Final, cast

from msgspec.structs import replace

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection import fields, typed_cards
from engine.games.commons.collection.card_rows import (
    BATTER_ROLLS,
    BATTING_FIELDS,
    FIGURE_FIELDS,
    PITCHER_ROLLS,
    PITCHING_FIELDS,
    REMARK_FIELDS,
    ROLL_FIELDS,
    STATISTICS,
    Cells,
    Field,
)
from engine.games.commons.collection.editable_deck import (
    Entry,
    Source,
    kind_of,
    new_entry,
    season_entry,
    season_played,
)
from engine.games.commons.collection.entry_rows import stat_cells
from engine.games.commons.collection.fields import SOURCES, Candidate, FieldReader
from engine.games.commons.collection.figures import Showing, season_shown
from engine.games.commons.collection.known_men import as_on_a_card, known_man
from engine.games.commons.collection.look_up import is_known, look_up
from engine.games.commons.collection.ratings import (
    BatterStats,
    Kind,
    PitcherStats,
    batter_card,
    pitcher_card,
    season_stats,
)
from engine.games.commons.collection.years import years_of
from engine.library import library
from engine.library.seasons import Season

_OWN_FIGURES: Final[dict[Kind, tuple[Field, ...]]] = {
    "batter": BATTING_FIELDS,
    "pitcher": PITCHING_FIELDS,
}
_OWN_ROLLS: Final[dict[Kind, tuple[Field, ...]]] = {
    "batter": BATTER_ROLLS,
    "pitcher": PITCHER_ROLLS,
}
# What a card's back must give. Any one of a group will do.
_NEEDED: Final[dict[Kind, tuple[tuple[Field, ...], ...]]] = {
    "batter": (
        *((Field.AT_BATS,), (Field.AVERAGE, Field.HITS)),
        *((Field.DOUBLES,), (Field.TRIPLES,), (Field.HOMERS,)),
    ),
    "pitcher": ((Field.ERA,), (Field.INNINGS,), (Field.WALKS,)),
}
_COMPARED: Final = (*(field for field in BATTING_FIELDS if field is not Field.HITS), Field.ERA)
_NUMBERS: Final = frozenset({*STATISTICS, *ROLL_FIELDS})


def read_row(
    cells: Cells, number: int = 0, source: Source | None = None
) -> tuple[Entry | None, FieldReader]:
    """The card, if it has no problem, and the reader that holds its problems and notes.

    The fields tell the source; naming one keeps a half-typed card from being looked up.
    """
    reader = FieldReader(cells, number)
    _refuse_stray_text(reader)
    printed, stated = years_of(reader)
    season = stated or (printed and season_played(printed))
    has_numbers = not _NUMBERS.isdisjoint(reader.cells)
    shown = season_shown(reader, season) if has_numbers else None
    kind = _kind(reader, shown) if has_numbers else reader.read(Field.TYPE, fields.kind)
    if kind is None and reader.problems and reader.filled(Field.AT_BATS, Field.INNINGS, Field.RANK):
        return None, reader  # what else he needs depends on what he is
    source = source or _source(reader, kind)
    if source == "library":
        found = look_up(reader, kind, printed, stated)
        entry = _library_entry(reader, found, kind) if found else None
    else:
        if shown and not stated and not reader.filled(Field.SOURCE):
            season = shown.season.year
        entry = _typed_in(reader, kind or "batter", season, source, shown)
    if entry is None or reader.problems:
        return None, reader

    if entry.hand_assumed:
        why = "not known" if source == "library" else "blank"
        reader.note(Field.HAND, f"{why}, so assumed to be right")
    if has_numbers:
        _note_unused_figures(reader, kind_of(entry.card))
    if reader.read(Field.RANK, fields.rank) not in (None, rank := entry.card.rank):
        say = reader.note if reader.text(Field.SOURCE) == "library" else reader.refuse
        say(Field.RANK, f"his statistics make him a {rank}; another rank needs its thresholds")
    parallel, condition, notes = map(reader.text, REMARK_FIELDS)
    entry = replace(
        entry,
        reprinted=printed if printed and entry.card.season != season_played(printed) else None,
        set_name=reader.read(Field.SET, fields.plain_text) or "",
        number=(reader.read(Field.NUMBER, fields.plain_text) or "").lstrip("# "),
        parallel=parallel,
        condition=condition,
        notes=notes,
    )
    return None if reader.problems else entry, reader


def source_of(cells: Cells) -> Source:
    reader = FieldReader(cells)
    return _source(reader, _kind(reader, season_shown(reader, None)))


def _refuse_stray_text(reader: FieldReader) -> None:
    if extra := reader.text(Field.EXTRA):
        reader.refuse(Field.EXTRA, f"{extra[:40]!r} has no heading; is there a stray comma?")
    if quoted := reader.text(Field.OPEN_QUOTE):
        is_ditto = not quoted[1:2].isalnum()
        label = "the quote mark as a ditto" if is_ditto else "the row without its quote mark"
        message = "a quote mark is not closed on this row, and would swallow the rows below it"
        offer = Candidate(label, {Field.OPEN_QUOTE: ""}, sure=True)
        reader.refuse(Field.OPEN_QUOTE, message, (offer,), brief="a quote mark is not closed")


def _note_unused_figures(reader: FieldReader, kind: Kind) -> None:
    if len(reader.filled(Field.AT_BATS, Field.INNINGS)) == 2:  # a table of both is meant so
        return
    for field in reader.filled(*FIGURE_FIELDS, *ROLL_FIELDS):
        if field not in _OWN_FIGURES[kind] and field not in _OWN_ROLLS[kind]:
            reader.note(field, f"not used for a {kind}")


def _kind(reader: FieldReader, shown: Showing | None) -> Kind | None:
    """H, HR and BB say little, and nor does AB: a pitcher's are what he allowed."""
    if reader.filled(Field.TYPE):
        return reader.read(Field.TYPE, fields.kind)
    batted = reader.filled(Field.AT_BATS, *BATTER_ROLLS)
    pitched = reader.filled(Field.ERA, Field.INNINGS, *PITCHER_ROLLS)
    if not (batted and pitched):
        if shown and not pitched:
            return shown.kind
        if pitched or batted or reader.filled(Field.AVERAGE, Field.STEALS):
            return "pitcher" if pitched else "batter"
        return None
    # One table of a club's batting and pitching has noughts for whichever a man did not do.
    if reader.peek(Field.INNINGS, fields.outs) == 0:
        return "batter"
    if reader.peek(Field.AT_BATS, fields.count) == 0:
        return "pitcher"
    if position := reader.peek(Field.POSITION, fields.kind):
        return position
    if shown:
        return "pitcher" if shown.season.mainly_pitched else shown.kind
    offers = tuple(Candidate(f"his {kind}'s figures", {Field.TYPE: kind}) for kind in _OWN_FIGURES)
    message = "he has both batting and pitching figures; say batter or pitcher"
    reader.refuse(Field.TYPE, message, offers, brief="batter or pitcher?")
    return None


def _source(reader: FieldReader, kind: Kind | None) -> Source:
    """A real player with too few statistics for a card comes from the library."""
    if (stated := reader.text(Field.SOURCE)) in SOURCES:
        return cast(Source, stated)
    if reader.filled(*_OWN_ROLLS[kind or "batter"]):
        return "label"
    if not kind or not reader.filled(*_OWN_FIGURES[kind]):
        return "library"
    missing = sum(not reader.filled(*group) for group in _NEEDED[kind])
    if not missing or (kind == "pitcher" and reader.peek(Field.INNINGS, fields.outs) == 0):
        return "back"
    is_a_list_of_real_men = missing > 1 and not reader.filled(Field.HAND)
    return "library" if is_known(reader) or is_a_list_of_real_men else "back"


def _given_hand(reader: FieldReader, kind: Kind) -> str | None:
    parse = partial(fields.hand, pitching=kind == "pitcher")
    own = Field.BATS if kind == "batter" else Field.THROWS
    return reader.read(own, parse) or reader.read(Field.HAND, parse)


def _handed(kind: Kind, hand: str) -> dict[str, Any]:
    return {"bats": hand} if kind == "batter" else {"throws": "L" if hand == "L" else "R"}


def _typed_in(
    reader: FieldReader, kind: Kind, season: int | None, source: Source, shown: Showing | None
) -> Entry | None:
    batter, name = kind == "batter", reader.read(Field.NAME, fields.plain_text, "every card")
    hand = _given_hand(reader, kind)
    man = known_man(reader, kind, season, shown, needs_hand=not hand)
    hand = hand or man.hand or reader.text(Field.MARKED_HAND)
    if name and man.player_id and not reader.filled(Field.SOURCE):
        name = as_on_a_card(name, man.player_id)
    face = {
        "name": name,
        "season": season,
        "team": reader.read(Field.TEAM, fields.plain_text) or "",
        "player_id": reader.read(Field.PLAYER_ID, fields.plain_text) or man.player_id,
        **_handed(kind, hand or "R"),
    }
    traded = reader.read(Field.TRADED, fields.yes_or_no)
    if batter:
        face["traded"] = bool(shown and shown.season.traded) if traded is None else traded
    stats: BatterStats | PitcherStats | None = None
    if source == "back" or reader.filled(*_OWN_FIGURES[kind]):
        steals = (shown.season.batting.steals or 0) if shown else 0
        stats = (
            typed_cards.batter_stats(reader, steals)
            if batter
            else typed_cards.pitcher_stats(reader)
        )
    # An export's thresholds are only for show, unless the card came from its label.
    if source == "label" or (reader.filled(*_OWN_ROLLS[kind]) and not reader.filled(Field.SOURCE)):
        read_label = typed_cards.batter_label if batter else typed_cards.pitcher_label
        card = read_label(reader, **face)
        entry = new_entry(card, stats, "label") if card else None
    elif stats is None or reader.problems:
        return None
    elif isinstance(stats, BatterStats):
        entry = new_entry(batter_card(stats, **face), stats, "back")
    else:
        entry = new_entry(pitcher_card(stats, **face), stats, "back")
    return replace(entry, hand_assumed=not hand) if entry else None


def _library_entry(reader: FieldReader, season: Season, kind: Kind | None) -> Entry:
    entry = season_entry(season, kind)
    _compare_figures(reader, season, entry)
    card, kind = entry.card, kind_of(entry.card)
    traded = reader.read(Field.TRADED, fields.yes_or_no)
    if isinstance(card, BatterCard) and traded is not None:
        card = replace(card, traded=traded)
    # The card in the owner's hand outranks the library, which does not know every player's hand.
    marked = reader.text(Field.MARKED_HAND) if entry.hand_assumed else ""
    if not (hand := _given_hand(reader, kind) or marked):
        return replace(entry, card=card)
    if isinstance(entry.stats, PitcherStats):
        face = {key: getattr(card, key) for key in ("name", "season", "team", "player_id")}
        card = pitcher_card(entry.stats, **_handed(kind, hand), **face)
    else:
        card = replace(card, **_handed(kind, hand))
    return replace(entry, card=card, hand_assumed=False)


def _compare_figures(reader: FieldReader, season: Season, entry: Entry) -> None:
    """Notes figures that are not the library's, and refuses those of the card's own year."""

    def differing(stats: BatterStats | PitcherStats | None) -> list[Field]:
        own = stat_cells(stats)
        return [c for c in reader.filled(*_COMPARED) if not _alike(reader.cells[c], own.get(c))]

    if not reader.filled(*_COMPARED) or not (columns := differing(entry.stats)):
        return
    kind, later = kind_of(entry.card), library().season(season.person.id, season.year + 1)
    if (
        later
        and not reader.filled(Field.SEASON, Field.SOURCE)
        and (kind == "batter" or later.pitching)
        and not differing(season_stats(later, kind))
    ):
        cells = {
            Field.SEASON: str(later.year),
            Field.CARD_YEAR: "",
            Field.PLAYER_ID: later.person.id,
        }
        offer = Candidate(f"his {later.year} season", cells, later.person.id, sure=True)
        message = f"these are his {later.year} figures, but a {later.year} card plays {season.year}"
        reader.refuse(Field.CARD_YEAR, message, (offer,))
    else:
        reader.note(columns[0], "differs from the library, whose figures are used")


def _alike(given: str, own: str | None) -> bool:
    with suppress(ValueError):
        if own:
            _, _, decimals = own.partition(".")
            return abs(float(given.replace(",", ".")) - float(own)) < 0.6 * 0.1 ** len(decimals)
    return True
