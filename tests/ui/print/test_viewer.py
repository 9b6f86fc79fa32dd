import pytest
from PySide6.QtCore import QPointF, QRectF, Qt

from ui.print.pages import Paper
from ui.print.viewer import DocumentView


class Pages:
    """Each page has a black square an inch from its corner."""

    title = "Pages"

    def __init__(self, count):
        self.page_count, self.layout, self.painted = count, Paper.LETTER.layout(), []

    def paint(self, painter, page):
        self.painted.append(page)
        painter.fillRect(QRectF(72, 72, 72, 72), "black")


def scroll_to(view, page):
    bar = view.verticalScrollBar()
    bar.setValue(bar.value() + round(view.page_rect(page).top() - 12))


@pytest.fixture
def view(qtbot):
    made = DocumentView(Pages(50))
    qtbot.addWidget(made)
    made.resize(400, 300)
    made.show()
    return made


def test_only_pages_in_view_are_painted_and_only_once(view):
    scroll_to(view, 20)
    view.document.painted.clear()
    view.grab()
    view.grab()
    assert view.document.painted == [20]


def test_a_click_is_told_in_the_pages_own_points(view, qtbot):
    scroll_to(view, 3)
    page = view.page_rect(3)
    spot = (page.topLeft() + QPointF(108, 108) * page.width() / 612).toPoint()
    assert view.viewport().grab().toImage().pixelColor(spot).name() == "#000000"
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    number, point = click.args
    assert (number, point.toTuple()) == (3, pytest.approx((108, 108), abs=2))


def test_the_place_is_kept_through_a_new_document_and_a_new_width(view):
    scroll_to(view, 20)
    before = view.verticalScrollBar().value()
    view.set_document(Pages(51))
    assert view.verticalScrollBar().value() == before
    view.resize(700, 300)
    assert abs(view.page_rect(20).top()) < 40


def test_the_end_key_shows_the_foot_of_the_last_page(view, qtbot):
    qtbot.keyClick(view, Qt.Key.Key_End)
    assert 0 < view.viewport().height() - view.page_rect(49).bottom() < 20
