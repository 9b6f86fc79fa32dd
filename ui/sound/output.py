"""Where the window sends its sounds, and how loud the player's settings make them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, Protocol

from ui.kit import screen_reader
from ui.settings import Preferences
from ui.sound.cues import Levels, Order
from ui.sound.speaker import speaker
from ui.sound.voice import announcing, voice

_UNDER_SPEECH: Final = 0.16  # 16 decibels down


class Output(Protocol):
    """The speaker, or a tape."""

    def send(self, levels: Levels, *orders: Order) -> None: ...


_diversions: Final[list[Output]] = []


def levels_of(preferences: Preferences) -> Levels:
    """While the game is being spoken the umpire says nothing, and the rest stays well under."""
    gain = 0 if preferences.muted else (preferences.volume / 100) ** 2  # ears hear on a curve
    if announcing(preferences) or screen_reader.listening() or voice().speaking:
        return Levels(gain * _UNDER_SPEECH, preferences.music, preferences.crowd, umpire=False)
    return Levels(gain, preferences.music, preferences.crowd, preferences.umpire)


def sound(preferences: Preferences, *orders: Order) -> None:
    """With no orders, it only brings whatever is playing to these preferences."""
    (_diversions[-1] if _diversions else speaker()).send(levels_of(preferences), *orders)


@contextmanager
def diverted_to(output: Output) -> Iterator[None]:
    _diversions.append(output)
    try:
        yield
    finally:
        _diversions.pop()
