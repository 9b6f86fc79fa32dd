"""The open calls, best first, with the chance after each and why."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from engine.ai.coach import RatedCall
from engine.core.game import S
from engine.core.prompts import PASS
from engine.scoring.lines import percent
from engine.scoring.spoken import sentences
from ui.kit.widgets import Button, column, holder, label, row, scrolling
from ui.table.coach.wording import call_name
from ui.table.presenter import Presenter

MOST_CALLS: Final = 6


class HintDialog(QDialog):
    """Each call is a button that makes it."""

    def __init__(
        self,
        parent: QWidget,
        presenter: Presenter[S],
        state: S,
        rankings: Sequence[Sequence[RatedCall]],
        make: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Hint")
        self._make = make
        self.words = ""  # the best call, and the next, to be said aloud
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        grid.setSpacing(12)
        for calls in rankings:
            heading = label(f"{presenter.team_names[calls[0].side]}: chance to win", "heading")
            grid.addWidget(heading, grid.rowCount(), 0, 1, 3)
            for place, call in enumerate(calls):
                if place < MOST_CALLS or call.answer == PASS:
                    line, name = grid.rowCount(), call_name(presenter, state, call.answer)
                    pick = Button(name, partial(self._pick, call.answer), primary=not place)
                    chance = f"{percent(call.chance, 1)} to win"
                    pick.setAccessibleDescription(sentences(chance, call.reason))
                    if place < 2:
                        lead = ("The coach says", "Next best")[place]
                        self.words += (
                            sentences(f"{lead}: {name}", chance, call.reason * (not place)) + " "
                        )
                    grid.addWidget(pick, line, 0)
                    grid.addWidget(label(percent(call.chance, 1), "heading"), line, 1)
                    reason = label(call.reason, wrap=True)
                    reason.setAccessibleName(sentences(f"{name}: {chance}", call.reason))
                    grid.addWidget(reason, line, 2)
        grid.setRowStretch(grid.rowCount(), 1)
        layout = column(scrolling(holder(grid)), row(None, Button("Close", self.reject)))
        layout.setContentsMargins(14, 0, 14, 14)
        self.setLayout(layout)
        self.resize(820, min(grid.heightForWidth(760) + 110, 580))

    def _pick(self, answer: str) -> None:
        self.accept()
        if answer != PASS:
            self._make(answer)
