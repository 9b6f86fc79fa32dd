"""The household's shoebox, read from the saves and kept in step with them."""

from collections import deque
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from engine.core.game import Progress, no_progress
from engine.games.commons.shoebox.box import Shoebox
from engine.games.commons.shoebox.items import SHOEBOX, Edits, Item, taking_back
from saves.database import Database
from saves.items import Changed, ItemStore
from ui.kit import dialogs
from ui.kit.waiting import wait_if_many


class StoredShoebox:
    """A shoebox whose every change is saved before it is shown, and can be undone."""

    def __init__(self, database: Database) -> None:
        self._store = ItemStore(database, SHOEBOX)
        items = self._store.all()
        self.box = Shoebox(items)
        self.damaged = max(self._store.count() - len(items), 0)
        self._earlier: deque[Changed[Item]] = deque(maxlen=200)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def undo_size(self) -> int:
        return len(self._earlier[-1].after) if self._earlier else 0

    def change(self, edits: Edits, progress: Progress = no_progress) -> Changed[Item]:
        changed = self._write(edits, progress)
        if changed.after:
            self._earlier.append(changed)
        return changed

    def undo(self, progress: Progress = no_progress) -> Changed[Item]:
        before, after = self._earlier[-1]
        edits = {key: taking_back(before[key], after[key]) for key in after}
        changed = self._write(edits, progress)
        self._earlier.pop()
        return changed

    def _write(self, edits: Edits, progress: Progress) -> Changed[Item]:
        changed = self._store.change(edits, lambda key, held: edits[key](held), progress)
        self.box.apply(changed.after)
        return changed


def with_shoebox(
    parent: QWidget, database: Database, act: Callable[[StoredShoebox], object]
) -> None:
    with dialogs.reporting(parent):
        items = ItemStore(database, SHOEBOX).count()
        wait_if_many(parent, "Opening the shoebox…", items, lambda _: StoredShoebox(database), act)
