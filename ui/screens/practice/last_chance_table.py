"""A last chance, on the table."""

from functools import partial

from engine.ai.coach import Doubt
from engine.core.game import Progress, S
from engine.practice.course import Course, LastChance
from engine.practice.matches import LastChanceMatch
from engine.practice.progress import Activity, Attempt, Stars
from engine.practice.wording import odds_words, scene_words
from engine.scoring.lines import percent
from saves.games import SavedGame
from ui.art.inks import CREAM
from ui.screens.practice.learner import Learner
from ui.screens.practice.placard import GOOD, Message, StarFor
from ui.screens.practice.puzzle_table import name_of_call
from ui.screens.practice.table import PracticeTable
from ui.screens.shell import Shell
from ui.table.play.session import Halt
from ui.threads import Job


class LastChanceTable(PracticeTable[S]):
    """It sets the scene, is played like any game, and then gives its two stars."""

    def __init__(
        self, shell: Shell, learner: Learner, course: Course[S], last_chance: LastChance
    ) -> None:
        self._course, self._last_chance = course, last_chance
        self.match = LastChanceMatch(course.game, last_chance, learner.name)
        self._begun = False
        self._verdict: Message | None = None
        super().__init__(shell, learner.seated(self.match), last_chance.side, learner)

    def message(self) -> Message | None:
        if self._begun:
            return self._verdict
        chance, state = self._last_chance, self.match.timeline.state
        words = (
            f"{scene_words(state.situation, chance.side)} "
            f"You have {self._course.held(state, chance.side)}. "
            f"With the best calls, you win {odds_words(chance.chance)}."
        )
        return Message("practice/last-chance", chance.title, words)

    def find_halt(self) -> Halt | None:
        if not self._begun:
            return self.halt_for("ready?", "Play ball!", self._begin)
        if self._verdict:
            return self.halt_for("one more go?", "Play again", self._play_again)
        return None

    def finish(self) -> None:
        """The verdict comes when the calls have been judged."""

    def _begin(self) -> None:
        self._begun = True
        self.session.look_again()

    def store(self, saved: SavedGame) -> None:
        timeline = self.match.timeline

        def judge(progress: Progress) -> tuple[S, Doubt] | None:
            make = timeline.game.evaluator
            evaluator = make(timeline.rules, progress) if make else None
            assert evaluator, "a last chance shows its odds"
            return self.match.worst_call(evaluator)

        if timeline.finished:
            Job(self, judge, self._give_stars)

    def _give_stars(self, worst: tuple[S, Doubt] | None) -> None:
        chance = self._last_chance
        won = self.match.timeline.state.situation.leader is chance.side
        stars = (Stars.DONE if won else Stars.NONE) | (Stars.NONE if worst else Stars.WELL_CALLED)
        words = "You made every call well." + ("" if won else " The dice did the rest.")
        if worst:
            state, (chosen, better) = worst
            name = partial(name_of_call, self.stage.presenter, state)
            words = (
                f"“{name(chosen.answer)}” left you {percent(chosen.chance)} to win, where "
                f"“{name(better.answer)}” would have given {percent(better.chance)}."
            )
        self._verdict = Message(
            "home/trophy" if won else "practice/last-chance",
            "What a comeback!" if won else "Not this time",
            words,
            GOOD if stars else CREAM,
            prizes=(StarFor("Win the game", won), StarFor("Make every call well", not worst)),
        )
        self.record(Attempt(self.game_shown(), Activity.LAST_CHANCE, chance.key, stars))
        self.session.look_again()

    def _play_again(self) -> None:
        again = LastChanceTable(self.shell, self.learner, self._course, self._last_chance)
        self.shell.push(again, replace=True)
