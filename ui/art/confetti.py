"""Confetti, falling or fallen."""

from cmath import rect
from collections.abc import Sequence
from functools import lru_cache
from math import sin, tau
from random import Random

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen


def paint_confetti(
    painter: QPainter,
    box: QRectF,
    inks: Sequence[str],
    count: int,
    fallen: float = 1,
    size: float = 1,
) -> None:
    """`fallen` runs from 0, above the box, to 1, scattered all over it. It always falls alike."""
    left, top, width, height = box.x(), box.y(), box.width(), box.height()
    for number, ink in enumerate(inks):
        scraps = []
        for across, down, speed, turn in _scraps(count)[number :: len(inks)]:
            if (down := down - speed * (1 - fallen)) >= 0:
                turn += 9 * speed * fallen
                x, y = left + across * width + 5 * size * sin(turn), top + down * height
                half = rect(4 * size, turn)
                scraps.append(QLineF(x - half.real, y - half.imag, x + half.real, y + half.imag))
        painter.setPen(QPen(QColor(ink), 4 * size, c=Qt.PenCapStyle.FlatCap))
        painter.drawLines(scraps)


@lru_cache(maxsize=8)
def _scraps(count: int) -> list[tuple[float, float, float, float]]:
    luck = Random(count)
    return [
        (luck.random(), luck.random(), 1 + luck.random(), tau * luck.random()) for _ in range(count)
    ]
