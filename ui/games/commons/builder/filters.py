"""Limits on a search's figures, and its order."""

from typing import Final

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from engine.games.commons.shoebox.box import PULL_ORDER
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, chooser, label, row

FIGURE_NAMES: Final = {
    "season": "Season played",
    "rank": "Rank",
    "at_bats": "At-bats",
    "average": "Average",
    "doubles": "Doubles",
    "triples": "Triples",
    "homers": "Home runs",
    "steals": "Steals",
    "innings": "Innings",
    "era": "ERA",
    "walks": "Walks allowed",
}


class NumberEdit(QLineEdit):
    """A small box that takes only a number."""

    def __init__(self, name: str, hint: str, pattern: str = r"[0-9]{0,4}([.,][0-9]{0,3})?") -> None:
        super().__init__(placeholderText=hint)
        self.setAccessibleName(name)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), self))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance(max(hint, "00000", key=len)) + 26)

    @property
    def number(self) -> float | None:
        return float(self.text().replace(",", ".")) if self.text().strip(".,") else None


class Filters(Dialog):
    """A search's limits and order. Changes apply at once, and stay when it is closed."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Filter and sort")
        self.ranges: dict[str, tuple[NumberEdit, NumberEdit]] = {}
        grid = QGridLayout()
        for place, (figure, name) in enumerate(FIGURE_NAMES.items()):
            ends = NumberEdit(f"{name}, from", "from"), NumberEdit(f"{name}, to", "to")
            self.ranges[figure] = ends
            for offset, widget in enumerate((label(name), *ends)):
                grid.addWidget(widget, place // 2, place % 2 * 4 + offset)
            for end in ends:
                end.textChanged.connect(self.changed)
        grid.setColumnMinimumWidth(3, 16)
        orders = {"name": "Name", "team": "Team", "hand": "Hand", **FIGURE_NAMES, PULL_ORDER: "Set"}
        self.order = chooser("Sort by", ((name, figure) for figure, name in orders.items()))
        self.descending = QCheckBox("Highest first")
        self.order.currentIndexChanged.connect(self.changed)
        self.descending.toggled.connect(self.changed)
        sorting = row(label("Sort by"), (self.order, 1), self.descending)
        clear, done = Button("Clear the limits", self._clear), Button("Done", self.accept, True)
        self.lay_out(grid, sorting, row(clear, None, done), spacing=12)
        done.setDefault(True)

    @property
    def limits(self) -> dict[str, tuple[float | None, float | None]]:
        def value(figure: str, end: NumberEdit) -> float | None:
            number = end.number  # an average may be typed as it is spoken: he hit 300
            return number / 1000 if number and number > 1 and figure == "average" else number

        limits = {f: (value(f, low), value(f, high)) for f, (low, high) in self.ranges.items()}
        return {figure: ends for figure, ends in limits.items() if ends != (None, None)}

    def sort_by(self, figure: str) -> None:
        """Asking for the present order turns it round."""
        again = figure == self.order.currentData()
        best_is_high = figure not in ("name", "team", "hand", "season", "era", PULL_ORDER)
        with QSignalBlocker(self):
            self.descending.setChecked(not self.descending.isChecked() if again else best_is_high)
            self.order.setCurrentIndex(self.order.findData(figure))
        self.changed.emit()

    def _clear(self) -> None:
        for ends in self.ranges.values():
            for end in ends:
                end.clear()
