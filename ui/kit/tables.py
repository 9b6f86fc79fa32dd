"""Showing the engine's tables of text."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from heapq import nlargest
from html import escape
from typing import Final, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from engine.scoring.box_score import Table, Totals
from ui.art.lettering import CENTRE, LEFT, text_width
from ui.kit import dialogs
from ui.kit.theme import theme
from ui.kit.widgets import Button

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
RowAt = Callable[[int], Sequence[str]]
ROOT = QModelIndex()

_WIDEST: Final = 20  # in ems
_NARROWEST_NAME: Final = 120
_SMALLEST_TYPE: Final = 0.78  # of the usual size; a name that still does not fit is cut short
_LARGEST_TYPE: Final = 1.3
_MARGIN: Final = 6
_BADGE: Final = 24
# Plain numbers compare far faster than Qt's enums.
_TEXT: Final = Qt.ItemDataRole.DisplayRole.value
_ALIGNMENT: Final = Qt.ItemDataRole.TextAlignmentRole.value


class TableModel(QAbstractTableModel):
    """Rows of text, each made only when it comes into sight."""

    header: Sequence[str] = ()
    text_columns: Collection[int] = ()
    count = 0

    def set_rows(self, header: Sequence[str], count: int, row_at: RowAt) -> None:
        self.beginResetModel()
        self.header, self.count, self.row_at = header, count, lru_cache(200)(row_at)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.header)

    def data(self, index: Index, role: int = _TEXT) -> object:
        return self.row_at(index.row())[index.column()] if role == _TEXT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.header):
            return None
        alignment = LEFT if section in self.text_columns else CENTRE
        return {_TEXT: self.header[section], _ALIGNMENT: alignment.value}.get(role)


class TableView(QTableView):
    """A read-only table whose rows can be picked, and whose columns are fitted to its width.

    `text_columns` says which hold words, or how many of the first do. The rest are centred.
    """

    grows = False  # its type is made larger where there is room to spare

    def __init__(self, name: str, text_columns: int | Collection[int] = 1) -> None:
        super().__init__()
        self.table = Table([], [])
        self._model = TableModel(self)
        self._model.text_columns = (
            range(text_columns) if isinstance(text_columns, int) else text_columns
        )
        self._wanted: list[int] = []
        self._optional: Sequence[int] = ()
        self._fonts: dict[int, QFont] = {}
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(1)

    @property
    def picked(self) -> int | None:
        rows = self.selectionModel().selectedRows()
        return rows[0].row() if rows else None

    def set_table(self, table: Table) -> None:
        self.table = table
        self.set_rows(table.header, len(table.rows), table.rows.__getitem__, table.rows)

    def set_rows(
        self,
        header: Sequence[str],
        count: int,
        row_at: RowAt,
        widest: Sequence[Sequence[str]],
        optional: Sequence[int] = (),
    ) -> None:
        """For more rows than are worth making. The columns are fitted to the rows in `widest`,
        and the `optional` ones are hidden in turn while there is too little room."""
        self._model.set_rows(header, count, row_at)
        self.ensurePolished()
        self._wanted = [
            self._width(*cells) for cells in enumerate(zip(header, *widest, strict=True))
        ]
        self._optional = optional
        self.fit()

    @property
    def badge_size(self) -> int:
        return _BADGE

    def badge(self, column: int, text: str) -> QIcon | None:
        """What to show before a cell's words."""
        return None

    def faded(self, row: int) -> bool:
        return False

    def fit(self) -> None:
        """Spare room is shared out, and a shortage is taken from the names."""
        wanted, room = dict(enumerate(self._wanted)), self.viewport().width()
        for column in self._optional:
            if sum(wanted.values()) > room:
                del wanted[column]
        spare, words = room - sum(wanted.values()), self._model.text_columns
        growth = min(room / max(room - spare, 1), _LARGEST_TYPE)
        shares = wanted  # each column's part of the spare room, or of the shortage
        if spare < 0:
            shares = {n: max(wanted[n] - _NARROWEST_NAME, 0) if n in words else 0 for n in wanted}
        whole = sum(shares.values())
        spare, self._fonts = max(spare, -whole), {}
        for column in range(len(self._wanted)):
            self.setColumnHidden(column, column not in wanted)
        for column, width in wanted.items():
            more = spare * shares[column] // (whole or 1)
            spare, whole = spare - more, whole - shares[column]
            self.setColumnWidth(column, width + more)
            self._fonts[column] = font = self.font()
            if self.grows and growth > 1:
                font.setPixelSize(int(font.pixelSize() * growth))
            elif more < 0:
                share = max(1 + more / (width - _BADGE), _SMALLEST_TYPE)
                font.setPixelSize(round(font.pixelSize() * share))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def paint_cell(self, painter: QPainter, box: QRect, row: int, column: int, lit: bool) -> None:
        cells, font, look = self._model.row_at(row), QFont(self._fonts[column]), theme()
        if lit:
            painter.fillRect(box, QColor(look.lit))
        font.setBold(isinstance(cells, Totals))
        painter.setFont(font)
        painter.setPen(QColor(look.faded if self.faded(row) and not lit else look.ink))
        text, words = cells[column], column in self._model.text_columns
        box = box.adjusted(_MARGIN * words, 0, 0, 0)
        if words and (badge := self.badge(column, text)):
            size = min(self.badge_size, box.height())
            badge.paint(painter, box.left(), box.center().y() - size // 2 + 1, size, size)
            box.adjust(size + _MARGIN, 0, 0, 0)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, (LEFT if words else CENTRE).value, text)

    def _width(self, column: int, cells: Sequence[str]) -> int:
        size, longest = self.fontInfo().pixelSize(), nlargest(4, set(cells[1:]), key=len)
        words = max((text_width(cell, size, "bold") for cell in longest), default=0)
        badge = (
            self.badge_size + _MARGIN if any(self.badge(column, cell) for cell in longest) else 0
        )
        wanted = max(words + badge + 9, text_width(cells[0], size, "bold") + 13)
        return round(min(wanted, _WIDEST * size))


