"""The figures, beside the park: the line score, the chance to win, the log and the hint."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.kit.theme import theme
from ui.kit.widgets import Button, Headline, column, holder, row
from ui.settings import Settings
from ui.table.overlays.overlay import EDGE

SHARE: Final = 0.25  # of the window's width
NARROWEST: Final = 280

_LINE_SCORE_SHAPE: Final = 0.245  # its height, against the view's width


class ActionButton(Button):
    """A button that triggers an action, and is there and enabled when the action is."""

    def __init__(self, action: QAction) -> None:
        super().__init__(action.text(), action.trigger, tip=action.statusTip())
        self._action = action
        action.changed.connect(self._follow)
        self.setEnabled(action.isEnabled())

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setVisible(self._action.isVisible())


class ScorersView(QWidget):
    """One press brings it out, and each game remembers whether it is wanted."""

    def __init__(
        self,
        title: str,
        parts: Sequence[QWidget],
        settings: Settings,
        game: str,
        usually: bool,
    ) -> None:
        """`parts` run from the line score to the log. `usually` is how this `game` starts."""
        super().__init__()
        self._settings, self._game, self._usually = settings, game, usually
        self._line_score, *own, log = parts
        self.setAccessibleName("Scorer's view")
        tip = "The line score, the chance to win and the play-by-play (Ctrl+L)"
        self.switch = QAction("Scorer's view", self, checkable=True, statusTip=tip)
        self.switch.setShortcut("Ctrl+L")
        self.switch.triggered.connect(self._remember)
        self.heading = Headline(title)
        self._figures = column(self.heading, self._line_score, spacing=6)
        self._buttons, self._pages = row(spacing=6), QStackedWidget()
        self._pages.addWidget(holder(column(*own, (log, 1), spacing=6)))
        whole = column(self._figures, (self._pages, 1), self._buttons, margin=(13, 8, 10, 10))
        self.setLayout(whole)

    def add_figure(self, figure: QWidget) -> None:
        """Under the line score."""
        self._figures.addWidget(figure)

    def add_buttons(self, *actions: QAction) -> None:
        for action in actions:
            self._buttons.addWidget(ActionButton(action))

    def cover(self, page: QWidget) -> None:
        """Lay something over the log for a while, bringing the view out if it is away."""
        self._drop_page()
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        self.refresh()

    def uncover(self) -> None:
        if self._drop_page():
            self.refresh()

    def refresh(self) -> None:
        wanted = self._settings.now.scorers_view.get(self._game, self._usually)
        self.switch.setChecked(wanted or self._pages.count() > 1)
        self.setVisible(self.switch.isChecked())

    def _drop_page(self) -> bool:
        if page := self._pages.widget(1):
            self._pages.removeWidget(page)
            page.deleteLater()
        return page is not None

    def _remember(self, wanted: bool) -> None:
        self._drop_page()
        self._settings.change(scorers_view={**self._settings.now.scorers_view, self._game: wanted})
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._line_score.setFixedHeight(round(self.width() * _LINE_SCORE_SHAPE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme().paper)
            painter.fillRect(0, 0, 3, self.height(), EDGE)
