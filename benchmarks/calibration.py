"""Whether Commons positions called 10%, 20% ... 90% are won that often, Expert against Expert."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from typing import Final

import numpy as np
from msgspec.structs import replace

from engine.ai.expert import Expert
from engine.ai.halves import Chances
from engine.core.dice import SEED_BITS
from engine.core.playout import play_out
from engine.core.teams import HOME
from engine.games.commons.deck import BATTERS, PITCHERS, CommonsSetup, Deck
from engine.games.commons.expert.evaluator import CommonsEvaluator
from engine.games.commons.game import COMMONS
from engine.games.commons.ready_decks import ready_decks
from engine.games.commons.rules import CommonsRules

GAMES: Final = 4000
GAMES_A_PAIRING: Final = 10


def shuffled(deck: Deck, rng: Random) -> Deck:
    batters, pitchers = rng.sample(deck.batters, BATTERS), rng.sample(deck.pitchers, PITCHERS)
    return replace(deck, batters=tuple(batters), pitchers=tuple(pitchers))


def series(away: Deck, home: Deck, rng: Random) -> Iterator[Chances]:
    """For each game, by nearest tenth: its positions, their chances summed, and those won."""
    rules = CommonsRules(CommonsSetup(away=away, home=home))
    evaluator = CommonsEvaluator(rules)
    experts = [Expert(rules, lambda rules, progress: evaluator)] * 2
    for _ in range(GAMES_A_PAIRING):
        tally = np.zeros((11, 3))
        for _, state, _ in play_out(COMMONS, rules, experts, rng.getrandbits(SEED_BITS)):
            if state.phase == "pitch" and not state.faces:
                chance = evaluator.home_win(state)
                tally[round(10 * chance)] += 1, chance, 0
        tally[:, 2] = tally[:, 0] * (state.situation.leader is HOME)
        yield tally


def games() -> Iterator[Chances]:
    """Between ready-made decks drawn at random, which every other pairing shuffles."""
    rng = Random(0)
    for number in count():
        decks = rng.choices(ready_decks(), k=2)
        away, home = [shuffled(deck, rng) for deck in decks] if number % 2 else decks
        yield from series(away, home, rng)


def report(tallies: Sequence[Chances]) -> None:
    print(f"{len(tallies):,} games; the home side's chance before each pitch; ± is 95%")
    print("\n| Called | Positions | Average call | Won |\n|---|---|---|---|")
    for tenth in range(1, 10):
        positions, called, won = np.array(tallies)[:, tenth].T
        total = positions.sum()
        share = won.sum() / total
        # The positions of one game share its result, so the error is reckoned by games.
        error = 1.96 * np.linalg.norm(won - share * positions) / total
        print(
            f"| {10 * tenth}% | {total:,.0f} | {called.sum() / total:.1%} "
            f"| {share:.1%} ± {100 * error:.1f} |"
        )


def main() -> None:
    report(list(islice(games(), GAMES)))
