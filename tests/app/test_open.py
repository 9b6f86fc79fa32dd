import json
import os
import shutil
import subprocess
import sys
import wave
from array import array

import pytest
from PySide6.QtGui import QImage

from tests.support import RECORDS


def sandlot_without_a_display(*args, cwd=None, **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    if sys.platform != "linux":  # where there is always a display, of any size
        env["QT_QPA_PLATFORM"] = "offscreen"
    command = [sys.executable, "-m", "app", *map(str, args)]
    return subprocess.run(
        command, cwd=cwd, env=env | variables, capture_output=True, text=True, timeout=120
    )


@pytest.mark.parametrize("record", [[], [RECORDS / "commons-1.json"]])
def test_a_screenshot_is_a_whole_frame_and_saves_no_game(tmp_path, home, record):
    args = "open", *record, "--screenshot", tmp_path / "shot.png"
    done = sandlot_without_a_display(*args, LC_ALL="C", QT_QPA_PLATFORMTHEME="gtk3")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    shot = QImage(str(tmp_path / "shot.png"))
    assert (shot.width(), shot.height()) == (1280, 800)
    assert len({shot.pixel(x, y) for x in range(0, 1280, 16) for y in range(0, 800, 16)}) > 50
    assert not list(home.glob("*.sqlite"))


def test_an_unscaled_4k_screen_gets_a_doubled_window(tmp_path):
    screen = {"name": "TV", "x": 0, "y": 0, "width": 3840, "height": 2160, "logicalDpi": 96}
    (tmp_path / "tv.json").write_text(json.dumps({"screens": [screen]}))
    platform = "offscreen:configfile=tv.json"  # a drive's colon would end the option
    sandlot_without_a_display(
        "open", "--screenshot", "a.png", cwd=tmp_path, QT_QPA_PLATFORM=platform
    )
    assert QImage(str(tmp_path / "a.png")).width() == 2560


def test_a_screenshot_never_takes_the_place_of_its_record(sandlot, tmp_path):
    record = shutil.copy(RECORDS / "wab-basic-1.json", tmp_path / "game.json")
    status, _, err = sandlot("open", record, "--screenshot", record)
    assert status == 2 and "game.json: that is the record itself" in err
    assert record.read_bytes() == (RECORDS / "wab-basic-1.json").read_bytes()


def test_a_film_is_the_last_step_at_thirty_frames_a_second(tmp_path, home):
    record, film = tmp_path / "ball.json", tmp_path / "film"
    record.write_text('{"format": 1, "game": "wab-basic", "steps": ["strike", "ball"]}')
    home.mkdir()
    (home / "settings.json").write_text(settings := '{"speed": "instant", "reduced_motion": true}')
    film.mkdir()
    for name in ("notes.txt", *(f"{number:04}.png" for number in range(1, 60))):
        (film / name).touch()
    done = sandlot_without_a_display("open", record, "--film", film)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    frames = sorted(film.glob("*.png"))
    assert 25 <= len(frames) <= 32 and frames[-1].name == f"{len(frames):04}.png"
    assert len({frame.read_bytes() for frame in frames}) > 20 and (film / "notes.txt").exists()
    assert QImage(str(frames[0])).width() == 1280
    with wave.open(str(film / "sound.wav")) as sound:
        assert sound.getparams()[:4] == (2, 2, 44_100, 1470 * len(frames))
        assert max(array("h", sound.readframes(sound.getnframes()))) > 3000
    assert (home / "settings.json").read_text() == settings and not list(home.glob("*.sqlite"))


def test_a_film_needs_a_step_and_a_folder(sandlot, tmp_path):
    (empty := tmp_path / "empty.json").write_text('{"format": 1, "game": "wab-basic", "steps": []}')
    for args, cause in (
        (["--film", tmp_path / "film"], "no record was named"),
        ([empty, "--film", tmp_path / "film"], "empty.json: has no steps"),
        ([RECORDS / "wab-basic-1.json", "--film", empty], "cannot be used as a folder"),
    ):
        status, _, err = sandlot("open", *args)
        assert status == 2 and cause in err
    assert not (tmp_path / "film").exists()


def test_a_bad_record_opens_nothing(tmp_path):
    (tmp_path / "bad.json").write_text("{")
    done = sandlot_without_a_display(
        "open", tmp_path / "bad.json", "--screenshot", tmp_path / "a.png"
    )
    assert done.returncode == 2 and "bad.json" in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "a.png").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_plainly():
    done = sandlot_without_a_display()
    assert (done.returncode, done.stderr) == (
        2,
        "sandlot: there is no display to open the window on\n",
    )
