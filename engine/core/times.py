"""Stored times, which are UTC and do not say so."""

from datetime import UTC, datetime


def local_time(stored: datetime) -> datetime:
    return stored.replace(tzinfo=UTC).astimezone()
