"""For people who roll their own dice: one key or tap a die."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QStyle, QStyleOptionButton, QWidget

from ui.art.lettering import draw_text, text_width
from ui.art.pictograms import Pictogram
from ui.kit.theme import theme
from ui.kit.widgets import Button, clear, label, row
from ui.table.board.dice.faces import Die, small_picture

_HEIGHT: Final = 42


class FaceButton(Button):
    """A face's picture, and its word, which shrinks if the row is short of room."""

    def __init__(self, text: str, picture: Die | Pictogram | None) -> None:
        super().__init__(text)
        self.picture = picture
        self.setFixedHeight(_HEIGHT)
        self.setMinimumWidth(_HEIGHT)

    def sizeHint(self) -> QSize:
        words = text_width(self.text(), self.font().pixelSize(), "bold")
        return QSize(round(words) + 18 + 34 * bool(self.picture), _HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        bevel, words = QStyleOptionButton(), QRectF(self.rect()).adjusted(6, 0, -6, -2)
        self.initStyleOption(bevel)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, bevel, painter, self)
            if self.picture:
                pixels = round(32 * self.devicePixelRatio())
                painter.drawPixmap(5, 4, 32, 32, small_picture(self.picture, pixels))
                words.adjust(33, 0, 0, 0)
            draw_text(painter, words, self.text(), self.font().pixelSize(), theme().ink, "bold")


class DicePad(QWidget):
    """A row of faces. It keeps its place when empty, and every die begins at its left edge."""

    answered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._answers: Mapping[tuple[str, ...], str] = {}
        self.pictures: Callable[[str], Sequence[Die | Pictogram]] = lambda _: ()  # by answer
        self._so_far = label(role="strong")
        self._faces = row(spacing=5)
        self.setLayout(row(self._faces, self._so_far, None))
        self.setMinimumWidth(1)  # a long row must not widen the window
        self.setFixedHeight(_HEIGHT)

    def ask(self, answers: Mapping[tuple[str, ...], str], tapped: tuple[str, ...] = ()) -> None:
        self._answers = answers
        if tapped in answers:
            self.answered.emit(answers[tapped])
            return
        clear(self._faces)
        place = len(tapped)
        faces = {taps[place]: answers[taps] for taps in answers if taps[:place] == tapped}
        self._so_far.setText(f"{', '.join(tapped)}, and then?" if tapped else "")
        used: set[str] = set()
        for face, answer in faces.items():
            key = next((c for c in face.upper() if c.isalnum() and c not in used), "")
            used.add(key)
            text = face if face[:1] == key and face.isdigit() else f"{face} ({key})"
            pictures = self.pictures(answer)[place:]
            self._add(FaceButton(text, pictures[0] if pictures else None), key, (*tapped, face))
        if tapped:
            self._add(FaceButton("Start again (Esc)", None), Qt.Key.Key_Escape, ())

    def _add(self, button: Button, key: str | Qt.Key, tapped: tuple[str, ...]) -> None:
        button.clicked.connect(lambda: self.ask(self._answers, tapped))
        # The button's own shortcut would click it only after a delay, and lose quick keys.
        QShortcut(QKeySequence(key), button, button.click).setAutoRepeat(False)
        self._faces.addWidget(button)
        button.show()  # at once, so that a quick second key finds it
