"""Turning orders into stereo samples, for the speakers and for films alike."""

from dataclasses import dataclass
from math import cos, inf, pi, sin, sqrt
from random import Random
from threading import Lock
from typing import Final

import numpy as np
from numpy.typing import NDArray

from ui.sound.clips import RATE, Clip, clip_of, files_of
from ui.sound.cues import Air, Cue, Levels, Music, Noise, Order, Sound, Spectators, Umpire

Channel = NDArray[np.float32]

FRAME_BYTES: Final = 4  # two channels of 16 bits
LINGERS: Final = 20  # seconds after the last order of the air, when it begins to fade away
# NumPy gives up the interpreter's lock for arrays of over 500, and the window may then keep it
# until the device has run dry. So each channel is mixed apart, in blocks that are just smaller.
_BLOCK: Final = 490
_BLOCK_SECONDS: Final = _BLOCK / RATE
_RAMP: Final = np.linspace(0, 1, _BLOCK, dtype=np.float32)
_CEILING: Final = 0.8 * 32_767  # which leaves room for the device's resampling to overshoot
# Seconds for a level to go all the way from 0 to 1, or back.
_QUICKLY, _SMOOTHLY, _SLOWLY = 0.06, 0.4, 4.0
_UNDER_THE_UMPIRE: Final = 0.25
_TOO_SOON: Final = 0.3  # seconds, for a long sound to start again in a game at instant speed
_MOST_AT_ONCE: Final = 24
_LONGEST_WAIT: Final = 4.0  # seconds that a walk-up waits for the organ, or else it is left out
_LOOPS: Final[dict[Air, dict[Sound, float]]] = {
    Air.NONE: {},
    Air.CALM: {Noise.PARK: 1, Spectators.MURMUR: 0.7},
    Air.TENSE: {Noise.PARK: 0.7, Spectators.MURMUR: 1.3, Spectators.CLAPPING: 1},
    Air.HUSHED: {Noise.PARK: 0.6, Spectators.MURMUR: 0.15, Music.DRUM_ROLL: 0.25},
    Air.DRUM_ROLL: {Noise.PARK: 0.6, Spectators.MURMUR: 0.15, Music.DRUM_ROLL: 1},
}


@dataclass
class _Playing:
    """A clip, and how far it has got."""

    sound: Sound
    clip: Clip
    position: int  # in frames, and negative until it starts
    sides: tuple[float, float] = (1, 1)
    loops: bool = False
    level: float = 1
    target: float = 1
    fade_seconds: float = _SMOOTHLY

    @property
    def seconds_left(self) -> float:
        return (len(self.clip) - self.position) / RATE

    @property
    def is_over(self) -> bool:
        return self.level == self.target == 0 or (not self.loops and self.seconds_left <= 0)

    @property
    def ducks(self) -> bool:
        """Whether it makes way for the umpire. A calm murmur would dip at every pitch."""
        is_calm = self.sound is Spectators.MURMUR and self.target < 1
        return isinstance(self.sound, Spectators | Music) and not is_calm

    def fade_to(self, target: float, seconds: float) -> None:
        self.target, self.fade_seconds = target, seconds

    def add_to(self, channels: tuple[Channel, Channel], duck: tuple[float, float]) -> None:
        """Its next block, turned down by so much at the start and at the end."""
        before = self.level
        self.level = _towards(before, self.target, self.fade_seconds)
        start, self.position = self.position, self.position + _BLOCK
        if start < 0:
            return
        pieces = [(0, self.clip[start : self.position])]
        if self.loops and self.position >= len(self.clip):
            self.position -= len(self.clip)
            pieces.append((_BLOCK - self.position, self.clip[: self.position]))
        gain = _ramp(before * duck[0], self.level * duck[1])
        for offset, piece in pieces:
            part = slice(offset, offset + len(piece))
            for channel, column, side in zip(channels, (0, -1), self.sides, strict=True):
                channel[part] += piece[:, column] * (gain[part] * side)


