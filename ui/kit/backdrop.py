"""The ballpark that every screen stands in front of: by day, or by night in the dark look."""

from functools import lru_cache
from pathlib import Path
from typing import Final

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget

from assets import ASSETS
from ui.kit.theme import Theme, theme

_FROM_THE_SKY: Final = 0.4  # the share of any spare height that is cut from the top
SIZES: Final = QSize(1280, 800), QSize(1920, 1200)  # the smaller is read in half the time


def picture_file(look: Theme, size: QSize) -> Path:
    return ASSETS / "art" / f"backdrop-{look.name}-{size.width()}.jpg"


@lru_cache(maxsize=1)
def _filling(look: Theme, width: int, height: int, ratio: float) -> QImage:
    size = QSize(width, height) * ratio
    stored = next((each for each in SIZES if each.expandedTo(size) == each), SIZES[-1])
    whole = QImage(str(picture_file(look, stored))).scaled(
        size,
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
    spare = whole.size() - size
    left, top = spare.width() // 2, round(spare.height() * _FROM_THE_SKY)
    picture = whole.copy(QRect(left, top, size.width(), size.height()))
    picture.setDevicePixelRatio(ratio)
    return picture


class Backdrop(QStackedWidget):
    """The screens, one at a time, in front of the park."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        # It is fitted to the window, so that a menu bar that comes and goes costs nothing.
        window = self.window()
        picture = _filling(theme(), window.width(), window.height(), self.devicePixelRatio())
        with QPainter(self) as painter:
            painter.drawImage(0, self.height() - window.height(), picture)
