"""Searching the whole library between two keystrokes, by sifting arrays."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from threading import Lock
from typing import Any, Final, Literal, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from engine.games.commons.collection.editable_deck import Entry, season_entry, season_played
from engine.games.commons.collection.ratings import Kind, batter_rank, era_hundredths, pitcher_rank
from engine.library import library
from engine.library.families import SUFFIXES, other_generation
from engine.library.identify import identify
from engine.library.names import name_words
from engine.library.seasons import Season

Array = NDArray[Any]
HANDS: Final = "RLB"
_CENTURIES: Final = ("20", "19", "18")
_BATCH: Final = 4096
_INDEXING: Final = Lock()

# What a search can limit and sort by. It can also sort by "name", "team" and "hand".
BATTING_FIGURES: Final = ("at_bats", "average", "doubles", "triples", "homers", "steals")
PITCHING_FIGURES: Final = ("innings", "era", "walks")
FIGURES: Final = ("season", "rank", *BATTING_FIGURES, *PITCHING_FIGURES)


class Query(NamedTuple):
    """Which cards a search is for, and their order."""

    text: str = ""  # beginnings of names, or a playerID; a year here is the one printed on the card
    kind: Kind | None = None  # None shows each season as what he mainly was
    franchise: str | None = None
    hand: Literal["L", "R", "B"] | None = None
    limits: Mapping[str, tuple[float | None, float | None]] = {}  # figure: lowest, highest
    sort: str = "name"
    descending: bool = False
    people: tuple[str, ...] = ()  # playerIDs, if only theirs are wanted


class Franchise(NamedTuple):
    """A club through all its moves and names."""

    id: str
    name: str  # its latest
    first_year: int
    last_year: int


@lru_cache(maxsize=200)  # one keystroke mostly shows the same cards as the last
def _entry(row: int, kind: Kind) -> Entry:
    return season_entry(library().at(row), kind)


class SearchResults:
    """Every match, in order. A card is made only when it is looked at."""

    def __init__(self, rows: Array, pitching: Array, printed: int | None = None) -> None:
        self._rows, self._pitching, self._printed = rows, pitching, printed

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, place: int) -> Entry:
        entry = _entry(int(self._rows[place]), "pitcher" if self._pitching[place] else "batter")
        rookie = entry.card.season == self._printed
        return replace(entry, reprinted=self._printed) if rookie else entry

    def __iter__(self) -> Iterator[Entry]:
        return (self[place] for place in range(len(self)))

    def season(self, place: int) -> Season:
        return library().at(int(self._rows[place]))

    def career(self, place: int) -> str:
        """His years, if he has a namesake to be told from."""
        index, person = _index(), self.season(place).person
        shared = index.has_namesake[index.person[self._rows[place]]]
        return f"{person.first_year}–{person.last_year % 100:02}" if shared else ""


def _column(name: str) -> Array:
    return np.frombuffer(library().column(name), np.int16)


def _worked_out(rows: slice) -> dict[str, Array]:
    """What the library does not hold as it stands."""

    def counts(table: str, names: str) -> list[Array]:
        return [_column(f"{table}.{n}")[rows].clip(0).astype(np.int32) for n in names.split()]

    batting = counts("batting", "at_bats hits doubles triples homers")
    outs, runs_allowed, walks, allowed = counts("pitching", "outs earned_runs walks hits")
    era = era_hundredths(runs_allowed, outs)
    faced = _column("pitching.batters_faced")[rows]
    faced = np.where(faced < 0, outs + allowed + walks, faced)
    batted = sum(counts("batting", "at_bats walks hit_by_pitch sacrifice_bunts sacrifice_flies"))
    # As printed, so that a card that shows .300 is found by asking for .300.
    average = (2000 * batting[1] + batting[0]) // (2 * batting[0].clip(1)) / 1000
    return {
        "batter_rank": batter_rank(*batting).astype(np.int8),
        "average": average.astype(np.float32),
        "pitcher_rank": pitcher_rank(outs, era, walks).astype(np.int8),
        "innings": (outs / 3).astype(np.float32),
        "era": np.where(outs > 0, era / 100, np.nan).astype(np.float32),
        "pitched_more": (faced > batted) | (batted == 0),
    }


class _Index:
    """The library as small arrays, made in batches, as memory once taken is not given back."""

    def __init__(self) -> None:
        seasons = library()
        people = seasons.people
        self.person = np.repeat(np.arange(len(people), dtype=np.int32), np.diff(seasons.first_rows))
        self.club_list, self.season = _column("club_list"), _column("year")
        self.relatives = {p.id: number for number, p in enumerate(people) if p.id in SUFFIXES}
        self.debut = np.zeros(len(seasons), bool)
        self.debut[seasons.first_rows[:-1]] = True
        spellings, self._starts = bytearray(), np.empty(len(people), np.int32)
        surnames = np.empty(len(people), "S32")
        for number, person in enumerate(people):
            words = name_words(person.name)
            runs = ("".join(words[start:]) for start in range(len(words)))
            self._starts[number] = len(spellings)
            spellings += f" {' '.join(runs)} {person.id}".encode()
            surnames[number] = " ".join(words[-1:] + words[:-1]).encode()
        self._letters = np.frombuffer(spellings + b" ", np.uint8)
        self._spaces = np.flatnonzero(self._letters[:-1] == ord(" ")).astype(np.int32)
        places = _places(surnames)
        self.has_namesake = np.bincount(places)[places] > 1
        self.by_name = np.argsort(places[self.person], kind="stable").astype(np.int32)
        teams = _places(np.array([club.name.encode() for club in seasons.clubs]))
        self.team_order = teams[[clubs[0] for clubs in seasons.club_lists]]

        worked: dict[str, Array] = {}
        for start in range(0, len(seasons), _BATCH):
            rows = slice(start, start + _BATCH)
            for name, values in _worked_out(rows).items():
                if not start:
                    worked[name] = np.empty(len(seasons), values.dtype)
                worked[name][rows] = values
        bats = np.array([HANDS.index(person.bats or "R") for person in people], np.int8)
        throws = np.array([person.throws == "L" for person in people], np.int8)
        self.batter: dict[str, Array] = {
            "rank": worked["batter_rank"],
            "hand": bats[self.person],
            "average": worked["average"],
            **{n: _column(f"batting.{n}") for n in BATTING_FIGURES if n != "average"},
        }
        self.pitcher: dict[str, Array] = {
            "rank": worked["pitcher_rank"],
            "hand": throws[self.person],
            "innings": worked["innings"],
            "era": worked["era"],
            "walks": _column("pitching.walks"),
        }
        self.pitched = _column("pitching.games") >= 0
        self.mainly_pitched = self.pitched & worked["pitched_more"]

    def called(self, start: str) -> Array:
        """For each row, whether one of the player's names, or his id, starts so."""
        hits = self._spaces
        for letter in start.encode():
            hits = hits[self._letters[hits + 1] == letter] + 1
        people = np.zeros(len(self._starts), bool)
        people[np.searchsorted(self._starts, hits, "right") - 1] = True
        return people[self.person]

    def figure(self, name: str, rows: Array, pitching: Array) -> Array:
        """NaN for a card that has no such figure."""
        if name == "season":
            return self.season[rows]
        if name == "team":
            return self.team_order[self.club_list[rows]]
        if name not in (*FIGURES, "hand"):
            raise KeyError(name)
        values = np.full(len(rows), np.nan, np.float32)
        for side, wanted in ((self.pitcher, pitching), (self.batter, ~pitching)):
            if name in side:
                np.copyto(values, side[name][rows].clip(0), where=wanted)  # unknown counts as 0
        return values


