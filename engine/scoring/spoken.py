"""The game in whole sentences, for somebody who is listening and not looking."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from engine.core.bases import BASE_NAMES, runners
from engine.core.events import HOME_PLATE, Pitch, Play
from engine.core.innings import Situation
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated
from engine.core.teams import Side
from engine.core.words import counted
from engine.scoring.box_score import Table, leaderboard_tables, line_score, team_tables, verdict
from engine.scoring.commentary import half_name, ordinal
from engine.scoring.lines import DASH
from engine.scoring.log import has_line, lead_up, telling
from engine.scoring.scorebook import Box, Half, Scorebook

OUTS: Final = ("Nobody out", "One out", "Two outs", "Three outs")
_HEADINGS: Final = {
    "AB": "at-bats",
    "R": "runs",
    "H": "hits",
    "E": "errors",
    "RBI": "runs batted in",
    "BB": "walks",
    "SO": "strikeouts",
    "SB": "steals",
    "AVG": "average",
    "IP": "innings",
    "ER": "earned runs",
    "HR": "home runs",
    "ERA": "earned run average",
}
_DECISIONS: Final = {"(W)": "(the win)", "(L)": "(the loss)", "(S)": "(the save)"}


def sentences(*parts: str) -> str:
    """Each part ends in a stop, since a voice pauses at nothing else."""
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)


def score_words(names: Sequence[str], now: Situation, board: Leaderboard | None) -> str:
    """The leader comes first."""
    if board:
        scores = [(each.name, each.points) for each in board.entrants]
    else:
        scores = sorted(zip(names, now.runs, strict=True), key=lambda score: -score[1])
    return sentences(", ".join(f"{isolated(name)} {points}" for name, points in scores))


def bases_words(now: Situation) -> str:
    bases = [BASE_NAMES[base] for base, _ in reversed(runners(now.bases))]
    on = ("Bases empty", "A runner on {}", "Runners on {} and {}", "Bases loaded")[len(bases)]
    return on.format(*bases)


def count_words(balls: int, strikes: int) -> str:
    return f"{counted(balls, 'ball')}, {counted(strikes, 'strike')}"


def log_lines(book: Scorebook) -> Iterator[str]:
    names = [team.name for team in book.teams]
    for half in book.halves:
        yield sentences(_half_heading(book, half))
        for index, (_, event) in enumerate(half.events):
            if has_line(event):
                before = lead_up(half, index) if isinstance(event, Play) else ()
                pitches = ", ".join(each.call for each in before if isinstance(each, Pitch))
                yield sentences(*telling(half, index, names), pitches and f"Pitches: {pitches}")


def box_score_lines(book: Scorebook, board: Leaderboard | None) -> Iterator[str]:
    """Every figure has its name beside it, so that no heading need be remembered."""
    if board:
        tables = leaderboard_tables(board, [team.name for team in book.teams])[:1]
    else:
        tables = [table for side in Side for table in team_tables(book, side)]
        yield sentences(verdict(book))
        header, rows = line_score(book)
        for name, *figures in rows:
            innings = ", ".join(filter(None, figures[:-3])).replace("X", "did not bat")
            totals = _figures(header[-3:], figures[-3:])
            yield sentences(f"{isolated(name)}: {totals}", f"By innings: {innings or 'none yet'}")
    for table in tables:
        yield from _table_lines(table)


def sheet_lines(book: Scorebook) -> Iterator[str]:
    """A line for each box of the score sheet, and for each half-inning's totals."""
    for half in book.halves:
        yield sentences(_half_heading(book, half))
        yield from map(_box_line, half.boxes)
        if half.over:
            counts = (half.runs, "run"), (half.hits, "hit"), (half.errors, "error")
            totals = [counted(*count) for count in counts]
            yield f"Totals: {', '.join(totals)}, {half.left_on_base} left on base."


def _half_heading(book: Scorebook, half: Half) -> str:
    return f"{half_name(half.inning, half.batting)}: {isolated(book.teams[half.batting].name)}"


def _box_line(box: Box) -> str:
    parts = [box.kind.replace("-", " ").replace("fielders", "fielder's")]
    if box.batted_for:
        parts.append(f"batting for {isolated(box.batted_for.name)}")
    if box.rbi:
        parts.append(f"{box.rbi} batted in")
    if box.reached == HOME_PLATE:
        parts.append("scored" if box.earned else "scored, unearned")
    elif box.reached:
        parts.append(f"reached {BASE_NAMES[box.reached]}")
    if box.out_number:
        parts.append(f"the {ordinal(box.out_number)} out")
    return f"{isolated(box.play.batter.name)}: {', '.join(parts)}."


def _table_lines(table: Table) -> Iterator[str]:
    yield sentences(table.header[0])
    for name, *figures in table.rows:
        name = re.sub(r"\([WLS]\)$", lambda letter: _DECISIONS[letter[0]], name)
        yield f"{isolated(name)}: {_figures(table.header[1:], figures)}."


def _figures(headings: Sequence[str], figures: Sequence[str]) -> str:
    return ", ".join(
        f"{_HEADINGS.get(heading, heading.lower())} {figure}"
        for heading, figure in zip(headings, figures, strict=True)
        if figure not in ("", DASH)
    )
