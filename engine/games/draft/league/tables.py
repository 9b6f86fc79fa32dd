"""A league's pages, as tables of text for any screen, printer or CSV file."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Final, NamedTuple, TypeVar

from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season
from engine.games.draft.league.statistics import (
    Appearance,
    Hitter,
    Pitcher,
    Statistics,
    batting_line,
    pitching_line,
)
from engine.scoring.box_score import Table, Totals
from engine.scoring.lines import DASH, BattingLine, PitchingLine, average_text, era_text

Man = TypeVar("Man", Hitter, Pitcher)

# To lead in a rate, as in the major leagues, for each nine innings that his club has played.
_QUALIFYING_APPEARANCES: Final = 3.1
_QUALIFYING_OUTS: Final = 3
_BATTING: Final = ("PA", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "CS")
_RATES: Final = ("AVG", "OBP", "SLG")
_PITCHING: Final = ("IP", "H", "R", "ER", "BB", "SO", "HR", "ERA")


def standings_table(season: Season) -> Table:
    """Its rows are in the order of `season.standings`."""
    best, rows = max(row.margin for row in season.standings), []
    ties = any(row.ties for row in season.standings)
    for row in season.standings:
        behind = (best - row.margin) / 2
        rows.append(
            [
                season.league.names[row.club],
                *map(str, (row.wins, row.losses, *[row.ties] * ties)),
                average_text(None if row.share is None else float(row.share)),
                f"{behind:g}" if behind else DASH,
                *map(str, (row.runs, row.runs_against, row.runs - row.runs_against)),
            ]
        )
    return Table(["Club", "W", "L", *["T"] * ties, "Pct", "GB", "R", "RA", "Diff"], rows)


def schedule_table(season: Season, fixtures: Iterable[Fixture] | None = None) -> Table:
    """A row for each of these fixtures, or for all that are known."""
    names, rows = season.league.names, []
    for fixture in season.fixtures.values() if fixtures is None else fixtures:
        score = winner = ""
        if result := season.results.get(fixture.number):
            score = "{}–{}".format(*result.runs)
            winner = "Tie" if result.winner is None else names[fixture.clubs[result.winner]]
        away, home = names[fixture.away], names[fixture.home]
        rows.append([str(fixture.day), away, home, score, winner, fixture.playoff])
    return Table(["Day", "Visitors", "Home", "Score", "Winner", "Playoff"], rows)


def bracket_table(season: Season) -> Table:
    rows = []
    for matchup in season.bracket:
        names = [season.league.names[club] for club in matchup.clubs]
        rows.append([matchup.name, *names, matchup.series.summary(names)])
    return Table(["Series", "Higher seed", "Lower seed", "Standing"], rows)


def batting_table(stats: Statistics, club: int | None = None) -> Table:
    """One club's hitters by number, with their totals; or every hitter in the league."""
    hitters = list(chain(*stats.hitters)) if club is None else stats.hitters[club]
    rows = [
        [man.card.title, stats.names[man.club], str(len(man.games)), *_batting_cells(man.line)]
        for man in hitters
    ]
    if club is not None:
        total = _batting_cells(sum((man.line for man in hitters), BattingLine()))
        rows.append(Totals(["Totals", stats.names[club], str(stats.games[club]), *total]))
    return Table(["Hitter", "Club", "G", *_BATTING, *_RATES], rows)


def pitching_table(stats: Statistics, club: int | None = None) -> Table:
    def row(name: str, games: int, men: Sequence[Pitcher]) -> list[str]:
        record = [sum(man.decisions[decision] for man in men) for decision in "WLS"]
        cells = _pitching_cells(sum((man.line for man in men), PitchingLine()))
        return [name, stats.names[men[0].club], *map(str, (games, *record)), *cells]

    pitchers = list(chain(*stats.pitchers)) if club is None else stats.pitchers[club]
    rows = [row(man.card.title, len(man.games), [man]) for man in pitchers]
    if club is not None:
        rows.append(Totals(row("Totals", stats.games[club], pitchers)))
    return Table(["Pitcher", "Club", "G", "W", "L", "SV", *_PITCHING], rows)


def player_table(stats: Statistics, man: Hitter | Pitcher) -> Table:
    """His games, one for each of `man.games`, and then his totals."""

    def cells(games: list[Appearance]) -> list[str]:
        if isinstance(man, Hitter):
            return _batting_cells(batting_line(games))
        return [
            games[0].decision if len(games) == 1 else "",
            *_pitching_cells(pitching_line(games)),
        ]

    def opponent(game: Appearance) -> str:
        return f"{('at', 'v')[game.side]} {stats.names[game.fixture.clubs[game.side.other]]}"

    rows = [[str(game.fixture.day), opponent(game), *cells([game])] for game in man.games]
    rows.append(Totals(["Totals", "", *cells(man.games)]))
    columns = (*_BATTING, *_RATES) if isinstance(man, Hitter) else ("Dec", *_PITCHING)
    return Table(["Day", "Opponent", *columns], rows)


class Leaders(NamedTuple):
    title: str
    table: Table
    men: Sequence[Hitter | Pitcher]  # one for each row


def leaders(stats: Statistics, top: int = 5) -> list[Leaders]:
    hitters, pitchers = list(chain(*stats.hitters)), list(chain(*stats.pitchers))
    nines = [games * stats.innings / 9 for games in stats.games]
    regulars = [
        h for h in hitters if h.line.plate_appearances >= _QUALIFYING_APPEARANCES * nines[h.club]
    ]
    workers = [p for p in pitchers if p.line.outs >= _QUALIFYING_OUTS * nines[p.club]]

    def board(
        title: str,
        column: str,
        men: list[Man],
        figure: Callable[[Man], float | None],
        text: Callable[[float], str] = str,
    ) -> Leaders:
        lowest = column == "ERA"
        known = [(f, man) for man in men if (f := figure(man)) is not None and (f or lowest)]
        best = sorted(known, key=lambda pair: pair[0], reverse=not lowest)[:top]
        rows = [[man.card.title, stats.names[man.club], text(value)] for value, man in best]
        return Leaders(title, Table([title, "Club", column], rows), [man for _, man in best])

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


def _batting_cells(line: BattingLine) -> list[str]:
    counts = (
        *(line.plate_appearances, line.at_bats, line.runs, line.hits, line.doubles, line.triples),
        *(line.home_runs, line.rbi, line.walks, line.strikeouts, line.steals, line.caught_stealing),
    )
    return [*map(str, counts), *map(average_text, (line.average, line.on_base, line.slugging))]


def _pitching_cells(line: PitchingLine) -> list[str]:
    counts = (line.hits, line.runs, line.earned_runs, line.walks, line.strikeouts, line.home_runs)
    return [line.innings, *map(str, counts), era_text(line.era)]
