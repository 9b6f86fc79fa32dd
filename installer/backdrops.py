"""Paints the park behind the screens: `python -m installer.backdrops`, after its art changes.

The pictures are kept as files because painting a whole park would hold up the launch.
"""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from ui.art.colours import COLOURS
from ui.art.inks import placed, smooth_painter
from ui.kit.backdrop import SIZES, picture_file
from ui.kit.theme import DARK, LIGHT
from ui.table.board.park.daylight import Daylight
from ui.table.board.park.fans import Gesture, fans_of, picture_of
from ui.table.board.park.layout import PARKS, park_named
from ui.table.board.park.parts import point
from ui.table.board.park.scenery import paint_scenery

_AREA: Final = QRectF(-80, -110, 1360, 850)
_GESTURES: Final = (Gesture.CHEER, Gesture.LEAP, Gesture.WAVE)


def paint_park(painter: QPainter, daylight: Daylight) -> None:
    park = park_named(PARKS[0])
    paint_scenery(painter, _AREA, park, daylight, (COLOURS["red"], COLOURS["blue"]))
    for number, fan in enumerate(fans_of(park, ())):
        _, paint, details = picture_of(fan, _GESTURES[number % len(_GESTURES)])
        with placed(painter, point(fan.place)):
            paint(painter, *details)


def main() -> None:
    _app = QGuiApplication(["backdrops", "-platform", "offscreen"])
    for look, daylight in ((LIGHT, Daylight.AFTERNOON), (DARK, Daylight.NIGHT)):
        for size in SIZES:
            picture = QImage(size, QImage.Format.Format_RGB32)
            with smooth_painter(picture) as painter:
                painter.setWindow(_AREA.toRect())
                paint_park(painter, daylight)
            picture.save(str(picture_file(look, size)), quality=88)


if __name__ == "__main__":
    main()
