"""For people who roll their own dice: one key or tap a die."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from ui.art.inks import CREAM, INK, paint_rounded
from ui.art.lettering import draw_text
from ui.art.pictograms import Pictogram
from ui.table.board.dice.faces import Die, small_picture
from ui.table.overlays.buttons import OverlayButton
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, Group, Overlay, paint_icon

QUESTION: Final = "What came up?"

_COLUMNS: Final = 3
_FACE: Final = QSize(88, 88)
_HEADING: Final = QSize(_COLUMNS * _FACE.width(), 48)

Pictures = Callable[[str], Sequence[Die | Pictogram]]  # by answer, one for each tap


class FaceButton(OverlayButton):
    """A face's number; or its picture, over its word and its key."""

    def __init__(self, text: str, picture: Die | Pictogram | None) -> None:
        super().__init__(text, _FACE)
        self.picture = picture

    def draw(self, painter: QPainter) -> None:
        face = self.paint_face(painter, 14, CREAM)
        if self.picture is None:
            draw_text(painter, face.adjusted(4, 0, -4, 0), self.words, 42, INK, "title", least=0.3)
            return
        box = QRectF(face.center().x() - 24, face.top() + 4, 48, 48)
        if isinstance(self.picture, Die):
            pixels = round(box.width() * painter.deviceTransform().m11())
            picture = small_picture(self.picture, pixels)
            painter.drawPixmap(box, picture, QRectF(picture.rect()))
        else:
            paint_icon(painter, box, self.picture)
        draw_text(painter, face.adjusted(3, 51, -3, -2), self.words, 16, INK, "bold", least=0.5)


class _Question(Overlay):
    """The pad's heading."""

    def draw(self, painter: QPainter) -> None:
        tag = self.box.adjusted(4, 6, -4, -5)
        paint_rounded(painter, tag, 18, SIGN, EDGE, 2.4)
        draw_text(painter, tag, self.text(), 21, CREAM, "title")


class _StartAgain(OverlayButton):
    """It takes the heading's place once a die has been entered, and says which."""

    def __init__(self, tapped: Sequence[str]) -> None:
        super().__init__("Start again (Esc)", _HEADING, tip="Start again (Esc)")
        self._so_far = f"{', '.join(tapped)}, and then?"
        self.setAccessibleDescription(self._so_far)

    def draw(self, painter: QPainter) -> None:
        face = self.paint_face(painter, 15, SUNNY)
        draw_text(painter, face.adjusted(10, 0, -42, 0), self._so_far, 20, INK, "title")
        paint_icon(painter, QRectF(face.right() - 38, face.top() + 3, 26, 26), "table/undo")


class DicePad(Group):
    """The faces of the die that is due, where the table's own dice would lie."""

    answered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._answers: Mapping[tuple[str, ...], str] = {}
        self._pictures: Pictures = lambda _: ()
        self._parts: list[QWidget] = []
        self.faces: list[FaceButton] = []
        self.hide()

    def ask(self, answers: Mapping[tuple[str, ...], str], pictures: Pictures) -> None:
        """With no answers it is put away."""
        self._answers, self._pictures = answers, pictures
        self._tap(())

    def _tap(self, tapped: tuple[str, ...]) -> None:
        answers, place = self._answers, len(tapped)
        if tapped in answers:
            self.answered.emit(answers[tapped])
            return
        for part in self._parts:
            part.hide()
            part.deleteLater()
        self.faces, self._parts = [], []
        self.setVisible(bool(answers))
        if not answers:
            self.arrange(1, 1, ())
            return
        used: set[str] = set()
        faces = {taps[place]: answers[taps] for taps in answers if taps[:place] == tapped}
        for face, answer in faces.items():
            key = next((c for c in face.upper() if c.isalnum() and c not in used), "")
            used.add(key)
            text = face if face[:1] == key and face.isdigit() else f"{face} ({key})"
            pictures = self._pictures(answer)[place:]
            self.faces.append(FaceButton(text, pictures[0] if pictures else None))
            self._connect(self.faces[-1], key, (*tapped, face))
        self._lay_out(self._heading(tapped))

    def _heading(self, tapped: tuple[str, ...]) -> QWidget:
        if tapped:
            self._connect(again := _StartAgain(tapped), Qt.Key.Key_Escape, ())
            return again
        question = _Question(_HEADING.width(), _HEADING.height())
        question.setText(QUESTION)
        return question

    def _connect(self, button: OverlayButton, key: str | Qt.Key, tapped: tuple[str, ...]) -> None:
        button.clicked.connect(lambda: self._tap(tapped))
        # The button's own shortcut would click it only after a delay, and lose quick keys.
        QShortcut(QKeySequence(key), button, button.click).setAutoRepeat(False)

    def _lay_out(self, heading: QWidget) -> None:
        self._parts, step = [heading, *self.faces], _FACE.height() - 4
        columns = 2 if len(self.faces) == 4 else _COLUMNS  # a square, and not three and one
        left = (_COLUMNS - columns) * _FACE.width() / 2
        boxes = [(heading, QRectF(QPointF(), QSizeF(_HEADING)))]
        for place, face in enumerate(self.faces):
            row, column = divmod(place, columns)
            corner = QPointF(left + column * _FACE.width(), _HEADING.height() + row * step)
            boxes.append((face, QRectF(corner, QSizeF(_FACE))))
        rows = ceil(len(self.faces) / columns)
        self.arrange(_HEADING.width(), _HEADING.height() + rows * step + 4, boxes)
