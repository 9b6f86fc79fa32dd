"""A few dozen spectators: synthetic voices, laid over recordings of a real audience."""

# ruff: noqa: RUF001  (the voices are given phonemes)

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

import numpy as np

from installer.sounds.sources import DRUM_KIT, Instrument, open_sfx, struck
from installer.sounds.voices import said
from installer.sounds.waves import (
    RATE,
    Wave,
    at_level,
    band,
    frames,
    layered,
    looped,
    outdoors,
    placed,
    shaped,
    sped,
    trimmed,
)

_CHATTER: Final = {
    "af_heart": "wi kʊd ɡɛt sˌʌm lˌɛmənˈAd ˈæftəɹ ðɪs ˈɪnɪŋ, ɪf ju lˈIk.",
    "am_michael": "hi wʌz ˈOnli nˈIn wɛn hi lˈɜɹnd tə θɹˈO lIk ðˈæt!",
    "af_bella": "ˈɪzᵊnt ɪt ɐ lˈʌvli dˈA? I nˈɪɹli bɹˈɔt mI ʌmbɹˈɛlə.",
    "am_puck": "mˈuv ˈOvəɹ ɐ lˈɪɾᵊl, I kˈænt sˈi ɹˈWnd jʊɹ hˈæt.",
    "af_sarah": "ʃi sˈɛd ðA wʊd ˈɔl bi hˈɪɹ bI fˈɔɹ, ɔɹ mˈAbi fˈIv.",
    "bm_george": "wˈɛl, I ɹᵻmˈɛmbəɹ wɛn ˈɔl ʌv ðɪs wʌz ɐ mˈɛdO.",
}
_HURRAHS: Final = ("jˈA!", "wˈu hˈu!", "jˈæə!")
_SIGHS: Final = ("ˈɔː.", "ˈO nˈO.")
_APPLAUSE, _HAND_CLAP = Instrument(126), 39
_MURMUR_SECONDS: Final = 13
_CLAP_BEAT, _CLAP_BEATS = 0.42, 12


def _spectator(voice: Wave, luck: Random, speeds: tuple[float, float]) -> Wave:
    """Each is of another size, in another seat."""
    wave = band(sped(voice, luck.uniform(*speeds)), 160, luck.uniform(1800, 4500))
    return placed(wave * luck.uniform(0.45, 1), luck.uniform(-0.95, 0.95))


def _murmur() -> Wave:
    """So many talk at once, and so far off, that no word can be made out."""
    luck, lines = Random(1), [said(line, voice) for voice, line in _CHATTER.items()]
    talkers = 120
    talk = layered(
        (_MURMUR_SECONDS * (turn + luck.random()) / talkers, _spectator(line, luck, (0.88, 1.22)))
        for turn, line in enumerate(luck.choices(lines, k=talkers))
    )
    return at_level(looped(outdoors(band(talk, 150, 2400), 0.9, 0.9), _MURMUR_SECONDS), -30)


def _chorus(words: Sequence[str], luck: Random, seconds: float, high: float, count: int) -> Wave:
    """Most join in at once, and the rest over so many seconds."""
    shouts = [said(word, voice, 0.7) for word in words for voice in _CHATTER]
    speeds = high * 0.85, high * 1.2
    return trimmed(
        layered(
            (seconds * luck.random() ** 2, _spectator(luck.choice(shouts), luck, speeds))
            for _ in range(count)
        )
    )


def _wide(wave: Wave, speed: float) -> Wave:
    """A mono recording as two audiences, one on each side."""
    left, right = sped(wave, speed * 0.97), sped(wave, speed * 1.04)
    return layered([(0, placed(left, -0.7)), (0.02, placed(right, 0.7))])


def _applause(luck: Random, seconds: float) -> Wave:
    recording = struck(_APPLAUSE, 60, 9)[frames(luck.uniform(1.5, 3.5)) :]
    hands = _wide(band(recording, 250, 8000), luck.uniform(0.95, 1.08))
    return trimmed(shaped(hands, (0, 0), (0.18, 1), (seconds * 0.4, 0.8), (seconds, 0)))


def _cheer(luck: Random, seconds: float, count: int) -> Wave:
    audience = _wide(open_sfx("Applause")[frames(0.6) :], luck.uniform(0.86, 1.06))
    everyone = layered(
        [
            (0, 0.8 * _chorus(_HURRAHS, luck, seconds * 0.55, 1.2, count)),
            (0, shaped(audience, (0, 0), (0.2, 0.7), (1.4, 0.7), (2.7, 0))),
            (0.2, 0.45 * _applause(luck, seconds)),
        ]
    )
    swell = (0, 0), (0.12, 1), (seconds * 0.45, 1), (seconds, 0)
    return shaped(outdoors(everyone, 0.5), *swell)


def _gasp(luck: Random) -> Wave:
    return trimmed(outdoors(_wide(open_sfx("Oooh sound"), luck.uniform(1.05, 1.3)), 0.4), 0.08)


def _groan(luck: Random) -> Wave:
    sighs = _chorus(_SIGHS, luck, 0.4, 0.92, 26)
    everyone = layered([(0, sighs), (0, 0.3 * _wide(open_sfx("Oooh sound"), 0.9))])
    return shaped(outdoors(everyone, 0.6), (0, 0), (0.1, 1), (0.7, 1), (1.6, 0))


def _clapping() -> Wave:
    """In time, as a crowd does when it wants something to happen."""
    luck, clap = Random(2), struck(DRUM_KIT, _HAND_CLAP)
    hands = [_spectator(clap, luck, (0.75, 1.25)) for _ in range(16)]
    claps = layered(
        (0.1 + beat * _CLAP_BEAT + luck.gauss(0, 0.018), pair * luck.uniform(0.5, 1))
        for beat in range(_CLAP_BEATS)
        for pair in hands
    )
    rounded = np.tanh(2 * trimmed(claps, 0))
    return at_level(looped(outdoors(rounded, 0.5), _CLAP_BEATS * frames(_CLAP_BEAT) / RATE), -26)


def clips() -> Iterator[tuple[str, list[Wave]]]:
    lucks = [Random(variant) for variant in range(3)]
    yield "murmur", [_murmur()]
    yield "clapping", [_clapping()]
    yield "applause", [at_level(_applause(luck, 2), -23) for luck in lucks]
    yield "cheer", [at_level(_cheer(luck, 2.6, 30), -19) for luck in lucks]
    yield "roar", [at_level(_cheer(luck, 4.4, 90), -16.5) for luck in lucks]
    yield "gasp", [at_level(_gasp(luck), -23) for luck in lucks]
    yield "groan", [at_level(_groan(luck), -24) for luck in lucks]
