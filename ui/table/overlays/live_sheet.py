"""The score sheet on screen. Each box leads to its play."""

from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.timeline import Timeline
from engine.scoring.scorebook import Scorebook
from engine.scoring.scorecard import Scorecard
from ui.kit.widgets import Button, column, label, panel, row
from ui.print.print_dialog import usual_paper
from ui.print.sheets.page_a_side import PageASide
from ui.print.viewer import DocumentView


class LiveSheet(DocumentView):
    """A game's score sheet, which follows the game as it is played."""

    box_clicked = Signal(int)  # with the index of its step

    def __init__(self, timeline: Timeline[Any]) -> None:
        super().__init__()
        self._timeline, self._paper = timeline, usual_paper()
        self.sheet: PageASide | None = None
        self._latest: tuple[int, QRectF] | None = None
        self.setAccessibleName("Score sheet")
        self.setToolTip("Click a batter's box to watch that play")
        self.clicked.connect(self._find_box)

    def follow(self, book: Scorebook) -> None:
        self.sheet = PageASide(Scorecard.of(self._timeline, book), self._paper)
        self.set_document(self.sheet)
        self.setAccessibleDescription("Press R to read it line by line")

    def show_latest(self) -> None:
        """Only when there is a new box, so that a reader may scroll away between batters."""
        before, self._latest = self._latest, self.sheet.latest_box() if self.sheet else None
        if self._latest and self._latest != before:
            self.show_place(*self._latest)

    def _find_box(self, page: int, point: QPointF) -> None:
        if self.sheet and (step := self.sheet.step_at(page, point)) is not None:
            self.box_clicked.emit(step)


class SheetPage(QWidget):
    """The sheet, laid over the park for as long as its `switch` is on. Play goes on around it."""

    def __init__(self, timeline: Timeline[Any], book: Scorebook) -> None:
        super().__init__()
        self._book = book
        self.view = LiveSheet(timeline)
        self.switch = QAction("Score sheet", self, checkable=True)
        self.switch.toggled.connect(self.refresh)
        close = Button("Back to the park", self.switch.toggle, tip="Esc")
        QShortcut(Qt.Key.Key_Escape, self, self.switch.toggle)
        top = row(label("Score sheet", "heading"), None, close)
        self.setLayout(row(panel(column(top, (self.view, 1), spacing=4), margin=8)))
        self.hide()

    def refresh(self) -> None:
        if not self.switch.isChecked():
            self.hide()
            return
        self.show()
        if parent := self.parentWidget():  # it must have its size before it can scroll
            QApplication.sendPostedEvents(parent, QEvent.Type.LayoutRequest)
        self.view.follow(self._book)
        self.view.show_latest()
