"""The open calls, best first, with the chance after each and why."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from engine.ai.coach import RatedCall
from engine.core.game import S
from engine.core.names import isolated
from engine.core.prompts import PASS
from engine.scoring.lines import percent
from engine.scoring.spoken import sentences
from ui.kit.widgets import Button, column, holder, label, row, scrolling, shortened
from ui.table.coach.wording import call_name
from ui.table.presenter import Presenter

MOST_CALLS: Final = 6
TOO_CLOSE: Final = "Too close to call."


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
        self.words = "Best: "  # each call's chance, and the reason for the best, to be said aloud
        self.picks: list[Button] = []
        lines = column(spacing=4)
        for calls in rankings:
            team = isolated(presenter.team_names[calls[0].side])
            lines.addWidget(label(f"{team}: chance to win", "strong", wrap=True))
            for place, call in enumerate(call for call in calls if not call.futile):
                if place < MOST_CALLS or call.answer == PASS:
                    name, chance = call_name(presenter, state, call.answer), percent(call.chance, 1)
                    pick = Button(shortened(name, 32), partial(self._pick, call.answer), not place)
                    close = TOO_CLOSE if call.close else ""
                    pick.setAccessibleDescription(sentences(f"{chance} to win", close, call.reason))
                    said = f"{name}, {chance} to win"
                    self.words += f"{sentences(said, close if place else call.reason)} "
                    pick.setMinimumWidth(1)
                    self.picks.append(pick)
                    lines.addLayout(row((pick, 1), label(chance, "heading")))
                    if close:
                        lines.addWidget(label(close, "strong", wrap=True))
                    lines.addWidget(label(call.reason, wrap=True))
                    lines.addSpacing(6)
        lines.addStretch()
        top = row(label("Hint", "heading"), None, Button("Close", self.closed.emit, tip="Esc"))
        self.setLayout(column(top, (scrolling(holder(lines)), 1), spacing=4))
        QShortcut(Qt.Key.Key_Escape, self, self.closed.emit)

    def _pick(self, answer: str) -> None:
        self.closed.emit()
        if answer != PASS:
            self._make(answer)
