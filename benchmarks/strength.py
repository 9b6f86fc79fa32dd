"""How often each level beats each other, with equal teams, home and away in equal shares."""

from itertools import combinations
from math import sqrt
from typing import Any, Final

from engine.core.game import Game, Level
from engine.core.teams import Setup, Side
from engine.games import game_named
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from engine.simulation import simulate

GAMES: Final = 4000
SENDING: Final = WhatAboutSetup(options=WhatAboutOptions(send_runner=True))
THREE: Final = WhatAboutTeam(do_overs=3)
DO_OVERS: Final = WhatAboutSetup(away=THREE, home=THREE)
# Without sending or do-overs, What About Baseball has no decisions.
ROWS: Final = (
    ("commons", "", None),
    ("wab-basic", ", sending", SENDING),
    ("wab-advanced", ", sending", SENDING),
    ("wab-basic", ", 3 do-overs", DO_OVERS),
    ("wab-advanced", ", 3 do-overs", DO_OVERS),
)


def wins(game: Game[Any], setup: Setup, level: Level, against: Level, side: Side) -> int:
    levels = (against, level) if side else (level, against)
    played = simulate(game, setup, levels, GAMES // 2, seed=side)
    return sum(final.leader is side for _, _, final in played)


def row(key: str, note: str, chosen: Setup | None, level: Level, against: Level) -> str:
    game = game_named(key)
    setup = chosen or game.exhibition()
    away, home = (wins(game, setup, level, against, side) / (GAMES // 2) for side in Side)
    share = (away + home) / 2
    error = 1.96 * sqrt(share * (1 - share) / GAMES)
    return (
        f"| `{key}`{note} | {level.title()} | {against.title()} | {share:.1%} ± {100 * error:.1f} "
        f"| {away:.1%} | {home:.1%} |"
    )


def main() -> None:
    print(f"{GAMES:,} games a row; ± is the 95% interval\n")
    print("| Game | Level | Against | Wins | Away | Home |\n" + "|---" * 6 + "|")
    for key, note, chosen in ROWS:
        for against, level in combinations(Level, 2):
            print(row(key, note, chosen, level, against), flush=True)
