"""The offer of a game's lessons, at the table, to somebody who has never played it."""

from collections.abc import Callable
from contextlib import suppress
from pkgutil import resolve_name
from typing import Final

from engine.errors import SandlotError
from engine.record_book.appearances import people_in
from engine.record_book.careers import Person
from saves.games import SavedGame
from saves.practice import PracticeStore
from ui.screens.shell import Shell
from ui.table.overlays.notices import Notice

_BEGIN_LESSONS: Final = "ui.screens.practice.lesson_table:begin_lessons"  # which is a table too


class LessonOffer(Notice):
    """It holds nothing up, and goes once it is answered or a person makes a move."""

    def __init__(self, shell: Shell, saved: SavedGame, declined: Callable[[], object]) -> None:
        super().__init__("table/lesson", {"Teach me": self._accept, "No thanks": self._decline})
        self._shell, self._saved, self._declined = shell, saved, declined
        self._key = saved.match.timeline.game.key
        self._newcomers: list[Person | None] = []

    def make(self) -> None:
        """If the game has lessons to offer, and a newcomer to offer them to."""
        listing = self._shell.listings[self._key]
        if listing.lessons_first and not (self._saved.match.unattended or self._begun):
            self._newcomers = self._find_newcomers()
        if self._newcomers:
            self.say(f"New to {listing.name}? Take a few short lessons first. This game will wait.")

    @property
    def is_open(self) -> bool:
        return bool(self.words.text())

    def refresh(self) -> None:
        if self.is_open and self._begun:
            self.say("")

    @property
    def _begun(self) -> bool:
        return self._saved.match.can_undo

    def _find_newcomers(self) -> list[Person | None]:
        """None is a guest, who is asked only where the game has no people."""
        with suppress(SandlotError):  # a game can go on without the saves
            known = self._shell.games.people(self._saved)
            people: list[Person | None] = [
                known[name] for name in people_in(self._saved.match) if name in known
            ]
            return [
                person
                for person in people or [None]
                if PracticeStore(self._shell.database, person).is_new_to(self._key, self._saved.id)
            ]
        return []

    def _decline(self) -> None:
        self.say("")
        self._declined()

    def _accept(self) -> None:
        self.say("")
        resolve_name(_BEGIN_LESSONS)(self._shell, self._key, self._newcomers[0])
