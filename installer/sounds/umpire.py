"""The umpire's calls."""

# ruff: noqa: RUF001  (the voices are given phonemes)

from collections.abc import Iterator
from typing import Final

import numpy as np

from installer.sounds.voices import said
from installer.sounds.waves import Wave, at_level, band, outdoors, trimmed

_VOICE: Final = "am_michael"
_SPEEDS: Final = (0.85, 0.92)  # one for each variant
_CALLS: Final = {
    "play-ball": "plˈA bˈɔl!",
    "ball-one": "bˈɔl wˈʌn!",
    "ball-two": "bˈɔl tˈu!",
    "ball-three": "bˈɔl θɹˈi!",
    "ball-four": "bˈɔl fˈɔɹ!",
    "strike-one": "stɹˈIk wˈʌn!",
    "strike-two": "stɹˈIk tˈu!",
    "strike-three": "stɹˈIk θɹˈi!",
    "foul-ball": "fˈWl bˈɔl!",
    "out": "jʊɹ ˈWt!",
    "safe": "sˈAf!",
}


def _called(voice: Wave) -> Wave:
    """Squeezed and thinned a little, as a raised voice is."""
    return at_level(trimmed(outdoors(np.tanh(1.6 * band(voice, 130, 9000)), 0.1, 0.35), 0.01), -15)


def clips() -> Iterator[tuple[str, list[Wave]]]:
    for name, phonemes in _CALLS.items():
        yield name, [_called(said(phonemes, _VOICE, speed)) for speed in _SPEEDS]
