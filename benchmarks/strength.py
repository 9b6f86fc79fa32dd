"""How often each level beats each other, with equal teams, home and away in equal shares."""

from itertools import combinations
from math import sqrt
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
    setup = SETUPS[key] or game.exhibition()
    away, home = (wins(game, setup, level, against, side) / (GAMES // 2) for side in Side)
    share = (away + home) / 2
    error = 1.96 * sqrt(share * (1 - share) / GAMES)
    return (
        f"| `{key}` | {level.title()} | {against.title()} | {share:.1%} ± {100 * error:.1f} "
        f"| {away:.1%} | {home:.1%} |"
    )


def main() -> None:
    print(f"{GAMES:,} games a row; ± is the 95% interval\n")
    print("| Game | Level | Against | Wins | Away | Home |\n" + "|---" * 6 + "|")
    for key in SETUPS:
        for against, level in combinations(Level, 2):
            print(row(key, level, against), flush=True)
