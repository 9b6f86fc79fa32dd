"""The copies that Sandlot makes by itself, and which of them are kept."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final, Literal, NamedTuple

from engine.files import make_folder
from saves.location import backups_folder
from saves.scratch import scratch_folder
from saves.sqlite_files import copy_file, explained, stamp_in_header

INTERVAL: Final = timedelta(hours=1)
LATEST_KEPT: Final = 3  # of each kind
EARLIER_DAYS_KEPT: Final = 3
TIME_IN_NAME: Final = "%Y-%m-%d-%H%M%SZ"

Kind = Literal["automatic", "upgrade"]

# Those that revision 0001 made have no number.
_NAME: Final = re.compile(r"(automatic|upgrade)-(?:(\d{6,})-)?(.+)")


class Backup(NamedTuple):
    """One file in the backups folder. Its number says which is newer, as a clock can be wrong."""

    number: int
    made: datetime
    kind: str
    path: Path


class Backups:
    """The backups folder of one database."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = backups_folder(database)

    def newest_first(self) -> list[Backup]:
        """Files with other names are the player's own, and are left alone."""
        found = []
        for path in self.folder.glob("*.sqlite"):
            if name := _NAME.fullmatch(path.stem):
                kind, number, when = name.groups("0")
                with suppress(ValueError):
                    made = datetime.strptime(when, TIME_IN_NAME).replace(tzinfo=UTC)
                    found.append(Backup(int(number), made, kind, path))
        return sorted(found, reverse=True)

    def behind(self) -> bool:
        """Something has been saved since the last one."""
        try:
            changed = self._database.stat().st_mtime_ns
            return all(last.path.stat().st_mtime_ns != changed for last in self.newest_first()[:1])
        except OSError:
            return False

    def due(self, now: datetime | None = None) -> bool:
        """The last one is behind, and is not recent."""
        now = now or datetime.now(UTC)
        recent = any(now - INTERVAL < last.made <= now for last in self.newest_first()[:1])
        return self.behind() and not recent

    def make(self, kind: Kind = "automatic", now: datetime | None = None) -> Path:
        """Older ones go only once the new one has been checked."""
        make_folder(self.folder)
        now = now or datetime.now(UTC)
        number = max((backup.number for backup in self.newest_first()), default=0) + 1
        path = self.folder / f"{kind}-{number:06}-{now:{TIME_IN_NAME}}.sqlite"
        with explained(path, "cannot be written"), scratch_folder(self.folder) as scratch:
            changed = self._database.stat().st_mtime_ns
            copy_file(self._database, scratch / path.name)
            os.utime(scratch / path.name, ns=(changed, changed))  # for `behind` to compare
            (scratch / path.name).replace(path)
        with suppress(OSError):
            self._thin_out(kind)
        return path

    def _thin_out(self, kind: Kind) -> None:
        every = self.newest_first()
        # A fresh start, a restore or an upgrade begins a new database, with a stamp of its own.
        last_of_each = {stamp_in_header(backup.path): backup for backup in reversed(every)}
        backups = [backup for backup in every if backup.kind == kind]
        days = {backup.made.date() for backup in backups[:LATEST_KEPT]}
        most_days = len(days) + (EARLIER_DAYS_KEPT if kind == "automatic" else 0)
        for backup in backups[LATEST_KEPT:]:
            if backup.made.date() not in days and len(days) < most_days:
                days.add(backup.made.date())
            elif backup not in last_of_each.values():
                backup.path.unlink()
        for part in self.folder.glob(".sandlot-*.sqlite"):  # as revision 0001 left when killed
            part.unlink()
