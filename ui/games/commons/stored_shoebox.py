"""The household's shoebox, read from the saves and kept in step with them."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from engine.core.game import Progress
from engine.games.commons.shoebox.box import Shoebox
from engine.games.commons.shoebox.items import SHOEBOX, Edits, Item, put
from saves.database import Database
from saves.items import Changed, ItemStore
from ui.kit import dialogs
from ui.kit.waiting import wait_for

T = TypeVar("T")

_AT_ONCE = 1000  # so few items are read or written without a progress bar


class StoredShoebox:
    """A shoebox whose every change is saved before it is shown, and can be undone."""

    def __init__(self, database: Database) -> None:
        self._store = ItemStore(database, SHOEBOX)
        items = self._store.all()
        self.box = Shoebox(items)
        self.damaged = max(self._store.count() - len(items), 0)
        self._earlier: deque[dict[str, Item | None]] = deque(maxlen=200)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def undo_size(self) -> int:
        return len(self._earlier[-1]) if self._earlier else 0

    def change(self, edits: Edits, progress: Progress = lambda _: None) -> Changed[Item]:
        changed = self._write(edits, progress)
        if changed.after:
            self._earlier.append(changed.before)
        return changed

    def undo(self, progress: Progress = lambda _: None) -> Changed[Item]:
        changed = self._write({key: put(item) for key, item in self._earlier[-1].items()}, progress)
        self._earlier.pop()
        return changed

    def _write(self, edits: Edits, progress: Progress) -> Changed[Item]:
        changed = self._store.change(edits, lambda key, held: edits[key](held), progress)
        self.box.apply(changed.after)
        return changed


def in_good_time(
    parent: QWidget,
    doing: str,
    items: int,
    work: Callable[[Progress], T],
    done: Callable[[T], object],
) -> None:
    """At once for a few items, and otherwise with progress and a way to cancel."""
    if items > _AT_ONCE:
        wait_for(parent.window(), doing, work, done)
    else:
        with dialogs.reporting(parent.window()):
            done(work(lambda _: None))


def with_shoebox(
    parent: QWidget, database: Database, act: Callable[[StoredShoebox], object]
) -> None:
    with dialogs.reporting(parent):
        items = ItemStore(database, SHOEBOX).count()
        in_good_time(parent, "Opening the shoebox…", items, lambda _: StoredShoebox(database), act)
