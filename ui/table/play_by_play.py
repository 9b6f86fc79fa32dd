"""The running account of the game."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QTextBrowser

from engine.core.events import Event, GameOver, HalfOver, Play
from engine.scoring.commentary import describe, half_name
from engine.scoring.scorebook import Half, Scorebook
from ui.kit.theme import theme


class PlayByPlay(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Play-by-play")
        self.setPlaceholderText("The play-by-play will appear here.")
        self.setMinimumHeight(84)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_latest)
        self._halves = self._events = 0  # how much of the book has been written out
        self._book: Scorebook | None = None
        self._theme = theme()

    def restart(self) -> None:
        self.clear()
        self._halves = self._events = 0

    def catch_up(self, book: Scorebook) -> None:
        self._book, names, lines = book, [team.name for team in book.teams], []
        for number, half in enumerate(
            book.halves[max(self._halves - 1, 0) :], max(self._halves, 1)
        ):
            if number > self._halves:
                self._halves, self._events = number, 0
                lines.append(_heading(half, names))
            lines += _lines((event for _, event in half.events[self._events :]), names)
            self._events = len(half.events)
        if lines:
            self.append("".join(lines))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._book and self._theme != theme():
            self._theme = theme()
            self.restart()
            self.catch_up(self._book)

    def _scroll_to_latest(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


def _heading(half: Half, names: Sequence[str]) -> str:
    text = f"{half_name(half.inning, half.batting)} · {escape(names[half.batting])}"
    return f'<p style="margin: 8px 0 2px; color: {theme().heading}"><b>{text}</b></p>'


def _lines(events: Iterable[Event], names: Sequence[str]) -> Iterable[str]:
    faded = f'style="color: {theme().faded}"'
    for event in events:
        if not isinstance(event, HalfOver):
            headline, story, reason = map(escape, describe(event, names))
            if isinstance(event, Play | GameOver):
                line = f"<b>{headline}</b> · {story} <span {faded}>{reason}</span>"
            else:
                line = f"<small {faded}>{headline} · {story} {reason}</small>"
            yield f'<p style="margin: 1px 0">{line}</p>'
