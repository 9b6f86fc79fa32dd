"""Finding one thing by name in a list that is too long to show whole."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSortFilterProxyModel, QStringListModel, Qt
from PySide6.QtWidgets import QListView, QWidget

from ui.kit import dialogs
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, line_edit

T = TypeVar("T")


class FindDialog(Dialog, Generic[T]):
    """A list of (name, value) that narrows as a name is typed. Enter takes the lit one."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        items: Sequence[tuple[str, T]],
        done: Callable[[T], object],
    ) -> None:
        super().__init__(parent, title)
        self._owner, self._items, self._done = parent, items, done
        self._found = QSortFilterProxyModel(self)
        self._found.setSourceModel(QStringListModel([name for name, _ in items], self))
        self._found.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.search = line_edit("Search", hint="Type part of a name")
        self.search.textChanged.connect(self._narrow)
        self.list = QListView(uniformItemSizes=True, spacing=2)
        self.list.setAccessibleName(title)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._found)
        self.list.doubleClicked.connect(self._take)
        self._choose = Button("Choose", self._take, primary=True)
        self.lay_out(self.search, (self.list, 1), self.cancel_or(self._choose))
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
