"""Reading and writing stored values as plain JSON."""

import json
import zlib
from typing import Any, Final

# A damaged value stays as it is, and holds up nothing else.
DAMAGE: Final = zlib.error, TypeError, ValueError, LookupError, AttributeError


def unpacked(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))


def packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode())


def name_key(name: str) -> str:
    return " ".join(name.split()).casefold()
