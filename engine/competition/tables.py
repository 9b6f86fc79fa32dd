"""A competition's pages, as tables of text for any screen, printer or CSV file."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Final, NamedTuple, TypeVar

from engine.competition.result import Who
from engine.competition.schedule import Fixture
from engine.competition.standings import Standing
from engine.competition.state import CompetitionState
from engine.competition.statistics import (
    GameLine,
    Hitter,
    Pitcher,
    Statistics,
    batting_line,
    pitching_line,
)
from engine.competition.words import names_in
from engine.core.names import isolated
from engine.scoring.box_score import (
    PITCHING_HEADER,
    Compound,
    Table,
    Totals,
    pitching_cells,
    without,
)
from engine.scoring.lines import DASH, BattingLine, PitchingLine, average_text, era_text

Man = TypeVar("Man", Hitter, Pitcher)

# To lead in a rate, as in the major leagues, for each nine innings that his team has played.
# Where more than nine share a team's turns, each needs that much less.
_QUALIFYING_APPEARANCES: Final = 3.1
_QUALIFYING_OUTS: Final = 3
_BATTING: Final = ("PA", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "CS")
_RATES: Final = ("AVG", "OBP", "SLG")
_PITCHING: Final = (*PITCHING_HEADER, "WHIP")
LOWEST_IS_BEST: Final = ("ERA", "WHIP")


def divisions(state: CompetitionState) -> dict[str, list[Standing]]:
    """The standings of each, by its name. Most leagues are one division, with no name."""
    found: dict[str, list[Standing]] = {}
    for row in state.standings:
        entrant = state.competition.entrants[row.team]
        found.setdefault(f"{entrant.league} {entrant.division}".strip(), []).append(row)
    return dict(sorted(found.items()))


def standings_table(state: CompetitionState) -> Table:
    """Its rows are those of `divisions`. A column is left out if it has nothing to say."""
    rows = []
    for division, teams in divisions(state).items():
        best = max(row.margin for row in teams)
        for row, reason in zip(
            teams, tie_breaks(teams, state.competition.format.joined_first), strict=True
        ):
            behind, real = (best - row.margin) / 2, state.competition.entrants[row.team].real
            rows.append(
                {
                    "Team": state.competition.names[row.team],
                    "Division": division,
                    "W": str(row.wins),
                    "L": str(row.losses),
                    "T": str(row.ties) if any(each.ties for each in state.standings) else "",
                    "Pct": average_text(None if row.share is None else float(row.share)),
                    "GB": f"{behind:g}" if behind else DASH,
                    "R": str(row.runs),
                    "RA": str(row.runs_against),
                    "Diff": str(row.runs - row.runs_against),
                    "Real": _pair(real, "Real W", "Real L") if real else "",
                    "Ahead on": "" if state.competition.format.tie_breaks else reason,
                }
            )
    header = [column for column in rows[0] if any(cells[column] for cells in rows)]
    return Table(header, [[cells[column] for column in header] for cells in rows])


def tie_breaks(standings: Sequence[Standing], joined_first: bool = False) -> list[str]:
    """For each row, what puts it above the next, if winning share does not."""
    found = []
    for above, below in pairwise(standings):
        merits = zip(("", "Games", "Run diff.", "Runs"), above.merit, below.merit, strict=True)
        last = "Joined first" if joined_first else "Lot"
        if above.own_games != below.own_games:
            last = "Own games"
        reason = next((reason for reason, ours, theirs in merits if ours != theirs), last)
        found.append(reason if above.games else "")
    return [*found, ""]


def schedule_table(state: CompetitionState, fixtures: Iterable[Fixture] | None = None) -> Table:
    """A row for each of these fixtures, or for all that are known."""
    names, rows = state.competition.names, []
    for fixture in state.fixtures.values() if fixtures is None else fixtures:
        score = winner = ""
        if result := state.results.get(fixture.number):
            score = _pair(result.runs, "Visitors R", "Home R")
            winner = "Tie" if result.winner is None else names[fixture.teams[result.winner]]
        rows.append([fixture.name, names[fixture.away], names[fixture.home], score, winner])
    return Table(["Game", "Visitors", "Home", "Score", "Winner"], rows)


def bracket_table(state: CompetitionState) -> Table:
    rows = []
    for matchup in state.matchups:
        names = names_in(state, matchup)
        rows.append([matchup.name, *names, matchup.series.summary(names)])
    return Table(["Round", "Team", "Against", "Standing"], rows)


def players(teams: Sequence[dict[Who, Man]], team: int | None = None) -> list[Man]:
    """One team's hitters or pitchers, or everyone's."""
    return [man for men in (teams if team is None else [teams[team]]) for man in men.values()]


def batting_table(stats: Statistics, team: int | None = None) -> Table:
    """A row for each of `players`, and then the totals if they are one team's."""
    hitters = players(stats.hitters, team)
    rows = [
        [_named(man), stats.names[man.team], str(len(man.games)), *_batting_cells(man.line)]
        for man in hitters
    ]
    if team is not None:
        total = _batting_cells(sum((man.line for man in hitters), BattingLine()))
        rows.append(Totals(["Totals", stats.names[team], str(stats.games[team]), *total]))
    return Table(["Hitter", "Team", "G", *_BATTING, *_RATES], rows)


