"""Whoever is practising."""

from contextlib import suppress
from typing import Any

from engine.errors import SandlotError
from engine.match import Match
from engine.practice.progress import Attempt, PracticeHistory
from engine.record_book.careers import Person
from saves.database import Database
from saves.games import SavedGame
from saves.practice import PracticeStore


class Learner:
    """A person or a guest, and all that they have done in Practice."""

    def __init__(self, database: Database, person: Person | None) -> None:
        self.person, self.name = person, person.name if person else ""
        self.store = PracticeStore(database, person)
        self.history = PracticeHistory()
        self._unsaved: list[Attempt] = []
        with suppress(SandlotError):  # they can still practise, and the first save says why
            self.history = self.store.history()

    def seated(self, match: Match[Any]) -> SavedGame:
        """As the table takes a game, so that they have their own face there."""
        return SavedGame.new(match, cast={self.name: self.person.id} if self.person else {})

    def record(self, attempt: Attempt) -> None:
        """If it cannot be stored it still counts for now, and goes in with the next."""
        self.history.attempts.append(attempt)
        self._unsaved.append(attempt)
        while self._unsaved:
            self.store.add(self._unsaved[0])
            del self._unsaved[0]
