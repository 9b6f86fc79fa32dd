"""The offer to correct stored cards that the library shows to be wrong."""

from collections.abc import Callable, Iterable
from typing import Final

from engine.core.words import many
from engine.games.commons.collection.answers import ANSWERS, Chosen
from engine.games.commons.collection.corrections import Correction, corrections
from engine.games.commons.collection.editable_deck import Entry
from saves.database import Database
from saves.items import ItemStore
from ui.kit import dialogs
from ui.kit.widgets import Button
from ui.threads import Job

_MOST_LISTED: Final = 8


class CorrectButton(Button):
    """It shows only while there is something to correct."""

    def __init__(self, database: Database, apply: Callable[[list[Correction]], object]) -> None:
        super().__init__("", self._offer, tip="The library knows better of these cards")
        self._store, self._apply = ItemStore(database, ANSWERS), apply
        self._found: list[Correction] = []
        self._job: Job[list[Correction]] | None = None
        self.hide()

    def check(self, entries: Iterable[Entry]) -> None:
        """In the background, since it may have to open the library."""
        if self._job:
            self._job.cancel()
        self.hide()
        listed = list(entries)
        self._job = Job(self, lambda _: corrections(listed, self._store.all()), self._checked)

    def _checked(self, found: list[Correction]) -> None:
        self._found, self._job = found, None
        self.setText(f"{len(found):,} to correct…")
        self.setVisible(bool(found))

    def _offer(self) -> None:
        found = self._found
        lines = [str(correction) for correction in found[:_MOST_LISTED]]
        if len(found) > _MOST_LISTED:
            lines.append(f"And {len(found) - _MOST_LISTED:,} more.")
        detail = "\n".join([*lines, "", "Games that have been played stay as they were."])

        def correct() -> None:
            self.hide()
            self._apply(found)

        def turn_down() -> None:
            self._store.change([each.key for each in found], lambda _, __: Chosen("as it is"))
            self.hide()

        answers = {"Correct them": correct, "Leave them as they are": turn_down}
        question = f"Correct {many(len(found), 'card')} from the library?"
        dialogs.ask(self.window(), question, detail, answers, "Not now")
