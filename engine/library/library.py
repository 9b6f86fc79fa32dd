"""Looking players and seasons up. Seasons lie in columns, and become objects on demand."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Final

from engine.core.words import years_text
from engine.errors import SandlotError
from engine.library.names import name_key, name_words, suits_suffix
from engine.library.seasons import Batting, Pitching, Positions, RealPlayer, RealTeam, Season
from engine.library.stored import UNKNOWN, Tables, unpack

_MOST_LIKELY: Final = 5  # players who are offered for a name that is not found


class NoSuchSeason(SandlotError):
    """A name and year that pick out no season, or several. It says who may be meant."""


class Library:
    """Every player-season, to be looked up by name, id or row."""

    def __init__(self, tables: Tables) -> None:
        self.people, self.clubs = tables.people, tables.clubs
        self.first_rows, self.club_lists = tables.first_rows, tables.club_lists
        # Each year's American and National League totals.
        self.league_batting, self.league_pitching = tables.league_batting, tables.league_pitching
        self._columns = {name: unpack(packed) for name, packed in tables.columns.items()}
        self._batting = [self.column(f"batting.{name}") for name in Batting._fields]
        self._pitching = [self.column(f"pitching.{name}") for name in Pitching._fields]
        self._positions = [self.column(f"positions.{name}") for name in Positions._fields]
        self.years = range(self.clubs[0].year, self.clubs[-1].year + 1)

    def __len__(self) -> int:
        return self.first_rows[-1]

    def __iter__(self) -> Iterator[Season]:
        return map(self.at, range(len(self)))

    def column(self, name: str) -> "array[int]":
        """One statistic for every row, such as "year" or "pitching.outs"; -1 is unknown.

        Sifting columns and then calling `at` is far quicker than making every season.
        """
        return self._columns[name]

    def at(self, row: int) -> Season:
        def values(columns: "list[array[int]]") -> list[Any]:
            return [None if (value := column[row]) == UNKNOWN else value for column in columns]

        pitched = self._pitching[0][row] != UNKNOWN
        return Season(
            self.people[bisect_right(self.first_rows, row) - 1],
            self._columns["year"][row],
            self._clubs_at(row),
            Batting._make(values(self._batting)),
            Pitching._make(values(self._pitching)) if pitched else None,
            Positions._make(values(self._positions)),
        )

    def person(self, player_id: str) -> RealPlayer | None:
        number = self._numbers.get(player_id)
        return None if number is None else self.people[number]

    def career(self, person: RealPlayer) -> list[Season]:
        return [self.at(row) for row in self._rows(person)]

    def season(self, player_id: str, year: int) -> Season | None:
        person, years = self.person(player_id), self._columns["year"]
        rows = self._rows(person) if person else ()
        return next((self.at(row) for row in rows if years[row] == year), None)

    def named(self, player: str) -> list[RealPlayer]:
        """Everyone with this playerID, or this name in any case, accents and punctuation."""
        if person := self.person(player.strip().lower()):
            return [person]
        people = sorted(self.by_name.get(name_key(player), ()), key=lambda p: p.first_year)
        surely = [person for person in people if suits_suffix(player, person, surely=True)]
        return surely or [person for person in people if suits_suffix(player, person)]

    def seasons_named(self, player: str, year: int) -> list[Season]:
        return [s for person in self.named(player) if (s := self.season(person.id, year))]

    def find(self, player: str, year: int) -> Season:
        """The one season that a name or playerID means, or `NoSuchSeason`."""
        seasons = self.seasons_named(player, year)
        if len(seasons) == 1:
            return seasons[0]
        if seasons:
            likely = [season.person for season in seasons]
            message = f"more than one {player} played in {year}; give the playerID of one"
        elif likely := self.named(player):
            message = f"{player} has no {year} season"
        else:
            sharing = self.by_surname.get("".join(name_words(player)[-1:]), ())
            likely = self.resembling(player, year)
            others = [p for p in sharing if p not in likely and self.season(p.id, year)]
            likely += others[:_MOST_LIKELY]
            message = f"no player is called {player[:60]!r}" + ("; perhaps" if likely else "")
        listed = "; ".join(map(self.describe, likely))
        raise NoSuchSeason(f"{message}: {listed}" if likely else message)

    def resembling(self, name: str, year: int) -> list[RealPlayer]:
        """Those whose names are spelt most like this, of the men who were playing that year."""
        from rapidfuzz import fuzz, process  # only a misspelt name needs it

        key, names = name_key(name[:60]), self._names_by_year.get(year, ())
        close = process.extract(key, names, scorer=fuzz.ratio, limit=_MOST_LIKELY, score_cutoff=78)
        return [person for known, *_ in close for person in self.by_name[known]][:_MOST_LIKELY]

    def franchises_by_year(self, person: RealPlayer) -> dict[int, frozenset[str]]:
        """A career in outline, which is far quicker to make than its seasons."""
        rows = self._rows(person)
        years, lists = (
            self._columns[name][rows.start : rows.stop] for name in ("year", "club_list")
        )
        return dict(zip(years, map(self._franchises.__getitem__, lists), strict=True))

    def describe(self, person: RealPlayer) -> str:
        """Enough to tell namesakes apart: his id, his years and the teams he was longest with."""
        names = [club.name for row in self._rows(person) for club in self._clubs_at(row)]
        teams = sorted(dict.fromkeys(names), key=names.count, reverse=True)
        years = years_text(person.first_year, person.last_year)
        return f"{person.name} ({person.id}, {years}, {', '.join(teams[:3])})"

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {person.id: number for number, person in enumerate(self.people)}

    def _rows(self, person: RealPlayer) -> range:
        number = self._numbers[person.id]
        return range(self.first_rows[number], self.first_rows[number + 1])

    def _clubs_at(self, row: int) -> tuple[RealTeam, ...]:
        return tuple(self.clubs[club] for club in self.club_lists[self._columns["club_list"][row]])

    @cached_property
    def _franchises(self) -> list[frozenset[str]]:
        return [frozenset(self.clubs[n].franchise for n in clubs) for clubs in self.club_lists]

    @cached_property
    def _names_by_year(self) -> dict[int, list[str]]:
        found: dict[int, list[str]] = {year: [] for year in self.years}
        for key, people in self.by_name.items():
            for year in {y for p in people for y in range(p.first_year, p.last_year + 1)}:
                found[year].append(key)
        return found

    @cached_property
    def by_name(self) -> dict[str, list[RealPlayer]]:
        """By `name_key`."""
        found: dict[str, list[RealPlayer]] = {}
        for person in self.people:
            found.setdefault(name_key(person.name), []).append(person)
        return found

    @cached_property
    def by_surname(self) -> dict[str, list[RealPlayer]]:
        """By each ending of a name that may be its surname: delacruz, lacruz and cruz."""
        found: dict[str, list[RealPlayer]] = {}
        for person in self.people:
            parts = name_words(person.name)
            for cut in range(1, len(parts)):
                found.setdefault("".join(parts[cut:]), []).append(person)
        return found
