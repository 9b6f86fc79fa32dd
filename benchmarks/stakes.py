"""How often rolls are calm, tense and huge, in nine innings between two Regulars."""

import time
from collections import Counter
from random import Random

from engine.ai.stakes import ROUT, Stakes, StakesGauge
from engine.core.events import Play
from engine.core.game import Level, no_progress
from engine.core.playout import play_out
from engine.core.prompts import Roll
from engine.games import game_named


def tally(key: str, games: int, solved: bool = False) -> Counter[str]:
    """Counts of rolls by their stakes, and of the rest that `main` reports."""
    game, counts = game_named(key), Counter[str]()
    rules = game.rules(game.exhibition())
    solution = game.evaluator(rules, no_progress) if solved and game.evaluator else None
    gauge = StakesGauge(rules, solution)
    for seed in range(games):
        managers = [game.managers[Level.REGULAR](rules, Random(seed))] * 2
        state, highest, huge_before = rules.start(), Stakes.CALM, counts["HUGE"]
        for _, after, events in play_out(game, rules, managers, seed):
            if isinstance(rules.prompt(state), Roll):
                stakes, now = gauge.stakes(state), state.situation
                highest = max(highest, stakes)
                counts.update(["rolls", stakes.name])
                if abs(now.lead(now.batting)) >= ROUT:
                    counts.update(["rout", f"rout {stakes.name}"])
            if any(isinstance(event, Play) and event.ends_turn for event in events):
                counts.update(["at-bats", "tense at-bats" if highest else "calm at-bats"])
                highest = Stakes.CALM
            state = after
        if counts["HUGE"] > huge_before:
            counts["games with a huge roll"] += 1
    return counts


def main(games: int = 1000) -> None:
    print(f"{games} games each")
    for key, solved in (("wab-basic", True), ("wab-basic", False), ("commons", False)):
        start, counts = time.process_time(), tally(key, games, solved)
        print(
            f"{key}, by {'its own' if solved else 'the usual'} odds: "
            f"{counts['CALM'] / counts['rolls']:.0%} of rolls calm, "
            f"{counts['tense at-bats'] / counts['at-bats']:.1%} of at-bats tense or more, "
            f"{counts['HUGE'] / games:.1f} huge rolls a game "
            f"(some in {counts['games with a huge roll'] / games:.0%} of games), "
            f"{counts['rout CALM']:,} of {counts['rout']:,} rolls in a rout calm; "
            f"{(time.process_time() - start) / counts['rolls'] * 1000:.2f} ms a roll, with the play"
        )
