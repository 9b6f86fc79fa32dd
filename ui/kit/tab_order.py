"""Making Tab go down a page as it is read, whatever order its parts were made in."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QTabWidget, QWidget


def tab_in_reading_order(page: QWidget) -> None:
    for first, second in pairwise(list(_stops(page))):
        QWidget.setTabOrder(first, second)


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops(item.widget() or item.layout())
    elif isinstance(part, QTabWidget):
        # Left where it was in the order, it would pass the focus back to its bar from there.
        part.setFocusProxy(None)  # type: ignore[arg-type]
        part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        yield part.tabBar()
        for inner in (part.cornerWidget(), *map(part.widget, range(part.count()))):
            yield from _stops(inner)
    elif isinstance(part, QScrollArea):
        yield from _stops(part.widget())
    elif part and part.layout():
        yield from _stops(part.layout())
    elif part and (part.focusPolicy() != Qt.FocusPolicy.NoFocus or part.inherits("QPushButton")):
        yield part  # a button in a group has no policy until it is checked
