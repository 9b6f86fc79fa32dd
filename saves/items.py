"""One store for things that a household has by the thousand, and changes one at a time."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Final, Generic, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from engine.core.game import Progress, no_progress
from engine.core.timeline import with_progress
from engine.documents import Item, ItemKind
from saves.database import Database
from saves.item_rows import ITEMS
from saves.schema import UNREADABLE, pack, unpack

_FEW: Final = 500  # keys that are worth asking for by name


class Changed(NamedTuple, Generic[Item]):
    """Some items by key, before and after a change. None is no item."""

    before: dict[str, Item | None]
    after: dict[str, Item | None]


class ItemStore(Generic[Item]):
    """The items of one kind, each under a key of its own. One that is damaged hides no other."""

    def __init__(self, database: Database, kind: ItemKind[Item]) -> None:
        self._database, self._kind = database, kind
        self._of_kind = ITEMS.c.kind == kind.key

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(func.count()).where(self._of_kind)) or 0

    def all(self) -> dict[str, Item]:
        with self._database.reading() as connection:
            packed = self._packed(connection, None)
        return self._unpacked(packed)

    def change(
        self,
        keys: Collection[str],
        edit: Callable[[str, Item | None], Item | None],
        progress: Progress = no_progress,
    ) -> Changed[Item]:
        """All or nothing. `edit` is given what is stored now, so another copy's change is kept."""
        with self._database.writing() as connection:
            stored = self._unpacked(self._packed(connection, keys))
            edited = ((key, edit(key, stored.get(key))) for key in keys)
            after = {key: item for key, item in edited if item != stored.get(key)}
            changes = with_progress(list(after.items()), progress, _FEW)
            rows = [{"key": key, "body": pack(item)} for key, item in changes if item]
            if gone := [{"gone": key} for key, item in after.items() if not item]:
                named = ITEMS.c.key == bindparam("gone")
                connection.execute(delete(ITEMS).where(self._of_kind, named), gone)
            if rows:
                put = insert(ITEMS).prefix_with("OR REPLACE").values(kind=self._kind.key)
                connection.execute(put, rows)
            progress(1)  # the last chance to cancel, which takes it all back
        return Changed({key: stored.get(key) for key in after}, after)

    def _packed(self, connection: Connection, keys: Collection[str] | None) -> dict[str, bytes]:
        query = select(ITEMS.c.key, ITEMS.c.body).where(self._of_kind)
        if keys is not None and len(keys) <= _FEW:
            query = query.where(ITEMS.c.key.in_(list(keys)))
        return {k: body for k, body in connection.execute(query) if keys is None or k in keys}

    def _unpacked(self, packed: Mapping[str, bytes]) -> dict[str, Item]:
        items = {}
        for key, body in packed.items():
            with suppress(*UNREADABLE):
                items[key] = unpack(body, self._kind.item_type)
        return items
