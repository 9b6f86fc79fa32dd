"""The one guard for whatever a player has made that exists only in memory."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.core.names import isolated
from engine.errors import SandlotError
from ui.kit import dialogs
from ui.kit.widgets import Button, label, panel, row

Then = Callable[[], object]


class UnsavedWork(NamedTuple):
    """Something to be saved, such as a game, a deck or a draft."""

    title: str
    save: Callable[[], object]  # it raises a `SandlotError` if it cannot
    # Asks for a file and writes it there, and only then calls what it is given.
    export: Callable[[Then], object] | None = None


class SaveStrip(QWidget):
    """Saves a screen's work. If that fails, it says so and holds the work for another try."""

    def __init__(self, noun: str) -> None:
        super().__init__()
        self._noun = noun
        self.work: UnsavedWork | None = None  # while it is unsaved
        self.words = label(role="warning", wrap=True)
        self.setLayout(row(panel(row((self.words, 1), Button("Try again", self.try_again)), 8)))
        self.hide()

    def save(self, work: UnsavedWork) -> None:
        self.work = work._replace(save=partial(self._save, work))
        self.try_again()

    def try_again(self) -> None:
        try:
            if self.work:
                self.work.save()
        except SandlotError as error:
            self.words.setText(
                f"This {self._noun} is not being saved, but you can carry on. {error}"
            )
            self.show()

    def _save(self, work: UnsavedWork) -> None:
        work.save()
        self.work = None
        self.hide()


def save_or_ask(parent: QWidget, works: Sequence[UnsavedWork], leave: Then) -> None:
    """`leave` once each has been saved, exported or given up."""
    for place, work in enumerate(works):
        try:
            work.save()
        except SandlotError as error:
            rest = partial(save_or_ask, parent, works[place + 1 :], leave)
            ask_about(parent, work, str(error), rest)
            return
    leave()


def ask_about(parent: QWidget, work: UnsavedWork, problem: str, leave: Then) -> None:
    """Work that could not be saved, and is about to be left."""
    answers: dict[str, Then] = {"Try again": partial(save_or_ask, parent, [work], leave)}
    detail = f"{problem.rstrip('.')}."
    if work.export:
        answers["Export…"] = partial(work.export, leave)
        detail += "\n\nIt can be exported to another disk, and opened from there later."
    answers["Leave without saving"] = leave
    dialogs.ask(parent, f"“{isolated(work.title)}” has not been saved.", detail, answers, "Stay")
