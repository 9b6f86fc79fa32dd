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
from engine.games.commons.state import State

GAMES: Final = 4000
GAMES_A_PAIRING: Final = 10


def shuffled(deck: Deck, rng: Random) -> Deck:
    batters, pitchers = rng.sample(deck.batters, BATTERS), rng.sample(deck.pitchers, PITCHERS)
    return replace(deck, batters=tuple(batters), pitchers=tuple(pitchers))


def luck_of(evaluator: CommonsEvaluator, state: State, answer: str) -> float:
    """What an answer adds to the home side's chance, if it is a face of a roll on a card."""
    if state.phase not in ("pitch", "stealing", "swing", "fences"):
        return 0.0
    rolled = replace(state, faces=state.faces + answer)
    return evaluator.home_win(rolled) - evaluator.home_win(state)


def tally(rules: CommonsRules, evaluator: CommonsEvaluator, seed: int) -> Chances:
    """One game by nearest tenth: its positions, their chances, wins, and wins less later luck.

    What a face adds to the chance averages nothing, however wrong the estimate is. So taking it
    out of the result removes most of the noise and none of the error.
    """
    experts = [Expert(rules, lambda rules, progress: evaluator)] * 2
    state, luck, positions = rules.start(), 0.0, []
    for answer, then, _ in play_out(COMMONS, rules, experts, seed):
        if state.phase == "pitch" and not state.faces:
            positions.append((evaluator.home_win(state), luck))
        luck += luck_of(evaluator, state, answer)
        state = then
    won, rows = state.situation.leader is HOME, np.zeros((11, 4))
    for chance, luck_before in positions:
        rows[round(10 * chance)] += 1, chance, won, won - (luck - luck_before)
    return rows


def games() -> Iterator[Chances]:
    """Between ready-made decks drawn at random, which every other pairing shuffles."""
    rng = Random(0)
    for number in count():
        decks = rng.choices(ready_decks(), k=2)
        away, home = [shuffled(deck, rng) for deck in decks] if number % 2 else decks
        rules = CommonsRules(CommonsSetup(away=away, home=home))
        evaluator = CommonsEvaluator(rules)
        for _ in range(GAMES_A_PAIRING):
            yield tally(rules, evaluator, rng.getrandbits(SEED_BITS))


def report(tallies: Sequence[Chances]) -> None:
    print(f"{len(tallies):,} games; the home side's chance before each pitch; ± is 95%\n")
    print("| Called | Positions | Average call | Won | Won, less later luck |\n" + "|---" * 5 + "|")
    # The positions of one pairing are not independent, so the error is reckoned by pairings.
    pairings = np.add.reduceat(np.array(tallies), range(0, len(tallies), GAMES_A_PAIRING))
    for tenth in range(1, 10):
        positions, called, *results = pairings[:, tenth].T
        total = positions.sum()
        cells = [f"{10 * tenth}%", f"{total:,.0f}", f"{called.sum() / total:.1%}"]
        for won in results:
            share = won.sum() / total
            error = 1.96 * np.linalg.norm(won - share * positions) / total
            cells.append(f"{share:.1%} ± {100 * error:.1f}")
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    report(list(islice(games(), GAMES)))
