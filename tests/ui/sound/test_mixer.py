"""The files, and the samples that the mixer makes of them."""

import sys
import time
from itertools import pairwise

import numpy as np
import pytest

from assets import ASSETS
from tests.ui.sound.listening import FULL_SCALE, decibels, loudest, mixed
from ui.sound.clips import RATE, clip_of, files_of
from ui.sound.cues import SOUNDS, WALK_UPS, Air, Cue, Levels, Music, Noise, Spectators, Umpire
from ui.sound.mixer import LINGERS, Mixer
from ui.sound.speaker import Speaker
from ui.sound.tape import Tape

LOOPS = Noise.PARK, Spectators.MURMUR, Spectators.CLAPPING, Music.DRUM_ROLL
BATS = Noise.SOFT_BAT, Noise.BAT, Noise.HARD_BAT
VARIED = *BATS, Noise.GLOVE, Noise.SLIDE, Noise.DIE


def test_the_files_are_those_of_the_sounds_and_take_under_8_mb():
    files = set((ASSETS / "sounds").glob("*.ogg"))
    assert files == {path for sound in SOUNDS for path in files_of(sound)}
    assert all(map(files_of, SOUNDS)) and len(files_of(Music.WALK_UP)) == WALK_UPS
    assert min(len(files_of(sound)) for sound in VARIED) >= 4
    assert sum(path.stat().st_size for path in files) < 8e6


@pytest.mark.parametrize("sound", [sound for sound in SOUNDS if sound not in LOOPS])
def test_a_sound_is_audible_does_not_startle_and_dies_away(sound):
    for variant in range(len(files_of(sound))):
        clip = clip_of(sound, variant)
        assert -34 < loudest(clip, 0.1) < -14
        assert np.abs(clip[-20:]).max() < 0.01 * FULL_SCALE


def test_a_sound_comes_out_whole_and_from_its_side():
    clip = clip_of(Noise.GLOVE, 0)[:, 0]
    left, right = mixed(1, Cue(Noise.GLOVE, variant=0)).T
    start = np.abs(left).argmax() - np.abs(clip).argmax()
    assert left[start : start + len(clip)] == pytest.approx(clip, abs=2)
    assert (left == right).all() and start < RATE / 60
    left, right = mixed(1, Cue(Noise.GLOVE, pan=-0.8)).T
    assert decibels(left) > decibels(right) + 10


@pytest.mark.parametrize("sound", [*VARIED, Umpire.OUT])
def test_no_variant_comes_twice_running(sound):
    tape = Tape()
    for _ in range(12):
        tape.send(Levels(), Cue(sound))
        tape.run(1.5)
    turns = [turn.tobytes() for turn in np.split(tape.samples, 12)]
    assert all(one != next_one for one, next_one in pairwise(turns))
    assert 1 < len(set(turns)) <= len(files_of(sound))


def test_a_harder_hit_is_louder_and_brighter():
    def brightness(samples):
        return decibels(np.diff(samples[:, 0].astype(float))) - decibels(samples)

    soft, middling, hard = (mixed(1, Cue(bat)) for bat in BATS)
    assert decibels(soft) + 2 < decibels(middling) < decibels(hard) - 2
    assert brightness(soft) < brightness(middling) < brightness(hard)


