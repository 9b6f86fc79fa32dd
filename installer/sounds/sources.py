"""The recordings and instruments, from Debian's packages. assets/sounds/README.md credits them."""

import io
import struct
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

import mido
import numpy as np
import soundfile

from installer.sounds.waves import RATE, Wave, sped, trimmed

SOUND_FONT: Final = Path("/usr/share/sounds/sf3/FluidR3Mono_GM.sf3")
SONIC_PI: Final = Path("/usr/share/sonic-pi/samples")
OPEN_SFX: Final = Path("/usr/share/games/openttd/baseset/opensfx/opensfx.cat")

_TICKS_A_SECOND: Final = 960  # at MIDI's own tempo
_DRUM_CHANNEL: Final = 9


class Instrument(NamedTuple):
    """A preset of the sound font."""

    program: int
    bank: int = 0


DRUM_KIT: Final = Instrument(0, 128)


class Note(NamedTuple):
    """One key, held down."""

    instrument: Instrument
    key: int
    start: float
    seconds: float
    force: int = 100


def _read(source: Path | io.BytesIO) -> Wave:
    wave, rate = soundfile.read(source, always_2d=True)
    return sped(wave.mean(axis=1, keepdims=True), rate / RATE)


@cache
def sonic_pi(name: str) -> Wave:
    return trimmed(_read(SONIC_PI / f"{name}.flac"))


@cache
def open_sfx(title: str) -> Wave:
    """The catalogue is a table of offsets and sizes. Each entry is a credit, and then a WAV."""
    catalogue = OPEN_SFX.read_bytes()
    table_size = struct.unpack_from("<I", catalogue)[0] & 0x7FFFFFFF
    for flagged, size in struct.iter_unpack("<II", catalogue[:table_size]):
        credit = (flagged & 0x7FFFFFFF) + 1
        start = credit + catalogue[credit - 1]
        if catalogue[credit:start].startswith(f'"{title}"'.encode()):
            return trimmed(_read(io.BytesIO(catalogue[start : start + size])))
    raise LookupError(f"{OPEN_SFX} has no {title}")


def _midi(notes: list[Note]) -> mido.MidiFile:
    track, now = mido.MidiTrack(), 0
    channels = {DRUM_KIT: _DRUM_CHANNEL}
    for channel, instrument in enumerate(sorted({note.instrument for note in notes} - {DRUM_KIT})):
        channels[instrument] = channel
        track.append(mido.Message("control_change", channel=channel, value=instrument.bank))
        track.append(mido.Message("program_change", channel=channel, program=instrument.program))
    presses = [(note.start, note.force, note) for note in notes]
    releases = [(note.start + note.seconds, 0, note) for note in notes]
    for time, force, note in sorted(presses + releases):
        tick, channel = round(time * _TICKS_A_SECOND), channels[note.instrument]
        track.append(
            mido.Message("note_on", channel=channel, note=note.key, velocity=force, time=tick - now)
        )
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=_TICKS_A_SECOND))
    return mido.MidiFile(tracks=[track])


def played(notes: Iterable[Note]) -> Wave:
    """By FluidSynth, in mono and with no echo."""
    with TemporaryDirectory() as folder:
        score, recording = Path(folder, "score.mid"), Path(folder, "recording.wav")
        _midi(list(notes)).save(score)
        options = f"-niq -R0 -C0 -g0.5 -r{RATE} -Ofloat -o synth.dynamic-sample-loading=1 -F"
        subprocess.run(["fluidsynth", *options.split(), recording, SOUND_FONT, score], check=True)
        return trimmed(_read(recording))


@cache
def struck(instrument: Instrument, key: int, seconds: float = 0.5) -> Wave:
    return played([Note(instrument, key, 0, seconds)])


def hiss(seconds: float, seed: int, channels: int = 1) -> Wave:
    return np.random.default_rng(seed).standard_normal((round(seconds * RATE), channels))
