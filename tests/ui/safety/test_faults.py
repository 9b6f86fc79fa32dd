from threading import Thread

from PySide6.QtCore import QTimer

from engine.record import read_record
from tests.saves.mishaps import full_disk
from tests.ui.driver import buttons, click, dialog, pick_file, sit_down
from ui.safety import faults
from ui.safety.faults import log, log_path, reporting_faults


def stumble():
    raise KeyError("<b>shortstop</b>")


def test_a_fault_is_logged_and_shown_with_an_offer_of_the_record(window, message, tmp_path):
    table = sit_down(window, "wab-basic", "ball strike")
    with reporting_faults(window):
        QTimer.singleShot(0, stumble)
        box = message(window, "went wrong", "KeyError: '<b>shortstop</b>'", str(log_path()))
    assert "in stumble" in log_path().read_text()
    click(box, "Save the game's record…")
    pick_file(window, tmp_path / "ours.json")
    assert read_record(tmp_path / "ours.json").steps == table.session.timeline.steps


def test_a_fault_on_a_thread_is_shown_once_and_logged_each_time(window, message):
    def on_a_thread():
        thread = Thread(target=stumble)
        thread.start()
        thread.join()

    with reporting_faults(window):
        on_a_thread()
        assert list(buttons(message(window, "went wrong"))) == ["Carry on"]
        click(dialog(window), "Carry on")
        on_a_thread()
        assert dialog(window) is None
    assert log_path().read_text().count("in stumble") == 2


def test_a_log_that_cannot_be_written_is_not_pointed_to(window, message):
    log_path().mkdir()
    with reporting_faults(window):
        QTimer.singleShot(0, stumble)
        assert "errors.log" not in message(window, "went wrong").text()


def test_a_full_disk_is_not_taken_for_a_written_log():
    with full_disk():
        assert not log(KeyError("shortstop"))


def test_the_log_keeps_to_its_size(home, monkeypatch):
    monkeypatch.setattr(faults, "LOG_BYTES", 1000)
    for number in range(50):
        log(KeyError(number))
    assert "KeyError: 49" in log_path().read_text()
    assert sum(path.stat().st_size for path in home.iterdir()) <= 2000
