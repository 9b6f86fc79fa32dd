"""Library players, written out in each style of card file and read back: right, asked or wrong."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.editable_deck import Entry, kind_of
from engine.games.commons.collection.known_men import hand_of
from engine.games.commons.collection.ratings import era_hundredths
from engine.games.commons.collection.readings import Reading, read_rows, reading_of
from engine.library import library
from engine.library.families import SUFFIXES, full_name
from engine.library.seasons import Season

ROWS: Final = 5000  # of each style
_TAGS: Final = ("", "", "", " AS", " UER", " HL, UER", " (Tiffany)", " In Action")
_FIRST_YEAR: Final = 1950


class Line(NamedTuple):
    """A row, and the season that it is meant to be."""

    season: Season
    cells: list[object]


class Style(NamedTuple):
    """A kind of file."""

    headings: list[list[str]]
    line: Callable[[Season, Random], Line | None]


def _name(season: Season, rng: Random) -> str:
    """Cards and tables often leave out a Jr., and nearly always a Sr."""
    return full_name(season.person) if rng.random() < 0.4 else season.person.name


def _card(season: Season, rng: Random) -> tuple[int, str]:
    """Its year and name. Some first seasons are on rookie cards of that very year."""
    if season.year == season.person.first_year and rng.random() < 0.5:
        return season.year, _name(season, rng) + rng.choice(("", " RC"))
    return season.year + 1, _name(season, rng) + rng.choice(_TAGS)


def _collection(season: Season, rng: Random) -> Line:
    year, name = _card(season, rng)
    team = rng.choice((season.clubs[-1].name, season.clubs[-1].name.split()[-1]))
    return Line(season, [f"{year} Topps", rng.randint(1, 792), name, team, rng.randint(1, 3)])


def _checklist(season: Season, rng: Random) -> Line:
    year, name = _card(season, rng)
    return Line(season, [rng.randint(1, 792), name, year, "x"])


def _batting(season: Season) -> list[object]:
    b = season.batting
    return [b.at_bats, b.hits, b.doubles, b.triples, b.homers, b.walks, b.steals]


def _pitching(season: Season) -> list[object]:
    if not (p := season.pitching) or not p.outs:
        return ["0.0", 0, 0, "0.00", 0]
    era = era_hundredths(p.earned_runs, p.outs) / 100
    return [f"{p.outs // 3}.{p.outs % 3}", p.hits, p.walks, f"{era:.2f}", p.homers]


def _batting_table(season: Season, rng: Random) -> Line | None:
    cells = [_name(season, rng), season.year, *_batting(season)]
    return Line(season, cells) if season.batting.at_bats else None


def _pitching_table(season: Season, rng: Random) -> Line | None:
    cells = [_name(season, rng), season.year, season.clubs[0].id, *_pitching(season)]
    return Line(season, cells) if season.pitching and season.pitching.outs else None


def _side_by_side(season: Season, rng: Random) -> Line | None:
    """With no year, as a team's export has none."""
    first, _, last = _name(season, rng).partition(" ")
    cells = [last, first, *_batting(season), *_pitching(season)]
    return Line(season, cells) if season.batting.at_bats or season.pitching else None


_BATTING, _PITCHING = ["AB", "H", "2B", "3B", "HR", "BB", "SB"], ["IP", "H", "BB", "ERA", "HR"]
STYLES: Final = {
    "collection": Style([["Set", "Card #", "Player", "Team", "Qty"]], _collection),
    "checklist": Style([["No.", "Name", "Year", "Have"]], _checklist),
    "batting table": Style([["Name", "Year", *_BATTING]], _batting_table),
    "pitching table": Style([["Player", "Year", "Tm", *_PITCHING]], _pitching_table),
    "side by side": Style(
        [["", "", "Batting", *[""] * 6, "Pitching"], ["Last", "First", *_BATTING, *_PITCHING]],
        _side_by_side,
    ),
}


def _seasons(rng: Random, namesakes: bool) -> Iterator[Season]:
    """Endlessly. With `namesakes`, a third are of men who share a name, and half of those kin."""
    seasons = library()
    sharing = [person for people in seasons.by_name.values() if people[1:] for person in people]
    kin = [person for person in sharing if person.id in SUFFIXES]
    while True:
        if namesakes and rng.random() < 1 / 3:
            season = rng.choice(seasons.career(rng.choice(rng.choice((sharing, kin)))))
        else:
            season = seasons.at(rng.randrange(len(seasons)))
        if season.year >= _FIRST_YEAR:
            yield season


def _is_right(entry: Entry, season: Season) -> bool:
    """A typed card may lack an id or a season, but what it says must be so."""
    card = entry.card
    hand = card.bats if isinstance(card, BatterCard) else card.throws
    return (
        card.player_id in ("", season.person.id)
        and card.season in (None, season.year)
        and hand == (hand_of(season.person, kind_of(card)) or "R")
    )


def _outcome(reading: Reading, season: Season) -> str:
    if reading.status == "card" and reading.entry:
        return "right" if _is_right(reading.entry, season) else "wrong"
    if sure := reading.sure_suggestion:
        entry = reading_of(reading.row, reading.cells.changed(sure.cells)).entry
        return "sure" if entry and _is_right(entry, season) else "wrong"
    return "skipped" if reading.skipped else "asked"


def round_trip(
    style: Style, rows: int, seed: int, folder: Path, namesakes: bool = True
) -> list[tuple[str, Line]]:
    """Each row's outcome: right, sure (a sure suggestion, and right), asked, skipped or wrong."""
    rng, lines = Random(seed), list[Line]()
    for season in _seasons(rng, namesakes):
        if line := style.line(season, rng):
            lines.append(line)
        if len(lines) == rows:
            break
    with (path := folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([*style.headings, *(line.cells for line in lines)])
    pairs = zip(read_rows(read_card_file(path)), lines, strict=True)
    return [(_outcome(reading, line.season), line) for reading, line in pairs]


def _report(name: str, results: list[tuple[str, Line]]) -> None:
    counts = Counter(outcome for outcome, _ in results)
    shares = ", ".join(f"{each} {counts[each] / ROWS:.1%}" for each in ("right", "sure", "asked"))
    print(f"  {name}: {shares}; skipped {counts['skipped']}, wrong {counts['wrong']}")
    for outcome, (season, cells) in results:
        if outcome in ("wrong", "skipped"):
            print(f"    {outcome}: {season.person.id} {season.year} {cells}")


def main() -> None:
    with TemporaryDirectory() as folder:
        for namesakes in (False, True):
            print("a third of them namesakes:" if namesakes else "seasons drawn at random:")
            for name, style in STYLES.items():
                _report(name, round_trip(style, ROWS, 1, Path(folder), namesakes))
