"""The play-by-play, the box score and the score sheet, a sentence to a line."""

from functools import partial
from typing import Any, Final

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractItemView, QDialog, QListView, QTabWidget, QWidget

from engine.core.leaderboard import Leaderboard
from engine.core.timeline import Timeline
from engine.scoring.scorebook import Scorebook
from engine.scoring.spoken import box_score_lines, log_lines, score_words, sheet_lines
from ui.kit import dialogs, screen_reader
from ui.kit.widgets import Button, column, label, row
from ui.settings import Settings
from ui.sound.voice import announce, speak

SCORE_KEYS: Final = ("S", "F2")
READING_KEYS: Final = ("R", "F8")
_KEYS: Final = "Up and Down move a line. Left and Right turn the page."


class ReadingDialog(QDialog):
    """Three lists. A screen reader, or the announcer, reads whichever line the arrows come to."""

    def __init__(
        self, parent: QWidget, book: Scorebook, board: Leaderboard | None, settings: Settings
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Line by line")
        self._settings = settings
        self.pages = QTabWidget()
        self.pages.setAccessibleName("What to read")
        self.pages.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pages.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title, lines in (
            ("Play-by-play", log_lines(book)),
            ("Box score", box_score_lines(book, board)),
            ("Score sheet", sheet_lines(book)),
        ):
            self.pages.addTab(self._list(title, list(lines) or ["Nothing yet."]), title)
        self.pages.currentChanged.connect(self._turned)
        for key, by in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(key, self, partial(self._turn, by))
        keys = label(_KEYS, "faded", wrap=True)
        layout = column((self.pages, 1), row((keys, 1), Button("Close", self.reject)))
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        self.resize(820, 540)
        self.lines.setCurrentIndex(self.lines.model().index(self.lines.model().rowCount() - 1, 0))
        self.lines.setFocus()
        self._say(f"{_KEYS} {self.lines.currentIndex().data()}")

    @property
    def lines(self) -> QListView:
        page = self.pages.currentWidget()
        assert isinstance(page, QListView)
        return page

    def _list(self, title: str, lines: list[str]) -> QListView:
        view = QListView(wordWrap=True, spacing=2, layoutMode=QListView.LayoutMode.Batched)
        view.setAccessibleName(title)
        view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        view.setModel(QStringListModel(lines, view))
        view.setCurrentIndex(view.model().index(0, 0))
        view.selectionModel().currentChanged.connect(lambda line: self._say(line.data()))
        return view

    def _turn(self, by: int) -> None:
        self.pages.setCurrentIndex((self.pages.currentIndex() + by) % self.pages.count())

    def _turned(self) -> None:
        self.lines.setFocus()
        self._say(f"{self.lines.accessibleName()}. {self.lines.currentIndex().data()}")

    def _say(self, words: str) -> None:
        announce(words, self._settings.now)


def offer_reading(
    screen: QWidget, timeline: Timeline[Any], book: Scorebook, settings: Settings
) -> None:
    """Give a finished game's screen the table's keys for the score and for reading."""
    board = timeline.leaderboard
    score = "Final: " + score_words(timeline.setup.team_names, timeline.state.situation, board)
    for key in READING_KEYS:
        QShortcut(key, screen, lambda: dialogs.show(ReadingDialog(screen, book, board, settings)))
    for key in SCORE_KEYS:
        QShortcut(key, screen, lambda: speak(score, settings.now))
    screen_reader.tell(f"{score} R reads the play-by-play, box score and score sheet.")
