"""A game is its two folders and the registries' lines, and nothing else needs an edit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
MADE_UP = ROOT / "tests" / "made_up_game"


def register(path, *edits):
    text = path.read_text("utf-8")
    for after, line in edits:
        assert text.count(after) == 1
        text = text.replace(after, f"{after}\n{line}")
    path.write_text(text, "utf-8")


def test_a_made_up_game_conforms_plays_saves_prints_and_has_a_league(tmp_path):
    copy = tmp_path / "copy"
    for folder in ("app", "assets", "engine", "saves", "tests", "ui"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.pyc.*"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    shutil.copy(MADE_UP / "check_porch.py", copy / "tests" / "ui" / "test_porch.py")

    for half in ("engine", "ui"):
        shutil.copytree(MADE_UP / half, copy / half / "games" / "porch")
    register(
        copy / "engine" / "games" / "__init__.py",
        ("_GAMES = {", '    "porch": "engine.games.porch.game:PORCH",'),
    )
    register(
        copy / "ui" / "games" / "__init__.py",
        ("from typing import Final", "from ui.games.porch.listing import PORCH"),
        ('"draft": DRAFT,', '    "porch": PORCH,'),
    )

    tests = "tests/ui/test_porch.py", "tests/engine/test_conformance.py"
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    command = [sys.executable, "-m", "pytest", "-q", "-k", "porch", "--tb=short", *tests]
    done = subprocess.run(command, cwd=copy, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
