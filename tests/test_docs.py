"""The manual's commands, examples and links are real."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from app.cli import all_commands
from engine.record import from_record

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted([*ROOT.glob("docs/**/*.md"), *ROOT.glob("assets/**/*.md")])]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


@pytest.mark.parametrize("line", re.findall(r"^\$ \./run (.*)", text_of("README.md"), re.MULTILINE))
def test_the_readmes_commands_run(line, sandlot, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = [ROOT / word if word.startswith("tests/") else word for word in shlex.split(line)]
    status, out, _ = sandlot(*words)
    assert status == 0
    assert out or list(tmp_path.glob("*.pdf"))


def test_the_python_example_runs():
    result = doctest.testfile(
        str(ROOT / "docs/developers/architecture.md"), False, encoding="utf-8"
    )
    assert result.attempted and not result.failed


def test_the_example_record_is_legal():
    (example,) = re.findall(r"```json\n(.*?)```", text_of("docs/developers/records.md"), re.DOTALL)
    assert from_record(json.loads(example)).state.situation.bases[1]


@pytest.mark.parametrize("command", all_commands())
def test_every_command_is_in_the_manual(command):
    assert f"`sandlot {command}" in text_of("docs/commands.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
