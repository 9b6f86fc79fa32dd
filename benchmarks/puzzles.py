"""Whether playouts between Experts bear out the answers to 100 Commons puzzles."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import Final

from benchmarks.calibration import luck_of
from engine.ai.chances import chance_for, final_chance
from engine.ai.expert import Expert
from engine.core.dice import SEED_BITS
from engine.core.playout import play_out
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.expert.evaluator import CommonsEvaluator
from engine.games.commons.game import COMMONS
from engine.games.commons.practice.course import COURSE
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State
from engine.practice.puzzles import Puzzle, make_puzzles

PUZZLES: Final = 100
LOOKS: Final = (20, 40, 80, 160, 320, 500)  # the numbers of pairs at which a puzzle may be settled
# In standard errors. It takes more to bear an answer out than to contradict it.
BORNE_OUT, CONTRADICTED = 3, 1.96


def result(rules: CommonsRules, evaluator: CommonsEvaluator, state: State, seed: int) -> float:
    """The home side's win or loss from here, less its luck on the way."""
    experts, luck = [Expert(rules, lambda rules, progress: evaluator)] * 2, 0.0
    for answer, then, _ in play_out(COMMONS, rules, experts, seed, state):
        luck += luck_of(evaluator, state, answer)
        state = then
    return final_chance(state.situation.leader) - luck


def judge(puzzle: Puzzle[State], rng: Random) -> tuple[str, float, int]:
    """Against each other call in turn: the worst verdict, the least gap and the most pairs."""
    assert isinstance(puzzle.setup, CommonsSetup)
    rules = CommonsRules(puzzle.setup)
    evaluator, state = CommonsEvaluator(rules), rules.start()
    for answer in puzzle.answers:
        state = rules.apply(state, answer)[0]
    seeds = [rng.getrandbits(SEED_BITS) for _ in range(LOOKS[-1])]

    def after(call: str, pair: int) -> float:
        home_win = result(rules, evaluator, rules.apply(state, call)[0], seeds[pair])
        return chance_for(puzzle.side, home_win)

    best: list[float] = []
    verdicts, means = set(), []
    for other in puzzle.calls[1:]:
        gaps: list[float] = []
        for pairs in LOOKS:
            best += [after(puzzle.best, pair) for pair in range(len(best), pairs)]
            gaps += [best[pair] - after(other.answer, pair) for pair in range(len(gaps), pairs)]
            mean, error = fmean(gaps), stdev(gaps) / pairs**0.5
            if mean > BORNE_OUT * error:
                break
            if mean < -CONTRADICTED * error:
                verdicts.add("contradicted")
                break
        else:
            verdicts.add("unsettled")
        means.append(mean)
    return min(verdicts, default="borne out"), min(means), len(best)


def main() -> None:
    rng, verdicts = Random(0), Counter[str]()
    print(
        "| Puzzle | Level | Answer | Margin | In playouts | Pairs | Verdict |\n" + "|---" * 7 + "|"
    )
    for number, puzzle in enumerate(islice(make_puzzles(COURSE, 0), PUZZLES), 1):
        verdict, gap, pairs = judge(puzzle, rng)
        verdicts[verdict] += 1
        cells = number, puzzle.level, puzzle.best, f"{puzzle.margin:.1%}", f"{gap:.1%}", pairs
        print(f"| {' | '.join(map(str, cells))} | {verdict} |", flush=True)
    print("\n" + ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
