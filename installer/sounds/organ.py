"""The organ's scores.

A note is a letter and an octave, such as `F#5`, or `r` for a rest. A chord is a letter, with `m` or
`7`. Either lasts one beat, unless a colon and a number say otherwise.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from installer.sounds.sources import Instrument, Note, played
from installer.sounds.waves import RATE, Wave, at_level, band, outdoors, trimmed

_DRAWBARS, _PERCUSSIVE = Instrument(16), Instrument(17)
_SEMITONES: Final = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS: Final = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 10)}
_PEDALS, _LEFT_HAND = 36, 53  # the lowest key of each
_TURNS_A_SECOND: Final = 6.2  # of the loudspeaker


class Score(NamedTuple):
    """The left hand plays a chord as a bass note and then a stab on each beat, or else holds it."""

    beats_a_minute: int
    melody: str
    chords: str = ""
    held: bool = False


# Ours, unless they are named.
_BETWEEN_INNINGS: Final = (
    Score(  # When the Saints Go Marching In (traditional)
        300, "C5 E5 F5 G5:2 E5:2 C5:2 E5:2 D5:3 E5 D5 C5:3", "r:3 C:4 C:4 G7:4 r C:3"
    ),
    Score(  # Camptown Races (Stephen Foster, 1850)
        290, "G5 G5 E5 G5 A5 G5 E5:2 D5:2 F5 E5:.5 D5:.5 C5:3", "C:4 C:4 G7:4 C:3"
    ),
    Score(  # Yankee Doodle (traditional)
        310, "F5 F5 G5 A5 Bb5 A5 G5 F5 E5 C5 D5 E5 F5:2 F5:2", "F:4 Bb:4 C7:4 F:4"
    ),
    Score(280, "G4 B4 D5 G5:2 E5 G5 E5 D5 B4 A4 D5 G5:3", "G:4 C:4 D7:4 G:3"),
    Score(270, "E5:1.5 D5:.5 C5 E5 A5:1.5 G5:.5 F5 A5 G5 F5 D5 B4 C5:3", "C:4 F:4 G7:4 C:3"),
)
_STRETCH: Final = Score(  # Daisy Bell (Harry Dacre, 1892)
    290,
    "G5:3 E5:3 C5:3 G4:3 A4 B4 C5 A4:2 C5 G4:6 D5:3 G5:3 E5:3 C5:3 A4 B4 C5 D5:2 E5 D5:4 r E5"
    " F5 E5 D5 G5:2 E5 D5 C5:5",
    "C:3 C:3 C:3 C:3 F:3 F:3 C:3 C:3 G7:3 G7:3 C:3 Am:3 D7:3 D7:3 G:3 G7:3 G7:3 G7:3 r C:5",
)
_HOME_RUN: Final = (
    Score(400, "C5 D5 E5 G5 A5 B5 C6:2 G5 C6:5", "C:3 G:3 F:3 C:5", held=True),
    Score(400, "F5 C5 F5 A5 F5 A5 Bb5:2 G5 A5:5", "F:6 C7:3 F:5", held=True),
)
_WINNING: Final = Score(
    300,
    "G4 C5 E5 G5:2 E5 A5:2 F5 G5:2 E5 F5 A5 C6 B5 G5 B5 C6:6",
    "r:3 C:3 F:3 C:3 F:3 G7:3 C:6",
    held=True,
)
_LOSING: Final = Score(150, "E5 D5 C5 A4:2 C5 D5 E5 D5 C5:3", "C:3 F:3 G7:3 C:3", held=True)
_WALK_UPS: Final = (
    "C5 E5 G5 E5 C6:3",
    "G5:2 G5 E5 A5:3",
    "E5 F5 F#5 G5:2 C5:2",
    "C6 A5 F5 A5 G5:3",
    "D5:2 F#5 A5 F#5 D5:2",
    "A4 C5 E5 A5:2 G5:2",
    "F5 F5 F5 C5 A5:3",
    "G4 D5 B4 G5 D5 B5:2",
    "E5:3 G5 D5 C5:2",
    "Bb4 D5 F5:2 G5 F5:2",
    "A5 G5 E5 G5 C5:3",
    "C5 C6 B5 G5 A5 G5:2",
    "D5 E5 G5:2 E5 G5:2",
    "F5:2 C5 D5 Eb5 F5:2",
    "G5 F#5 G5 D5:2 B5:2",
    "E5 G#5 B5:2 A5 G#5:2",
)


def _timed(line: str, beat: float) -> Iterator[tuple[str, float, float]]:
    """Each note or chord, with its start and its length in seconds."""
    now = 0.0
    for word in line.split():
        name, _, beats = word.partition(":")
        seconds = float(beats or 1) * beat
        if name != "r":
            yield name, now, seconds
        now += seconds


def _semitone(name: str) -> int:
    return _SEMITONES[name[0]] + name.count("#") - name.count("b")


def _notes(score: Score) -> Iterator[Note]:
    beat = 60 / score.beats_a_minute
    for name, start, seconds in _timed(score.melody, beat):
        key = 12 * (int(name[-1]) + 1) + _semitone(name)
        yield Note(_PERCUSSIVE, key, start, seconds - 0.2 * beat, 105)
        yield Note(_DRAWBARS, key, start, seconds - 0.2 * beat, 85)
    chords = list(_timed(score.chords, beat))
    for name, start, seconds in chords:
        root, held = _semitone(name), score.held or start == chords[-1][1]
        steps = _CHORDS[name[1:].lstrip("b#")]
        keys = [_LEFT_HAND + (root + step - _LEFT_HAND) % 12 for step in steps]
        stabs = [(start + count * beat, 0.55 * beat) for count in range(1, round(seconds / beat))]
        yield Note(_DRAWBARS, _PEDALS + root, start, seconds - 0.2 * beat if held else beat, 85)
        for time, length in [(start, seconds - 0.2 * beat)] if held else stabs:
            yield from (Note(_DRAWBARS, key, time, length, 62) for key in keys)


def _performed(score: Score, decibels: float) -> Wave:
    """Through a turning loudspeaker, from across the park."""
    organ = band(played(_notes(score)), 70, 2600)
    turn = 0.12 * np.sin(2 * np.pi * _TURNS_A_SECOND * np.arange(len(organ)) / RATE)
    stereo = organ * np.column_stack([1 + turn, 1 - turn])
    return at_level(trimmed(outdoors(stereo, 0.35, 1)), decibels)


def clips() -> Iterator[tuple[str, list[Wave]]]:
    yield "between-innings", [_performed(score, -22) for score in _BETWEEN_INNINGS]
    yield "stretch", [_performed(_STRETCH, -22)]
    yield "home-run", [_performed(score, -21) for score in _HOME_RUN]
    yield "winning", [_performed(_WINNING, -18)]
    yield "losing", [_performed(_LOSING, -23)]
    yield "walk-up", [_performed(Score(460, melody), -25) for melody in _WALK_UPS]
