"""Strips that appear above the controls: the guided first inning, and a save that failed."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.kit.widgets import Button, Role, label, panel, row


class Notice(QWidget):
    def __init__(self, role: Role, buttons: dict[str, Callable[[], object]]) -> None:
        super().__init__()
        self.words = label(role=role, wrap=True)
        # Two lines always, so that the board does not jump as the words change.
        self.words.setFixedHeight(2 * self.words.fontMetrics().lineSpacing() + 2)
        line = row((self.words, 1), *(Button(text, action) for text, action in buttons.items()))
        strip = panel(line, margin=4)
        line.setContentsMargins(12, 3, 6, 3)
        self.setLayout(row(strip))
        self.hide()

    def say(self, words: str) -> None:
        self.words.setText(words)
        self.setVisible(bool(words))
