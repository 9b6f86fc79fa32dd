"""The year on a row's card and the season that it states, however they are written."""

import re
from typing import Final

from engine.games.commons.collection import fields
from engine.games.commons.collection.card_rows import STATISTICS, Field
from engine.games.commons.collection.fields import Candidate, FieldReader
from engine.games.commons.collection.figures import meaning_of_year, people_meant
from engine.library import library

# A spreadsheet may write 05 as 5 or 5.0.
_TWO_DIGITS: Final = re.compile("['’]?([0-9]{1,2})(?:[.,]0)?")
_PROSPECT: Final = 4  # years before his first game, in which a man may have cards


def years_of(reader: FieldReader) -> tuple[int | None, int | None]:
    printed, season = _year(reader, Field.CARD_YEAR), _year(reader, Field.SEASON)
    if not printed and (year := _year(reader, Field.YEAR)):
        if season or _meaning(reader, year) is Field.CARD_YEAR:
            printed = year
        else:
            season = year
    if printed and season and season > printed and not reader.filled(Field.PLAYER_ID):
        reader.refuse(Field.SEASON, f"a card printed in {printed} cannot play {season}")
    return printed, season


def _year(reader: FieldReader, field: Field) -> int | None:
    if field not in reader.cells or not (short := _TWO_DIGITS.fullmatch(reader.text(field))):
        return reader.read(field, fields.year)
    both = (2000 + int(short[1]), 1900 + int(short[1]))
    years = [year for year in both if year <= library().years[-1] + _PROSPECT]
    people = people_meant(reader)
    active = [
        y for y in years if any(p.first_year - _PROSPECT <= y <= p.last_year + 1 for p in people)
    ]
    if len(active) > 1:
        offers = tuple(Candidate(str(year), {field: str(year)}) for year in active)
        reader.refuse(field, f"a man of this name played near both {both[1]} and {both[0]}", offers)
        return None
    return (active or years)[0]


def _meaning(reader: FieldReader, year: int) -> Field:
    """Of a bare Year. For anyone but a real player it only dates the card."""
    if not reader.filled(*STATISTICS):
        return Field.CARD_YEAR
    if shown := meaning_of_year(reader):
        return shown
    played = {
        y for p in people_meant(reader) for y in (year - 1, year) if library().season(p.id, y)
    }
    if played:
        offers = tuple(
            Candidate(label, {Field.YEAR: "", field: str(year)})
            for label, field in (
                (f"{year} as the season", Field.SEASON),
                (f"{year} as the year on a card", Field.CARD_YEAR),
            )
        )
        message = "the figures do not show whether this is the season or the year on a card"
        reader.refuse(Field.YEAR, message, offers, brief="the season, or the card's year?")
    return Field.SEASON if played == {year} else Field.CARD_YEAR
