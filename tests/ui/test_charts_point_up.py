"""More is higher, in the charts that are painted by hand."""

from types import SimpleNamespace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.record_book.trends import TRENDS
from tests.engine.scoring.books import book_of
from ui.art.inks import mix
from ui.screens.record_book.chart import TrendChart, _TrendLine
from ui.table.coach.graph import WinGraph


def heights(image, x, colour):
    return [
        y for y in range(image.height()) if image.pixelColor(x, y).rgb() == QColor(colour).rgb()
    ]


def test_the_win_graph_fills_towards_the_side_that_is_ahead(qapp):
    review = SimpleNamespace(chances=[0.9, 0.9, 0.2, 0.2], turning_points=[])
    image = QImage(400, 200, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        WinGraph(review, book_of(""), ("#ff0000", "#0000ff")).paint(painter, QRectF(image.rect()))
    away, home = (mix(colour, "white", 0.55) for colour in ("#ff0000", "#0000ff"))
    assert max(heights(image, 150, home)) < 100 < max(heights(image, 350, away))
    assert not heights(image, 150, away) and not heights(image, 350, home)


def test_a_better_trend_is_drawn_higher(qtbot):
    chart = TrendChart()
    qtbot.addWidget(chart)
    chart.resize(600, 300)
    chart.show_trend(TRENDS[0], {})
    chart.lines = [
        _TrendLine("Mia", "#ff0000", [(1, 0.9), (2, 0.9)]),
        _TrendLine("Leo", "#0000ff", [(1, 0.2), (2, 0.2)]),
    ]
    image = chart.grab().toImage()
    assert max(heights(image, 250, "#ff0000")) < min(heights(image, 250, "#0000ff"))
