"""The buttons that lie over the park: round ones, pictured tiles, and the main one."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from ui.art.inks import CREAM, FADED, INK, NAVY, mix, paint_rounded
from ui.art.lettering import CENTRE, draw_paragraph, draw_text, text_width
from ui.kit.widgets import Button, literal, tooltip
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, CachedDrawing, paint_icon, paint_slab
from ui.table.play.asking import Press

ROUND: Final = QSize(60, 68)
TILE: Final = QSize(126, 112)
MAIN: Final = QSize(252, 92)
FOCUS: Final = "#2f8cff"
_GO: Final = "#e0402c"


class OverlayButton(Button):
    """A thick tile that sinks when it is pressed. A double click on it is one press."""

    def __init__(
        self, text: str, size: QSize, action: Callable[[], object] | None = None, tip: str = ""
    ) -> None:
        super().__init__(text, action, tip=tip)
        self._size, self._drawing = size, CachedDrawing()
        self._repeats = False

    @property
    def words(self) -> str:
        return self.text().replace("&&", "&")

    def follow(self, action: QAction) -> None:
        """Trigger it, and be enabled when it is."""
        self._repeats = action.autoRepeat()
        self.clicked.connect(lambda: action.trigger())
        action.enabledChanged.connect(self.setEnabled)
        self.setEnabled(action.isEnabled())

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self._drawing.forget()
        self.update()

    def paint_face(self, painter: QPainter, radius: float, fill: str, ring: bool = True) -> QRectF:
        """Paint the tile, and return its top. `ring` is whether the focus shows."""
        sunk = 4 if self.isDown() else 0
        face = QRectF(4, 4 + sunk, self._size.width() - 8, self._size.height() - 16)
        if self.isEnabled() and self.underMouse():
            fill = mix(fill, "white", 0.22)
        paint_slab(painter, face, radius, fill, 5 - sunk)
        if ring and self.hasFocus():
            around = face.adjusted(-1, -1, 1, 6 - sunk)
            paint_rounded(painter, around, radius + 1, None, "white", 6)
            paint_rounded(painter, around, radius + 1, None, FOCUS, 3.5)
        if not self.isEnabled():
            painter.setOpacity(0.3)
        return face

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.isDown(), self.underMouse(), self.hasFocus(), self.isEnabled(), self.isChecked()
        self._drawing.paint(self, self.draw, look)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats or self.isCheckable():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A stray arrow must not pass the focus, and so the next Space, to a call."""
        if not Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_Down:
            super().keyPressEvent(event)


class RoundButton(OverlayButton):
    """A picture alone. Its words are in its tip."""

    def __init__(
        self, text: str, picture: str, action: Callable[[], object] | None = None, tip: str = ""
    ) -> None:
        super().__init__(text, ROUND, action, tip)
        self._picture, self._repeats = picture, True
        self.setToolTip(tooltip(f"{text}. {tip}" if tip else text))
        self.setAccessibleDescription(tip or text)  # or Qt would read out the tip's markup

    @classmethod
    def of(cls, action: QAction, picture: str) -> "RoundButton":
        button = cls(action.text(), picture, tip=action.statusTip())
        button.follow(action)
        if action.isCheckable():
            button.setCheckable(True)
            button.setChecked(action.isChecked())
            action.toggled.connect(button.setChecked)
        return button

    def show_picture(self, picture: str) -> None:
        if picture != self._picture:
            self._picture = picture
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        face = self.paint_face(painter, 26, SUNNY if self.isChecked() else CREAM)
        paint_icon(painter, face.adjusted(8, 8, -8, -8), self._picture)


class Pill(OverlayButton):
    """Words alone."""

    def __init__(self, text: str, action: Callable[[], object] | None, tip: str = "") -> None:
        super().__init__(text, QSize(round(text_width(text, 19, "title")) + 42, 56), action, tip)

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, self.paint_face(painter, 20, SUNNY), self.words, 19, INK, "title")


class PictureButton(OverlayButton):
    """A picture over a few words. An answer that the game is waiting for is gold."""

    def __init__(
        self, text: str, picture: str, tip: str = "", key: str = "", awaited: bool = False
    ) -> None:
        super().__init__(text, TILE, tip=tip)
        self._picture, self._key = picture, key
        self.setProperty("answer", awaited)
        if key:
            self.setAccessibleDescription(f"Key {key}. {tip}")

    def draw(self, painter: QPainter) -> None:
        face = self.paint_face(painter, 16, "#ffdf7a" if self.property("answer") else CREAM)
        one_line = text_width(self.words, 16.5, "bold") <= face.width() - 10
        size = 60 if one_line else 51
        picture = QRectF(face.center().x() - size / 2, face.top() + 5, size, size)
        paint_icon(painter, picture, self._picture)
        words = face.adjusted(5, size + 4, -5, -1)
        if one_line:
            draw_text(painter, words, self.words, 19, INK, "bold")
        else:
            draw_paragraph(
                painter, words, _broken(self.words, words.width()), 16, INK, "bold", CENTRE
            )
        corner = QRectF(face.left() + 6, face.top() + 6, 22, 22)
        if self._key:
            paint_rounded(painter, corner, 6, NAVY)
            draw_text(painter, corner, self._key, 16, CREAM, "title")
        if self.menu():
            paint_icon(painter, corner.translated(face.width() - 34, 0), "table/more")


def _broken(words: str, width: float) -> str:
    """With any aside in brackets on the second line, if the rest fits on the first."""
    start, bracket, aside = words.partition(" (")
    return f"{start}\n({aside}" if bracket and text_width(start, 16, "bold") <= width else words


class MainButton(OverlayButton):
    """Space, as a button."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        super().__init__(text, MAIN, action, "Space")
        self.press = Press.MOVES

    def say(self, text: str, press: Press = Press.MOVES) -> None:
        """It stays enabled, or Qt would pass the focus, and so Space, to one of the answers."""
        if (text, press) != (self.words, self.press):
            self.press = press
            self.setText(literal(text))
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        fill = {Press.MOVES: _GO, Press.HURRIES: SIGN, Press.WAITS: "#d9d0b8"}[self.press]
        face = self.paint_face(painter, 38, fill, ring=False)
        if self.hasFocus() and self.press is Press.MOVES:
            paint_rounded(painter, face.adjusted(5, 5, -5, -4), 33, None, SUNNY, 3)
        room = face.adjusted(22, 0, -22, 0)
        if self.press is Press.MOVES:
            draw_text(painter, room.translated(0, 2), self.words, 44, EDGE, "title", least=0.4)
            draw_text(painter, room.translated(0, -1), self.words, 44, "white", "title", least=0.4)
        else:
            ink = FADED if self.press is Press.WAITS else mix(CREAM, SIGN, 0.2)
            draw_text(painter, room, self.words, 28, ink, "title")
