"""The copies that Sandlot makes by itself, and which of them are kept."""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final, Literal, NamedTuple

from engine.files import make_folder
from saves.sqlite_files import copy_file

INTERVAL: Final = timedelta(hours=1)
LATEST_KEPT: Final = 3  # of each kind
EARLIER_DAYS_KEPT: Final = 3
TIME_IN_NAME: Final = "%Y-%m-%d-%H%M%SZ"

Kind = Literal["automatic", "upgrade"]


class Backup(NamedTuple):
    made: datetime
    kind: str
    path: Path


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.parent / "backups"

    def newest_first(self) -> list[Backup]:
        """Files with other names are the player's own, and are left alone."""
        found = []
        for path in self.folder.glob("*.sqlite"):
            kind, _, when = path.stem.partition("-")
            if kind in ("automatic", "upgrade"):
                with suppress(ValueError):
                    made = datetime.strptime(when, TIME_IN_NAME).replace(tzinfo=UTC)
                    found.append(Backup(made, kind, path))
        return sorted(found, reverse=True)

    def due(self, now: datetime | None = None) -> bool:
        """Something has been saved since the last one, which is not recent."""
        now = now or datetime.now(UTC)
        try:
            changed = datetime.fromtimestamp(self._database.stat().st_mtime, UTC)
        except OSError:
            return False
        since = min(changed, now - INTERVAL)
        return not any(since < backup.made <= now for backup in self.newest_first())

    def make(self, kind: Kind = "automatic", now: datetime | None = None) -> Path:
        """Older ones go only once the new one has been checked."""
        make_folder(self.folder)
        now = now or datetime.now(UTC)
        path = self.folder / f"{kind}-{now:{TIME_IN_NAME}}.sqlite"
        copy_file(self._database, path)
        with suppress(OSError):
            self._thin_out(kind, path)
        return path

    def _thin_out(self, kind: Kind, latest: Path) -> None:
        # The latest is named apart, since a clock that was once wrong may have dated others later.
        others = [b for b in self.newest_first() if b.kind == kind and b.path != latest]
        days = {backup.made.date() for backup in others[: LATEST_KEPT - 1]}
        most_days = len(days) + (EARLIER_DAYS_KEPT if kind == "automatic" else 0)
        for backup in others[LATEST_KEPT - 1 :]:
            if backup.made.date() in days or len(days) == most_days:
                backup.path.unlink()
            else:
                days.add(backup.made.date())
        for scratch in self.folder.glob(".sandlot-*"):  # of a copy that was cut short
            if time.time() - scratch.stat().st_mtime > INTERVAL.total_seconds():
                scratch.unlink()
