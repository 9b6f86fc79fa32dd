"""Finding one thing by name in a list that is too long to show whole."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSortFilterProxyModel, QStringListModel, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QListView, QWidget

from ui.kit import dialogs
from ui.kit.widgets import Button, column, row

T = TypeVar("T")


class FindDialog(QDialog, Generic[T]):
    """A list of (name, value) that narrows as a name is typed. Enter takes the lit one."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        items: Sequence[tuple[str, T]],
        done: Callable[[T], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._owner, self._items, self._done = parent, items, done
        self._found = QSortFilterProxyModel(self)
        self._found.setSourceModel(QStringListModel([name for name, _ in items], self))
        self._found.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.search = QLineEdit(placeholderText="Type part of a name")
        self.search.setAccessibleName("Search")
        self.search.textChanged.connect(self._narrow)
        self.list = QListView(uniformItemSizes=True, spacing=2)
        self.list.setAccessibleName(title)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._found)
        self.list.doubleClicked.connect(self._take)
        self._choose = Button("Choose", self._take, primary=True)
        buttons = row(None, Button("Cancel", self.reject), self._choose)
        layout = column(self.search, (self.list, 1), buttons)
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        self._choose.setDefault(True)
        self.resize(420, 480)
        self._narrow("")

    def _narrow(self, text: str) -> None:
        self._found.setFilterFixedString(text.strip())
        self.list.setCurrentIndex(self._found.index(0, 0))
        self._choose.setEnabled(self._found.rowCount() > 0)

    def _take(self) -> None:
        if (index := self._found.mapToSource(self.list.currentIndex())).isValid():
            self.accept()
            with dialogs.reporting(self._owner):
                self._done(self._items[index.row()][1])
