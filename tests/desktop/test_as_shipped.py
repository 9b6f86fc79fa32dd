"""The real process, from a fresh home and with no setting changed: sound on, at normal speed."""

import shutil

import pytest

from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.record import record_of, write_record
from tests.desktop.desktop import PATIENCE, loudest, needs
from tests.support import RECORDS

# With both libraries and no server, a list of audio systems of our own once crashed the first roll.
pytestmark = needs("Xvfb", "xdotool", libraries=("pulse", "jack"))
SPEAKERS = pytest.param(True, marks=needs("pulseaudio", "parec"), id="speakers")


def test_two_presses_from_launch_put_a_game_on_the_table(desktop):
    desktop.launch()
    desktop.press("Return", "Return")
    desktop.until(lambda: desktop.saves() >= 5, desktop.roll)
    desktop.quit()


@pytest.mark.parametrize("speakers", [pytest.param(False, id="no sound server"), SPEAKERS])
@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_game_plays_by_real_key_presses(desktop, tmp_path, key, speakers):
    game, record = game_named(key), tmp_path / "new.json"
    write_record(record, record_of(Timeline(game, game.exhibition(), seed=3)))
    recording = speakers and desktop.start_speakers()
    desktop.launch("open", record)
    desktop.until(lambda: desktop.saves() >= 5, desktop.roll)
    desktop.focus("^Sandlot")  # no window manager gives it back after a question
    if speakers:
        desktop.until(lambda: loudest(recording) > 1000, desktop.roll)
    desktop.quit()


def test_a_file_name_is_found_in_a_locale_that_is_not_utf_8(desktop):
    (folder := desktop.folder / "home").mkdir()
    shutil.copy(RECORDS / "wab-unfinished.json", folder / "Peña.json")
    desktop.env |= {"HOME": str(folder), "LC_ALL": "C", "PYTHONUTF8": "0"}
    desktop.launch()
    desktop.press("ctrl+o")
    desktop.focus("Open a record")
    desktop.press("shift+Tab")  # to the list of files, where it is the only one
    desktop.until(desktop.saves, lambda: desktop.press("space", "Return"))
    desktop.focus("^Sandlot")
    desktop.quit()


@needs("setxkbmap")
def test_a_record_opened_by_its_bare_path_plays_on_a_russian_keyboard(desktop):
    desktop.run("setxkbmap", "ru")
    desktop.launch(RECORDS / "wab-unfinished.json")
    desktop.until(lambda: desktop.saves() >= 3, desktop.roll)
    desktop.press("ctrl+Cyrillic_shorti")  # where Q is
    assert desktop.sandlot.wait(PATIENCE) == 0, desktop.ending
