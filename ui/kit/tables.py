"""Showing the engine's tables of text."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from engine.scoring.box_score import Table
from ui.kit.lettering import CENTRE, LEFT
from ui.kit.theme import theme

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class TableModel(QAbstractTableModel):
    def __init__(self, text_columns: int = 1) -> None:
        super().__init__()
        self.table = Table([], [])
        self._text_columns = text_columns

    def set_table(self, table: Table) -> None:
        self.beginResetModel()
        self.table = table
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.header)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self._cell(self.table.rows[index.row()], index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        across = orientation == Qt.Orientation.Horizontal and section < len(self.table.header)
        return self._cell(self.table.header, section, role) if across else None

    def _cell(self, cells: Sequence[str], column: int, role: int) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return cells[column]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return LEFT if column < self._text_columns else CENTRE
        return None


class TableView(QTableView):
    """A read-only table whose rows can be picked. The first columns are words; the rest centre."""

    def __init__(self, name: str, text_columns: int = 1, stretch: int = 0) -> None:
        super().__init__()
        self._model = TableModel(text_columns)
        self._model.setParent(self)
        self._stretch = stretch
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(30)

    @property
    def table(self) -> Table:
        return self._model.table

    @property
    def picked(self) -> int | None:
        rows = self.selectionModel().selectedRows()
        return rows[0].row() if rows else None

    def set_table(self, table: Table) -> None:
        self._model.set_table(table)
        self.ensurePolished()
        self.resizeColumnsToContents()
        if self._stretch < len(table.header):
            header = self.horizontalHeader()
            header.setSectionResizeMode(self._stretch, QHeaderView.ResizeMode.Stretch)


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
    lines = [line(table.header, "th", look.button)]
    lines += [line(row, "td", (look.field, look.paper)[n % 2]) for n, row in enumerate(table.rows)]
    return f'<table width="100%" cellspacing="0" cellpadding="2">{"".join(lines)}</table>'
