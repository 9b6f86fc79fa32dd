"""For people who roll their own dice: one key or tap a die."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from ui.kit.widgets import Button, clear, label, row


class DicePad(QWidget):
    """A row of faces. It keeps its place when empty, and every die begins at its left edge."""

    answered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._answers: Mapping[tuple[str, ...], str] = {}
        self._so_far = label(role="strong")
        self._faces = row(spacing=5)
        self.setLayout(row(self._faces, self._so_far, None))
        self.setMinimumWidth(1)  # a long row must not widen the window
        self.setFixedHeight(Button("1").sizeHint().height() + 2)

    def ask(self, answers: Mapping[tuple[str, ...], str], tapped: tuple[str, ...] = ()) -> None:
        self._answers = answers
        if tapped in answers:
            self.answered.emit(answers[tapped])
            return
        clear(self._faces)
        place = len(tapped)
        faces = dict.fromkeys(taps[place] for taps in answers if taps[:place] == tapped)
        self._so_far.setText(f"{', '.join(tapped)}, and then?" if tapped else "")
        used: set[str] = set()
        for face in faces:
            key = next((c for c in face.upper() if c.isalnum() and c not in used), "")
            used.add(key)
            text = face if face[:1] == key and face.isdigit() else f"{face} ({key})"
            self._add(text, key, (*tapped, face))
        if tapped:
            self._add("Start again (Esc)", Qt.Key.Key_Escape, ())

    def _add(self, text: str, key: str | Qt.Key, tapped: tuple[str, ...]) -> None:
        button = Button(text, partial(self.ask, self._answers, tapped))
        button.setMinimumWidth(max(button.sizeHint().width(), 42))
        # The button's own shortcut would click it only after a delay, and lose quick keys.
        QShortcut(QKeySequence(key), button, button.click).setAutoRepeat(False)
        self._faces.addWidget(button)
        button.show()  # at once, so that a quick second key finds it
