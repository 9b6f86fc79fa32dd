"""How often each level beats each other, with equal teams, home and away in equal shares."""

from itertools import combinations
from math import sqrt
from time import process_time
from typing import Any, Final

from engine.core.game import Game, Level
from engine.core.teams import Setup, Side
from engine.games import game_named
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup
from engine.simulation import simulate

GAMES: Final = 4000
SENDING: Final = WhatAboutSetup(options=WhatAboutOptions(send_runner=True))
# Without sending, What About Baseball has no decisions.
SETUPS: Final = {"commons": None, "wab-basic": SENDING, "wab-advanced": SENDING}


def wins(game: Game[Any], setup: Setup, level: Level, against: Level, side: Side) -> int:
    levels = (against, level) if side else (level, against)
    played = simulate(game, setup, levels, GAMES // 2, seed=side)
    return sum(final.leader is side for _, _, final in played)


def row(key: str, level: Level, against: Level) -> str:
    game = game_named(key)
    setup, started = SETUPS[key] or game.exhibition(), process_time()
    away, home = (wins(game, setup, level, against, side) / (GAMES // 2) for side in Side)
    share, seconds = (away + home) / 2, (process_time() - started) / GAMES
    error = 1.96 * sqrt(share * (1 - share) / GAMES)
    return (
        f"| `{key}` | {level.title()} | {against.title()} | {share:.1%} ± {100 * error:.1f} "
        f"| {away:.1%} | {home:.1%} | {1000 * seconds:.0f} ms |"
    )


def main() -> None:
    print(f"{GAMES:,} games a row; ± is the 95% interval\n")
    print("| Game | Level | Against | Wins | Away | Home | CPU a game |\n" + "|---" * 7 + "|")
    for key in SETUPS:
        for against, level in combinations(Level, 2):
            print(row(key, level, against), flush=True)
