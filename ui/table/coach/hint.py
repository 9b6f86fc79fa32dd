"""The open calls, best first, with the chance after each and why."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.ai.coach import RatedCall
from engine.core.game import S
from engine.core.names import isolated
from engine.core.prompts import PASS
from engine.scoring.lines import percent
from engine.scoring.spoken import sentences
from ui.kit.widgets import Button, column, holder, label, literal, row, scrolling
from ui.table.coach.wording import POINT, call_name
from ui.table.presenter import Presenter

MOST_CALLS: Final = 6
TOO_CLOSE: Final = "Too close to call"
_BUTTON_PADDING: Final = 28


class _CallButton(Button):
    """A name that is too long for it loses the name of its menu, and then its end."""

    def __init__(self, name: str, action: Callable[[], object], primary: bool) -> None:
        super().__init__(name, action, primary)
        self._name = name
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        metrics, room, name = self.fontMetrics(), self.width() - _BUTTON_PADDING, self._name
        if metrics.horizontalAdvance(name) > room:
            name = name.partition(": ")[2] or name
        self.setText(literal(metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)))


class HintPage(QWidget):
    """It lies beside the field, which stays in view. Each call is a button that makes it."""

    closed = Signal()

    def __init__(
        self,
        presenter: Presenter[S],
        state: S,
        rankings: Sequence[Sequence[RatedCall]],
        make: Callable[[str], object],
    ) -> None:
        super().__init__()
        self.setAccessibleName("Hint")
        self._make = make
        self.words = ""  # each call's chance, and the reason for the best, to be said aloud
        self.picks: list[Button] = []
        self._lines = lines = column(spacing=4)
        for calls in rankings:
            self._add_side(presenter, state, calls)
        lines.addWidget(label(POINT, "faded", wrap=True))
        lines.addStretch()
        top = row(label("Hint", "heading"), None, Button("Close", self.closed.emit, tip="Esc"))
        self.setLayout(column(top, (scrolling(holder(lines)), 1), spacing=4))
        QShortcut(Qt.Key.Key_Escape, self, self.closed.emit)

    def _add_side(self, presenter: Presenter[S], state: S, calls: Sequence[RatedCall]) -> None:
        """The calls that cannot be told from the best stand with it, under one heading."""
        useful = [call for call in calls if not call.futile]
        shown = [call for n, call in enumerate(useful) if n < MOST_CALLS or call.answer == PASS]
        best = [shown[0], *(call for call in shown if call.close)]
        verdict, team = TOO_CLOSE if best[1:] else "Best", presenter.team_names[best[0].side]
        self.words += f"{verdict}: "
        self._lines.addWidget(label(f"{verdict} for {isolated(team)}", "strong", wrap=True))
        for place, call in enumerate(shown):
            if place == len(best):
                self._lines.addWidget(label("Not as good", "strong"))
            name, chance = call_name(presenter, state, call.answer), percent(call.chance, 1)
            pick = _CallButton(name, partial(self._pick, call.answer), primary=not place)
            pick.setAccessibleDescription(sentences(f"{chance} to win", call.reason))
            self.picks.append(pick)
            said = f"{name}, {chance} to win"
            self.words += f"{sentences(said, '' if place else call.reason)} "
            self._lines.addLayout(row((pick, 1), label(chance, "heading")))
            self._lines.addWidget(label(call.reason, wrap=True))
            self._lines.addSpacing(6)

    def _pick(self, answer: str) -> None:
        self.closed.emit()
        if answer != PASS:
            self._make(answer)
