"""A puzzle, on the table: a position, a call, and then the answer."""

from contextlib import suppress
from functools import partial
from typing import Final

from engine.core.game import S
from engine.core.prompts import PASS, Choice
from engine.errors import SandlotError
from engine.games import COURSE_KEYS, course_for
from engine.practice.matches import PuzzleMatch
from engine.practice.progress import Activity, Attempt, Stars
from engine.practice.puzzles import Puzzle, puzzle_at
from engine.practice.wording import scene_words
from engine.scoring.spoken import sentences
from saves.games import SavedGame
from ui.kit.waiting import wait_for
from ui.screens.practice.learner import Learner
from ui.screens.practice.placard import GOOD, NOT_YET, ChanceBar, Message
from ui.screens.practice.supply import PuzzleSupply
from ui.screens.practice.table import PracticeTable
from ui.screens.shell import Shell
from ui.table.coach.wording import call_name
from ui.table.play.session import Halt
from ui.table.presenter import Presenter

_MOST_BARS: Final = 3


class PuzzleTable(PracticeTable[S]):
    """With a supply it leads on to the next puzzle, and without one it goes back."""

    def __init__(
        self,
        shell: Shell,
        learner: Learner,
        puzzle: Puzzle[S],
        supply: PuzzleSupply[S] | None = None,
    ) -> None:
        self.puzzle, self._supply = puzzle, supply
        self.match = PuzzleMatch(puzzle)
        self._asked_in = self.match.timeline.state
        self._level = learner.history.level(puzzle.game.key)
        super().__init__(shell, learner.seated(self.match), puzzle.side, learner)

    def message(self) -> Message:
        return self._question() if self.match.answer is None else self._verdict(self.match.answer)

    def find_halt(self) -> Halt | None:
        if (answer := self.match.answer) is None:
            return None
        solved = self.puzzle.is_solved_by(answer)
        level = self.learner.history.level(self.game_shown())
        words = "good call!" if solved else "now you know"
        if level > self._level:
            words = f"up to level {level}!"
        if self._supply:
            return self.halt_for(words, "Next puzzle", partial(self._supply.ask, self._replace))
        return self.halt_for(words, "Done", self.shell.back)

    def left(self) -> None:
        super().left()
        if self._supply:
            self._supply.stop_waiting()

    def _question(self) -> Message:
        puzzle, state, key = self.puzzle, self._asked_in, self.game_shown()
        words = scene_words(state.situation, puzzle.side)
        if key in COURSE_KEYS and (held := course_for(key).held(state, puzzle.side.other)):
            words += f" They have {held}."
        heading = "From your own game" if puzzle.played else f"Level {puzzle.level}"
        return Message("practice/puzzle", f"{heading}: what’s your call?", words)

    def _verdict(self, answer: str) -> Message:
        puzzle, name = self.puzzle, partial(name_of_call, self.stage.presenter, self._asked_in)
        bars = tuple(
            ChanceBar(name(call.answer), call.chance, call.answer == puzzle.best)
            for place, call in enumerate(puzzle.calls)
            if call.answer == answer or (place < _MOST_BARS and not call.futile) or place == 1
        )
        reason = sentences(puzzle.calls[0].reason)
        if puzzle.is_solved_by(answer):
            heading = "That’s the call!" if answer == puzzle.best else "Too close to call!"
            return Message("practice/right", heading, reason, GOOD, bars)
        return Message("table/lesson", f"Better: {name(puzzle.best)}", reason, NOT_YET, bars)

    def store(self, saved: SavedGame) -> None:
        puzzle, answer = self.puzzle, self.match.answer
        stars = Stars.DONE if answer and puzzle.is_solved_by(answer) else Stars.NONE
        activity = Activity.OWN_CALL if puzzle.played else Activity.PUZZLE
        self.record(Attempt(puzzle.game.key, activity, puzzle.key, stars, puzzle.saved_game))
        if stars and self._supply:
            self._supply.stock.solved(puzzle)

    def _replace(self, puzzle: Puzzle[S]) -> None:
        self.shell.push(PuzzleTable(self.shell, self.learner, puzzle, self._supply), replace=True)


def name_of_call(presenter: Presenter[S], state: S, answer: str) -> str:
    """As its tile has it."""
    prompt = presenter.rules.prompt(state)
    if answer == PASS and isinstance(prompt, Choice):
        return presenter.decline_one(state, prompt)
    return call_name(presenter, state, answer)


def try_again(shell: Shell, saved: SavedGame, step: int, passes: int) -> None:
    """Put a call on the table as a puzzle: the one that a step met after declining so many."""
    timeline = saved.match.timeline

    def sit_down(puzzle: Puzzle[S]) -> None:
        names, person = (timeline.setup.away, timeline.setup.home)[puzzle.side].players, None
        with suppress(SandlotError):  # the attempt's own save tells the trouble
            people = shell.games.people(saved)
            person = next((people[name] for name in names if name in people), None)
        shell.push(PuzzleTable(shell, Learner(shell.database, person), puzzle))

    work = partial(puzzle_at, timeline, step, passes, saved.id)
    wait_for(shell.current, "Setting the table…", work, sit_down)
