"""What can go wrong with the saves."""

from engine.errors import SandlotError


class StorageError(SandlotError):
    """The saves could not be read or written."""


class Locked(StorageError):
    """Something else has held the file for too long."""


class Unusable(StorageError):
    """Trouble with the file that trying again will not mend."""


class Damaged(Unusable):
    """The file is not a sound database of Sandlot's."""


class Missing(Unusable):
    """The file has gone, though it was open or has been backed up."""


class Replaced(Unusable):
    """It is no longer the database that was opened, so ids read from it mean nothing."""
