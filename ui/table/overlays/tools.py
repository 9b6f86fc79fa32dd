"""The round buttons in the top right corner, the last of which is the table's one menu."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from ui.kit.widgets import fill_menu
from ui.settings import PACE, Settings
from ui.table.overlays.buttons import ROUND, RoundButton
from ui.table.overlays.overlay import Group

Entries = Iterable[QAction | None]  # None is a separator


class Tools(Group):
    """The buttons that it is given, then mute, and then the menu."""

    def __init__(
        self,
        buttons: Sequence[RoundButton],
        entries: Entries,
        window_menus: Sequence[QMenu],
        settings: Settings,
    ) -> None:
        """The menu ends with the window's own, whose bar is hidden. They keep their keys."""
        super().__init__()
        self._settings = settings
        self.mute = RoundButton("Mute", "table/sound", self._switch_sound)
        self.mute.setCheckable(True)
        sandlot = submenu(self, "Sandlot", [menu.menuAction() for menu in window_menus])
        self.menu = fill_menu(QMenu("Menu", self), [*entries, sandlot])
        self.more = RoundButton("Menu", "table/menu", partial(self._open, self.menu), "F10")
        for keys in ("F10", "Alt+G"):
            QShortcut(QKeySequence(keys), self, self.more.click)
        for menu in window_menus:
            QShortcut(QKeySequence.mnemonic(menu.title()), self, partial(self._open, menu))
        row = [*buttons, self.mute, self.more]
        boxes = (QRectF(QPointF(n * ROUND.width(), 0), QSizeF(ROUND)) for n in range(len(row)))
        self.arrange(len(row) * ROUND.width(), ROUND.height(), zip(row, boxes, strict=True))
        settings.changed.connect(self._show_sound)
        self._show_sound()

    def _open(self, menu: QMenu) -> None:
        corner = self.more.mapToGlobal(self.more.rect().bottomRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), 0))
        menu.setActiveAction(menu.actions()[0])

    def _switch_sound(self) -> None:
        self._settings.change(muted=not self._settings.now.muted)

    def _show_sound(self) -> None:
        muted = self._settings.now.muted
        self.mute.setChecked(muted)
        self.mute.show_picture("table/muted" if muted else "table/sound")


def submenu(parent: QWidget, title: str, entries: Entries) -> QAction:
    return fill_menu(QMenu(title, parent), entries).menuAction()


class SpeedMenu(QMenu):
    """How fast plays are acted."""

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__("Speed", parent)
        self._settings, self._speeds = settings, QActionGroup(self)
        for speed in PACE:
            action = self.addAction(speed.capitalize(), partial(self._choose, speed))
            action.setCheckable(True)
            self._speeds.addAction(action)
        self.aboutToShow.connect(self._tick)

    def _choose(self, speed: str) -> None:
        self._settings.change(speed=speed)

    def _tick(self) -> None:
        self.actions()[list(PACE).index(self._settings.now.speed)].setChecked(True)
