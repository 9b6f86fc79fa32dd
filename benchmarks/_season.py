"""How long a league's regular season takes to simulate and save, and how that grows."""

from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from engine.competition.competition import Competition, Format
from engine.competition.organiser import organiser_for
from engine.competition.statistics import Statistics
from engine.competition.tables import leaders
from engine.core.game import Level
from engine.games.draft.club import DraftOptions
from engine.games.draft.game import DRAFT
from engine.games.draft.ready_clubs import ready_clubs
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.running import simulate

CLUBS, ROUNDS = 8, 4
RUNS = 3
STUDENT_T = 4.30  # for a 95% interval from three runs


class Run(NamedTuple):
    games: int
    clock: float
    cpu: float
    opening: float
    size: int


def ready_league(clubs: int, rounds: int, seed: int, innings: int = 9) -> Competition:
    """Of the first so many ready-made clubs, all the computer's."""
    organiser = organiser_for(DRAFT)
    return Competition(
        game=DRAFT.key,
        name="Kitchen",
        options=organiser.league_options(DraftOptions(innings=innings)),
        entrants=tuple(organiser.league_entrant(c, Level.REGULAR) for c in ready_clubs()[:clubs]),
        format=Format(rounds=rounds, best_of=(3, 5)),
        seed=seed,
    )


def _season(rounds: int, seed: int) -> Run:
    with TemporaryDirectory() as folder:
        database = Database(Path(folder) / "season.sqlite")
        store = CompetitionStore(database)
        league_id = store.create(ready_league(CLUBS, rounds, seed)).id
        clock, cpu = perf_counter(), process_time()
        games = sum(map(len, simulate(store, league_id, playoffs=False)))
        clock, cpu = perf_counter() - clock, process_time() - cpu
        started = process_time()
        saved = store.load(league_id)
        leaders(Statistics(saved.organiser, saved.state))
        opening = process_time() - started
        assert len(saved.state.results) == games
        return Run(games, clock, cpu, opening, database.path.stat().st_size)


def _spread(figures: list[float]) -> str:
    return f"{mean(figures):.2f} ± {STUDENT_T * stdev(figures) / RUNS**0.5:.2f}"


def main() -> None:
    pairs = [(_season(ROUNDS, seed), _season(10 * ROUNDS, seed)) for seed in range(RUNS)]
    print(f"{CLUBS} clubs, one commit a day; means of {RUNS} runs, with 95% intervals")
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
