"""A lesson, on the table."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.game import Game, S
from engine.games import course_for
from engine.match import Match
from engine.practice.course import Lesson
from engine.practice.matches import LessonMatch
from engine.practice.progress import Activity, Attempt, Stars
from engine.record_book.careers import Person
from engine.scoring.commentary import Comment
from saves.games import SavedGame
from ui.art.inks import CREAM
from ui.screens.practice.learner import Learner
from ui.screens.practice.placard import GOOD, NOT_YET, Message
from ui.screens.practice.pointer import Pointer
from ui.screens.practice.table import PracticeTable, SilentCoach
from ui.screens.shell import Shell
from ui.settings import Settings
from ui.sound.voice import voice
from ui.table.coach.table_coach import TableCoach
from ui.table.play.session import Halt, Phase
from ui.table.stage import Stage

Syllabus = Sequence[tuple[Game[Any], Lesson]]


class _Teacher(SilentCoach[S]):
    """Lets the lesson's next step through, and hands any other to `wrong`."""

    def __init__(
        self, screen: QWidget, stage: Stage[S], settings: Settings, wrong: Callable[[], object]
    ) -> None:
        super().__init__(screen, stage, settings)
        self._wrong = wrong

    def check(
        self,
        match: Match[S],
        answer: str | None,
        go: Callable[[], object],
        make: Callable[[str], object],
    ) -> None:
        assert isinstance(match, LessonMatch)
        (go if match.wants(answer) else self._wrong)()


class LessonTable(PracticeTable[S]):
    """A wrong call changes nothing but the words. After a second, the right one is made."""

    def __init__(self, shell: Shell, learner: Learner, lessons: Syllabus) -> None:
        """It plays the first of the lessons, and leads on to the rest."""
        (game, lesson), *self._later = lessons
        self.match: LessonMatch[S] = LessonMatch(game, lesson, learner.name)
        self._read = -1  # the latest beat whose words were halted for
        self._wrong_at: int | None = None  # how many steps there were, at the latest wrong call
        super().__init__(shell, learner.seated(self.match), lesson.side, learner)
        self.pointer = Pointer(self.stage.overlays)
        self.session.changed.connect(self._point)
        self.act.refused.connect(self._correct)
        self._clear_the_table()

    def make_coach(self) -> TableCoach[S]:
        return _Teacher(self, self.stage, self.shell.settings, self._correct)

    def message(self) -> Message:
        match, lesson = self.match, self.match.lesson
        pages = match.place + 1, len(lesson.beats)
        if not match.wanted:
            return Message("practice/star", lesson.title, match.beat.words, GOOD, pages=pages)
        words, colour = match.beat.words, CREAM
        if self._just_wrong:
            words, colour = match.beat.if_wrong or words, NOT_YET
        return Message(lesson.picture, lesson.title, words, colour, pages=pages)

    def find_halt(self) -> Halt | None:
        match = self.match
        if not match.wanted:
            return self.halt_for(
                "well done!", "Next lesson" if self._later else "Done", self._leave
            )
        if match.at_start_of_beat and match.turn().automatic and self._read != match.place:
            return self.halt_for("ready?", "Show me" if match.beat.shown else "Go on", self._go_on)
        return None

    def read_aloud(self, words: str) -> None:
        """Lessons are read even before anybody has been asked about the announcer."""
        now = self.shell.settings.now
        if self.announcer.heard:
            super().read_aloud(words)
        elif now.announcer is None and not now.muted:
            voice().say(words, now)

    def _clear_the_table(self) -> None:
        """Of all that the steps before the lesson left, since it has not been explained yet."""
        stage = self.stage
        stage.at_stake.keep_calm()
        stage.show_position(self.match.start, stage.state)
        stage.board.show_dice(None)
        stage.board.banner.say(Comment("Play ball!", ""))

    def _point(self) -> None:
        """At the call that is wanted, or else at what the words are about."""
        match, landmarks = self.match, self.stage.presenter.landmarks()
        target = landmarks.get(match.beat.look_at) if match.at_start_of_beat else None
        if call := next((each for each in self.act.calls if each.answer == match.wanted), None):
            tiles = (tile for tile in self.controls.calls.tiles if tile.words == call.offer.label)
            target = landmarks.get(call.answer) or next(tiles, None)
        self.pointer.point_at(None if self.session.phase is Phase.ACTING else target)

    @property
    def _just_wrong(self) -> bool:
        return self._wrong_at == len(self.match.timeline.steps)

    def _correct(self) -> None:
        if self._just_wrong:
            self.session.answer(self.match.wanted)
        else:
            self._wrong_at = len(self.match.timeline.steps)
            self.session.look_again()

    def _go_on(self) -> None:
        self._read = self.match.place
        self.session.look_again()

    def store(self, saved: SavedGame) -> None:
        if not self.match.wanted:
            key = self.match.lesson.key
            self.record(Attempt(self.game_shown(), Activity.LESSON, key, Stars.DONE))

    def _leave(self) -> None:
        if self._later:
            self.shell.push(LessonTable(self.shell, self.learner, self._later), replace=True)
        else:
            self.shell.back()


def syllabus(*games: str) -> Syllabus:
    return [(course.game, lesson) for course in map(course_for, games) for lesson in course.lessons]


def begin_lessons(shell: Shell, game: str, person: Person | None) -> None:
    shell.push(LessonTable(shell, Learner(shell.database, person), syllabus(game)))
