"""The way into Practice: who is practising, and at what."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.words import counted
from engine.errors import SandlotError
from engine.games import COURSE_KEYS
from engine.practice.progress import Activity
from engine.record_book.careers import Person
from saves.people import PeopleStore
from saves.practice import last_to_practise
from ui.kit.widgets import column, label, panel, row
from ui.screens.practice.learner import Learner
from ui.screens.practice.lesson_table import syllabus
from ui.screens.practice.rooms import (
    LastChancesScreen,
    LessonsScreen,
    PuzzlesScreen,
    every_last_chance,
    stars_for,
)
from ui.screens.practice.signs import Headway, RoomSign
from ui.screens.setup.people_picker import PeoplePicker
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import SignGrid


class PracticeScreen(Screen):
    """One face is ticked, or none for a guest. The signs show how far that person has got."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.learner = Learner(shell.database, self._likeliest())
        self.people = PeoplePicker(shell, lambda name: name == self.learner.name)
        self.people.joined.connect(lambda name: self._choose(self.people.people[name]))
        self.people.left.connect(lambda _: self._choose(None))
        self.lessons = RoomSign("Lessons", partial(self._enter, LessonsScreen), "table/lesson")
        self.puzzles = RoomSign("Puzzles", partial(self._enter, PuzzlesScreen), "practice/puzzle")
        self.last_chance = RoomSign(
            "Last chance", partial(self._enter, LastChancesScreen), "practice/last-chance"
        )
        self._latest: QWidget = self.lessons  # where the focus was left
        grid = SignGrid()
        grid.show_signs([self.lessons, self.puzzles, self.last_chance])
        who = panel(row(label("Who is\npractising?", "heading"), (self.people, 1), spacing=16), 8)
        self.lay_out("Practice", column(row(None, (who, 3), None), (grid, 1)))

    def entered(self) -> None:
        self._show()
        self._latest.setFocus()

    def _likeliest(self) -> Person | None:
        with suppress(SandlotError):  # a guest can practise without the saves
            recent = PeopleStore(self.shell.database).recent(1)
            return last_to_practise(self.shell.database) or next(iter(recent), None)
        return None

    def _choose(self, person: Person | None) -> None:
        self.learner = Learner(self.shell.database, person)
        self._show()

    def _show(self) -> None:
        learner, history = self.learner, self.learner.history
        self.people.show_people([learner.name] if learner.person else [])
        done = [
            bool(history.stars(game.key, Activity.LESSON, lesson.key))
            for game, lesson in syllabus(*COURSE_KEYS)
        ]
        solved = sum(map(history.solved, COURSE_KEYS))
        stars = [won for each in every_last_chance() for won in stars_for(learner, *each)]
        for sign, about, progress, begun in (
            (self.lessons, "Learn in a minute", f"{sum(done)} of {len(done)} done", any(done)),
            (self.puzzles, "What’s your call?", f"{counted(solved, 'puzzle')} solved", solved),
            (
                self.last_chance,
                "Come from behind",
                f"{sum(stars)} of {len(stars)} stars",
                any(stars),
            ),
        ):
            sign.show_headway(Headway(f"{about}\n{progress}" if begun else about))

    def _enter(self, room: Callable[[Shell, Learner], Screen]) -> None:
        self._latest = self.focusWidget() or self._latest
        self.shell.push(room(self.shell, self.learner))