class ItemTable(TableView, Generic[T]):
    """A table whose rows stand for `items`, such as saved games."""

    items: Sequence[T] = ()

    @property
    def item(self) -> T | None:
        return None if self.picked is None else self.items[self.picked]

    def show_items(self, items: Sequence[T], header: list[str], rows: Iterable[list[str]]) -> None:
        """The first is picked."""
        self.clearSelection()
        self.items = items
        self.set_table(Table(header, list(rows)))
        self.selectRow(0)

    def button(self, text: str, act: Callable[[T], object], primary: bool = False) -> Button:
        """One that acts on the picked item. Enter or a double click presses a `primary` one."""

        def on_picked() -> None:
            if (item := self.item) is not None:
                with dialogs.reporting(self.window()):
                    act(item)

        button = Button(text, on_picked, primary)
        if primary:
            self.activated.connect(button.click)
        return button


class _Cells(QStyledItemDelegate):
    """Leaves the painting to the view, since Qt would ask the model seven things of each cell."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, lit = self.parent(), QStyle.StateFlag.State_Selected in option.state
        assert isinstance(view, TableView)
        view.paint_cell(painter, option.rect, index.row(), index.column(), lit)


def table_html(table: Table, name_share: int = 36) -> str:
    """For a `QTextBrowser`, where several short tables scroll together."""
    if all(row[0].isdigit() for row in table.rows):
        name_share = 10

    def line(cells: Sequence[str], tag: str, ground: str) -> str:
        name, *figures = map(escape, cells)
        rest = "".join(f'<{tag} align="center">{figure}</{tag}>' for figure in figures)
        first = f'<{tag} align="left" width="{name_share}%">{name}</{tag}>'
        return f'<tr bgcolor="{ground}">{first}{rest}</tr>'

    look = theme()
    lines = [line(table.header, "th", look.band)]
    lines += [line(row, "td", (look.field, look.paper)[n % 2]) for n, row in enumerate(table.rows)]
    return f'<table width="100%" cellspacing="0" cellpadding="2">{"".join(lines)}</table>'