class Mixer:
    """One thread may give it orders while another takes its samples."""

    def __init__(self, seed: int | None = None) -> None:
        self.seconds = 0.0  # that have been mixed
        self._luck, self._lock = Random(seed), Lock()
        self._playing: list[_Playing] = []
        self._last_variants: dict[Sound, int] = {}
        self._levels, self._air, self._air_until = Levels(), Air.NONE, inf
        self._gain, self._duck = 0.0, 1.0
        self._ahead, self._room_ahead = _silence(), inf  # the limiter looks a block ahead
        self._spare = b""

    @property
    def is_silent(self) -> bool:
        return not self._playing

    def obey(self, order: Order) -> None:
        """It reads any file that the order needs, so it is not for the device's own thread."""
        if isinstance(order, Cue):
            self._play(order)
        elif isinstance(order, Air):
            self._air, self._air_until = order, self.seconds + LINGERS
            self._set_loops()
        elif order != self._levels:
            self._levels = order
            with self._lock:
                for playing in self._playing:
                    if not order.allows(playing.sound):
                        playing.fade_to(0, _QUICKLY)
            self._set_loops()

    def take(self, frames: int) -> bytes:
        """The next so many pairs of 16-bit samples."""
        size = frames * FRAME_BYTES
        with self._lock:
            while len(self._spare) < size:
                self._spare += self._limited(self._next_block())
        taken, self._spare = self._spare[:size], self._spare[size:]
        return taken

    def _play(self, cue: Cue) -> None:
        sound, delay = cue.sound, cue.delay
        kin = [p for p in self._playing if type(p.sound) is type(sound) and p.target > 0]
        kin = [playing for playing in kin if not playing.loops]
        if not self._levels.allows(sound) or len(kin) >= _MOST_AT_ONCE:
            return
        is_long = isinstance(sound, Spectators | Music)
        if is_long and any(p.sound is sound and p.position < _TOO_SOON * RATE for p in kin):
            return
        if sound is Music.WALK_UP:
            delay = max([delay, *(playing.seconds_left - _SMOOTHLY for playing in kin)])
            if delay > _LONGEST_WAIT:
                return
        clip = clip_of(sound, self._any_variant(sound) if cue.variant is None else cue.variant)
        angle, size = (cue.pan + 1) * pi / 4, cue.strength * sqrt(2)
        start = -_BLOCK * round(delay / _BLOCK_SECONDS)
        with self._lock:
            for playing in kin:
                if _gives_way(playing, sound):
                    playing.fade_to(0, _QUICKLY if isinstance(sound, Umpire) else _SMOOTHLY)
            sides = size * cos(angle), size * sin(angle)
            self._playing.append(_Playing(sound, clip, start, sides))

    def _any_variant(self, sound: Sound) -> int:
        variants = range(len(files_of(sound)))
        others = [variant for variant in variants if variant != self._last_variants.get(sound)]
        self._last_variants[sound] = self._luck.choice(others or variants)
        return self._last_variants[sound]

    def _set_loops(self) -> None:
        wanted = {s: level for s, level in _LOOPS[self._air].items() if self._levels.allows(s)}
        with self._lock:
            for playing in self._playing:
                if playing.loops:
                    playing.fade_to(wanted.pop(playing.sound, 0), _SMOOTHLY)
        for sound, level in wanted.items():
            clip = clip_of(sound, 0)
            start = self._luck.randrange(len(clip))
            with self._lock:
                self._playing.append(
                    _Playing(sound, clip, start, loops=True, level=0, target=level)
                )

    def _next_block(self) -> tuple[Channel, Channel]:
        channels = _silence()
        self.seconds += _BLOCK_SECONDS
        if self.seconds > self._air_until:
            self._air, self._air_until = Air.NONE, inf
            for playing in self._playing:
                if playing.loops:
                    playing.fade_to(0, _SLOWLY)
        calling = any(isinstance(playing.sound, Umpire) for playing in self._playing)
        before, way = self._duck, (_UNDER_THE_UMPIRE, _QUICKLY) if calling else (1, _SMOOTHLY)
        self._duck = _towards(before, *way)
        for playing in self._playing:
            playing.add_to(channels, (before, self._duck) if playing.ducks else (1, 1))
        self._playing = [playing for playing in self._playing if not playing.is_over]
        return channels

    def _limited(self, block: tuple[Channel, Channel]) -> bytes:
        """The block before this one, turned down in time for any peak in either."""
        room = _CEILING / max(1, *(float(np.abs(channel).max()) for channel in block))
        before = self._gain
        wanted = _towards(before, self._levels.gain, _QUICKLY)
        is_rising_from_silence = self._room_ahead >= _CEILING
        if is_rising_from_silence:
            before = wanted = min(self._levels.gain, room)
        self._gain = min(wanted, room, self._room_ahead)
        samples, gain = np.empty((_BLOCK, 2), np.int16), _ramp(before, self._gain)
        for column, channel in enumerate(self._ahead):
            samples[:, column] = channel * gain
        self._ahead, self._room_ahead = block, room
        return samples.tobytes()


def _gives_way(playing: _Playing, sound: Sound) -> bool:
    """There is one umpire and one organ, and a crowd soon forgets what it was cheering."""
    if isinstance(sound, Spectators):
        return playing.position > _TOO_SOON * RATE and playing.sound is not Spectators.ROAR
    return not isinstance(sound, Noise) and sound is not Music.WALK_UP


def _silence() -> tuple[Channel, Channel]:
    return np.zeros(_BLOCK, np.float32), np.zeros(_BLOCK, np.float32)


def _ramp(start: float, end: float) -> Channel:
    return _RAMP * np.float32(end - start) + np.float32(start)


def _towards(level: float, target: float, seconds: float) -> float:
    step = _BLOCK_SECONDS / seconds
    return min(max(target, level - step), level + step)
