"""A season of 30 clubs in the window, and the relievers' work over 154 games."""

from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks._season import ready_league
from benchmarks._window import peak_memory
from engine.competition.organiser import organiser_for
from engine.competition.playing import simulate
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.games.draft.club import BULLPEN, STARTERS
from engine.games.draft.game import DRAFT
from engine.games.draft.real.seasons import real_season
from saves.competitions import CompetitionStore
from ui.screens.competitions.screen import CompetitionScreen
from ui.startup.application import start_qt
from ui.window import Window


def in_the_window() -> None:
    start_qt()
    window, loop, ticks = Window(), QEventLoop(), [0.0]
    window.show()
    store = CompetitionStore(window.database)
    saved = store.create(real_season(2024))
    window.push(screen := CompetitionScreen(window, saved))
    timer = QTimer(interval=10)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    ticks[0] = perf_counter()
    timer.start()
    screen.live.simulate(None, playoffs=False, computer_only=False, then=loop.quit)
    loop.exec()
    gaps = sorted(1000 * (b - a) for a, b in pairwise(ticks))
    games, seconds = len(screen.live.state.results), ticks[-1] - ticks[0]
    print(f"{games:,} games played and stored in {seconds:.1f} s (target 30)")
    print(
        f"  a 10 ms timer waited {gaps[len(gaps) * 99 // 100]:.0f} ms (p99), {gaps[-1]:.0f} at most"
    )
    window.back()
    began = perf_counter()
    window.push(CompetitionScreen(window, store.load(saved.id)))
    window.repaint()
    print(f"  reopened in {perf_counter() - began:.2f} s (target 1); peak memory {peak_memory()}")
    began = perf_counter()
    for _ in simulate(saved.organiser, saved.state, playoffs=False):
        pass
    print(f"  the same games with no window and no saves: {perf_counter() - began:.1f} s")


def relievers() -> None:
    state, organiser = CompetitionState(ready_league(12, 14, seed=1)), organiser_for(DRAFT)
    results = [game.result for game in simulate(organiser, state, playoffs=False)]
    stats = Statistics(organiser, state.after(results))
    games = max(len(staff[n].games) for staff in stats.pitchers for n in BULLPEN)
    share = max(
        staff[n].line.outs / max(staff[starter].line.outs for starter in range(1, STARTERS + 1))
        for staff in stats.pitchers
        for n in BULLPEN
    )
    steals = sum(man.line.steals for men in stats.hitters for man in men.values()) / len(
        stats.names
    )
    print(
        f"The twelve ready-made clubs, over {stats.games[0]} games each: {steals:.0f} steals a club"
    )
    print(f"  at most, a reliever had {games} games, and {share:.0%} of his top starter's innings")


def main() -> None:
    in_the_window()
    relievers()
