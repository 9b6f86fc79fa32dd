"""A table whose columns share the spare room."""

from typing import Final

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView

from engine.scoring.box_score import Table
from ui.tables import TableView

_NO_COLUMN: Final = 99
_WIDEST_IN_LETTERS: Final = 20  # each as wide as the type is high


class RoomyTable(TableView):
    def __init__(self, name: str, text_columns: int) -> None:
        super().__init__(name, text_columns, stretch=_NO_COLUMN)
        self._wanted: list[int] = []
        self.horizontalHeader().setMinimumSectionSize(30)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)

    def set_table(self, table: Table) -> None:
        super().set_table(table)
        *widths, last = map(self.columnWidth, range(len(table.header)))
        widest = _WIDEST_IN_LETTERS * self.font().pixelSize()
        self._wanted = [*(min(width, widest) for width in widths), last]
        self._share()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share()

    def _share(self) -> None:
        spare = max(self.viewport().width() - sum(self._wanted), 0)
        for column, width in enumerate(self._wanted):
            self.setColumnWidth(column, width + (spare + column) // len(self._wanted))
