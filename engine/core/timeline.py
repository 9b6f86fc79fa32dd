"""One game from its first step to its latest: checked, seeded, and able to go back."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Final, Generic, TypeVar

from engine.core.contest import Contest
from engine.core.dice import Dice, new_seed
from engine.core.events import Events, GameOver, HalfOver, Step
from engine.core.game import Game, Progress, S, no_progress
from engine.core.leaderboard import Leaderboard
from engine.core.prompts import PASS, Choice, End, Flick, Prompt, Roll, is_optional, takes
from engine.core.teams import AWAY, HOME, Setup
from engine.errors import IllegalStep, SandlotError

T = TypeVar("T")

CONCEDE: Final = ("concede:away", "concede:home")
CALL_GAME: Final = "call-game"
FLICK: Final = "flick"  # what a step names as its die when it was flicked
_MOST_LISTED: Final = 12  # answers, in the message for a wrong one


class Timeline(Generic[S]):
    """A game's set-up, its steps so far, and the state that they lead to."""

    def __init__(
        self, game: Game[S], setup: Setup, seed: int | None = None, contest: Contest | None = None
    ) -> None:
        self.game = game
        self.contest = contest or Contest(rivals=game.rivals(setup), managers=game.managers)
        self.setup = setup
        self.rules = game.rules(setup)
        self.seed = new_seed() if seed is None else seed
        self.steps: list[Step] = []
        self.day: date | None = None  # when it was played; unknown again once it moves
        self._dice = Dice(self.seed)
        self._rolls = 0
        # One more than there are steps, unless resumed: the earlier ones are then found on demand.
        self._states = [self.rules.start()]

    @classmethod
    def resume(
        cls,
        game: Game[S],
        setup: Setup,
        seed: int,
        steps: Sequence[Step],
        state: S,
        contest: Contest | None = None,
    ) -> "Timeline[S]":
        """Take up a saved game as it was stored, without judging its steps again."""
        timeline = cls(game, setup, seed, contest)
        timeline.steps = list(steps)
        timeline._rolls = sum(bool(step.die) for step in steps)
        timeline._states = [state]
        return timeline

    @property
    def state(self) -> S:
        return self._states[-1]

    @property
    def prompt(self) -> Prompt:
        if self.steps and (ending := self.steps[-1].ending):
            return End(ending.winner)
        return self.rules.prompt(self.state)

    @property
    def finished(self) -> bool:
        return isinstance(self.prompt, End)

    @property
    def leaderboard(self) -> Leaderboard | None:
        return self.game.leaderboard(self.state)

    def open_prompts(self) -> Iterator[tuple[S, Prompt, Events]]:
        """Each optional call now open, in turn order, and then the prompt that must be answered.

        With each come the state there and the events of declining the calls before it.
        """
        state, prompt = self.state, self.prompt
        events: Events = ()
        yield state, prompt, events
        while is_optional(prompt):
            state, more = self.rules.apply(state, PASS)
            prompt, events = self.rules.prompt(state), events + more
            yield state, prompt, events

    def play(self, answer: str, by_computer: bool = False) -> Step:
        """Give an answer, declining any optional calls that come before it."""
        if self.finished:
            raise IllegalStep("the game is already over")
        if answer == CALL_GAME or answer in CONCEDE:
            return self._stop(answer)
        allowed: dict[str, None] = {}
        for state, prompt, declined in self.open_prompts():
            if isinstance(prompt, End):
                break
            if takes(prompt, answer):
                state, events = self.rules.apply(state, answer)
                step = Step(answer, declined + events, die_of(prompt, answer), by_computer)
                return self._push(step, state)
            allowed |= dict.fromkeys(prompt.answers)
        expected = ", ".join(list(allowed)[:_MOST_LISTED])
        more = " ..." if len(allowed) > _MOST_LISTED else ""
        raise IllegalStep(f"{answer[:40]!r} is not allowed here; expected {expected}{more}")

    def roll(self, by_computer: bool = False) -> Step:
        """Roll the next die, declining any optional calls that come before it."""
        *_, (_, prompt, _) = self.open_prompts()
        if not isinstance(prompt, Roll):
            raise IllegalStep("there is nothing to roll")
        return self.play(self._dice.roll(prompt, self._rolls), by_computer)

    def flick(self, aim: str, by_computer: bool = False) -> Step:
        """Turn a player's aim into where the dice come to rest, and play that."""
        if self.game.physics is None or not isinstance(self.prompt, Flick):
            raise IllegalStep("there is nothing to flick")
        luck = self._dice.luck(self._rolls)
        return self.play(self.game.physics(self.rules, self.state, aim, luck), by_computer)

    def last_full_inning(self) -> int | None:
        """How many steps had been taken when the latest full inning ended."""
        for count in range(len(self.steps), 0, -1):
            if _ends_inning(self.steps[count - 1].events):
                return count
        return None

    def states(self, progress: Progress = no_progress) -> Sequence[S]:
        """The state before each step, and then the present one."""
        if len(self._states) <= len(self.steps):
            again = Timeline(self.game, self.setup, self.seed)
            try:
                for step in with_progress(self.steps, progress):
                    again.play(step.answer)
            except IllegalStep as error:
                raise _rules_changed() from error
            if again.state.situation != self.state.situation:
                raise _rules_changed()
            self._states = again._states
        return self._states

    def branch(self, count: int) -> "Timeline[S]":
        """A game of its own that begins with this one's first so many steps, with fresh dice."""
        return self.resume(
            self.game, self.setup, new_seed(), self.steps[:count], self.states()[count]
        )

    def rewind(self, count: int) -> list[Step]:
        """Go back to when `count` steps had been taken, and return the ones taken back."""
        self._states = list(self.states()[: count + 1])
        self.day = None
        undone, self.steps = self.steps[count:], self.steps[:count]
        self._rolls -= sum(bool(step.die) for step in undone)
        return undone

    def _stop(self, answer: str) -> Step:
        """A play that hangs on a call is made first, unless that would itself end the game."""
        state, prompt = self.state, self.prompt
        events: Events = ()
        if isinstance(prompt, Choice) and prompt.suspends_play:
            made = self.rules.apply(state, PASS)
            if not made[0].situation.over:
                state, events = made
        if answer in CONCEDE:
            if not self.contest.has_sides:
                raise IllegalStep("this game has no fixed sides, so neither can concede")
            ending = GameOver(HOME if answer == CONCEDE[AWAY] else AWAY, "conceded")
        elif _ends_inning(events) or self.last_full_inning() == len(self.steps):
            ending = GameOver(state.situation.leader if self.contest.has_sides else None, "called")
        else:
            raise IllegalStep("a game can be called only straight after a full inning")
        return self._push(Step(answer, (*events, ending)), state)

    def _push(self, step: Step, state: S) -> Step:
        self.day = None
        self.steps.append(step)
        self._states.append(state)
        self._rolls += bool(step.die)
        return step


def die_of(prompt: Prompt, answer: str) -> str:
    """What a step names as its die: nothing, unless its answer was left to chance."""
    if isinstance(prompt, Roll):
        return prompt.die
    return FLICK if isinstance(prompt, Flick) and answer != PASS else ""


def _ends_inning(events: Events) -> bool:
    return any(isinstance(event, HalfOver) and event.batting is HOME for event in events)


def with_progress(items: Sequence[T], progress: Progress, every: int = 1000) -> Iterator[T]:
    """The items, telling `progress` how far they have got after every so many."""
    for start in range(0, len(items), every):
        progress(start / len(items))
        yield from items[start : start + every]


def _rules_changed() -> SandlotError:
    return SandlotError(
        "This game began under rules that have since been corrected. "
        "It can be played on, but its earlier steps cannot be gone back to."
    )
