"""The box score, as tables of text that any screen or page can lay out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import starmap
from typing import Final, NamedTuple, Self

from engine.core.events import PlayKind
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated, joined, unfenced
from engine.core.teams import AWAY, HOME, Player, Side
from engine.core.words import many
from engine.scoring.commentary import describe, ordinal
from engine.scoring.decisions import decision_letters
from engine.scoring.lines import BattingLine, PitchingLine, average_text, era_text
from engine.scoring.notes import batting_notes
from engine.scoring.scorebook import Box, Scorebook, TeamBook
from engine.scoring.symbols import result_letters

PITCHING_HEADER: Final = ("IP", "H", "R", "ER", "BB", "SO", "HR", "ERA")
TURN: Final = "Turn"  # heads what a card did, and when
_BATTING_HEADER: Final = ("AB", "R", "H", "RBI", "BB", "SO", "SB", "AVG")
# The columns that only one kind of play can fill.
_NEEDS: Final = {
    "BB": PlayKind.WALK,
    "SO": PlayKind.STRIKEOUT,
    "SB": PlayKind.STOLEN_BASE,
    "E": PlayKind.ERROR,
}


class Totals(list[str]):
    """A table's row that adds up those above it, and is set in bold."""


class Compound(str):
    """A cell that a file holds as several, such as a score. `parts` goes by their headings.

    With `itself`, they follow the cell. Without it, they take its place.
    """

    parts: Mapping[str, object]
    itself: bool

    def __new__(cls, text: str, parts: Mapping[str, object] = {}, itself: bool = False) -> Self:
        cell = super().__new__(cls, text)
        cell.parts, cell.itself = parts, itself
        return cell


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
        if played_out and side == HOME and len(cells) < len(book.teams[AWAY].halves):
            cells.append("X")  # the home side led, and did not need its last turn
        cells += [""] * (innings - len(cells))
        rows.append([team.name, *cells, str(team.runs), str(team.hits), str(team.errors)])
    return Table(["", *(str(inning + 1) for inning in range(innings)), "R", "H", "E"], rows)


def batting_lines(team: TeamBook) -> list[tuple[str, BattingLine]]:
    """By name. A person who bats in several slots has one line, but namesake cards have two."""
    lines = [(batter.name, line) for batter, line in team.batting.items()]
    if not _people_bat(team):
        return lines
    totals = dict.fromkeys((name for name, _ in lines), BattingLine())
    for name, line in lines:
        totals[name] += line
    return list(totals.items())


def credited_batter(book: Scorebook, side: Side, box: Box) -> str:
    """Its batter's name or, where people take turns to roll for cards, whose turn it was."""
    team = book.teams[side]
    by_turns = book.strict_rotation and len(team.people) > 1 and not _people_bat(team)
    return team.person_up_at(box.step) if by_turns else box.play.batter.name


def turn_lines(team: TeamBook) -> list[tuple[str, BattingLine]]:
    """For people who take turns to roll for cards, if there are several."""
    if _people_bat(team) or len(team.people) < 2:
        return []
    return [(name, team.turns_of(place)) for place, name in enumerate(team.people)]


def _people_bat(team: TeamBook) -> bool:
    return {batter.name for batter in team.batting} <= set(team.people)


def idle_columns(plays: Collection[PlayKind], has_deck: bool) -> set[str]:
    """The headings under which a game would have nothing to say."""
    idle = {heading for heading, kind in _NEEDS.items() if kind not in plays}
    if has_deck:  # one turn at bat, or one inning, makes no average
        idle |= {"AVG", "ERA"} if PlayKind.ERROR in plays else {"AVG", "ERA", "ER"}
    return idle


def without(table: Table, headings: Collection[str]) -> Table:
    shown = [n for n, heading in enumerate(table.header) if not n or heading not in headings]
    header, *rows = (type(row)(row[n] for n in shown) for row in (table.header, *table.rows))
    return Table(header, rows)


def batting_table(team: TeamBook, by_turns: bool = False) -> Table:
    """With `by_turns`, the `turn_lines` stand below the totals."""
    rows = [[name, *_batting_cells(line)] for name, line in batting_lines(team)]
    rows.append(Totals(["Totals", *_batting_cells(sum(team.batting.values(), BattingLine()))]))
    if by_turns:
        rows += [
            [f"{isolated(name)}’s turns", *_batting_cells(line)] for name, line in turn_lines(team)
        ]
    return Table([f"{isolated(team.name)} batting", *_BATTING_HEADER], rows)