@pytest.mark.parametrize("sound", LOOPS)
def test_a_loop_has_no_click_or_gap_at_its_join(sound):
    clip = clip_of(sound, 0).astype(float)
    joined = np.concatenate([clip[-RATE // 4 :], clip[: RATE // 4]])
    bends = np.abs(np.diff(joined, 2, axis=0)).max(axis=1)
    assert bends[RATE // 4 - 2 : RATE // 4].max() <= np.quantile(bends, 0.999)
    assert abs(decibels(joined) - decibels(clip)) < 6


def test_the_mixer_goes_round_a_loop_without_losing_a_sample():
    length = len(clip_of(Noise.PARK, 0))
    tape = Tape()
    for _ in range(2):
        tape.send(Levels(crowd=False), Air.CALM)
        tape.run(length / RATE / 2 + 1)
    once = tape.samples[RATE:]
    assert once[:RATE].any() and (once[: RATE - 1] == once[length : length + RATE - 1]).all()


def test_everything_at_once_at_full_volume_does_not_clip():
    cues = [Cue(sound, pan=0.8) for sound in SOUNDS if sound not in LOOPS]
    assert 0.7 < np.abs(mixed(3, Air.TENSE, *cues, *cues)).max() / FULL_SCALE <= 0.8


def test_the_air_fades_away_when_nobody_presses_and_the_mixer_is_then_idle():
    mixer = Mixer(1)
    mixer.obey(Air.CALM)
    seconds = [np.frombuffer(mixer.take(RATE), np.int16) for _ in range(LINGERS + 5)]
    assert min(map(decibels, seconds[:LINGERS])) > -42
    assert decibels(seconds[LINGERS + 1]) > decibels(seconds[LINGERS + 3]) > -90
    assert mixer.is_silent and not seconds[-1][-RATE:].any()


@pytest.mark.parametrize(
    ("switch", "sound"),
    [("music", Music.STRETCH), ("crowd", Spectators.ROAR), ("umpire", Umpire.STRIKE_THREE)],
)
def test_a_part_that_is_turned_off_stops_at_once_and_alone(switch, sound):
    off, tape = Levels(**{switch: False}), Tape()
    tape.send(Levels(), Cue(sound))
    tape.run(0.2)
    tape.send(off, Cue(sound))
    tape.run(0.5)
    assert tape.samples[: RATE // 5].any() and not tape.samples[-RATE // 3 :].any()
    for other in {Music.STRETCH, Spectators.ROAR, Umpire.OUT, Noise.BAT}:
        assert mixed(0.3, Cue(other), levels=off).any() == (type(other) is not type(sound))


def test_the_tune_stands_out_from_the_crowd_and_the_umpire_from_both():
    crowd, tune = Cue(Spectators.ROAR, 0.8), Cue(Music.WINNING, delay=0.6)
    assert decibels(mixed(4.5, tune)[2 * RATE :]) > decibels(mixed(4.5, crowd)[2 * RATE :])
    call = Cue(Umpire.SAFE, variant=0)
    alone, among = mixed(0.45, call), mixed(0.45, call, Air.TENSE, Cue(Spectators.ROAR), tune)
    assert decibels(alone) > decibels(among - alone) + 12


def test_a_walk_up_waits_for_the_tune_between_innings():
    tune = Cue(Music.BETWEEN_INNINGS, variant=2)
    alone, both = mixed(6, tune), mixed(6, tune, Cue(Music.WALK_UP))
    assert (alone[: 2 * RATE] == both[: 2 * RATE]).all()
    assert decibels(both[-2 * RATE - RATE // 2 :]) > -40


def test_no_audio_library_means_silence(monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    speaker = Speaker()
    speaker.send(Levels(), Cue(Noise.BAT))
    assert speaker.silent.wait(10)


class UnpluggedDevice:
    """It opens, and never asks for a sample."""

    def __init__(self, **_):
        self.closed = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closed = True

    def start(self, stream):
        pass


def test_an_unplugged_device_is_let_go_and_the_next_sound_looks_for_another(monkeypatch):
    devices, speaker = [], Speaker()
    monkeypatch.setattr("ui.sound.speaker._LETS_GO_AFTER", 0.1)
    monkeypatch.setattr(
        "miniaudio.PlaybackDevice", lambda **_: devices.append(UnpluggedDevice()) or devices[-1]
    )
    for _ in range(2):
        speaker.send(Levels(), Air.CALM)
        deadline = time.monotonic() + 20
        while speaker.is_running and time.monotonic() < deadline:
            time.sleep(0.02)
    assert [device.closed for device in devices] == [True, True]


def test_nothing_is_opened_while_muted():
    speaker = Speaker()
    speaker.send(Levels(gain=0), Air.CALM, Cue(Noise.BAT))
    assert not speaker.is_running