def pitching_table(stats: Statistics, team: int | None = None) -> Table:
    def row(name: str, whose: int, games: int, men: Sequence[Pitcher]) -> list[str]:
        record = [sum(man.decisions[decision] for man in men) for decision in "WLS"]
        starts = map(sum, zip((0, 0, 0), *(man.starts for man in men), strict=True))
        cells = _pitching_cells(sum((man.line for man in men), PitchingLine()))
        return [name, stats.names[whose], *map(str, (games, *record, *starts)), *cells]

    pitchers = players(stats.pitchers, team)
    rows = [row(_named(man), man.team, len(man.games), [man]) for man in pitchers]
    if team is not None:
        rows.append(Totals(row("Totals", team, stats.games[team], pitchers)))
    return Table(["Pitcher", "Team", "G", "W", "L", "SV", "GS", "CG", "SHO", *_PITCHING], rows)


def team_totals(stats: Statistics, team: int, stage: str = "") -> list[Table]:
    """A team's batting and its pitching, each headed by its name."""
    tables = {"batting": batting_table(stats, team), "pitching": pitching_table(stats, team)}
    headed = []
    for what, table in tables.items():
        header, rows = without(table, ["Team"])
        title = f"{isolated(stats.names[team])} {what}{f', {stage}' if stage else ''}"
        headed.append(Table([title, *header[1:]], [row for row in rows if row[1] != "0"]))
    return headed


def player_table(stats: Statistics, man: Hitter | Pitcher) -> Table:
    """His games, one for each of `man.games`, and then his totals."""

    def cells(games: list[GameLine]) -> list[str]:
        if isinstance(man, Hitter):
            return _batting_cells(batting_line(games))
        return [
            games[0].decision if len(games) == 1 else "",
            *_pitching_cells(pitching_line(games)),
        ]

    def opponent(game: GameLine) -> str:
        return f"{('at', 'v')[game.side]} {stats.names[game.fixture.teams[game.side.other]]}"

    rows = [[game.fixture.name, opponent(game), *cells([game])] for game in man.games]
    rows.append(Totals(["Totals", "", *cells(man.games)]))
    columns = (*_BATTING, *_RATES) if isinstance(man, Hitter) else ("Dec", *_PITCHING)
    return Table(["Game", "Opponent", *columns], rows)


class Leaders(NamedTuple):
    """The best few at one thing."""

    title: str
    column: str
    table: Table
    men: Sequence[Hitter | Pitcher]  # one for each row, but for a last row of `tied`
    tied: Sequence[Hitter | Pitcher] = ()  # too many to list, who share the next place


