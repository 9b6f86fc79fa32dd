"""The odds of one at-bat, and of a half-inning of them, found by trying the rules' own plays."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from engine.ai.halves import Chances, SolvedHalves, after_runs
from engine.ai.run_table import MOST_RUNS, SPOTS, runs_by_batter, spot_of
from engine.core.bases import Bases, Moves
from engine.core.events import Move, Play, PlayKind
from engine.core.innings import OUTS_PER_HALF, Situation, settle
from engine.core.teams import HOME, Options, Player
from engine.games.draft.cards.formula import average_hitter, average_pitcher
from engine.games.draft.plays import PlayResult, Scene, endings
from engine.games.draft.state import Infield, Outfield

Speeds = tuple[int, int | None, int | None, int | None]  # the batter's, then each base's runner's

_MOST_BATTERS: Final = 40
_AFTER_RUNS: Final = after_runs(MOST_RUNS)
# On these cards a roll of 1 is a home run, 2 a triple, and so on to 7, an out in play.
_ONE_OF_EACH: Final = (1, 1, 1, 1, 1, 1, 94)
_HITTERS: Final = {
    s: replace(average_hitter("DH"), shares=_ONE_OF_EACH, speed=s) for s in range(-2, 3)
}
_PITCHER: Final = replace(average_pitcher("SP"), shares=_ONE_OF_EACH)
# The first two rolls for each line of the hitter's card, and for an out on the pitcher's.
_LINES: Final = (*((face, 1) for face in range(1, 8)), (7, 6))
_MEN: Final = tuple(Player(number, "") for number in range(1, 5))


class AtBat(NamedTuple):
    """The plays that an at-bat can end in, and the chance of each."""

    plays: list[Play]
    chances: Chances  # at [line, play]


def as_play(outcome: PlayResult) -> Play:
    return Play(outcome.kind, _MEN[0], _MEN[0], outcome.moves, "")


@cache
def _shared_play(kind: PlayKind, moves: Moves) -> Play:
    return as_play(PlayResult(kind, moves, ""))


def line_chances(hitter: Sequence[float], pitcher: Sequence[float]) -> Chances:
    """From two cards' shares. Outs are kept apart, since only the pitcher's can be errors."""
    either = [mine + his for mine, his in zip(hitter[:-1], pitcher[:-1], strict=True)]
    return np.array([share / 200 for share in (*either, hitter[-1], pitcher[-1])])


@lru_cache(maxsize=2048)
def at_bat(outs: int, speeds: Speeds, infield: Infield, outfield: Outfield, held: bool) -> AtBat:
    lineup = [_HITTERS[speed or 0] for speed in speeds]
    scene = Scene(outs, _bases(speeds), _MEN[0], lineup, _PITCHER, infield, outfield, held)
    plays: dict[object, Play] = {}
    chances: dict[object, list[float]] = defaultdict(lambda: [0.0] * len(_LINES))
    for line, rolls in enumerate(_LINES):
        for chance, outcome in endings(scene, "swing", rolls):
            alike = tuple((m.start, m.out or -m.end) for m in outcome.moves if m.end != m.start)
            if alike not in plays:  # without its words, one copy serves every at-bat
                bare = tuple(Move(m.runner, m.start, m.end, m.out) for m in outcome.moves)
                plays[alike] = _shared_play(outcome.kind, bare)
            chances[alike][line] += chance
    return AtBat(list(plays.values()), np.array(list(chances.values())).T)


def _bases(speeds: Speeds) -> Bases:
    first, second, third = (None if speeds[base] is None else _MEN[base] for base in (1, 2, 3))
    return first, second, third


@cache
def _onward() -> Chances:
    """At [line, runs on the play, from, to], with ordinary runners and no defence set."""
    onward = np.zeros((len(_LINES), 5, SPOTS, SPOTS + 1))
    for outs, first, second, third in product(range(OUTS_PER_HALF), *[(None, 0)] * 3):
        assert outs is not None
        speeds = (0, first, second, third)
        before = Situation(9, outs=outs, bases=_bases(speeds))
        plays, chances = at_bat(outs, speeds, "normal", "normal", False)
        for play, by_line in zip(plays, chances.T, strict=True):
            now, _ = settle(before, play)
            to = SPOTS if now.batting is HOME else spot_of(now)
            onward[:, sum(now.runs), spot_of(before), to] += by_line
    return onward


def lineup_runs(lines: Sequence[Chances]) -> Chances:
    """At [place in the order from 0, spot, runs], the chance of that many more in the half."""
    return runs_by_batter(np.tensordot(np.array(lines), _onward(), 1), _MOST_BATTERS)


class LineupTable:
    """A run table that knows who is up in the half under way. `runs` are from `lineup_runs`.

    Every batter, spot and lead would fill 10 MB, so only each half's start and end are kept.
    """

    def __init__(self, options: Options, runs: Sequence[Chances]) -> None:
        self._runs = [np.stack([side.mean(axis=0), *side]) for side in runs]
        self._halves = SolvedHalves(options, self._start_and_end)

    def chances(self, now: Situation, up: int, leads: slice) -> Chances:
        """The batting side's, at these places in `LEADS`. `up` is from 1, or 0 for just anyone."""
        at_end = self._halves.during(now)[1]
        chances: Chances = self._runs[now.batting][up, spot_of(now)] @ at_end[_AFTER_RUNS[:, leads]]
        return chances

    def _start_and_end(self, half: Situation, at_end: Chances) -> Chances:
        return np.stack([self._runs[half.batting][0, 0] @ at_end[_AFTER_RUNS], at_end])
