"""Saved games, and games going in and out as files."""

from datetime import date
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox, QToolButton

from engine.record import read_record
from tests.support import RECORDS
from tests.systems import open_pdf
from tests.ui.driver import click, dialog, menu_action, pick_file, sit_down
from ui.kit import dialogs


def test_a_saved_game_is_renamed_opened_and_deleted(window):
    sit_down(window, "wab-basic", "contact 5-6")
    window.back()
    click(window, "Saved games")
    click(window, "Rename…")
    dialog(window).setTextValue("  <i>Boxing   Day</i> ")
    dialog(window).accept()
    assert window.current.list.card_at(0).title == "<i>Boxing Day</i>"
    click(window, "Open")
    assert window.current.session.timeline.state.situation.runs == (1, 0)
    window.back()
    click(window, "Delete…")
    click(dialog(window), "Delete")
    assert window.games.summaries() == []


def test_a_record_is_opened_and_exported(window, tmp_path):
    window.open_record()
    pick_file(window, RECORDS / "commons-2.json")
    table = window.current
    assert table.stage.book.teams[0].runs == 16
    menu_action(table, "Export record…").trigger()
    pick_file(window, tmp_path / "game.json")
    assert read_record(tmp_path / "game.json").state == table.session.timeline.state


def test_an_illegal_record_is_refused_with_nothing_changed(window, tmp_path):
    table = sit_down(window, "wab-basic", "ball")
    path = tmp_path / "bad.json"
    path.write_text('{"format": 1, "game": "wab-basic", "steps": ["ball", "4-5"]}')
    window.open_record()
    pick_file(window, path)
    assert "bad.json: step 2" in dialog(window).text()
    assert window.current is table and len(window.games.summaries()) == 1


def test_the_sheet_and_retrosheet_files_come_from_the_window(window, tmp_path):
    table = sit_down(window, "wab-basic", "contact 5-6")
    menu_action(table, "Export for Retrosheet…").trigger()
    pick_file(window, tmp_path)
    click(dialog(window), "OK")
    assert any(",HR" in path.read_text() for path in tmp_path.glob("*.EV?"))
    menu_action(table, "Print score sheet…").trigger()
    click(dialog(window).save_button)
    suggested = Path(window.findChild(QFileDialog).selectedFiles()[0]).name
    assert suggested == f"{date.today()} Visitors at Home.pdf"
    pick_file(window, tmp_path / "sheet.pdf")
    with open_pdf(tmp_path / "sheet.pdf") as pdf:
        assert "Batter 1" in pdf.pages[0].extract_text()


def test_two_home_games_exported_to_one_folder_are_both_there(window, tmp_path):
    for steps in ("contact 5-6", "contact 4-6"):
        menu_action(sit_down(window, "wab-basic", steps), "Export for Retrosheet…").trigger()
        pick_file(window, tmp_path)
        click(dialog(window), "OK")
        window.back()
    (events,) = (path.read_text() for path in tmp_path.glob("*.EV?"))
    assert (events.count("\nversion,"), ",HR\n" in events, ",D\n" in events) == (2, True, True)


@pytest.mark.parametrize(
    ("typed", "written"),
    [("Reds vs. Blues", "Reds vs. Blues.json"), ("Reds", "Reds.json"), ("A.JSON", "A.JSON")],
)
def test_a_new_file_always_has_its_suffix(window, tmp_path, typed, written):
    dialogs.pick_new_file(window, "Export", "*.json", "game.json", Path.touch)
    chooser = window.findChild(QFileDialog)
    (tmp_path / "out").mkdir()
    chooser.fileSelected.emit(str(tmp_path / "out" / typed))
    assert [path.name for path in (tmp_path / "out").iterdir()] == [written]


def test_adding_the_suffix_overwrites_nothing_unasked(window, tmp_path):
    (kept := tmp_path / "Reds vs. Blues.json").write_text("kept")
    dialogs.pick_new_file(window, "Export", "*.json", "game.json", Path.unlink)
    window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "Reds vs. Blues"))
    assert kept.exists() and kept.name in window.findChild(QMessageBox).text()


@pytest.mark.parametrize("letter", ["R", "虎", "🐯"])
def test_a_suggested_name_fits_a_file_system(window, letter):
    dialogs.pick_new_file(
        window, "Export", "*.json", f"{letter * 200} at {letter * 200}.json", print
    )
    name = window.findChild(QFileDialog).findChild(QLineEdit, "fileNameEdit").text()
    assert name.startswith(letter * 20) and name.endswith(".json") and len(name.encode()) <= 255


def test_the_file_choosers_buttons_have_room_for_their_pictures(window):
    dialogs.pick_new_file(window, "Export", "*.json", "game.json", print)
    for button in window.findChild(QFileDialog).findChildren(QToolButton):
        shown = button.grab().toImage()
        button.setIcon(QIcon())
        bare = button.grab().toImage()
        places = product(range(shown.width()), range(shown.height()))
        assert sum(shown.pixel(*at) != bare.pixel(*at) for at in places) > 30


def test_the_file_chooser_is_gone_before_the_file_is_written(window, tmp_path):
    showing = []
    dialogs.pick_new_file(
        window, "Save", "", "a.pdf", lambda _: showing.append(chooser.isVisible())
    )
    chooser = dialog(window)
    pick_file(window, tmp_path / "book.pdf")
    assert showing == [False]
