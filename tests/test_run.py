"""`./run`, on systems that are only pretended."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.systems import needs_posix

pytestmark = needs_posix("the shell that `run` is written for")
ROOT = Path(__file__).parent.parent


def run_on(folder, system, version, **variables):
    """It stops at uv, which here only says what it was asked."""
    scripts = {
        "uname": f"echo {system}",
        "getconf": f"echo glibc {version}" if version else "exit 1",
        "sw_vers": f"echo {version}",
        "uv": 'echo "$@"; exit 9',
    }
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    env = {"PATH": f"{folder}:/usr/bin:/bin", **variables}
    return subprocess.run(
        shutil.copy(ROOT / "run", folder), env=env, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("system", "version", "group"),
    [
        ("Linux x86_64", "2.34", "qt"),
        ("Linux x86_64", "2.31", "older-qt"),
        ("Linux aarch64", "2.39", "qt"),
        ("Linux aarch64", "2.36", "older-qt"),
        ("Darwin arm64", "14.4", "qt"),
        ("Darwin arm64", "14.3.1", "older-qt"),
        ("Darwin x86_64", "13.6.1", "older-qt"),
    ],
)
def test_an_older_system_gets_an_older_qt(tmp_path, system, version, group):
    assert f"--group {group}" in run_on(tmp_path, system, version).stderr


@pytest.mark.parametrize(
    ("system", "version", "line"),
    [
        ("Linux x86_64", "2.5", "glibc 2.28 or later, and this system has 2.5"),
        ("Linux x86_64", "", "glibc 2.28 or later, and this system has none"),
        ("Linux aarch64", "2.28", "glibc 2.31 or later, and this system has 2.28"),
        ("Darwin x86_64", "11.7", "macOS 12 or later, and this system has 11.7"),
    ],
)
def test_a_system_that_is_too_old_is_told_so_in_one_line(tmp_path, system, version, line):
    done = run_on(tmp_path, system, version)
    assert (done.returncode, done.stderr) == (1, f"run: Sandlot needs {line}\n")


def test_a_python_that_was_asked_for_is_used(tmp_path):
    assert "--python >=3.11,<3.15" in run_on(tmp_path, "Darwin arm64", "15.0").stderr
    assert "--python 3.12" in run_on(tmp_path, "Darwin arm64", "15.0", UV_PYTHON="3.12").stderr
