"""The record book's pages, as tables of text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import partial
from typing import Final

from engine.record_book.appearances import Appearance
from engine.record_book.careers import Career, CareerGame, Person
from engine.scoring.box_score import PITCHING_HEADER, Compound, Table, pitching_cells
from engine.scoring.commentary import ordinal
from engine.scoring.lines import DASH, BattingLine, PitchingLine, average_text

Careers = Mapping[Person, Career]
Rows = Sequence[tuple[str, Career]]  # by person, or one person's by game
Titles = Mapping[str, str]  # of games, by key

_TALLY: Final = ["G", "W", "L", "T", "Pct"]


def batted(figure: str) -> Callable[[Appearance], int]:
    at = [field.name for field in fields(BattingLine)].index(figure)
    return lambda own: own.batting[at]


def pitched(figure: str) -> Callable[[Appearance], int]:
    at = [field.name for field in fields(PitchingLine)].index(figure)
    return lambda own: own.pitching[at]


def _margin(own: Appearance) -> int:
    return own.score[0] - own.score[1] if own.score and own.outcome == "W" else 0


_BESTS: Final = {
    "Biggest win, in runs": _margin,
    "Most hits": batted("hits"),
    "Most home runs": batted("home_runs"),
    "Most runs batted in": batted("rbi"),
    "Most runs scored": batted("runs"),
    "Most stolen bases": batted("steals"),
    "Most strikeouts pitched": pitched("strikeouts"),
}


def standings(first: str, rows: Rows) -> Table:
    def cells(career: Career) -> list[str]:
        best = str(len(career.best_streak) or DASH)
        return [*career.tally.cells, career.streak, best, str(career.helped)]

    header = [first, *_TALLY, "Streak", "Best streak", "Undo or hint"]
    return Table(header, [[name, *cells(career)] for name, career in rows])


def batting(first: str, rows: Rows) -> Table:
    def cells(line: BattingLine) -> list[str]:
        hits = (line.hits, line.doubles, line.triples, line.home_runs)
        counts = (line.at_bats, line.runs, *hits, line.rbi, line.walks, line.strikeouts)
        rates = (line.average, line.on_base, line.slugging)
        return [*map(str, (*counts, line.steals)), *map(average_text, rates)]

    header = [first, "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "AVG", "OBP", "SLG"]
    return Table(header, [[name, *cells(career.batting)] for name, career in rows])


def pitching(first: str, rows: Rows) -> Table:
    lines = [[name, *pitching_cells(career.pitching)] for name, career in rows]
    return Table([first, *PITCHING_HEADER], lines)


def head_to_head(careers: Careers) -> Table:
    rows = [
        [person.name, _name(opponent), *tally.cells]
        for person, career in careers.items()
        for opponent, tally in sorted(career.head_to_head().items(), key=lambda it: -sum(it[1]))
    ]
    return Table(["Name", "Against", *_TALLY], rows)


def bests(careers: Careers, titles: Titles) -> Table:
    """A record belongs to whoever set it first."""

    def row(feat: str, best_of: Callable[[Career], tuple[int, CareerGame]]) -> list[str]:
        feats = [(*best_of(career), person) for person, career in careers.items() if career.entries]
        feats.sort(key=lambda each: (-each[0], each[1].played.save_order))
        if not feats or not feats[0][0]:
            return [feat, DASH, DASH, DASH, DASH]
        most, entry, person = feats[0]
        return [feat, person.name, _title(entry, titles), day(entry), str(most)]

    rows = [row("Most wins in a row", _longest_streak)]
    rows += [row(feat, partial(_best_game, figure)) for feat, figure in _BESTS.items()]
    return Table(["Record", "Held by", "Game", "Date", "Best"], rows)


def game_log(careers: Careers, titles: Titles, most: int | None = None) -> Table:
    """The latest comes first."""
    entries = [(person, entry) for person, career in careers.items() for entry in career.entries]
    entries.sort(key=lambda pair: pair[1].played.save_order, reverse=True)
    rows = [
        [
            day(entry),
            person.name,
            _title(entry, titles),
            _result(entry.own),
            _batting_day(entry.own),
            ", ".join(entry.played.marks),
            ", ".join(_name(opponent) for opponent, _ in entry.opponents()),
        ]
        for person, entry in entries[:most]
    ]
    return Table(["Date", "Name", "Game", "Result", "Batting", "Notes", "Against"], rows)


def day(entry: CareerGame) -> str:
    return entry.played.played_on.isoformat()


def _longest_streak(career: Career) -> tuple[int, CareerGame]:
    streak = career.best_streak
    return len(streak), (streak or career.entries)[-1]


def _best_game(figure: Callable[[Appearance], int], career: Career) -> tuple[int, CareerGame]:
    best = max(career.entries, key=lambda entry: figure(entry.own))
    return figure(best.own), best


def _result(own: Appearance) -> str:
    if own.score is None:
        return Compound(f"Came {ordinal(own.place)}", {"Place": own.place})
    word = {"W": "Won", "L": "Lost", "T": "Tied"}[own.outcome]
    runs, against = own.score
    return Compound(f"{word} {runs}–{against}", {"Result": word, "R": runs, "RA": against})


def _batting_day(own: Appearance) -> str:
    hits, at_bats = batted("hits")(own), batted("at_bats")(own)
    return Compound(f"{hits} for {at_bats}", {"H": hits, "AB": at_bats})


def _title(entry: CareerGame, titles: Titles) -> str:
    return titles.get(entry.played.game, entry.played.game)


def _name(opponent: Person | str) -> str:
    return opponent if isinstance(opponent, str) else opponent.name