def _places(texts: Array) -> Array:
    """Where each comes in the alphabet."""
    return np.searchsorted(np.sort(texts), texts).astype(np.int16)


_made_index = cache(_Index)


def _index() -> _Index:
    with _INDEXING:  # two threads that ask at once would each make one
        return _made_index()


def close_library() -> None:
    """Give its memory back, until it is next wanted."""
    _made_index.cache_clear()
    library.cache_clear()


@cache
def franchises() -> tuple[Franchise, ...]:
    """Today's clubs first, then those that are gone, each by name."""
    found: dict[str, Franchise] = {}
    for club in library().clubs:
        first_year = found[club.franchise].first_year if club.franchise in found else club.year
        found[club.franchise] = Franchise(club.franchise, club.name, first_year, club.year)
    latest = library().years[-1]
    return tuple(sorted(found.values(), key=lambda club: (club.last_year < latest, club.name)))


def search(query: Query) -> SearchResults:
    """The first call reads and indexes the library; make it before the first keystroke."""
    index, seasons = _index(), library()
    pitching = index.mainly_pitched
    keep = np.ones(len(seasons), bool)
    if query.kind == "pitcher":
        keep, pitching = index.pitched.copy(), keep
    elif query.kind == "batter":
        keep, pitching = ~pitching | (index.batter["at_bats"] > 0), ~keep

    words, printed = name_words(query.text[:100]), None
    if others := other_generation(query.text[:100]):
        keep &= ~np.isin(index.person, [index.relatives[each] for each in others])
    for word in dict.fromkeys(word for word in words if word not in ("jr", "sr") or len(words) < 2):
        if not word.isdecimal():
            keep &= index.called(word)
        elif len(word) == 4:  # fewer digits are a year still being typed
            # A rookie card has no earlier season to play, so it plays its own year's.
            printed = int(word)
            rookies = index.debut & (index.season == printed)
            keep &= (index.season == season_played(printed)) | rookies
    if query.people:
        keep &= np.any([index.called(player_id) for player_id in query.people], axis=0)
    if query.franchise:
        clubs = {n for n, club in enumerate(seasons.clubs) if club.franchise == query.franchise}
        keep &= np.array([not clubs.isdisjoint(run) for run in seasons.club_lists])[index.club_list]

    rows = index.by_name[keep[index.by_name]]
    if printed:
        rows = rows[np.argsort(index.season[rows], kind="stable")]
    rows = sift(query, rows, "name", lambda name, rows: index.figure(name, rows, pitching[rows]))
    return SearchResults(rows, pitching[rows], printed)


