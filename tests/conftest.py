import gc
import os

import pytest
from hypothesis import settings

from app.cli import main

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where that platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the program does once loaded, since the window collects whenever a screen closes."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's data."""
    folder = tmp_path / "sandlot-home"
    monkeypatch.setenv("SANDLOT_HOME", str(folder))
    return folder


@pytest.fixture
def sandlot(capsys):
    """Runs the command, and gives its status, output and error output."""

    def run(*args):
        status = main([str(arg) for arg in args])
        return status, *capsys.readouterr()

    return run
