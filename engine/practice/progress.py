"""What a person has done in Practice, and what follows from it."""

from collections.abc import Iterable
from enum import IntFlag, StrEnum, auto
from typing import Final, NamedTuple

from engine.practice.puzzles import HARDEST

_RIGHT_TO_RISE: Final = 3  # and a wrong answer undoes two of them


class Activity(StrEnum):
    """A thing to do in Practice."""

    LESSON = auto()
    PUZZLE = auto()
    OWN_CALL = auto()  # a puzzle from a person's own game
    LAST_CHANCE = auto()


class Stars(IntFlag):
    """What an attempt earned. The values are stored."""

    NONE = 0
    DONE = 1  # a lesson finished, a puzzle solved, or a last chance won
    WELL_CALLED = 2


class Attempt(NamedTuple):
    """One try at one thing."""

    game: str
    activity: Activity
    key: str
    stars: Stars
    saved_game: int | None = None  # that an own call was made in


class PracticeHistory:
    """All of one person's attempts, oldest first."""

    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        self.attempts = list(attempts)

    def stars(self, game: str, activity: Activity, key: str) -> Stars:
        """Each star is kept, whichever attempt earned it."""
        earned = Stars.NONE
        for attempt in self._of(game, activity):
            if attempt.key == key:
                earned |= attempt.stars
        return earned

    def has_tried(self, game: str, activity: Activity, key: str) -> bool:
        return any(attempt.key == key for attempt in self._of(game, activity))

    def solved(self, game: str) -> int:
        return sum(bool(attempt.stars) for attempt in self._of(game, Activity.PUZZLE))

    def level(self, game: str) -> int:
        """It settles where about two puzzles in three are got right."""
        rungs = 0
        for attempt in self._of(game, Activity.PUZZLE):
            rungs += 1 if attempt.stars else -2
            rungs = min(max(rungs, 0), HARDEST * _RIGHT_TO_RISE - 1)
        return 1 + rungs // _RIGHT_TO_RISE

    def games_to_revisit(self, game: str) -> set[int]:
        """The saved games with a call that has been tried again, and is still not right."""
        tried = self._of(game, Activity.OWN_CALL)
        right = {attempt.key for attempt in tried if attempt.stars}
        return {each.saved_game for each in tried if each.saved_game and each.key not in right}

    def _of(self, game: str, activity: Activity) -> list[Attempt]:
        return [each for each in self.attempts if (each.game, each.activity) == (game, activity)]
