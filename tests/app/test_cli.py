import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from importlib.metadata import version

import pytest

from app.cli import add_arguments, all_commands, main
from tests.support import RECORDS

GAME = RECORDS / "wab-basic-1.json"


def replay_into(stdout):
    command = [sys.executable, "-m", "app", "replay", GAME]
    done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True)
    return done.returncode, done.stderr


def test_a_reader_that_has_stopped_reading_is_no_fault():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert replay_into(pipe) == (0, "")


def test_a_reader_that_stops_half_way_is_no_fault():
    command = [sys.executable, "-m", "app", "replay", *[GAME.name] * 100]  # more than a pipe holds
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=RECORDS, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_output_that_cannot_be_written_gets_one_message(tmp_path):
    (tmp_path / "out").touch()
    with (tmp_path / "out").open() as for_reading_only:
        status, err = replay_into(for_reading_only)
    assert (status, err.count("\n")) == (2, 1) and "standard output cannot be written" in err


def test_it_runs_with_no_standard_output_at_all(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["replay", str(GAME)]) == 0


def test_windows_patterns_are_expanded(sandlot, tmp_path, monkeypatch):
    (folder := tmp_path / "[old]").mkdir()
    for name in ("b.json", "a.json"):
        (folder / name).write_bytes(GAME.read_bytes())
    assert sandlot("replay", GAME)[0] == 0  # so that nothing is imported as though on Windows
    monkeypatch.setattr(sys, "platform", "win32")
    status, out, _ = sandlot("replay", folder / "*.json", "--json")
    assert [json.loads(line)["record"] for line in out.splitlines()] == ["a.json", "b.json"]
    status, _, err = sandlot("replay", folder / "*.txt")
    assert status == 2 and "*.txt" in err


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Sandlot {version('sandlot')}\n"


@pytest.mark.parametrize("command", all_commands())
def test_every_argument_has_help(command):
    parser = ArgumentParser()
    add_arguments(parser, all_commands()[command])
    assert [action.dest for action in parser._actions if not action.help] == []


def test_a_flag_cannot_be_shortened(sandlot):
    status, out, err = sandlot("replay", GAME, "--js")
    assert (status, out) == (2, "") and "--js" in err


def test_a_name_without_its_quotes_is_explained(sandlot):
    status, _, err = sandlot("card", "commons", "Babe", "Ruth", "1920")
    assert status == 2 and "'Ruth' is not a year; write the name in quotes" in err


def test_the_games_commands_are_listed_without_loading_any_game():
    code = (
        "import sys; from app.cli import all_commands; assert 'deck' in all_commands();"
        "sys.exit(any(name in sys.modules for name in ('msgspec', 'PySide6', 'engine.core')))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
