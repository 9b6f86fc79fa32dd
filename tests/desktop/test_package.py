"""What a stand-alone package could lack: a module imported late, a plug-in or a data file."""

import json
import shutil
import time

import pytest
from pypdf import PdfReader

from engine.core.game import Level
from engine.games import GAME_KEYS
from engine.record import record_of, write_record
from tests.desktop.desktop import PACKAGE, PROGRAM, loudest, needs
from tests.support import CASES, played_game
from ui.screens.home import TILES

pytestmark = [
    pytest.mark.skipif(not PACKAGE, reason="needs SANDLOT_PROGRAM to name a stand-alone package"),
    needs("Xvfb", "xdotool"),
]
OLD_SAVES = CASES.parent / "old_saves" / "format-1"
FINISHED = "SELECT count(ending) FROM games"


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_computer_plays_each_game_out_and_its_sheet_is_written(desktop, key):
    said = desktop.run(PROGRAM, "simulate", key, "--games", "1", "--records", "games", "--json")
    assert json.loads(said)["games"] == 1
    (record,) = (desktop.folder / "games").iterdir()
    assert json.loads(desktop.run(PROGRAM, "replay", record, "--json"))["finished"]
    desktop.run(PROGRAM, "sheet", record, "--out", "sheet.pdf")
    assert "RBI" in PdfReader(desktop.folder / "sheet.pdf").pages[0].extract_text()


@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_game_is_played_to_its_end_in_the_window(desktop, tmp_path, key):
    timeline = played_game(key, 3, Level.ROOKIE)
    record = record_of(timeline)
    write_record(tmp_path / "late.json", record | {"steps": record["steps"][:-2]})
    desktop.launch("open", tmp_path / "late.json")
    desktop.until(lambda: desktop.ask(FINISHED), lambda: desktop.press("space", "1"))
    time.sleep(3)  # for the result screen
    desktop.focus("^Sandlot")  # no window manager gives it back after "who played?"
    desktop.quit()


def test_old_saves_are_upgraded_and_everything_on_the_home_screen_opens(desktop, home):
    shutil.copytree(OLD_SAVES, home)
    desktop.launch()
    desktop.until(lambda: desktop.ask("SELECT version_num > '0001' FROM alembic_version"))
    at_home = desktop.pixels()

    def has_left():
        return (desktop.pixels() != at_home).mean() > 0.3

    for place, _ in enumerate([*TILES, "Settings"]):
        desktop.press(*["Tab"] * (2 + place), "space")
        desktop.until(has_left)
        desktop.press("alt+v", "Down", "Return")
        desktop.until(lambda: not has_left())
    for place, title in enumerate(("How to play", "Rules", "About Sandlot")):
        desktop.press("alt+h", *["Down"] * place, "Return")
        desktop.focus(title)
        desktop.press("Escape")
        desktop.focus("^Sandlot")
    desktop.quit()


def test_a_workbook_is_read(desktop):
    rows = desktop.run(PROGRAM, "shoebox", OLD_SAVES / "deck.xlsx", "--json").splitlines()
    assert {json.loads(row)["status"] for row in rows} == {"card"}


@needs("pulseaudio", "parec", "speech-dispatcher", libraries=("speechd",))
def test_the_announcer_speaks(desktop):
    recording = desktop.start_voice()
    desktop.run(PROGRAM, "say", "hello")
    desktop.until(lambda: loudest(recording) > 1000)