def side_batting(
    book: Scorebook, side: Side, about: Callable[[Player], str] = lambda batter: ""
) -> Table:
    """As it suits this game. `about` gives a few letters to follow a batter's name."""
    team = book.teams[side]
    table = batting_table(team, book.strict_rotation)
    for batter, row in zip(team.batting, table.rows, strict=False):
        if letters := about(batter):
            row[0] = f"{isolated(row[0])}  {letters}"
    if book.has_deck and not _people_bat(team):
        table = _deck_batting(team, table)
    return without(table, idle_columns(book.plays, book.has_deck))


def _deck_batting(team: TeamBook, table: Table) -> Table:
    """The cards that did something, each with what it did. Those simply out share a line."""
    turns: dict[Player, list[str]] = {batter: [] for batter in team.batting}
    for half in team.halves:
        for box in half.boxes:
            turns[box.play.batter].append(f"{result_letters(box)}, {ordinal(half.inning)}")
    rows, others = [], []
    for (batter, line), (name, *cells) in zip(team.batting.items(), table.rows, strict=False):
        if line == BattingLine(line.plate_appearances, at_bats=line.plate_appearances):
            others.append(line)
        else:
            rows.append([name, "; ".join(turns[batter]), *cells])
    if others:
        cards = many(len(others), "other card" if rows else "card")
        rows.append([cards, "Out", *_batting_cells(sum(others, BattingLine()))])
    rows += [type(row)([row[0], "", *row[1:]]) for row in table.rows[len(team.batting) :]]
    return Table([table.header[0], TURN, *table.header[1:]], rows)


def _batting_cells(line: BattingLine) -> list[str]:
    counts = (line.at_bats, line.runs, line.hits, line.rbi, line.walks, line.strikeouts)
    return [*map(str, (*counts, line.steals)), average_text(line.average)]


def pitching_cells(line: PitchingLine) -> list[str]:
    """Under `PITCHING_HEADER`."""
    counts = (line.hits, line.runs, line.earned_runs, line.walks, line.strikeouts, line.home_runs)
    innings = Compound(line.innings, {"Outs": line.outs}, itself=True)  # thirds do not add up
    return [innings, *map(str, counts), era_text(line.era)]


def pitching_table(team: TeamBook, decisions: Mapping[Player, str] = {}) -> Table:
    def row(pitcher: Player, line: PitchingLine) -> list[str]:
        name = pitcher.name
        if pitcher in decisions:
            name = f"{isolated(name)} ({decisions[pitcher]})"
        return [name, *pitching_cells(line)]

    rows = list(starmap(row, team.pitching.items()))
    return Table([f"{isolated(team.name)} pitching", *PITCHING_HEADER], rows)


def team_tables(book: Scorebook, side: Side) -> list[Table]:
    pitching = pitching_table(book.teams[side], decision_letters(book, side))
    return [side_batting(book, side), without(pitching, idle_columns(book.plays, book.has_deck))]


def leaderboard_tables(board: Leaderboard | None, team_names: Sequence[str]) -> list[Table]:
    """The points, and then each inning's sides."""
    if board is None:
        return []
    points = [list(map(str, entrant)) for entrant in board.entrants]
    sides = [[str(n), *map(joined, sides)] for n, sides in enumerate(board.sides, 1)]
    return [
        Table(["Leaderboard", "Place", "R", "RBI", "Points"], points),
        Table(["Inning", *team_names], sides),
    ]


def verdict(book: Scorebook) -> str:
    if book.result is None:
        return "Not finished"
    comment = describe(book.result, [team.name for team in book.teams])
    early = book.result.how == "played" and len(book.teams[0].halves) < book.innings
    reason = "Ended by the mercy rule" if early else comment.reason
    return f"{comment.headline.rstrip('!')}. {reason}".rstrip(". ")


def as_text(table: Table) -> str:
    lines = [table.header, *table.rows]
    widths = [max(len(unfenced(cell)) for cell in column) for column in zip(*lines, strict=True)]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - len(unfenced(cell)))
        if cell == unfenced(cell):  # no name in it has been fenced off yet
            cell = isolated(cell)
        return gap + cell if column else cell + gap

    return "\n".join("  ".join(starmap(padded, enumerate(line))) for line in lines)


def box_score_text(book: Scorebook) -> str:
    parts = [as_text(line_score(book)), verdict(book)]
    for side in Side:
        batting, pitching = map(as_text, team_tables(book, side))
        parts += [batting, " ".join(map(str, batting_notes(book, side))), pitching]
    return "\n\n".join(filter(None, parts))
