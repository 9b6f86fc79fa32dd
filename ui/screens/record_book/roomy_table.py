"""A table of figures that fits its width: spare room is shared, and names shrink if it is short."""

from heapq import nlargest
from typing import Final

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from engine.scoring.box_score import Table
from ui.kit.lettering import CENTRE, LEFT, text_width
from ui.kit.tables import Index, TableView
from ui.kit.theme import theme

_WIDEST: Final = 20  # in ems
_NARROWEST_NAME: Final = 120
_SMALLEST_TYPE: Final = 0.78  # of the usual size; a name that still does not fit is cut short
_MARGIN: Final = 6
_BADGE: Final = 24
_LEFT, _CENTRE = LEFT.value, CENTRE.value
_SELECTED: Final = QStyle.StateFlag.State_Selected


class RoomyTable(TableView):
    """It measures and paints its own cells, since Qt would ask the model seven things of each."""

    def __init__(self, name: str, text_columns: int) -> None:
        super().__init__(name, text_columns)
        self._text_columns = text_columns
        self._wanted: list[int] = []
        self._fonts: list[QFont] = []
        self.setItemDelegate(_Cells(self))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(20)
        self.setHorizontalScrollMode(TableView.ScrollMode.ScrollPerPixel)

    def set_table(self, table: Table) -> None:
        self._model.set_table(table)
        self.ensurePolished()
        self._wanted = [
            self._width(*cells) for cells in zip(table.header, *table.rows, strict=True)
        ]
        self.fit()

    def badge(self, heading: str, text: str) -> QIcon | None:
        """What to show before a cell's words."""
        return None

    def fit(self) -> None:
        wanted, spare = self._wanted, self.viewport().width() - sum(self._wanted)
        slack = [max(width - _NARROWEST_NAME, 0) for width in wanted[: self._text_columns]]
        self._fonts = [self.font() for _ in wanted]
        for column, width in enumerate(wanted):
            if spare >= 0:
                width += (spare + column) // len(wanted)
            elif column < len(slack) and slack[column]:
                width += max(spare * slack[column] // sum(slack), -slack[column])
                share = max((width - _BADGE) / (wanted[column] - _BADGE), _SMALLEST_TYPE)
                self._fonts[column].setPixelSize(round(self.font().pixelSize() * share))
            self.setColumnWidth(column, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        self._ink, self._lit = QColor(look.ink), QColor(look.lit)
        super().paintEvent(event)

    def paint_cell(self, painter: QPainter, box: QRect, row: int, column: int, lit: bool) -> None:
        header, rows = self.table
        text, font = rows[row][column], self._fonts[column]
        if lit:
            painter.fillRect(box, self._lit)
        if row == len(rows) - 1 and rows[row][0] == "Totals":
            font = QFont(font)
            font.setBold(True)
        painter.setFont(font)
        painter.setPen(self._ink)
        if column >= self._text_columns:
            painter.drawText(box, _CENTRE, text)
            return
        box = box.adjusted(_MARGIN, 0, 0, 0)
        if badge := self.badge(header[column], text):
            badge.paint(painter, box.left(), box.center().y() - _BADGE // 2 + 1, _BADGE, _BADGE)
            box.adjust(_BADGE + _MARGIN, 0, 0, 0)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, _LEFT, text)

    def _width(self, heading: str, *cells: str) -> int:
        size, longest = self.font().pixelSize(), nlargest(4, set(cells), key=len)
        words = max((text_width(cell, size, "bold") for cell in longest), default=0)
        badge = (_BADGE + _MARGIN) * any(self.badge(heading, cell) for cell in longest)
        wanted = max(words + badge + 9, text_width(heading, size, "bold") + 13)
        return round(min(wanted, _WIDEST * size))


class _Cells(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self.parent()
        assert isinstance(view, RoomyTable)
        view.paint_cell(
            painter, option.rect, index.row(), index.column(), _SELECTED in option.state
        )
