"""From a row of text to a card, and back: looked up in the library, or typed in."""

from collections.abc import Callable
from typing import Any, Final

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
    NO_ROLL,
    PITCHER_ROLLS,
    PITCHING_COLUMNS,
    Candidate,
    FieldReader,
)
from engine.games.commons.collection.ratings import (
    AnyCard,
    BatterStats,
    Kind,
    PitcherStats,
    batter_card,
    pitcher_card,
    usual_kind,
)
from engine.library import Person, Season, library
from engine.library.names import name_key

_OWN_COLUMNS: Final[dict[Kind, tuple[str, ...]]] = {
    "batter": (*BATTING_COLUMNS, *BATTER_ROLLS),
    "pitcher": (*PITCHING_COLUMNS, *PITCHER_ROLLS),
}


def read_entry(reader: FieldReader, source: Source = "library") -> Entry | None:
    """The fields tell the source; naming one keeps a half-typed card from being looked up."""
    printed, season = reader.read("Card year", fields.year), reader.read("Season", fields.year)
    if printed and season and season > printed:
        reader.refuse("Season", f"a card printed in {printed} cannot play {season}")
    season = season or (printed and season_played(printed))
    kind = reader.read("Type", fields.kind)
    if not reader.filled("Type"):
        # H and BB alone say nothing: both kinds of card print them.
        kinds = [k for k, own in _OWN_COLUMNS.items() if set(reader.filled(*own)) - {"H", "BB"}]
        if len(kinds) > 1:
            reader.refuse("Type", "he has both batting and pitching figures; say batter or pitcher")
        kind = kinds[0] if len(kinds) == 1 else None

    if source != "library" or (kind and reader.filled(*_OWN_COLUMNS[kind])):
        entry = _typed_in(reader, kind or "batter", season, source)
    elif kind is None and reader.problems and reader.filled("AB", "IP", "Rank"):
        return None  # what else he needs depends on what he is
    else:
        entry = _looked_up(reader, kind, season)
    if entry is None or reader.problems:
        return None

    if reader.filled("Hand", "Bats" if isinstance(entry.card, BatterCard) else "Throws"):
        entry = replace(entry, hand_assumed=False)
    elif entry.source != "library" or entry.hand_assumed:
        entry = replace(entry, hand_assumed=True)
        why = "not known" if entry.source == "library" else "blank"
        reader.note("Hand", f"{why}, so assumed to be right")
    own = _OWN_COLUMNS[kind_of(entry.card)] if kind else ()
    for column in reader.filled(*_OWN_COLUMNS["batter"], *_OWN_COLUMNS["pitcher"]):
        if column not in own:
            reader.note(column, f"not used for this {kind_of(entry.card)}")
    if reader.read("Rank", fields.rank) not in (None, entry.card.rank):
        reader.refuse(
            "Rank",
            f"his statistics make him a {entry.card.rank}; another rank needs its thresholds",
        )
    if season and printed and season != season_played(printed):
        entry = replace(entry, reprinted=printed)
    return None if reader.problems else entry


def _hand_and_trade(reader: FieldReader, kind: Kind) -> dict[str, Any]:
    own = "Bats" if kind == "batter" else "Throws"
    hand = reader.read(own, fields.hand) or reader.read("Hand", fields.hand)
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
        card = (
            typed_cards.batter_label(reader, **face)
            if batter
            else typed_cards.pitcher_label(reader, **face)
        )
        return new_entry(card, stats, "label") if card else None
    if stats is None or reader.problems:
        return None
    if isinstance(stats, BatterStats):
        return new_entry(batter_card(stats, **face), stats, "back")
    return new_entry(pitcher_card(stats, **face), stats, "back")


def _looked_up(reader: FieldReader, kind: Kind | None, year: int | None) -> Entry | None:
    if not reader.filled("Card year", "Season"):
        reader.refuse("Card year", "a card from the library needs the year printed on it")
    people = _people(reader, year)
    if not people or not year:
        return None
    seasons = [season for person in people if (season := library().season(person.id, year))]
    if not seasons:
        column = "Season" if reader.filled("Season") else "Card year"
        plays = f", which a {year + 1} card plays" if column == "Card year" else ""
        message = f"{people[0].name} has no {year} season{plays}"
        reader.refuse(column, message, _matches(reader, people, year))
        return None
    if len(seasons := _narrowed(reader, kind, seasons)) > 1:
        message = f"more than one {people[0].name} played in {year}; give a playerID or a Team"
        reader.refuse("Name", message, _matches(reader, [s.person for s in seasons], year))
        return None
    if kind == "pitcher" and seasons[0].pitching is None:
        reader.refuse("Type", f"{people[0].name} did not pitch in {year}")
        return None
    entry = season_entry(seasons[0], kind)
    # The card in the owner's hand outranks the library, which does not know every player's hand.
    card = replace(entry.card, **_hand_and_trade(reader, kind_of(entry.card)))
    if not isinstance(card, BatterCard) and isinstance(entry.stats, PitcherStats):
        face = {key: getattr(card, key) for key in ("name", "season", "team", "player_id")}
        card = pitcher_card(entry.stats, throws=card.throws, **face)
    return replace(entry, card=card)


