"""Searching the whole library between two keystrokes, by sifting arrays."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.commons.collection.binder import Entry, season_entry, season_played
from engine.games.commons.collection.ratings import Kind, batter_rank, era_hundredths, pitcher_rank
from engine.library import Season, library
from engine.library.names import name_words

Array = NDArray[Any]
_HANDS: Final = "RLB"

# What a search can limit and sort by. It can also sort by "name", "team" and "hand".
BATTING_FIGURES: Final = ("at_bats", "average", "doubles", "triples", "homers", "steals")
PITCHING_FIGURES: Final = ("innings", "era", "walks")
FIGURES: Final = ("season", "rank", *BATTING_FIGURES, *PITCHING_FIGURES)


class Query(NamedTuple):
    text: str = ""  # beginnings of names, or a playerID; a year here is the one printed on the card
    kind: Kind | None = None  # None shows each season as what he mainly was
    franchise: str | None = None
    hand: Literal["L", "R", "B"] | None = None
    limits: Mapping[str, tuple[float | None, float | None]] = {}  # figure: lowest, highest
    sort: str = "name"
    descending: bool = False


class Franchise(NamedTuple):
    id: str
    name: str  # its latest
    first_year: int
    last_year: int


class Found:
    """Every match, in order. A card is made only when it is looked at."""

    def __init__(self, rows: Array, pitching: Array) -> None:
        self._rows, self._pitching = rows, pitching

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, place: int) -> Entry:
        return season_entry(self.season(place), "pitcher" if self._pitching[place] else "batter")

    def __iter__(self) -> Iterator[Entry]:
        return (self[place] for place in range(len(self)))

    def season(self, place: int) -> Season:
        return library().at(int(self._rows[place]))


class _Index:
    def __init__(self) -> None:
        seasons = library()
        people = seasons.people

        def column(name: str) -> Array:
            return np.frombuffer(seasons.column(name), np.int16)

        def counts(table: str, names: str) -> list[Array]:
            return [column(f"{table}.{name}").clip(0).astype(np.int32) for name in names.split()]

        self.person = np.repeat(np.arange(len(people), dtype=np.int32), np.diff(seasons.first_rows))
        self.journey, self.season = column("journey"), column("year")
        self.spellings, surnames = [], []
        for person in people:
            words = name_words(person.name)
            runs = ("".join(words[start:]) for start in range(len(words)))
            self.spellings.append(f" {' '.join(runs)} {person.id}")
            surnames.append(" ".join(words[-1:] + words[:-1]))
        self.by_name = np.argsort(_places(surnames)[self.person], kind="stable")
        self.team_order = _places([seasons.clubs[clubs[0]].name for clubs in seasons.journeys])

        batting = counts("batting", "at_bats hits doubles triples homers")
        outs, runs_allowed, walks, allowed = counts("pitching", "outs earned_runs walks hits")
        era = era_hundredths(runs_allowed, outs)
        bats = np.array([_HANDS.index(person.bats or "R") for person in people], np.int8)
        throws = np.array([person.throws == "L" for person in people], np.int8)
        self.batter: dict[str, Array] = {
            "rank": batter_rank(*batting).astype(np.int8),
            "hand": bats[self.person],
            # As printed, so that a card that shows .300 is found by asking for .300.
            "average": (2000 * batting[1] + batting[0]) // (2 * batting[0].clip(1)) / 1000,
            **{n: column(f"batting.{n}").clip(0) for n in BATTING_FIGURES if n != "average"},
        }
        self.pitcher: dict[str, Array] = {
            "rank": pitcher_rank(outs, era, walks).astype(np.int8),
            "hand": throws[self.person],
            "innings": outs / 3,
            "era": np.where(outs > 0, era / 100, np.nan),
            "walks": column("pitching.walks"),
        }

        self.pitched = column("pitching.games") >= 0
        faced = column("pitching.batters_faced")
        faced = np.where(faced < 0, outs + allowed + walks, faced)
        batted = sum(
            counts("batting", "at_bats walks hit_by_pitch sacrifice_bunts sacrifice_flies")
        )
        self.mainly_pitched = self.pitched & ((faced > batted) | (batted == 0))

    def figure(self, name: str, rows: Array, pitching: Array) -> Array:
        """NaN for a card that has no such figure."""
        if name == "season":
            return self.season[rows]
        if name == "team":
            return self.team_order[self.journey[rows]]
        if name not in (*FIGURES, "hand"):
            raise KeyError(name)
        pitchers, batters = (
            side[name][rows] if name in side else np.nan for side in (self.pitcher, self.batter)
        )
        return np.where(pitching, pitchers, batters)


def _places(texts: list[str]) -> Array:
    """Where each comes in the alphabet."""
    place = {text: number for number, text in enumerate(sorted(set(texts)))}
    return np.array([place[text] for text in texts], np.int32)


@cache
def _index() -> _Index:
    return _Index()


@cache
def franchises() -> tuple[Franchise, ...]:
    """Today's clubs first, then those that are gone, each by name."""
    found: dict[str, Franchise] = {}
    for club in library().clubs:
        first_year = found[club.franchise].first_year if club.franchise in found else club.year
        found[club.franchise] = Franchise(club.franchise, club.name, first_year, club.year)
    latest = library().years[-1]
    return tuple(sorted(found.values(), key=lambda club: (club.last_year < latest, club.name)))


def search(query: Query) -> Found:
    """The first call reads and indexes the library; make it before the first keystroke."""
    index, seasons = _index(), library()
    pitching = index.mainly_pitched
    keep = np.ones(len(seasons), bool)
    if query.kind == "pitcher":
        keep, pitching = index.pitched.copy(), keep
    elif query.kind == "batter":
        keep, pitching = ~pitching | (index.batter["at_bats"] > 0), ~keep

    words = name_words(query.text[:100])
    for word in dict.fromkeys(word for word in words if word not in ("jr", "sr") or len(words) < 2):
        if not word.isdecimal():
            start = f" {word}"
            keep &= np.array([start in spelling for spelling in index.spellings])[index.person]
        elif len(word) == 4:  # fewer digits are a year still being typed
            keep &= index.season == season_played(int(word))
    if query.franchise:
        clubs = {n for n, club in enumerate(seasons.clubs) if club.franchise == query.franchise}
        keep &= np.array([not clubs.isdisjoint(run) for run in seasons.journeys])[index.journey]

    rows = index.by_name[keep[index.by_name]]
    limits = dict(query.limits)
    if query.hand:
        limits["hand"] = (_HANDS.index(query.hand),) * 2
    for name, (lowest, highest) in limits.items():
        if lowest is not None:
            rows = rows[index.figure(name, rows, pitching[rows]) >= lowest]
        if highest is not None:
            rows = rows[index.figure(name, rows, pitching[rows]) <= highest]

    if query.sort != "name":
        values = index.figure(query.sort, rows, pitching[rows])
        rows = rows[np.argsort(-values if query.descending else values, kind="stable")]
    elif query.descending:
        rows = rows[::-1]
    return Found(rows, pitching[rows])
