"""Whose season a row's statistics show, if they are those of a man in the library."""

from collections.abc import Callable, Iterable, Mapping
from typing import Final, NamedTuple

from engine.games.commons.collection import fields
from engine.games.commons.collection.card_names import card_name
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.fields import FieldReader
from engine.games.commons.collection.ratings import Kind, era_hundredths, half_up
from engine.library import library
from engine.library.identify import people_called
from engine.library.seasons import RealPlayer, Season

Figures = Mapping[Field, int | None]  # each in whole units: thousandths, hundredths or outs

_PARSERS: Final[dict[Field, Callable[[str], int]]] = {
    **dict.fromkeys((Field.AT_BATS, Field.HITS, Field.DOUBLES, Field.TRIPLES), fields.count),
    **dict.fromkeys((Field.HOMERS, Field.STEALS, Field.WALKS, Field.STRIKEOUTS), fields.count),
    **dict.fromkeys((Field.GAMES, Field.RUNS_BATTED_IN), fields.count),
    **dict.fromkeys((Field.WINS, Field.LOSSES, Field.SAVES), fields.count),
    Field.AVERAGE: lambda text: half_up(1000 * fields.average(text)),
    Field.ERA: fields.era_hundredths,
    Field.INNINGS: fields.outs,
}
_ROUNDED: Final = (Field.AVERAGE, Field.ERA)  # so two sources may differ in the last digit
_EITHER: Final = (Field.HITS, Field.HOMERS, Field.WALKS, Field.STRIKEOUTS)
_LEAST_SHARE: Final = 2 / 3  # of the figures must agree, as the books differ on old seasons
_CONVINCING: Final = 3  # figures that agree, after which no other year is tried


class Showing(NamedTuple):
    """A season that a row's figures agree with."""

    season: Season
    kind: Kind
    agreed: int


def people_meant(reader: FieldReader) -> list[RealPlayer]:
    """Everyone in the library whom the row's id or name may mean."""
    if person := library().person(reader.text(Field.PLAYER_ID).lower()):
        return [person]
    people = people_called(card_name(reader.text(Field.NAME)).name)
    return [p for p in people if p.id == reader.text(Field.REFERENCE_ID)] or people


def showings(reader: FieldReader, seasons: Iterable[Season | None]) -> list[Showing]:
    """Those that agree best with the row. There are several only if they agree equally."""
    given = {field: reader.peek(field, _PARSERS[field]) for field in reader.filled(*_PARSERS)}
    least = max(1, min(2, sum(map(bool, given.values()))))
    found = [
        Showing(season, kind, agreed)
        for season in seasons
        if season
        for kind, own in _figures_of(season).items()
        if (agreed := _agreement(given, own)) >= least
    ]
    most = max((showing.agreed for showing in found), default=0)
    return [showing for showing in found if showing.agreed == most]


def season_shown(reader: FieldReader, year: int | None) -> Showing | None:
    """The one season of a man of that name that the figures are, looking first in `year`."""
    if not reader.filled(*_PARSERS):
        return None
    if not (people := people_meant(reader)):
        return _shown_under_another_name(reader, year)
    found = showings(reader, (library().season(person.id, year or 0) for person in people))
    if not found or found[0].agreed < _CONVINCING:
        anywhere = showings(reader, (s for person in people for s in library().career(person)))
        if anywhere and anywhere[0].agreed >= _CONVINCING:
            found = anywhere
    return found[0] if len({showing.season for showing in found}) == 1 else None


def _shown_under_another_name(reader: FieldReader, year: int | None) -> Showing | None:
    """A misspelt man is known by his figures, if there are enough of them."""
    people = library().resembling(card_name(reader.text(Field.NAME)).name, year) if year else []
    seasons = [library().season(person.id, year or 0) for person in people]
    if person := library().person(reader.text(Field.REFERENCE_ID)):
        seasons += library().career(person)
    found = showings(reader, dict.fromkeys(seasons))
    return found[0] if len(found) == 1 and found[0].agreed >= _CONVINCING else None


def meaning_of_year(reader: FieldReader) -> Field | None:
    """Whether the figures show a bare Year to be the season or the year on a card."""
    if not (year := reader.peek(Field.YEAR, fields.year)):
        return None
    seasons = (library().season(p.id, y) for p in people_meant(reader) for y in (year - 1, year))
    years = {showing.season.year for showing in showings(reader, seasons)}
    return None if len(years) != 1 else Field.SEASON if year in years else Field.CARD_YEAR


def _agreement(given: Figures, own: Figures) -> int:
    """How many figures agree, or 0 if too few do. Noughts on both sides say nothing."""
    agreed = compared = 0
    # Where batting and pitching are side by side, these may belong to the other.
    may_differ = _EITHER if Field.AT_BATS in given and Field.INNINGS in given else ()
    for field, figure in given.items():
        if figure is not None and (known := own.get(field)) is not None and (figure or known):
            if abs(figure - known) <= (1 if field in _ROUNDED else 0):
                agreed, compared = agreed + 1, compared + 1
            elif field not in may_differ:
                compared += 1
    return agreed if agreed >= _LEAST_SHARE * compared else 0


def _figures_of(season: Season) -> dict[Kind, Figures]:
    batting = season.batting
    figures: dict[Kind, Figures] = {
        "batter": {
            Field.AT_BATS: batting.at_bats,
            Field.AVERAGE: round(1000 * batting.hits / (batting.at_bats or 1)),
            Field.HITS: batting.hits,
            Field.DOUBLES: batting.doubles,
            Field.TRIPLES: batting.triples,
            Field.HOMERS: batting.homers,
            Field.STEALS: batting.steals,
            Field.WALKS: batting.walks,
            Field.STRIKEOUTS: batting.strikeouts,
            Field.RUNS_BATTED_IN: batting.runs_batted_in,
            Field.GAMES: batting.games,
        }
    }
    if pitching := season.pitching:
        figures["pitcher"] = {
            Field.INNINGS: pitching.outs,
            Field.ERA: era_hundredths(pitching.earned_runs, pitching.outs),
            Field.WALKS: pitching.walks,
            Field.HITS: pitching.hits,
            Field.HOMERS: pitching.homers,
            Field.STRIKEOUTS: pitching.strikeouts,
            Field.WINS: pitching.wins,
            Field.LOSSES: pitching.losses,
            Field.SAVES: pitching.saves,
            Field.GAMES: pitching.games,
        }
    return figures
