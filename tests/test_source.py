"""What holds for every class in the source."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def classes():
    return [
        (path.relative_to(ROOT), node)
        for package in ("app", "engine", "saves", "ui")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    ]


def test_every_class_says_what_it_is(classes):
    assert len(classes) > 500
    assert [f"{path}: {node.name}" for path, node in classes if not ast.get_docstring(node)] == []


def test_a_name_is_repeated_only_for_each_games_own_kind_of_a_thing(classes):
    owners = defaultdict(list)
    for path, node in classes:
        if not node.name.startswith("_"):
            owners[node.name].append(path.parts[2] if path.parts[1] == "games" else None)
    repeated = {name: games for name, games in owners.items() if len(games) > 1}
    assert {n: g for n, g in repeated.items() if None in g or len(set(g)) < len(g)} == {}
