"""How much hangs on the next roll. It is judged from a state, which holds no dice to come."""

from collections.abc import Callable, Iterable
from enum import Enum, IntEnum, auto
from functools import lru_cache
from math import sqrt
from typing import Any, Final, Generic, NamedTuple

from msgspec.structs import replace

from engine.ai.coach import prompts_ahead
from engine.ai.usual_odds import usual_home_win
from engine.core.bases import Bases, Moves, batter_out, everyone_moves, pushed
from engine.core.events import HIT_BASES, Play, PlayKind
from engine.core.game import Evaluator, HitMoves, Rules, S
from engine.core.innings import Situation, settle
from engine.core.prompts import Flick, Roll
from engine.core.teams import Player

Odds = Callable[[Situation], float]  # the home side's chance, between batters

ROUT: Final = 6  # runs ahead
# A swing is how far the chance to win moves, on average. These are for nine innings.
_TENSE_AT_BAT: Final = 0.046
_HUGE_ROLL: Final = 0.075
_ANYONE: Final = Player(0, "")
_USUAL_PLAYS: Final = {
    PlayKind.OUT: 0.68,
    PlayKind.WALK: 0.09,
    PlayKind.SINGLE: 0.14,
    PlayKind.DOUBLE: 0.055,
    PlayKind.HOME_RUN: 0.035,
}


class Stakes(IntEnum):
    """What the table makes of a roll before it is thrown. They compare in this order."""

    CALM = 0
    TENSE = 1
    HUGE = 2


class StakesGauge(Generic[S]):
    """An at-bat that may move the odds far is tense. A roll in it that may do so itself is huge."""

    def __init__(self, rules: Rules[S], solution: Evaluator[S] | None = None) -> None:
        """With no `solution`, the odds are the usual ones for the score, inning and bases."""
        self._rules = rules
        self._odds = _odds_of(rules, solution) if solution else usual_home_win
        self._at_bat_swing = lru_cache(maxsize=4)(self._at_bat_swing_in)

    def stakes(self, state: S) -> Stakes:
        """Of the roll that comes if no optional call is made."""
        if (now := state.situation).over:
            return Stakes.CALM
        scale = sqrt(9 / min(now.innings, 9))  # in a short game every play counts for more
        if abs(now.lead(now.batting)) >= ROUT:
            return Stakes.CALM
        if self._at_bat_swing(now) < _TENSE_AT_BAT * scale and not _a_single_wins(now):
            return Stakes.CALM
        state, prompt = roll_ahead(self._rules, state)
        swing = self._at_bat_swing(now) if isinstance(prompt, Flick) else 0.0
        if isinstance(prompt, Roll):
            ends = (self._rules.apply(state, answer)[0].situation for answer in prompt.answers)
            swing = self._swing(now, zip(ends, prompt.weights, strict=True))
        return Stakes.HUGE if swing >= _HUGE_ROLL * scale else Stakes.TENSE

    def _at_bat_swing_in(self, now: Situation) -> float:
        ends = (settle(now, plain_play(kind, now.bases))[0] for kind in _USUAL_PLAYS)
        return self._swing(now, zip(ends, _USUAL_PLAYS.values(), strict=True))

    def _swing(self, now: Situation, ends: Iterable[tuple[Situation, float]]) -> float:
        weights: dict[Situation, float] = {}
        for end, weight in ends:
            weights[end] = weights.get(end, 0) + weight
        chance = self._odds(now)
        moved = sum(weight * abs(self._odds(end) - chance) for end, weight in weights.items())
        return moved / sum(weights.values())


def _a_single_wins(now: Situation) -> bool:
    """That is tense, however likely the win is anyway."""
    return _prize_of(now, plain_play(PlayKind.SINGLE, now.bases)) is Prize.WINS


def roll_ahead(rules: Rules[S], state: S) -> tuple[S, Roll | Flick | None]:
    """The roll that comes if no optional call is made, unless a choice or a play comes first."""
    for then, prompt in prompts_ahead(rules, state):
        if then.situation != state.situation:
            break
        if isinstance(prompt, Roll | Flick):
            return then, prompt
    return state, None


def _odds_of(rules: Rules[S], solution: Evaluator[S]) -> Odds:
    opening: Any = rules.start()
    return lambda now: solution.home_win(replace(opening, situation=now))


class Prize(Enum):
    """What a play would do to the game."""

    SCORES = auto()
    TIES = auto()
    LEADS = auto()
    WINS = auto()
    ENDS_THREAT = auto()  # the third out, with runners on
    ENDS_GAME = auto()  # the last out


class PossiblePlay(NamedTuple):
    """A play that may come next, and what it would do."""

    play: Play
    prize: Prize


def plain_play(kind: PlayKind, bases: Bases, hit_moves: HitMoves = everyone_moves) -> Play:
    """A hit, a walk or else the batter's out, with nothing more to it."""
    moves: Moves = (batter_out(_ANYONE),)
    if kind in HIT_BASES:
        moves = hit_moves(bases, HIT_BASES[kind], _ANYONE)
    elif kind is PlayKind.WALK:
        moves = pushed(bases, _ANYONE)
    return Play(kind, _ANYONE, _ANYONE, moves, "")


def turning_points(now: Situation, plays: Iterable[Play]) -> list[PossiblePlay]:
    """The two that matter most, at most. Of plays that do the same, the first is taken."""
    first: dict[Prize, PossiblePlay] = {}
    for play in plays:
        if prize := _prize_of(now, play):
            first.setdefault(prize, PossiblePlay(play, prize))
    if first.keys() & {Prize.TIES, Prize.LEADS, Prize.WINS}:
        first.pop(Prize.SCORES, None)
    return [first[prize] for prize in Prize if prize in first][:2]


def _prize_of(now: Situation, play: Play) -> Prize | None:
    then, side = settle(now, play)[0], now.batting
    was, lead = now.lead(side), then.lead(side)
    if lead == was:
        if then.over:
            return Prize.ENDS_GAME
        return Prize.ENDS_THREAT if then.batting is not side and any(now.bases) else None
    if then.over and lead > 0:
        return Prize.WINS
    if lead == 0:
        return Prize.TIES
    return Prize.LEADS if was <= 0 < lead else Prize.SCORES
