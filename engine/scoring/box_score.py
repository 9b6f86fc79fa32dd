"""The box score, as tables of text that any screen or page can lay out."""

from typing import NamedTuple

from engine.core.teams import HOME
from engine.scoring.commentary import describe
from engine.scoring.lines import BattingLine, PitchingLine, average_text, era_text
from engine.scoring.scorebook import Scorebook, TeamBook


class Totals(list[str]):
    """A table's row that adds up those above it, and is set in bold."""


class Table(NamedTuple):
    """Rows of text under a header."""

    header: list[str]
    rows: list[list[str]]


def line_score(book: Scorebook) -> Table:
    innings = max(book.innings, len(book.teams[0].halves))
    rows = []
    for side, team in enumerate(book.teams):
        cells = [str(runs) for runs in team.line]
        played_out = book.result and book.result.how == "played"
        if played_out and side == HOME and len(cells) < innings:
            cells.append("X")  # the home side led, and did not need its last turn
        cells += [""] * (innings - len(cells))
        rows.append([team.name, *cells, str(team.runs), str(team.hits), str(team.errors)])
    return Table(["", *(str(inning + 1) for inning in range(innings)), "R", "H", "E"], rows)


def batting_table(team: TeamBook) -> Table:
    def row(name: str, line: BattingLine) -> list[str]:
        counts = (line.at_bats, line.runs, line.hits, line.rbi, line.walks, line.strikeouts)
        return [name, *map(str, (*counts, line.steals)), average_text(line.average)]

    rows = [row(batter.name, line) for batter, line in team.batting.items()]
    rows.append(Totals(row("Totals", sum(team.batting.values(), BattingLine()))))
    return Table([f"{team.name} batting", "AB", "R", "H", "RBI", "BB", "SO", "SB", "AVG"], rows)


def pitching_table(team: TeamBook) -> Table:
    def row(name: str, line: PitchingLine) -> list[str]:
        counts = (line.hits, line.runs, line.earned_runs, line.walks, line.strikeouts)
        return [name, line.innings, *map(str, (*counts, line.home_runs)), era_text(line.era)]

    rows = [row(pitcher.name, line) for pitcher, line in team.pitching.items()]
    return Table([f"{team.name} pitching", "IP", "H", "R", "ER", "BB", "SO", "HR", "ERA"], rows)


def verdict(book: Scorebook) -> str:
    if book.result is None:
        return "Not finished"
    comment = describe(book.result, [team.name for team in book.teams])
    return f"{comment.headline.rstrip('!')}. {comment.reason}".rstrip(". ")


def as_text(table: Table) -> str:
    lines = [table.header, *table.rows]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in lines
    )


def box_score_text(book: Scorebook) -> str:
    tables = [make(team) for team in book.teams for make in (batting_table, pitching_table)]
    return "\n\n".join([as_text(line_score(book)), verdict(book), *map(as_text, tables)])