def leaders(stats: Statistics, top: int = 5, league: str = "") -> list[Leaders]:
    """Of one league, or of everyone."""

    def nines(team: int, sharing: int) -> float:
        games = max(stats.games[team], max(stats.games) / 2)  # one game in a cup proves little
        return games * stats.innings / (9 if stats.entrants[team].squad else max(sharing, 9))

    teams = {n for n, entrant in enumerate(stats.entrants) if league in ("", entrant.league)}
    hitters = [man for man in players(stats.hitters) if man.team in teams and not man.is_pooled]
    pitchers = [man for man in players(stats.pitchers) if man.team in teams]
    regulars = [
        man
        for man in hitters
        if man.line.plate_appearances
        >= _QUALIFYING_APPEARANCES * nines(man.team, len(stats.hitters[man.team]))
    ]
    workers = [
        man
        for man in pitchers
        if man.line.outs >= _QUALIFYING_OUTS * nines(man.team, len(stats.pitchers[man.team]))
    ]

    def board(
        title: str,
        column: str,
        men: list[Man],
        figure: Callable[[Man], float | None],
        text: Callable[[float], str] = str,
    ) -> Leaders:
        lowest = column in LOWEST_IS_BEST
        known = [(f, man) for man in men if (f := figure(man)) is not None and (f or lowest)]
        best = sorted(known, key=lambda pair: pair[0], reverse=not lowest)
        tied: list[Man] = []
        if len(best) > top and (shared := best[top][0]) == best[top - 1][0]:
            tied = [man for value, man in best if value == shared]
            best = [(value, man) for value, man in best[:top] if value != shared]
        rows = [[_named(man), stats.names[man.team], text(value)] for value, man in best[:top]]
        if tied:
            rows.append([f"{len(tied)} tied", "", text(shared)])
        table = Table([title, "Team", column], rows)
        return Leaders(title, column, table, [man for _, man in best[:top]], tied)

    return [
        board("Batting average", "AVG", regulars, lambda h: h.line.average, average_text),
        board("On-base", "OBP", regulars, lambda h: h.line.on_base, average_text),
        board("Slugging", "SLG", regulars, lambda h: h.line.slugging, average_text),
        board("Home runs", "HR", hitters, lambda h: h.line.home_runs),
        board("Runs batted in", "RBI", hitters, lambda h: h.line.rbi),
        board("Runs", "R", hitters, lambda h: h.line.runs),
        board("Hits", "H", hitters, lambda h: h.line.hits),
        board("Stolen bases", "SB", hitters, lambda h: h.line.steals),
        board("Earned run average", "ERA", workers, lambda p: p.line.era, era_text),
        board("Wins", "W", pitchers, lambda p: p.decisions["W"]),
        board("Strikeouts", "SO", pitchers, lambda p: p.line.strikeouts),
        board("Saves", "SV", pitchers, lambda p: p.decisions["S"]),
    ]


def _pair(figures: Sequence[int], *headings: str) -> str:
    return Compound("{}–{}".format(*figures), dict(zip(headings, figures, strict=True)))


def _named(man: Hitter | Pitcher) -> str:
    """In a file, a real player has his id beside his name."""
    return (
        Compound(man.name, {"playerID": man.player_id}, itself=True) if man.player_id else man.name
    )


def _batting_cells(line: BattingLine) -> list[str]:
    counts = (
        *(line.plate_appearances, line.at_bats, line.runs, line.hits, line.doubles, line.triples),
        *(line.home_runs, line.rbi, line.walks, line.strikeouts, line.steals, line.caught_stealing),
    )
    cells = [*map(str, counts), *map(average_text, (line.average, line.on_base, line.slugging))]
    # A file has room for the rest of what on-base percentage is made of.
    rest, walks = {"HBP": line.hit_by_pitch, "SF": line.sacrifice_flies}, _BATTING.index("BB")
    cells[walks] = Compound(cells[walks], rest, itself=True)
    return cells


def _pitching_cells(line: PitchingLine) -> list[str]:
    whip = 3 * (line.hits + line.walks) / line.outs if line.outs else None
    return [*pitching_cells(line), era_text(whip)]
