"""What lies beside the board: the game's chart or cards, and the play-by-play."""

from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ui.art.inks import paint_with, polygon, smooth_painter
from ui.kit.theme import theme
from ui.kit.widgets import Button, column, panel, row, tooltip
from ui.settings import Settings

_SHOWN: Final = {"show_chart": "Show the chart or cards", "show_log": "Show the play-by-play"}


class Handle(Button):
    """A tab at the panel's edge, which points the way that the panel will go."""

    def __init__(self) -> None:
        super().__init__("")
        self._open = True
        self.setFixedWidth(18)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def show_open(self, is_open: bool) -> None:
        self._open = is_open
        self.setAccessibleName(f"{'Put away' if is_open else 'Bring out'} the side panel")
        self.setToolTip(tooltip(self.accessibleName()))
        self.setAccessibleDescription("The chart or cards, and the play-by-play")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, way = theme(), 3 if self._open else -3
        with smooth_painter(self) as painter:
            painter.translate(QRectF(self.rect()).center() + QPointF(2, 0))
            rim = look.focus if self.hasFocus() else None
            paint_with(painter, look.lit if self.underMouse() else look.paper, rim, 3)
            painter.drawRoundedRect(QRectF(-8, -34, 24, 68), 7, 7)
            paint_with(painter, None, look.ink, 2.5)
            painter.drawPolyline(polygon((-way, -8), (way, 0), (-way, 8)))


class SidePanel(QStackedWidget):
    """Either part can be put away, and with both away the board has the whole width."""

    def __init__(self, chart: QWidget, log: QWidget, settings: Settings) -> None:
        super().__init__()
        self._chart, self._log, self._settings = chart, log, settings
        self._needed = False
        self.handle = Handle()
        self.handle.clicked.connect(self._toggle)
        self.switches = [QAction(text, self, checkable=True) for text in _SHOWN.values()]
        for switch, key in zip(self.switches, _SHOWN, strict=True):
            switch.triggered.connect(partial(self._switch, switch, key))
        parts = column(chart, log)
        parts.setAlignment(chart, Qt.AlignmentFlag.AlignTop)
        self.addWidget(panel(parts, margin=10))
        # Its width follows the window alone, so that the board never shifts as words change.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(310)
        settings.changed.connect(self.refresh)

    def cover(self, page: QWidget) -> None:
        """Lay something over it for a while, bringing it out if it is away."""
        self.uncover()
        self.setCurrentIndex(self.addWidget(panel(row(page), margin=10)))
        self.refresh()

    def uncover(self) -> None:
        if page := self.widget(1):
            self.removeWidget(page)
            page.deleteLater()
            self.refresh()

    def need_chart(self, needed: bool) -> None:
        """For as long as it holds a control that somebody is being asked to use."""
        if needed != self._needed:
            self._needed = needed
            self.refresh()

    def refresh(self) -> None:
        now = self._settings.now
        for switch, key in zip(self.switches, _SHOWN, strict=True):
            switch.setChecked(getattr(now, key))
        self._chart.setVisible(now.show_chart or self._needed)
        self._log.setVisible(now.show_log)
        self.setVisible(now.show_chart or now.show_log or self._needed or self.count() > 1)
        self.handle.show_open(not self.isHidden())

    def _switch(self, switch: QAction, key: str, checked: bool = False) -> None:
        self._settings.change(**{key: switch.isChecked()})

    def _toggle(self) -> None:
        wanted = self.isHidden()
        self.uncover()
        self._settings.change(**dict.fromkeys(_SHOWN, wanted))
