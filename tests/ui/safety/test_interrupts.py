import subprocess
import sys

import pytest

from saves.database import Database
from saves.location import database_path


@pytest.mark.skipif(sys.platform == "win32", reason="only POSIX can ask a process to stop")
def test_the_real_program_closes_in_good_order_when_asked_to_stop(qtbot, home, request):
    with subprocess.Popen([sys.executable, "-m", "app"], cwd=request.config.rootpath) as program:
        try:
            qtbot.waitUntil(database_path().exists, timeout=30_000)
            program.terminate()
            assert program.wait(30) == 0
        finally:
            program.kill()
    assert (home / "settings.json").exists()  # with the window's size
    assert len(Database().backups.newest_first()) == 1  # made on quitting
    assert not (home / "errors.log").exists()
