"""The chance to win, if both sides flick as well as Regular does."""

from typing import Final

from engine.ai.run_table import RunTable, RunTableEvaluator, ordinary_plays, run_chances
from engine.core.events import HITS, PlayKind
from engine.core.game import Progress
from engine.games.shuffle.rules import ShuffleRules
from engine.games.shuffle.state import State

# The shares of batters who are out and who reach each base, errors and all, from the benchmark.
_SHARES: Final = dict(zip((PlayKind.OUT, *HITS), (0.734, 0.051, 0.103, 0.068, 0.044), strict=True))


def evaluator(rules: ShuffleRules, progress: Progress) -> RunTableEvaluator[State]:
    runs = run_chances(ordinary_plays(_SHARES))
    table = RunTable(rules.setup.options, (runs, runs))
    return RunTableEvaluator(rules, table, lambda state: True, _explain)


def _explain(state: State, answer: str) -> str:
    return "A flick can knock the die into the gutter for an out, but a wild one gives away a base."
