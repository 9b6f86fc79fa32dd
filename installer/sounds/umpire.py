"""The umpire's calls."""

# ruff: noqa: RUF001  (the voices are given phonemes)

from collections.abc import Iterator
from typing import Final

from installer.sounds.voices import said
from installer.sounds.waves import Wave, at_level, band, evened, outdoors, trimmed

_VOICE: Final = "am_michael"
_SPEEDS: Final = (0.9, 0.82)  # one for each variant
# The model garbles a lone short word, and swallows a last "l", so some calls are filled out.
_CALLS: Final = {
    "play-ball": "plˈA bˈɔᵊl!",
    "ball-one": "bˈɔl wˈʌn!",
    "ball-two": "bˈɔl tˈu!",
    "ball-three": "bˈɔl θɹˈi!",
    "ball-four": "bˈɔl fˈɔɹ!",
    "strike-one": "stɹˈIk wˈʌn!",
    "strike-two": "stɹˈIk tˈu!",
    "strike-three": "stɹˈIk θɹˈi!",
    "foul-ball": "ðˈæts ɐ fˈWl bˈɔl!",
    "out": "jʊɹ ˈWt!",
    "safe": "jʊɹ sˈAf!",
}


def _called(voice: Wave) -> Wave:
    """Bright and held up to its end, as a raised voice is, so that the crowd hides none of it."""
    bright = band(voice, 90, 10_000) + 0.7 * band(voice, 1200, 5000)
    return at_level(trimmed(outdoors(evened(bright, 4), 0.04, 0.25), 0.005, 0.01), -15)


def clips() -> Iterator[tuple[str, list[Wave]]]:
    for name, phonemes in _CALLS.items():
        yield name, [_called(said(phonemes, _VOICE, speed)) for speed in _SPEEDS]
