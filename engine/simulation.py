"""Many games between computer managers."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.core.dice import SEED_BITS
from engine.core.game import Game, Level, S
from engine.core.innings import Situation
from engine.core.playout import play_out
from engine.core.teams import Setup
from engine.errors import SandlotError


class SimulatedGame(NamedTuple):
    """One game between computer managers: enough to replay it, and how it ended."""

    seed: int
    answers: tuple[str, ...]
    final: Situation


def simulate(
    game: Game[S], setup: Setup, levels: tuple[Level, Level], games: int, seed: int
) -> Iterator[SimulatedGame]:
    """Games between (away, home) managers. A seed gives the same dice whoever plays."""
    if missing := [level for level in levels if level not in game.managers]:
        raise SandlotError(f"{game.title} has no {missing[0]} level")
    rules = game.rules(setup)
    managers = [
        game.managers[level](rules, Random(f"{seed} manager {side}"))
        for side, level in enumerate(levels)
    ]
    seeds = Random(f"{seed} dice")
    for _ in range(games):
        game_seed = seeds.getrandbits(SEED_BITS)
        answers, states, _ = zip(*play_out(game, rules, managers, game_seed), strict=True)
        yield SimulatedGame(game_seed, answers, states[-1].situation)
