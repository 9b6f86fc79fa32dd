"""Games as Practice seats them. None can be undone, and none is ever saved."""

from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import Generic

from engine.ai.coach import Coach, Doubt, prompts_met
from engine.core.contest import Contest
from engine.core.events import Step
from engine.core.game import Evaluator, Game, Level, Rivals, Rules, S
from engine.core.prompts import PASS, Choice, Flick, Roll, is_optional, seat_of
from engine.core.teams import Setup, Side
from engine.core.timeline import Timeline
from engine.match import Match, Turn
from engine.practice.course import Beat, LastChance, Lesson, with_player
from engine.practice.puzzles import Puzzle


class PracticeMatch(Match[S]):
    """One person's side against the computer's, taken up after some opening steps."""

    may_waive = False

    def __init__(self, timeline: Timeline[S], side: Side, opening: Iterable[str]) -> None:
        super().__init__(timeline, {side.other: Level.EXPERT})
        self.side = side
        for answer in opening:
            timeline.play(answer, by_computer=True)
        self.start = len(timeline.steps)

    @property
    def can_undo(self) -> bool:
        return False

    def _asking_only(self, state: S, prompt: Choice) -> Turn[S]:
        if not is_optional(prompt):
            return Turn((), state, prompt, automatic=False, examined=True)
        rules = self.timeline.rules
        declined = rules.apply(state, PASS)[0]
        offers = ((state, prompt),)
        return Turn(offers, declined, rules.prompt(declined), False, held=True, examined=True)

    def _nobodys_turn(self) -> Turn[S]:
        return Turn((), self.timeline.state, self.timeline.prompt, automatic=True)


class PuzzleMatch(PracticeMatch[S]):
    """It asks the puzzle's one question, and then stands still."""

    def __init__(self, puzzle: Puzzle[S]) -> None:
        timeline = Timeline(puzzle.game, puzzle.setup, puzzle.seed)
        super().__init__(timeline, puzzle.side, puzzle.answers)

    @property
    def answer(self) -> str | None:
        return next((step.answer for step in self.timeline.steps[self.start :]), None)

    def turn(self) -> Turn[S]:
        prompt = self.timeline.prompt
        if self.answer is None and isinstance(prompt, Choice):
            return self._asking_only(self.timeline.state, prompt)
        return self._nobodys_turn()


class LastChanceMatch(PracticeMatch[S]):
    """Played out against the Expert, with fresh dice."""

    def __init__(self, game: Game[S], last_chance: LastChance, name: str = "") -> None:
        side = last_chance.side
        timeline = Timeline(game, with_player(last_chance.setup, side, name))
        super().__init__(timeline, side, last_chance.opening.split())

    def worst_call(self, evaluator: Evaluator[S]) -> tuple[S, Doubt] | None:
        """The person's costliest, with the state before it, if any cost enough to count."""
        timeline, coach = self.timeline, Coach(self.timeline.rules, evaluator)
        moves = list(zip(timeline.states(), timeline.steps, strict=False))[self.start :]
        doubts = [
            (state, doubt)
            for state, step in moves
            if not step.by_computer
            and (doubt := coach.doubt(state, None if step.die else step.answer, self.side))
        ]
        return max(doubts, key=lambda found: found[1].cost, default=None)


class _ScriptedManager:
    """Makes whichever call comes next in a script."""

    def __init__(self, following: Callable[[], str]) -> None:
        self._following = following

    def choose(self, state: object, prompt: Choice | Flick) -> str:
        return self._following()


class _ScriptedTimeline(Timeline[S], Generic[S]):
    """Its dice fall, and its computer calls, as a script says."""

    def __init__(self, game: Game[S], setup: Setup, script: list[str]) -> None:
        def manager(rules: Rules[S], rng: object) -> _ScriptedManager:
            return _ScriptedManager(self.following)

        contest = Contest(rivals=Rivals.SIDES, managers=dict.fromkeys(Level, manager))
        super().__init__(game, setup, 0, contest)
        self._script = script

    def following(self) -> str:
        """Nothing, once the script has run out."""
        return next(iter(self._script[len(self.steps) :]), "")

    def roll(self, by_computer: bool = False) -> Step:
        return self.play(self.following(), by_computer)


class LessonMatch(PracticeMatch[S]):
    """It asks only for the lesson's next step, and stands still after the last."""

    def __init__(self, game: Game[S], lesson: Lesson, name: str = "") -> None:
        opening, steps = lesson.opening.split(), [beat.steps.split() for beat in lesson.beats]
        script = [*opening, *(answer for each in steps for answer in each)]
        setup = with_player(lesson.setup, lesson.side, name)
        self._scripted = _ScriptedTimeline(game, setup, script)
        super().__init__(self._scripted, lesson.side, opening)
        self.lesson = lesson
        self._starts = list(accumulate(map(len, steps[:-1]), initial=self.start))

    @property
    def wanted(self) -> str:
        """The next step, or nothing once the lesson is over."""
        return self._scripted.following()

    @property
    def place(self) -> int:
        """Which beat it has come to, from 0."""
        return sum(start <= len(self.timeline.steps) for start in self._starts) - 1

    @property
    def beat(self) -> Beat:
        return self.lesson.beats[self.place]

    @property
    def at_start_of_beat(self) -> bool:
        return len(self.timeline.steps) in self._starts

    def wants(self, answer: str | None) -> bool:
        """None stands for a roll, or for making no call."""
        if answer is None:
            return isinstance(self.turn().due, Roll)
        return answer == self.wanted

    def turn(self) -> Turn[S]:
        if not self.wanted:
            return self._nobodys_turn()
        *_, (state, prompt, _) = prompts_met(self.timeline.rules, self.timeline.state, self.wanted)
        automatic = self.beat.shown or seat_of(prompt) != self.side
        if isinstance(prompt, Choice) and not automatic:
            return self._asking_only(state, prompt)
        return Turn((), state, prompt, automatic)
