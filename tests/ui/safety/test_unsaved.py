import pytest

from engine.record import read_record
from saves.location import database_path
from tests.saves.mishaps import contents, full_disk, read_only
from tests.ui.driver import click, pick_file, sit_down

TITLE = "Visitors at Home"


@pytest.fixture
def table(window):
    return sit_down(window, "wab-basic", "strike")


@pytest.mark.parametrize(
    ("mishap", "cause"), [(lambda path: full_disk(), "disk is full"), (read_only, "read-only")]
)
def test_the_game_goes_on_and_is_saved_later(mishap, cause, table):
    with mishap(database_path()):
        click(table.controls.primary)
        click(table.controls.primary)
        click(table.unsaved, "Try again")
        assert cause in table.unsaved.words.text()
    assert contents(database_path()) == {TITLE: "strike"}
    click(table.unsaved, "Try again")
    assert not table.unsaved.isVisible()
    assert len(contents(database_path())[TITLE].split()) == 3


def test_an_unsaved_game_can_be_exported(window, table, tmp_path):
    with read_only(database_path()):
        table.session.answer("ball")
        click(table.unsaved, "Export record…")
        pick_file(window, tmp_path / "ours.json")
    assert read_record(tmp_path / "ours.json").steps == table.session.timeline.steps


def test_leaving_asks_and_a_failed_export_does_not_leave(window, table, message, tmp_path):
    with full_disk():
        table.session.answer("ball")
        window.back()
        click(message(window, "has not been saved", "disk is full"), "Export…")
        pick_file(window, tmp_path / "ours.json")
        click(message(window, "ours.json: cannot be written"), "OK")
        assert window.current is table
    window.back()
    assert window.current is not table
    assert contents(database_path()) == {TITLE: "strike ball"}


def test_quitting_waits_until_the_record_is_out(window, table, message, tmp_path, qtbot):
    with read_only(database_path()):
        table.session.answer("ball")
        assert not window.close()
        click(message(window), "Stay")
        assert not window.close()
        click(message(window), "Export…")
        pick_file(window, tmp_path / "ours.json")
        qtbot.waitUntil(window.isHidden)
    assert len(read_record(tmp_path / "ours.json").steps) == 2
