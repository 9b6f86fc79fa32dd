import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from ui.art.inks import paint_rounded, smooth_painter
from ui.art.stamps import stamp

BOX = QRectF(-10, -10, 20, 20)


def drawn(draw, ratio, zoom):
    image = QImage(200, 200, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill("transparent")
    with smooth_painter(image) as painter:
        painter.translate(40, 50)
        painter.scale(zoom, zoom)
        draw(painter)
    return image


@pytest.mark.parametrize(("ratio", "zoom"), [(1, 1), (1, 3), (2, 1.5)])
def test_a_stamp_looks_like_its_drawing_and_is_painted_once_for_each_look(qapp, ratio, zoom):
    painted = []

    def tile(painter, colour):
        painted.append(colour)
        paint_rounded(painter, BOX.adjusted(2, 2, -2, -2), 0, colour)

    colours = ("red", "blue", "red")
    copies = [drawn(lambda p, c=c: stamp(p, BOX, tile, c), ratio, zoom) for c in colours]
    assert painted == ["red", "blue"]
    assert copies == [drawn(lambda p, c=c: tile(p, c), ratio, zoom) for c in colours]
