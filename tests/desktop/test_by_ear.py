"""The real program, heard through real Orca and through the system's real voice."""

import json
import re
import shutil
import subprocess

import pytest

from tests.desktop.desktop import loudest, needs

SPEECH = "Xvfb", "xdotool", "pulseaudio", "parec", "speech-dispatcher"
BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
LOG_ALL = """import orca.debug as debug
debug.debugFile = open({!r}, "w", buffering=1)
debug.debugLevel = debug.LEVEL_ALL
"""


@pytest.fixture
def record(tmp_path):
    """A single, and then contact by the next batter."""
    steps = ["contact", "4-5", "contact"]
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"format": 1, "game": "wab-basic", "seed": 4, "steps": steps}))
    return path


def start_orca(desktop):
    """Gives a function that returns all that Orca has said."""
    if subprocess.run(["pgrep", "-x", "orca"], capture_output=True).stdout:
        pytest.skip("Orca is running already, and there can be only one")
    bus, log = desktop.folder / "bus", desktop.folder / "orca.out"
    desktop.env |= {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}", "GSETTINGS_BACKEND": "memory"}
    desktop.start("dbus-daemon", "--session", "--nofork", f"--address=unix:path={bus}")
    desktop.until(bus.exists)
    desktop.start(BUS_LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1")
    (folder := desktop.folder / ".local" / "share" / "orca").mkdir(parents=True)
    (folder / "orca-customizations.py").write_text(LOG_ALL.format(str(log)))
    log.touch()
    desktop.start_voice()
    desktop.start("/usr/bin/python3", shutil.which("orca"))

    def said():
        return " ".join(
            re.findall(r"SPEECH OUTPUT: '(.*?)' ?[\[{]", log.read_text("utf-8", "replace"))
        )

    desktop.until(lambda: "Screen reader on" in said())
    return said


@needs(*SPEECH, "orca", "dbus-daemon", "pgrep", BUS_LAUNCHER)
def test_orca_speaks_the_turn_a_result_once_and_the_reports(desktop, record):
    said = start_orca(desktop)
    desktop.launch("open", record)
    desktop.until(lambda: "roll the white dice" in said())
    desktop.press("space")
    desktop.until(lambda: "roll the pitch" in said())
    assert said().count("One out.") == 1
    desktop.press("c")
    desktop.until(lambda: "No balls, no strikes. One out. A runner on first." in said())
    desktop.press("r")
    desktop.until(lambda: "Play-by-play" in said())
    desktop.press("Home")
    desktop.until(lambda: "Top of the 1st: Visitors" in said())


@needs(*SPEECH, libraries=("speechd",))
def test_the_announcer_is_heard_through_the_speakers(desktop, record, home):
    home.mkdir()
    (home / "settings.json").write_text('{"announcer": true}')
    recording = desktop.start_voice()
    desktop.launch("open", record)  # nothing is rolled, so the only sound is the voice
    desktop.until(lambda: loudest(recording) > 1000)
    desktop.quit()
