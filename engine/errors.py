"""Errors that a player can cause, and so must be able to read."""


class SandlotError(Exception):
    """Bad input. The message names the cause, and is shown as it stands."""


class IllegalStep(SandlotError):
    """An answer that the open prompt does not allow."""
