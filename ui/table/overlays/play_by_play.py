"""The running account of the game."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import islice, takewhile
from typing import Final

from PySide6.QtCore import QEvent, QSize, QTimer, QUrl
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from engine.core.events import Event, GameOver, Pitch, Play
from engine.scoring.commentary import describe, half_name
from engine.scoring.log import has_line, lead_up, telling
from engine.scoring.scorebook import Half, Scorebook
from ui.art.pictograms import PICTOGRAMS, Pictogram, pictogram_picture
from ui.kit.theme import Theme, theme
from ui.kit.widgets import tooltip
from ui.table.board.markers import picture_of

_LINES: Final = 300  # written at once; a game of nine innings has about a third as many
_MOST_MARKS: Final = 30
_WIDTH: Final = 420  # in any wider log, the words grow
Place = tuple[int, int]  # of a line in the book: its half, and its event or -1 for the heading


class PlayByPlay(QTextBrowser):
    """A line a play. Only those that change are written. A long game's start is behind a link."""

    def __init__(self, caller: Callable[[int, Event], str]) -> None:
        """`caller` says whose call an event was, given its step's index."""
        super().__init__(openLinks=False)
        self._caller = caller
        # Not at once, since Qt is then in the middle of laying the words out.
        self._restyling = QTimer(self, singleShot=True, interval=0)
        self._restyling.timeout.connect(self._restyle)
        self.setAccessibleName("Play-by-play")
        self.setPlaceholderText("The play-by-play will appear here.")
        self.setAccessibleDescription("Press R to read it line by line")
        self.setMinimumHeight(30)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_latest)
        self.anchorClicked.connect(self._show_earlier)
        self._places: list[Place] = []  # of the lines that are written out, a paragraph each
        self._most = _LINES
        self._book: Scorebook | None = None
        self._look = self._look_now()

    def catch_up(self, book: Scorebook) -> None:
        """Follow the book, whether it has gone on or been turned back."""
        self._book, names = book, [team.name for team in book.teams]
        self._take_back(next(_backwards(book), (-1, -1)))
        written = self._places[-1] if self._places else (-1, -1)
        new = list(islice(takewhile(lambda place: place > written, _backwards(book)), self._most))
        lines = [self._line(book.halves[half], event, names) for half, event in reversed(new)]
        if len(new) == self._most or not self._places:
            self._places.clear()
            self.clear()
            if new and new[-1] != (0, -1):
                lines.insert(0, '<p><a href="earlier">Show earlier plays</a></p>')
        self._places += reversed(new)
        if lines:
            self.append("".join(lines))
            self._scroll_to_latest()

    def sizeHint(self) -> QSize:
        """In a low window, whatever is above gives up some of its height for this."""
        return QSize(300, 6 * self.fontMetrics().height())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._restyling.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyling.start()

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Its only pictures are pictograms, named as `ball/16`."""
        pictogram, pixels = QUrl(name).path().split("/")
        return pictogram_picture(Pictogram(pictogram), round(int(pixels) * self.devicePixelRatio()))

    def _look_now(self) -> tuple[Theme, int]:
        return theme(), round(self.font().pixelSize() * min(max(self.width() / _WIDTH, 1), 1.5))

    def _restyle(self) -> None:
        if self._look != self._look_now():
            self._look = self._look_now()
            self._write_again()

    def _line(self, half: Half, index: int, names: Sequence[str]) -> str:
        look, size = self._look
        if index < 0:
            text = f"{half_name(half.inning, half.batting)} · {escape(names[half.batting])}"
            style = f"margin: 9px 0 0; font-size: {size}px; color: {look.heading}"
            return f'<p style="{style}"><b>{text}</b></p>'
        step, event = half.events[index]
        comment = telling(half, index, names)
        headline, story, reason = map(escape, comment)
        headline += "" if headline[-1:] in "!?" else "."
        caller = escape(self._caller(step, event))
        small = f"font-size: {size - 2}px; color: {look.faded}"
        if not isinstance(event, Play | GameOver):
            words = " ".join(filter(None, (story, reason and f"{reason}.", caller)))
            return f'<p style="margin: 4px 0 0; {small}"><b>{headline}</b> {words}</p>'
        picture = marks = ""
        if isinstance(event, Play):
            before = lead_up(half, index)[-_MOST_MARKS:]
            steps = "".join(tooltip(": ".join(filter(None, describe(e, names)))) for e in before)
            picture = _picture(picture_of((event,)) or Pictogram.SAFE, size + 1, steps) + " "
            pitches = (each for each in before if isinstance(each, Pitch))
            marks = "".join(_picture(PICTOGRAMS[each.call], size - 2, steps) for each in pitches)
        why = " ".join(filter(None, (f"{reason}." if reason and caller else reason, caller)))
        why = f"{marks} {why}".strip()
        brief = len(reason + caller) < 16 and marks.count("<") < 10
        together = "; white-space: nowrap" if brief else ""
        style = f"margin: 4px 0 0; font-size: {size}px; line-height: 110%"
        return (
            f'<p style="{style}">{picture}<b>{headline}</b> {story} '
            f'<span style="{small}{together}">{why}</span></p>'
        )

    def _take_back(self, last: Place) -> None:
        staying = bisect_right(self._places, last)
        if staying and (extra := len(self._places) - staying):
            document = self.document()
            cursor = QTextCursor(document.findBlockByNumber(document.blockCount() - extra - 1))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        del self._places[staying:]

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
        """To its beginning, if there is no room for all of it."""
        bar, document = self.verticalScrollBar(), self.document()
        latest = document.documentLayout().blockBoundingRect(document.lastBlock())
        bar.setValue(min(bar.maximum(), int(latest.top())))


def _backwards(book: Scorebook) -> Iterator[Place]:
    for number in reversed(range(len(book.halves))):
        events = book.halves[number].events
        for index in reversed(range(len(events))):
            if has_line(events[index][1]):
                yield number, index
        yield number, -1


def _picture(pictogram: Pictogram, size: int, tip: str) -> str:
    return f'<img src="{pictogram}/{size}" width="{size}" height="{size}" title="{escape(tip)}">'
