"""Stored times, which are UTC and do not say so."""

from datetime import UTC, date, datetime


def local_time(stored: datetime) -> datetime:
    return stored.replace(tzinfo=UTC).astimezone()


def when(stored: datetime, today: date | None = None) -> str:
    """As somebody would say it, such as "Yesterday, 19:30" or "3 Dec 2026"."""
    local = local_time(stored)
    day = {0: "Today", 1: "Yesterday"}.get(((today or date.today()) - local.date()).days)
    return f"{day}, {local:%H:%M}" if day else f"{local.day} {local:%b %Y}"
