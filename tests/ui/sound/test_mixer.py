import numpy as np

from ui.sound.recipes import RATE, part_of, wave_of
from ui.sound.speaker import Mixer

WALK_OFF = ("bat", "roar", "run", "fanfare", "applause")


def heard(*names):
    mixer = Mixer()
    for name in names:
        mixer.add(wave_of(name), part_of(name))
    return np.frombuffer(b"".join(mixer.take(441) for _ in range(150)), np.int16) / 32767


def test_a_walk_off_at_full_volume_does_not_clip():
    assert 0.6 < np.abs(heard(*WALK_OFF, *WALK_OFF)).max() < 0.81


def test_the_tune_stands_out_from_the_crowd():
    held_note = slice(round(0.65 * RATE), round(1.2 * RATE))
    power = np.abs(np.fft.rfft(heard(*WALK_OFF)[held_note])) ** 2
    pitches = np.fft.rfftfreq(held_note.stop - held_note.start, 1 / RATE)
    organ = np.abs(pitches / 784 - np.round(pitches / 784)) < 0.02
    assert power[organ].sum() > 10 * power[~organ].sum()