def _people(reader: FieldReader, year: int | None) -> list[Person]:
    name, player_id = reader.cells.get("Name", ""), reader.cells.get("playerID", "")
    named = library().named(name) if name else []
    if player_id:
        person = library().person(player_id.lower())
        if person and (not named or name_key(name) == name_key(person.name) or person in named):
            return [person]
        whose = f"{person.name}'s, not {name}'s" if person else "not in the library"
        reader.refuse("playerID", f"{player_id[:40]!r} is {whose}", _matches(reader, named, year))
        return []
    if not name:
        reader.refuse("Name", "every card needs this")
    elif not named:
        likely = library().resembling(name, year) if year in library().years else []
        message = f"{name[:60]!r} is not in the library; correct it, or type in his statistics"
        reader.refuse("Name", message, _matches(reader, likely, year))
    return named


def _narrowed(reader: FieldReader, kind: Kind | None, seasons: list[Season]) -> list[Season]:
    """Namesakes, less those that the rest of the row rules out."""
    team = name_key(reader.cells.get("Team", ""))
    hand = FieldReader(reader.cells).read("Hand", fields.hand)
    clues: list[Callable[[Season], object]] = [
        lambda s: team and any(team in name_key(c.name) or team == c.id.lower() for c in s.clubs),
        lambda s: usual_kind(s) == kind,
        lambda s: hand and hand == (s.person.throws if s.mainly_pitched else s.person.bats),
    ]
    for clue in clues:
        seasons = list(filter(clue, seasons)) or seasons
    return seasons


def _matches(reader: FieldReader, people: list[Person], year: int | None) -> tuple[Candidate, ...]:
    """Each of them, in the season nearest to the one that was asked for."""
    matches = []
    for person in people:
        season = min(library().career(person), key=lambda s: abs(s.year - (year or 0)))
        cells = {"Name": person.name, "playerID": person.id}
        if season.year != year:
            cells["Season"] = str(season.year) if reader.filled("Season") else ""
            cells["Card year"] = str(season.year + 1)
        span = "–".join(map(str, sorted({person.first_year, person.last_year})))
        label = f"{person.name} ({person.id}, played {span}), {season.year} {season.team}"
        matches.append(Candidate(label, cells))
    return tuple(matches)


def stat_cells(stats: BatterStats | PitcherStats | None) -> dict[str, str]:
    """Statistics as the back of a card prints them."""
    if isinstance(stats, BatterStats):
        average = typed_cards.average_text(stats.hits, stats.at_bats)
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
        columns, rolls = (
            BATTER_ROLLS,
            (card.single, card.double, card.triple, card.homer, card.steal),
        )
    else:
        left, right = card.vs_left, card.vs_right
        columns, rolls = PITCHER_ROLLS, (card.walk, left.out, left.hit, right.out, right.hit)
    cells = {column: faces or NO_ROLL for column, faces in zip(columns, rolls, strict=True)}
    return {"Rank": str(card.rank), **cells}


def cells_of(entry: Entry) -> dict[str, str]:
    """The fields that `read_entry` turns back into this entry."""
    card = entry.card
    cells = {
        "Name": card.name,
        "Card year": str(printed_year(entry) or ""),
        "Season": str(card.season) if entry.reprinted else "",
        "Type": kind_of(card),
        "Team": card.team,
        "playerID": card.player_id,
    }
    usual = None
    if entry.source != "library":
        cells |= stat_cells(entry.stats)
    elif season := library().season(card.player_id, card.season or 0):
        usual = season_entry(season, kind_of(card))
    # A library row stays bare, so that changing its name or year in a spreadsheet changes it all.
    if not usual or (card, entry.hand_assumed) != (usual.card, usual.hand_assumed):
        hand = card.bats if isinstance(card, BatterCard) else card.throws
        cells["Hand"] = "" if entry.hand_assumed else hand
        if isinstance(card, BatterCard):
            cells["Traded"] = "yes" if card.traded else "no"
    return cells | (_label_cells(card) if entry.source == "label" else {})
