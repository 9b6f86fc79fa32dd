"""What the player has chosen, remembered between launches."""

import json
from contextlib import suppress
from typing import Annotated, Any, Final, Literal

import msgspec
from PySide6.QtCore import QObject, Signal

from engine.errors import SandlotError
from engine.files import make_folder, replacing
from engine.folders import data_folder

Speed = Literal["slow", "normal", "fast", "instant"]
# How long an animation takes, against normal speed.
PACE: Final[dict[Speed, float]] = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}


class Preferences(msgspec.Struct, frozen=True):
    """Every setting, as the settings file holds it."""

    speed: Speed = "normal"
    look: Literal["system", "light", "dark"] = "system"
    large_text: bool = False
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    music: bool = True
    crowd: bool = True
    umpire: bool = True
    coach: bool = True
    tutor: bool = False
    scorers_view: dict[str, bool] = {}  # by game, once it has been switched on or off there
    guided: tuple[str, ...] = ()  # the games whose guided first inning has been played
    label_offset_mm: tuple[float, float] = (0.0, 0.0)  # right and down, to suit the printer
    paper: Literal["letter", "a4"] | None = None  # None until one has been chosen
    sheet_style: Literal["sides", "one-page", "child"] = "sides"
    sheet_rolls: bool = False
    last_game: str = ""
    forms: dict[str, dict[str, str | int | bool]] = {}  # by game: its set-up as last played
    geometry: bytes = b""
    announcer: bool | None = None  # None until its offer has been answered
    announcer_speed: Literal["slow", "normal", "fast"] = "normal"


class Settings(QObject):
    """The preferences in force. Each change is written, and then announced."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = data_folder() / "settings.json"
        self.now = self._stored() or Preferences()
        self._unwritten: dict[str, object] = {}

    def change(self, **values: object) -> None:
        before, self.now = self.now, msgspec.structs.replace(self.now, **values)
        if self.now == before:
            return
        # Only what was changed here is written, since another copy may have changed the rest.
        self._unwritten |= values
        merged = msgspec.structs.replace(self._stored() or self.now, **self._unwritten)
        with suppress(SandlotError):
            make_folder(self._path.parent)
            with replacing(self._path) as scratch:
                scratch.write_bytes(msgspec.json.encode(merged))
            self._unwritten = {}
        self.changed.emit()

    def _stored(self) -> Preferences | None:
        """A value that cannot be read has its default, and spoils no other."""
        # Preferences are never worth stopping a game for, whether to read or to write.
        try:
            stored = msgspec.convert(json.loads(self._path.read_bytes(), parse_constant=str), dict)
        except (OSError, ValueError, RecursionError, msgspec.ValidationError):
            return None
        good: dict[str, Any] = {}
        for field in msgspec.structs.fields(Preferences):
            with suppress(KeyError, msgspec.ValidationError):
                good[field.name] = msgspec.convert(stored[field.name], field.type)
        return Preferences(**good)
