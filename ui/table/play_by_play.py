"""The running account of the game."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from html import escape
from itertools import islice, takewhile
from typing import Final

from PySide6.QtCore import QEvent
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextBrowser

from engine.core.events import GameOver, HalfOver, Play
from engine.scoring.commentary import describe, half_name
from engine.scoring.scorebook import Half, Scorebook
from ui.kit.theme import theme

_LINES: Final = 1000  # written at once; a game of nine innings has about a third as many
Place = tuple[int, int]  # of a line in the book: its half, and its event or -1 for the heading


class PlayByPlay(QTextBrowser):
    """Only the lines that change are written. A very long game's start is behind a link."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Play-by-play")
        self.setPlaceholderText("The play-by-play will appear here.")
        self.setAccessibleDescription("Press R to read it line by line")
        self.setMinimumHeight(30)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_latest)
        self.anchorClicked.connect(self._show_earlier)
        self._places: list[Place] = []  # of the lines that are written out, a paragraph each
        self._most = _LINES
        self._book: Scorebook | None = None
        self._theme = theme()

    def catch_up(self, book: Scorebook) -> None:
        """Follow the book, whether it has gone on or been turned back."""
        self._book, names = book, [team.name for team in book.teams]
        self._take_back(next(_backwards(book), (-1, -1)))
        written = self._places[-1] if self._places else (-1, -1)
        new = list(islice(takewhile(lambda place: place > written, _backwards(book)), self._most))
        lines = [_line(book.halves[half], event, names) for half, event in reversed(new)]
        if len(new) == self._most or not self._places:
            self._places.clear()
            self.clear()
            if new and new[-1] != (0, -1):
                lines.insert(0, '<p><a href="earlier">Show earlier plays</a></p>')
        self._places += reversed(new)
        if lines:
            self.append("".join(lines))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._theme != theme():
            self._theme = theme()
            self._write_again()

    def _take_back(self, last: Place) -> None:
        kept = bisect_right(self._places, last)
        if kept and (extra := len(self._places) - kept):
            document = self.document()
            cursor = QTextCursor(document.findBlockByNumber(document.blockCount() - extra - 1))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        del self._places[kept:]

    def _show_earlier(self) -> None:
        self._most = len(self._places) + _LINES
        self._write_again()
        self.document().size()  # lays it out, so that the scroll bar has its new range
        self.verticalScrollBar().setValue(0)

    def _write_again(self) -> None:
        self._places.clear()
        if self._book:
            self.catch_up(self._book)

    def _scroll_to_latest(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


def _backwards(book: Scorebook) -> Iterator[Place]:
    for number in reversed(range(len(book.halves))):
        events = book.halves[number].events
        for index in reversed(range(len(events))):
            if not isinstance(events[index][1], HalfOver):
                yield number, index
        yield number, -1


def _line(half: Half, index: int, names: Sequence[str]) -> str:
    if index < 0:
        text = f"{half_name(half.inning, half.batting)} · {escape(names[half.batting])}"
        return f'<p style="margin: 8px 0 2px; color: {theme().heading}"><b>{text}</b></p>'
    event, faded = half.events[index][1], f'style="color: {theme().faded}"'
    headline, story, reason = map(escape, describe(event, names))
    if isinstance(event, Play | GameOver):
        line = f"<b>{headline}</b> · {story} <span {faded}>{reason}</span>"
    else:
        line = f"<small {faded}>{headline} · {story} {reason}</small>"
    return f'<p style="margin: 1px 0">{line}</p>'