def sift(query: Query, rows: Array, order: str, figure: Callable[[str, Array], Array]) -> Array:
    """Apply a query's limits, hand and order, to the library's cards or to a shoebox's.

    `rows` are already sorted by `order`. `figure` gives some rows' values by its name,
    with NaN for a card that has none, which no limit admits and which sorts last either way.
    """
    limits = dict(query.limits)
    if query.hand:
        limits["hand"] = (HANDS.index(query.hand),) * 2
    for name, (lowest, highest) in limits.items():
        if lowest is not None:
            rows = rows[figure(name, rows) >= lowest]
        if highest is not None:
            rows = rows[figure(name, rows) <= highest]
    if query.sort == order:
        return rows[::-1] if query.descending else rows
    values = figure(query.sort, rows)
    return rows[np.argsort(-values if query.descending else values, kind="stable")]


def name_and_year(typed: str) -> tuple[str, int | None]:
    """Two digits are the latest such year in which the name has a card: "boyd 87" is 1987."""
    name = re.sub(r"\b[0-9]+\b", "", typed)
    if whole := re.search(r"\b[0-9]{4}\b", typed):
        return name, int(whole[0])
    if not (short := re.search(r"\b[0-9]{2}\b", typed)):
        return name, None
    years = [int(f"{century}{short[0]}") for century in _CENTURIES]
    found = (year for year in years if search(Query(f"{year} {name}")))
    alike = (year for year in years if _likely(name, year)[0])
    fallback = None if short[0] in _CENTURIES else years[1]  # 19 may go on to 1921
    return name, next(found, None) or next(alike, fallback)


def _likely(name: str, printed: int) -> tuple[tuple[str, ...], bool]:
    if len(name.split()) < 2 or printed - 1 not in library().years:
        return (), False
    identity = identify(name, season_played(printed))
    guesses = [*identity.found, *identity.rivals] or identity.likely
    return tuple(m.person.id for m in guesses if m.years_away <= 1), bool(identity.found)


def search_as_printed(query: Query, name: str, printed: int) -> tuple[SearchResults, bool]:
    """For a name that no player's begins with, such as Bob Clemente. False if it is a guess."""
    people, certain = _likely(name, printed)
    return search(query._replace(text=str(printed), people=people or ("-",))), certain
