"""The lessons, the puzzles and the last chances, each as a screen of signs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from engine.core.words import counted
from engine.games import COURSE_KEYS, course_for
from engine.practice.course import Course, LastChance
from engine.practice.matches import LastChanceMatch
from engine.practice.progress import Activity, Stars
from engine.practice.puzzles import HARDEST, Puzzle
from engine.scoring.lines import percent
from ui.kit.widgets import MenuButton, Parts
from ui.screens.practice.last_chance_table import LastChanceTable
from ui.screens.practice.learner import Learner
from ui.screens.practice.lesson_table import LessonTable, syllabus
from ui.screens.practice.on_paper import print_puzzles
from ui.screens.practice.puzzle_table import PuzzleTable
from ui.screens.practice.signs import Headway, LastChanceSign, LessonSign, PracticeSign, RoomSign
from ui.screens.practice.supply import PuzzleSupply
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import SignGrid


class _Room(Screen):
    """The focus goes to the first sign that still has a star to win."""

    def __init__(self, shell: Shell, learner: Learner) -> None:
        super().__init__(shell)
        self.learner = learner
        self.signs: Sequence[PracticeSign] = ()

    def furnish(self, title: str, signs: Sequence[PracticeSign], *tools: Parts) -> None:
        self.signs, grid = signs, SignGrid()
        grid.show_signs(signs)
        self.lay_out(title, grid, *tools)

    def headways(self) -> Sequence[Headway]:
        raise NotImplementedError

    def refresh(self) -> None:
        for sign, headway in zip(self.signs, self.headways(), strict=True):
            sign.show_headway(headway)

    def entered(self) -> None:
        self.refresh()
        unfinished = (sign for sign in self.signs if not all(sign.headway.stars))
        next(unfinished, self.signs[0]).setFocus()


class LessonsScreen(_Room):
    """Each lesson leads on to the next of its game's box."""

    def __init__(self, shell: Shell, learner: Learner) -> None:
        super().__init__(shell, learner)
        self._lessons = syllabus(*COURSE_KEYS)
        signs = [
            LessonSign(lesson.title, partial(self._begin, place), lesson.picture)
            for place, (_, lesson) in enumerate(self._lessons)
        ]
        self.furnish("Lessons", signs)

    def headways(self) -> Sequence[Headway]:
        stars = self.learner.history.stars
        return [
            Headway(self._box(game.key), [bool(stars(game.key, Activity.LESSON, lesson.key))])
            for game, lesson in self._lessons
        ]

    def _box(self, key: str) -> str:
        listings = self.shell.listings
        return listings[listings[key].edition_of or key].name

    def _begin(self, place: int) -> None:
        box = self._box(self._lessons[place][0].key)
        lessons = [each for each in self._lessons[place:] if self._box(each[0].key) == box]
        self.shell.push(LessonTable(self.shell, self.learner, lessons))


class PuzzlesScreen(_Room):
    """A sign for each game. Their puzzles are being made while it is looked at."""

    def __init__(self, shell: Shell, learner: Learner) -> None:
        super().__init__(shell, learner)
        self.supplies = {
            key: PuzzleSupply(self, course_for(key), learner, shell.games) for key in COURSE_KEYS
        }
        signs, sheets = list[PracticeSign](), {}
        for key, supply in self.supplies.items():
            course = supply.course
            signs.append(
                RoomSign(course.title, partial(self._ask, supply, len(signs)), course.picture)
            )
            sheets[course.title] = partial(print_puzzles, self, shell.listings, key)
            supply.ready.connect(self.refresh)
            supply.ready.connect(self._stock_another)
        self.print_six = MenuButton("Print six…", sheets, "The answers go on the back")
        self.furnish("Puzzles", signs, self.print_six)

    def headways(self) -> Sequence[Headway]:
        return [_headway_with(supply) for supply in self.supplies.values()]

    def entered(self) -> None:
        super().entered()
        QTimer.singleShot(0, self, self._stock_another)

    def left(self) -> None:
        for supply in self.supplies.values():
            supply.stop_waiting()

    def _stock_another(self) -> None:
        """One game at a time, and none while a puzzle is on the table, since threads slow it."""
        unready = [supply for supply in self.supplies.values() if not supply.searched]
        if unready and self.shell.current is self:
            min(unready, key=lambda supply: not supply.started).start()

    def _ask(self, supply: PuzzleSupply[Any], place: int) -> None:
        if not supply.stock.made:
            sign = self.signs[place]
            sign.show_headway(sign.headway._replace(words="Making a puzzle…"))
        supply.ask(partial(self._begin, supply))

    def _begin(self, supply: PuzzleSupply[Any], puzzle: Puzzle[Any]) -> None:
        self.shell.push(PuzzleTable(self.shell, self.learner, puzzle, supply))


def _headway_with(supply: PuzzleSupply[Any]) -> Headway:
    words = f"Level {supply.level}"
    if own := len(supply.stock.own):
        words += f", and {counted(own, 'call')} from your own games"
    return Headway(words, [level < supply.level for level in range(HARDEST)])


class LastChancesScreen(_Room):
    """Each game's, from the likeliest comeback to the least."""

    def __init__(self, shell: Shell, learner: Learner) -> None:
        super().__init__(shell, learner)
        self._chances = every_last_chance()
        signs = [
            LastChanceSign(
                chance.title,
                partial(self._begin, course, chance),
                LastChanceMatch(course.game, chance).timeline.state.situation,
                chance.side,
                course.title,
            )
            for course, chance in self._chances
        ]
        self.furnish("Last chance", signs)

    def headways(self) -> Sequence[Headway]:
        return [
            Headway(f"{percent(chance.chance)} to win", stars_for(self.learner, course, chance))
            for course, chance in self._chances
        ]

    def _begin(self, course: Course[Any], chance: LastChance) -> None:
        self.shell.push(LastChanceTable(self.shell, self.learner, course, chance))


def every_last_chance() -> list[tuple[Course[Any], LastChance]]:
    courses = map(course_for, COURSE_KEYS)
    return [(course, chance) for course in courses for chance in course.last_chances]


def stars_for(learner: Learner, course: Course[Any], chance: LastChance) -> list[bool]:
    earned = learner.history.stars(course.game.key, Activity.LAST_CHANCE, chance.key)
    return [Stars.DONE in earned, Stars.WELL_CALLED in earned]
