"""Positions in which one call is clearly the best, from the computer's games or from people's."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from random import Random
from typing import Final, Generic

from engine.ai.chances import after_each, best_answer, chance_for, uncertainty
from engine.ai.coach import Coach, RatedCall, prompts_met
from engine.ai.expert import Expert
from engine.core.dice import SEED_BITS
from engine.core.game import Evaluator, Game, Level, Manager, Progress, Rules, S, no_progress
from engine.core.playout import play_out
from engine.core.prompts import PASS, Choice
from engine.core.teams import Setup, Side
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.practice.course import Course, with_player

LEAST_MARGIN: Final = 0.02
HARDEST: Final = 5
_EASY_MARGINS: Final = (0.09, 0.06, 0.04)  # a puzzle is a level harder for each that it is under
_MOST_ALIKE: Final = 0.35  # the share of a run of puzzles that may have one answer, or one level
_MOST_FROM_A_GAME: Final = 2
_STEPS_A_REPORT: Final = 20


@dataclass(frozen=True)
class Puzzle(Generic[S]):
    """A game that stops where a call is to be made, and the calls that are open, best first."""

    game: Game[S]
    setup: Setup
    seed: int
    answers: tuple[str, ...]  # with every `pass`
    calls: tuple[RatedCall, ...]
    level: int  # from 1 to `HARDEST`
    played: str = ""  # in a person's own game, the call that they made
    saved_game: int | None = None

    @property
    def side(self) -> Side:
        return self.calls[0].side

    @property
    def best(self) -> str:
        return self.calls[0].answer

    @property
    def margin(self) -> float:
        return self.calls[1].cost

    def cost_of(self, answer: str) -> float:
        return next((call.cost for call in self.calls if call.answer == answer), 0.0)

    def is_solved_by(self, answer: str) -> bool:
        """By the best call, or by one that the evaluator cannot tell from it."""
        return answer == self.best or any(c.answer == answer and c.close for c in self.calls)

    @property
    def key(self) -> str:
        """The same for the same position of the same game, whatever its people are called."""
        return f"{self.seed}:{zlib.crc32(' '.join(self.answers).encode())}"


def make_puzzles(
    course: Course[S], seed: int, progress: Progress = no_progress, name: str = ""
) -> Iterator[Puzzle[S]]:
    """Without end, and with no one answer usually right. To give up, raise from `progress`.

    The person of that `name` is put on the side that makes the call.
    """
    rng, game = Random(seed), course.game
    given: Counter[tuple[str, str]] = Counter()  # by topic and kind of answer
    levels: Counter[int] = Counter()
    seen: set[S] = set()
    coach_for = lru_cache(maxsize=1)(lambda setup: _coach(game, game.rules(setup), progress))
    while True:
        progress(0)
        setup, game_seed = course.puzzle_setup(rng), rng.getrandbits(SEED_BITS)
        coach = coach_for(setup)
        rules, managers = coach.rules, _two_managers(game, coach, rng)
        answers, found, state = list[str](), [], rules.start()
        declined: list[S] = []  # the calls passed over since anything happened
        for answer, after, _ in play_out(game, rules, managers, game_seed):
            prompt = rules.prompt(state)
            if isinstance(prompt, Choice) and (best := _clear_best(course, coach, state, prompt)):
                kind = prompt.topic, best.partition(":")[0]
                if not any(_was_worth_making(coach, at, prompt.side) for at in declined):
                    found.append((len(answers), state, kind))
            answers.append(answer)
            declined = [*declined, state] if answer == PASS else []
            state = after
        rng.shuffle(found)
        found.sort(key=lambda each: given[each[2]])  # the rarest kinds have first pick
        halves: set[tuple[int, Side]] = set()
        for count, state, kind in found:
            half = state.situation.inning, state.situation.batting
            fresh = state not in seen and half not in halves
            if not (fresh and len(halves) < _MOST_FROM_A_GAME and _keeps_balance(given, *kind)):
                continue
            puzzle = _puzzle(game, setup, game_seed, answers[:count], coach, state)
            if levels[puzzle.level] <= _MOST_ALIKE * levels.total():
                given[kind] += 1
                levels[puzzle.level] += 1
                seen.add(state)
                halves.add(half)
                yield _with_name(puzzle, coach, name) if name else puzzle


def own_mistakes(
    course: Course[S],
    timeline: Timeline[S],
    sides: Collection[Side],
    saved_game: int | None,
    progress: Progress = no_progress,
) -> list[Puzzle[S]]:
    """The puzzles that the people on these sides got wrong in a game, the costliest first."""
    game, states = timeline.game, timeline.states()
    if not any(isinstance(timeline.rules.prompt(state), Choice) for state in states):
        return []  # so its odds need not be worked out
    coach = _coach(game, timeline.rules, progress)
    answers, found = list[str](), []
    for number, (step, before) in enumerate(zip(timeline.steps, states, strict=False)):
        if step.ending and step.ending.how != "played":
            break
        if number % _STEPS_A_REPORT == 0:
            progress(0)
        for state, prompt, given in prompts_met(timeline.rules, before, step.answer):
            if isinstance(prompt, Choice) and prompt.side in sides and not step.by_computer:
                best = _clear_best(course, coach, state, prompt)
                if best and best != given:
                    place = game, timeline.setup, timeline.seed, answers
                    found.append(_puzzle(*place, coach, state, given, saved_game))
            answers.append(given)
    return sorted(found, key=lambda puzzle: -puzzle.cost_of(puzzle.played))


def puzzle_at(
    timeline: Timeline[S],
    step: int,
    passes: int,
    saved_game: int | None = None,
    progress: Progress = no_progress,
) -> Puzzle[S]:
    """A call in a game, to be made again: the one that a step met after declining so many."""
    rules, answers = timeline.rules, list[str]()
    for each, before in zip(timeline.steps[:step], timeline.states(), strict=False):
        answers += [given for *_, given in prompts_met(rules, before, each.answer)]
    met = list(prompts_met(rules, timeline.states()[step], timeline.steps[step].answer))
    state, _, given = met[passes]
    place = timeline.game, timeline.setup, timeline.seed, answers + [PASS] * passes
    return _puzzle(*place, _coach(timeline.game, rules, progress), state, given, saved_game)


def _coach(game: Game[S], rules: Rules[S], progress: Progress) -> Coach[S]:
    evaluator = game.evaluator(rules, progress) if game.evaluator else None
    if not evaluator:
        raise SandlotError("The odds of this game cannot be worked out.")
    return Coach(rules, evaluator)


def _two_managers(game: Game[S], coach: Coach[S], rng: Random) -> list[Manager[S]]:
    """Each is a Regular or an Expert, since the two come to different positions."""
    regular = game.managers[Level.REGULAR](coach.rules, rng)
    return rng.choices((regular, Expert(coach.rules, lambda *_: coach.evaluator)), k=2)


def _with_name(puzzle: Puzzle[S], coach: Coach[S], name: str) -> Puzzle[S]:
    """Its reasons are given again, since they may name the runners."""
    setup = with_player(puzzle.setup, puzzle.side, name)
    rules = puzzle.game.rules(setup)
    state = reduce(lambda at, answer: rules.apply(at, answer)[0], puzzle.answers, rules.start())
    calls = Coach(rules, coach.evaluator).next_decision(state)
    return replace(puzzle, setup=setup, calls=tuple(calls))


def _clear_best(course: Course[S], coach: Coach[S], state: S, prompt: Choice) -> str:
    """The answer that beats all others by enough for a puzzle, if there is one."""
    if prompt.topic not in course.puzzle_topics or len(prompt.answers) < 2:
        return ""
    home_wins = after_each(coach.rules, coach.evaluator, state, prompt)
    *_, second, first = sorted(chance_for(prompt.side, each) for each in home_wins.values())
    clear = first - second >= _least_margin(coach.evaluator)
    return best_answer(prompt.side, home_wins) if clear else ""


def _was_worth_making(coach: Coach[S], state: S, side: Side) -> bool:
    """Whether that side let a good call go by here, which a puzzle could no longer offer."""
    prompt = coach.rules.prompt(state)
    if not (isinstance(prompt, Choice) and prompt.side is side):
        return False
    home_wins = after_each(coach.rules, coach.evaluator, state, prompt)
    chances = {answer: chance_for(side, home_win) for answer, home_win in home_wins.items()}
    no_call = chances.pop(PASS)
    return max(chances.values(), default=0) > no_call - uncertainty(coach.evaluator)


def _least_margin(evaluator: Evaluator[S]) -> float:
    """An estimate must clear it with room to spare, or playouts contradict the closest answers."""
    return LEAST_MARGIN + 2 * uncertainty(evaluator)


def _keeps_balance(given: Counter[tuple[str, str]], topic: str, answer: str) -> bool:
    """Whether one more leaves the answer hard to guess, for its own question and over all."""
    rivals = sum(n for (asked, best), n in given.items() if asked == topic and best != answer)
    alike = sum(n for (_, best), n in given.items() if best == answer)
    return given[topic, answer] <= rivals and alike <= _MOST_ALIKE * given.total()


def _puzzle(
    game: Game[S],
    setup: Setup,
    seed: int,
    answers: Sequence[str],
    coach: Coach[S],
    state: S,
    played: str = "",
    saved_game: int | None = None,
) -> Puzzle[S]:
    """It is harder the closer its calls are, and where Regular's rules of thumb get it wrong."""
    calls, prompt = coach.next_decision(state), coach.rules.prompt(state)
    assert isinstance(prompt, Choice)
    margin = calls[1].cost if calls[1:] else 0
    level = 1 + sum(margin < easy for easy in _EASY_MARGINS)
    by_rule = game.managers[Level.REGULAR](coach.rules, Random(0)).choose(state, prompt)
    if by_rule != calls[0].answer:
        level += 1
    return Puzzle(game, setup, seed, tuple(answers), tuple(calls), level, played, saved_game)
