"""Drop-downs and number boxes, wherever they are, and the window on a small screen."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QSlider, QWidget

from tests.ui.driver import click, settle
from ui.kit.widgets import DecimalSpinner, chooser


def wheel_is_taken(widget):
    at = QPointF(widget.rect().center())
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(
        at, at, QPoint(), QPoint(0, -120), *keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(widget, event)
    return event.isAccepted()


@pytest.mark.parametrize("room", ["New game", "Settings", "Draft room"])
def test_the_wheel_passes_over_every_field_to_the_page(window, room):
    click(window, room)
    for box in getattr(window.current, "boxes", {}).values():
        click(box)
        for page in range(window.current.form.count()):
            window.current.form.setCurrentIndex(page)
    kinds = QComboBox, QAbstractSpinBox, QSlider
    fields = [each for each in window.findChildren(QWidget) if isinstance(each, kinds)]
    assert fields
    assert [each.accessibleName() for each in fields if wheel_is_taken(each)] == []


@pytest.mark.parametrize("large_text", [False, True])
def test_an_open_list_shows_every_choice_whole(launch, large_text):
    window = launch(large_text=large_text)
    longest = "Mixer: new sides each inning"
    box = chooser("Kind", [("Team game", 0), ("Best of 7", 1), (longest, 2)])
    box.setParent(window)
    box.show()
    box.setFocus()
    box.showPopup()
    settle()
    view = box.view()
    last, room = view.visualRect(box.model().index(2, 0)), view.viewport().rect()
    box.hidePopup()
    assert last.bottom() <= room.bottom()
    assert room.width() >= view.fontMetrics().horizontalAdvance(longest)


def test_the_window_fits_a_small_screen_whatever_size_was_kept(launch, monkeypatch):
    launch().resize(1900, 1000)
    laptop = SimpleNamespace(name=lambda: "eDP-1", availableSize=lambda: QSize(1366, 768))
    monkeypatch.setattr(QWidget, "screen", lambda self: laptop)
    monkeypatch.setattr(QWidget, "restoreGeometry", lambda self, _: self.resize(1900, 1000) or True)
    window = launch()
    # Wayland tells of neither its panel nor the title bar, which take about 70 between them.
    assert window.width() <= 1366 and window.height() <= 768 - 70


@pytest.mark.parametrize("locale", ["de_DE", "en_US", "fr_FR"])
@pytest.mark.parametrize("typed", ["0.5", "0,5", ",5"])
def test_a_point_or_a_comma_begins_the_decimals_in_any_locale(qtbot, locale, typed):
    box = DecimalSpinner("Offset")
    qtbot.addWidget(box)
    box.setLocale(QLocale(locale))
    box.setSuffix(" mm")
    box.selectAll()
    qtbot.keyClicks(box, typed)
    qtbot.keyClick(box, Qt.Key.Key_Return)
    assert box.value() == 0.5
