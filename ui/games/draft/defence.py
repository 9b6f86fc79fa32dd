"""The six defence settings: where they put the fielders, and what they gain and cost."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.games.draft.calls import SETTINGS, in_its_spot
from engine.games.draft.state import State
from ui.art.inks import CREAM, INK
from ui.art.lettering import LEFT, draw_paragraph
from ui.games.draft.panel import CARD_WIDTH
from ui.games.draft.words import SETTING_WORDS
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, holder, label, row, scrolling, tooltip
from ui.table.overlays.buttons import OverlayButton
from ui.table.overlays.overlay import paint_icon
from ui.table.plan.ground import Spot, spot

# By scorers' numbers: the bearing, and the feet from home plate.
_SHIFTS: Final = {
    "infield:in": {3: (33, 72), 4: (17, 92), 5: (-33, 72), 6: (-17, 92)},
    "infield:double-play": {4: (10, 120), 6: (-10, 120)},
    "infield:corners": {3: (31, 48), 5: (-31, 48)},
    "outfield:in": {7: (-27, 160), 8: (2, 166), 9: (27, 160)},
    "outfield:deep": {7: (-31, 216), 8: (0, 208), 9: (31, 216)},
    "runner:hold": {3: (36, 84)},
}
_AS_SET: Final = {
    "infield:normal": "Infield: normal",
    "outfield:normal": "Outfield: normal",
    "runner:free": "Runner not held",
}


def shifted(state: State) -> dict[int, Spot]:
    """The fielders who are out of their usual places."""
    moves = (move for call in state.defence.settings for move in _SHIFTS.get(call, {}).items())
    return {position: spot(*place) for position, place in moves}


class DefenceSign(OverlayButton):
    """It hangs under the hitter's card, while the fielders are not set as usual."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", QSize(CARD_WIDTH, 56), action)
        self.setAccessibleName("Defence settings")
        self.title = self.trade = ""
        self.hide()

    def show_state(self, state: State) -> None:
        calls = [call for call in state.defence.settings if call in SETTING_WORDS]
        before = self.title, self.trade
        self.title = ", ".join(SETTINGS[call].name for call in calls) or "Normal defence"
        self.trade = " ".join(f"{SETTINGS[call].trade}." for call in calls)
        self.trade = self.trade or "Everyone is in the usual place: no gain, and no cost."
        self.setVisible(bool(calls))
        if (self.title, self.trade) != before:
            self.setAccessibleDescription(f"{self.title}. {self.trade}")
            self.setToolTip(tooltip(self.trade))
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        face = self.paint_face(painter, 12, CREAM)
        paint_icon(painter, QRectF(10, face.top() + 4, 36, 36), "table/defence")
        draw_paragraph(painter, face.adjusted(48, 1, -8, -1), self.title, 17, INK, "title", LEFT)


class DefenceDialog(Dialog):
    """All the settings side by side. Those among the `open_calls` can be pressed."""

    def __init__(
        self,
        parent: QWidget,
        state: State,
        open_calls: Collection[str],
        make: Callable[[str], object],
    ) -> None:
        super().__init__(parent, "Defence settings")
        self._make = make
        grid = QGridLayout()
        grid.setSpacing(10)
        for place, heading in enumerate(("Setting", "For", "Gain, in that spot", "Cost, always")):
            grid.addWidget(label(heading, "heading"), 0, place)
            grid.setColumnStretch(place, (0, 2, 3, 3)[place])
        for line, (call, (name, gain, cost, _)) in enumerate(SETTINGS.items(), 1):
            is_set = call in state.defence.settings
            button = Button(name, partial(self._pick, call), tip=gain and f"{gain}, but {cost}")
            button.setEnabled(call in open_calls)
            button.setAutoDefault(False)
            shown = label(f"{_AS_SET.get(call, name)} (set)", "strong") if is_set else button
            grid.addWidget(shown, line, 0)
            if gain:
                now = in_its_spot(call, state.situation)
                where = f"{'Now: ' if now else ''}{SETTING_WORDS[call].spot}".capitalize()
                grid.addWidget(label(where, "strong" if now else "faded", wrap=True), line, 1)
                grid.addWidget(label(gain, wrap=True), line, 2)
                grid.addWidget(label(cost, wrap=True), line, 3)
        note = "The infield, the outfield and the hold are set apart. Each stays until changed."
        foot = row((label(note, "faded", wrap=True), 1), Button("Close", self.reject))
        self.lay_out((scrolling(holder(grid)), 1), foot)
        self.resize(940, 580)

    def _pick(self, call: str) -> None:
        self.accept()
        self._make(call)
