import sys

import numpy as np
import pytest
from PySide6.QtWidgets import QCheckBox

from engine.core.events import GameOver
from engine.core.teams import HOME
from tests.support import play
from tests.ui.driver import click, sit_down
from ui.kit.theme import DARK, theme
from ui.settings import Preferences, Settings
from ui.sound.cues import sounds_of
from ui.sound.recipes import RECIPES, wave_of
from ui.sound.speaker import Mixer, Speaker
from ui.table.plan.ground import BASES


def test_settings_are_remembered(launch):
    window = launch(look="dark")
    click(window, "Settings")
    next(b for b in window.current.findChildren(QCheckBox) if b.text() == "Large text").click()
    window = launch()
    assert window.settings.now.large_text and theme() is DARK
    assert window.current.font().pixelSize() == 18


@pytest.mark.parametrize("content", [b"", b"\xff", b'{"speed": "warp"}', b"[]"])
def test_damaged_settings_are_the_defaults(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    assert Settings().now == Preferences()


@pytest.mark.parametrize(
    "content",
    [
        b'\xef\xbb\xbf{"large_text": true, "geometry": "AQI="}',
        '{"large_text": true, "geometry": "AQI="}'.encode("utf-16"),
        b'{"volume": 700, "large_text": true, "speed": "warp", "geometry": "AQI=", "muted": null}',
    ],
    ids=["byte-order mark", "UTF-16", "bad values"],
)
def test_the_good_settings_are_kept(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    assert Settings().now == Preferences(large_text=True, geometry=b"\1\2")
    Settings().change(tutor=True)
    assert Settings().now == Preferences(large_text=True, geometry=b"\1\2", tutor=True)


def test_with_reduced_motion_a_runner_is_never_between_bases(launch):
    table = sit_down(
        launch(speed="normal", reduced_motion=True), "wab-basic", "contact 4-5 contact"
    )
    table.session.answer("4-6")
    for tenths in range(25):
        table.stage.animator.seek(tenths / 10)
        runner = next(
            pawn for pawn in table.stage.board.troupe.pawns if pawn.outfit.who == "Batter 1"
        )
        assert runner.stance.spot == BASES[1 if table.stage.suspense else 3]


def test_each_result_has_its_sound(window):
    timeline = play(sit_down(window, "wab-basic").session.timeline, "strike contact 5-6")
    assert [sounds_of(step.events) for step in timeline.steps] == [
        ["glove"],
        ["bat"],
        ["bat", "roar"],
    ]
    assert sounds_of((GameOver(HOME),)) == ["fanfare"]


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_audible_and_comes_out_of_the_mixer_whole(name):
    wave, mixer = wave_of(name), Mixer()
    mixer.add(wave)
    heard = np.frombuffer(mixer.take(100) + mixer.take(len(wave)), np.int16) / 32767
    assert 0.2 < np.abs(wave).max() <= 1
    assert heard[: len(wave)] == pytest.approx(wave, abs=1e-4)
    assert not heard[len(wave) :].any()


def test_no_audio_library_means_silence(monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    speaker = Speaker()
    speaker.play("bat", 1)
    assert speaker.silent.wait(10)
