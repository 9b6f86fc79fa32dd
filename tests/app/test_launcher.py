import subprocess
import sys
from configparser import RawConfigParser

import pytest

from ui.startup.launcher import exec_argument

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="launchers are for Linux")


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def test_the_launcher_starts_sandlot_from_anywhere_and_has_its_icon(sandlot, share):
    for _ in range(2):
        status, out, _ = sandlot("launcher")
    (path,) = (share / "applications").iterdir()
    assert status == 0 and str(path) in out
    entry = RawConfigParser()
    entry.read(path)
    command = entry["Desktop Entry"]["Exec"].replace("%f", "--help")
    assert b"it opens the window" in subprocess.check_output(
        ["/bin/sh", "-c", command], cwd="/", env={}
    )
    assert (share / f"icons/hicolor/scalable/apps/{entry['Desktop Entry']['Icon']}.svg").exists()


def test_a_folder_that_cannot_be_written_is_named(sandlot, share):
    share.touch()
    status, _, error = sandlot("launcher")
    assert status == 2 and "cannot be used as a folder" in error


def test_an_odd_path_is_escaped_as_the_specification_says():
    assert exec_argument('/my games/100% "$a"\\') == r'"/my games/100%% \\"\\$a\\"\\\\"'
