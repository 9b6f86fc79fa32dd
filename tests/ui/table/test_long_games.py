"""Games far longer than anybody plays. How fast they are is for `benchmarks/long_games.py`."""

import json

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QProgressDialog

from engine.scoring.scorecard import Scorecard
from tests.ui.driver import dialog, pick_file, sit_down
from ui.print.pages import Paper
from ui.print.print_dialog import PrintDialog
from ui.print.sheets.page_a_side import PageASide
from ui.screens.home import HomeScreen
from ui.screens.playing import TableScreen


def test_the_log_after_undo_and_redo_is_the_log_of_that_position(window):
    steps = "contact 4-5 " + "strike " * 10
    table = sit_down(window, "wab-basic", steps)
    log, whole = table.stage.play_by_play, table.stage.play_by_play.toPlainText()
    for _ in range(3):
        table.session.undo()
    shorter = log.toPlainText()
    for _ in range(3):
        table.session.redo()
    assert log.toPlainText() == whole
    earlier = sit_down(window, "wab-basic", " ".join(steps.split()[:-3]))
    assert shorter == earlier.stage.play_by_play.toPlainText() != whole


def test_a_very_long_log_offers_its_start_by_a_link(window):
    table = sit_down(window, "wab-basic", "strike " * 900)
    log = table.stage.play_by_play
    assert log.toPlainText().startswith("Show earlier plays")
    log.anchorClicked.emit(QUrl("earlier"))
    assert log.toPlainText().startswith("Top of the 1st")


def open_a_long_record(window, tmp_path):
    record = {"format": 1, "game": "wab-basic", "steps": ["foul"] * 21_000}
    (path := tmp_path / "long.json").write_text(json.dumps(record))
    window.open_record()
    pick_file(window, path)
    return next(bar for bar in window.findChildren(QProgressDialog) if bar.isVisible())


def test_a_long_record_opens_behind_a_progress_bar(qtbot, window, tmp_path):
    open_a_long_record(window, tmp_path)
    qtbot.waitUntil(lambda: isinstance(window.current, TableScreen), timeout=30_000)
    assert len(window.current.session.timeline.steps) == 21_000 and not dialog(window)


def test_opening_it_can_be_cancelled(qtbot, window, tmp_path):
    open_a_long_record(window, tmp_path).canceled.emit()
    qtbot.wait(400)
    assert isinstance(window.current, HomeScreen) and not window.games.summaries()


def test_a_cancelled_sheet_writes_no_file(window, tmp_path, monkeypatch):
    timeline = sit_down(window, "wab-basic", "strike " * 900).session.timeline
    sheet, painted = PageASide(Scorecard.of(timeline), Paper.A4), []
    printing = PrintDialog(lambda paper: sheet, window)

    def paint_and_cancel(painter, page):
        painted.append(page)
        printing.findChild(QProgressDialog).cancel()

    monkeypatch.setattr(sheet, "paint", paint_and_cancel)
    printing.save_pdf(str(tmp_path / "sheet.pdf"))
    assert painted == [0] and sheet.page_count > 4
    assert printing.message.text() == "Cancelled" and not (tmp_path / "sheet.pdf").exists()
