"""How long the Expert and the coach take, in CPU time."""

from collections.abc import Callable
from random import Random
from time import process_time
from typing import Any, Final

import numpy as np

from benchmarks.strength import SENDING
from engine.ai.coach import Coach
from engine.ai.review import review
from engine.core.game import Game, Level, no_progress
from engine.core.prompts import Choice
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.games import game_named

GAMES: Final = 40


def measure(game: Game[Any], setup: Setup, games: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {"Getting ready": [], "An answer": [], "A hint": []}

    def timed(what: str, work: Callable[..., Any], *args: object) -> Any:
        started = process_time()
        result = work(*args)
        times.setdefault(what, []).append(1000 * (process_time() - started))
        return result

    assert game.evaluator
    rules = game.rules(setup)
    coach = Coach(rules, timed("Getting ready", game.evaluator, rules, no_progress))
    expert = game.managers[Level.EXPERT](rules, Random(0))
    for seed in range(games):
        timeline = Timeline(game, setup, seed)
        while not timeline.finished:
            if isinstance(prompt := timeline.prompt, Choice):
                answer = timed("An answer", expert.choose, timeline.state, prompt)
                timed("A hint", coach.hint, timeline.state)
                timeline.play(answer)
            else:
                timeline.roll()
        played = timeline.steps, timeline.states(), setup.team_names
        timed("A review", review, rules, coach.evaluator, *played)
    return times


def main() -> None:
    commons = game_named("commons")
    cases = ((commons, commons.exhibition()), (game_named("wab-advanced"), SENDING))
    print("| Game | Work | Times | Median | 99th percentile | Longest |\n" + "|---" * 6 + "|")
    for game, setup in cases:
        for what, times in measure(game, setup, GAMES).items():
            figures = " | ".join(f"{ms:.1f} ms" for ms in np.percentile(times, [50, 99, 100]))
            print(f"| `{game.key}` | {what} | {len(times):,} | {figures} |")
