"""After the game: how the chance to win moved, and how much of that was luck or choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from engine.ai.chances import (
    NEGLIGIBLE,
    accuracy,
    after_each,
    best_answer,
    chance_for,
    final_chance,
    uncertainty,
)
from engine.ai.coach import prompts_met
from engine.ai.dice_tally import DieTally, tally_dice
from engine.core.events import GameOver, Play, PlayKind, Step
from engine.core.game import Evaluator, Progress, Rules, S, no_progress
from engine.core.innings import Situation
from engine.core.names import isolated
from engine.core.prompts import PASS, Choice, Flick, Roll
from engine.core.teams import AWAY, HOME, Side
from engine.scoring.commentary import describe

TURNING_POINTS: Final = 5
_WORTH_TELLING: Final = 0.005
_COSTLY: Final = 0.1
# A swing that was somebody's failing counts for this share of one that was somebody's doing.
_NO_CREDIT: Final = 0.3
_GIFTS: Final = {PlayKind.ERROR, PlayKind.BALK, PlayKind.WILD_PITCH, PlayKind.INTENTIONAL_WALK}


class TurningPoint(NamedTuple):
    """A play that moved the chance to win a long way."""

    step: int  # its index in the steps
    situation: Situation  # before it
    before: float  # the home side's chance, from before the first roll that led up to it
    after: float
    words: str
    aside: str  # of any costly choices on the way, or the swing might seem to go against the play

    @property
    def swing(self) -> float:
        return self.after - self.before


class Mistake(NamedTuple):
    """An answer that was not the best, whether given outright or by declining a call."""

    step: int
    side: Side
    chosen: str
    better: str
    cost: float
    reason: str  # the trade in the call that was made, or if none was, in the better one
    passes: int = 0  # how many calls the step had declined before this one


class GoodCall(NamedTuple):
    """The best answer, where it was clearly so, given outright and not by declining a call."""

    step: int
    side: Side
    chosen: str
    gain: float  # over the next best
    reason: str
    passes: int


@dataclass
class LuckAndChoices:
    """What one side did to its own chance to win."""

    luck: float = 0.0  # gained on its rolls
    touch: float = 0.0  # gained on its flicks, where luck and skill cannot be told apart
    cost: float = 0.0  # given up by its choices, conceding among them


@dataclass(frozen=True)
class Review:
    """How a game was won.

    With a side's net as its `luck + touch - cost`, the first chance, plus home's net, less the
    visitors', plus `called`, is the last chance, which is the result.
    """

    accuracy: str  # of the chances, in a word
    least_gap: float  # calls that are closer than this cannot be told apart
    chances: tuple[float, ...]  # the home side's at the start, and then after each step
    accounts: tuple[LuckAndChoices, LuckAndChoices]  # away, home
    called: float  # what the home side gained by the game's being called early
    turning_points: tuple[TurningPoint, ...]  # in the order of play
    mistakes: tuple[Mistake, ...]  # costliest first
    good_calls: tuple[GoodCall, ...]  # best first
    dice: tuple[DieTally, ...]

    def luck_in_words(self, team_names: Sequence[str]) -> str:
        """How the winners got from their chance at the start to the win, in a sentence."""
        side = HOME if self.chances[-1] >= self.chances[0] else AWAY
        ours, theirs = self.accounts[side], self.accounts[side.other]
        gains = {
            "the luck of the dice": ours.luck - theirs.luck,
            "the flicks": ours.touch - theirs.touch,
            "the two sides’ choices": theirs.cost - ours.cost,
        }
        parts = [
            f"{cause} {'added' if gain > 0 else 'took away'} {abs(gain):.0%}"
            for cause, gain in gains.items()
            if abs(gain) >= _WORTH_TELLING
        ]
        start = chance_for(side, self.chances[0])
        words = f"{isolated(team_names[side])} began with a chance of {start:.0%} to win"
        return f"{words}; {' and '.join(parts)}." if parts else f"{words}."


def review(
    rules: Rules[S],
    evaluator: Evaluator[S],
    steps: Sequence[Step],
    states: Sequence[S],
    team_names: Sequence[str],
    progress: Progress = no_progress,
) -> Review:
    """Review a game, finished or not, from copies of `Timeline.steps` and `Timeline.states()`.

    To give up part of the way through, raise from `progress`.
    """
    chances = [evaluator.home_win(states[0])]
    accounts, called = (LuckAndChoices(), LuckAndChoices()), 0.0
    mistakes: list[Mistake] = []
    good_calls: list[GoodCall] = []
    rolls: list[tuple[Roll, str]] = []
    for index, step in enumerate(steps):
        ending = step.ending
        after = final_chance(ending.winner) if ending else evaluator.home_win(states[index + 1])
        change = after - chances[-1]
        chances.append(after)
        progress((index + 1) / len(steps))
        if ending and ending.how == "called":
            called = change
            continue
        if ending and ending.how == "conceded":
            loser = AWAY if ending.winner is HOME else HOME
            accounts[loser].cost -= _gain(loser, change)
            continue
        met = prompts_met(rules, states[index], step.answer)
        for passes, (state, prompt, given) in enumerate(met):
            if not isinstance(prompt, Choice):
                continue
            call = _judge(rules, evaluator, index, passes, state, prompt, given)
            if isinstance(call, Mistake):
                mistakes.append(call)
                accounts[call.side].cost += call.cost
                change += _gain(call.side, call.cost)
            elif call:
                good_calls.append(call)
        # After a choice, all that is left is an estimate's change of mind, which is nobody's skill.
        if isinstance(prompt, Flick):
            accounts[prompt.side].touch += _gain(prompt.side, change)
        else:
            accounts[prompt.side].luck += _gain(prompt.side, change)
        if isinstance(prompt, Roll):
            rolls.append((prompt, step.answer))
    return Review(
        accuracy(evaluator),
        uncertainty(evaluator),
        tuple(chances),
        accounts,
        called,
        _turning_points(
            steps, [state.situation for state in states], chances, mistakes, team_names
        ),
        tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)),
        tuple(sorted(good_calls, key=lambda call: -call.gain)),
        tally_dice(rolls),
    )


def _gain(side: Side, home_gain: float) -> float:
    return home_gain if side is HOME else -home_gain


def _judge(
    rules: Rules[S],
    evaluator: Evaluator[S],
    step: int,
    passes: int,
    state: S,
    prompt: Choice,
    given: str,
) -> Mistake | GoodCall | None:
    side, home_wins = prompt.side, after_each(rules, evaluator, state, prompt)
    better = best_answer(side, home_wins)
    chances = {answer: chance_for(side, home_win) for answer, home_win in home_wins.items()}
    if (cost := chances[better] - chances[given]) > NEGLIGIBLE:
        reason = evaluator.explain(state, better if given == PASS else given)
        return Mistake(step, side, given, better, cost, reason, passes)
    chance = chances.pop(given)
    gain = chance - max(chances.values(), default=chance)
    if given == PASS or gain < max(_WORTH_TELLING, uncertainty(evaluator)):
        return None
    return GoodCall(step, side, given, gain, evaluator.explain(state, given), passes)


def _turning_points(
    steps: Sequence[Step],
    situations: Sequence[Situation],
    chances: Sequence[float],
    mistakes: Sequence[Mistake],
    team_names: Sequence[str],
) -> tuple[TurningPoint, ...]:
    """A play can take several rolls, so its swing runs from the end of the play before it."""
    merits, first = {}, 0
    for index, step in enumerate(steps):
        told = [event for event in step.events if isinstance(event, Play | GameOver)]
        if not told:
            continue
        comments = [describe(event, team_names) for event in told]
        words = " ".join(comment.story or comment.headline for comment in comments)
        aside = ""
        for side, name in enumerate(team_names):
            cost = sum(s.cost for s in mistakes if s.side == side and first <= s.step <= index)
            if cost >= _COSTLY:
                aside += f" Their own choices cost {isolated(name)} {100 * cost:.0f} points."
        span = chances[first], chances[index + 1]
        point = TurningPoint(index, situations[index], *span, words, aside)
        if abs(point.swing) >= _WORTH_TELLING:
            merits[point] = abs(point.swing) * (1 if _well_done(point, told[0]) else _NO_CREDIT)
        first = index + 1
    return tuple(sorted(sorted(merits, key=lambda point: -merits[point])[:TURNING_POINTS]))


def _well_done(point: TurningPoint, event: Play | GameOver) -> bool:
    """Whether the side that gained did something, and was not just given it."""
    if isinstance(event, GameOver):
        return False
    if _gain(point.situation.batting, point.swing) > 0:
        return event.kind not in _GIFTS
    return event.kind is not PlayKind.OUT and event.outs > 0
