"""How long a league's regular season takes to simulate and save, and how that grows."""

from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from engine.games.draft.league.league import League, Member
from engine.games.draft.league.statistics import Statistics
from engine.games.draft.league.tables import leaders
from engine.games.draft.ready_clubs import ready_clubs
from saves.database import Database
from saves.leagues import LeagueStore

CLUBS, ROUNDS = 8, 4
RUNS = 3
STUDENT_T = 4.30  # for a 95% interval from three runs


class Run(NamedTuple):
    games: int
    clock: float
    cpu: float
    opening: float
    size: int


def _season(rounds: int, seed: int) -> Run:
    members = tuple(Member(club=club) for club in ready_clubs()[:CLUBS])
    with TemporaryDirectory() as folder:
        database = Database(Path(folder) / "season.sqlite")
        store = LeagueStore(database)
        league_id = store.create(League(members=members, rounds=rounds, seed=seed))
        clock, cpu = perf_counter(), process_time()
        games = sum(1 for _ in store.simulate(league_id, playoffs=False))
        clock, cpu = perf_counter() - clock, process_time() - cpu
        started = process_time()
        season = store.load(league_id).season
        leaders(Statistics(season))
        opening = process_time() - started
        assert len(season.results) == games
        return Run(games, clock, cpu, opening, database.path.stat().st_size)


def _spread(figures: list[float]) -> str:
    return f"{mean(figures):.2f} ± {STUDENT_T * stdev(figures) / RUNS**0.5:.2f}"


def main() -> None:
    pairs = [(_season(ROUNDS, seed), _season(10 * ROUNDS, seed)) for seed in range(RUNS)]
    print(f"{CLUBS} clubs, one commit a game; means of {RUNS} runs, with 95% intervals")
    for runs, target in zip(zip(*pairs, strict=True), (" (target 5)", ""), strict=True):
        print(
            f"{runs[0].games:,} games: {_spread([run.clock for run in runs])} s{target}, "
            f"{_spread([run.cpu for run in runs])} s of CPU; "
            f"opens with its leaders in {1000 * mean(run.opening for run in runs):.0f} ms; "
            f"{runs[0].size / 1e6:.1f} MB"
        )
    clock = _spread([long.clock / short.clock for short, long in pairs])
    cpu = _spread([long.cpu / short.cpu for short, long in pairs])
    print(f"ten times the games: {clock} times as long, {cpu} times the CPU (target 12)")
