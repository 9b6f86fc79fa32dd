"""Baseball Shuffle: how the levels score, how long they think, and what a game's steps weigh."""

import time
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

import msgspec

from engine.core.events import HIT_BASES, Play, PlayKind
from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.prompts import Choice, Flick
from engine.games.shuffle.aim import Aim
from engine.games.shuffle.game import SHUFFLE
from engine.games.shuffle.managers import SKILLS, FlickingManager
from engine.games.shuffle.physics import flick
from engine.games.shuffle.state import State
from engine.games.shuffle.table import BALL, COINS, Zone, zone_of

RULES = SHUFFLE.rules(SHUFFLE.exhibition())


class Timed(FlickingManager):
    slowest = 0.0

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        began = time.process_time()
        answer = super().choose(state, prompt)
        self.slowest = max(self.slowest, time.process_time() - began)
        return answer


def main() -> None:
    print("Each ± is one standard error; times are CPU time")
    match(Level.REGULAR, Level.REGULAR, 100)
    match(Level.EXPERT, Level.REGULAR, 20)
    match(Level.REGULAR, Level.ROOKIE, 40)
    dice, draw = RULES.start().dice, Random(1).random
    aim = Aim.at(dice, BALL, COINS[0])
    hits = [zone_of(flick(dice, aim, draw()).rest[BALL]) is Zone.COIN for _ in range(1000)]
    print(f"A perfect aim at a coin lands on it: {_mean(hits)}")


def match(first: Level, second: Level, games: int) -> None:
    """They take turns to bat first."""
    managers = [Timed(SKILLS[level], RULES, Random(n)) for n, level in enumerate((first, second))]
    scores, sizes, began = [], [], time.process_time()
    bases: Counter[int] = Counter()
    homers = []
    for seed in range(games):
        order = -1 if seed % 2 else 1
        steps = list(play_out(SHUFFLE, RULES, managers[::order], seed))
        scores.append(steps[-1][1].situation.runs[::order])
        sizes.append(len(msgspec.json.encode([(answer, events) for answer, _, events in steps])))
        plays = [event for step in steps for event in step[2] if isinstance(event, Play)]
        bases.update(play.moves[-1].end if play.kind in HIT_BASES else 0 for play in plays)
        homers.append(sum(play.kind is PlayKind.HOME_RUN for play in plays) / 2)
    own, other = zip(*scores, strict=True)
    print(f"{first} against {second}, {games} games")
    print(f"  wins {sum(a > b for a, b in scores)}; runs {_mean(own)} to {_mean(other)}")
    print(f"  a side: {_mean([sum(s) / 2 for s in scores])} runs, {_mean(homers)} home runs")
    print("  batters reach base 0 to 4:", *(f"{bases[n] / bases.total():.3f}" for n in range(5)))
    print(
        f"  {(time.process_time() - began) / games:.2f} s a game; slowest answer "
        f"{managers[0].slowest:.2f} s; at most {max(sizes) / 1000:.0f} KB"
    )


def _mean(figures: Sequence[float]) -> str:
    return f"{fmean(figures):.2f} ± {stdev(figures) / sqrt(len(figures)):.2f}"
