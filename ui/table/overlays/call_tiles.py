"""The open calls, as pictured buttons above the main one."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, QTimer
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from engine.core.names import isolated
from ui.art.inks import ink_on, paint_rounded
from ui.art.lettering import draw_text, text_width
from ui.kit.widgets import shortened
from ui.table.overlays.buttons import TILE, PictureButton
from ui.table.overlays.overlay import EDGE, SIGN, Group, Overlay
from ui.table.play.calls import Call

_COLUMNS: Final = 2
_WIDTH, _TAG = _COLUMNS * TILE.width(), 34
_ROW: Final = TILE.height() - 4


class _Owner(Overlay):
    """Says whose calls they are."""

    def __init__(self) -> None:
        super().__init__(_WIDTH, _TAG)
        self._colour = SIGN

    def say(self, words: str, colour: str) -> None:
        self._colour = colour
        self.setText(words)
        self.redraw((words, colour))

    def draw(self, painter: QPainter) -> None:
        width = min(text_width(self.text(), 19, "title") + 30, _WIDTH - 8)
        tag = QRectF(_WIDTH - 4 - width, 2, width, _TAG - 4)
        paint_rounded(painter, tag, 15, self._colour, EDGE, 2.4)
        words = tag.adjusted(8, 0, -8, -1)
        draw_text(painter, words, self.text(), 19, ink_on(self._colour), "title")


class CallTiles(Group):
    """Calls that the board offers are left to it, and those that share a menu share a tile."""

    def __init__(self, waive: QAction, after: QWidget, colours: Sequence[str]) -> None:
        """Tab comes to the tiles `after` that widget."""
        super().__init__()
        self._waive, self._after, self._colours = waive, after, colours
        self.tiles: list[PictureButton] = []
        self.owner = _Owner()
        self.owner.setParent(self)
        self._shown: tuple[Sequence[Call], bool] = (), False
        self.hide()

    def show_calls(self, calls: Sequence[Call], asked: str) -> None:
        """`asked` is the name on the turn card. Anybody else's calls are marked as theirs."""
        listed = [call for call in calls if not call.offer.on_board]
        if (shown := (listed, self._waive.isVisible())) != self._shown:
            self._shown = shown
            self._make_tiles(*shown)
        self.setVisible(bool(self.tiles))
        self._lay_out(next((call for call in listed if call.caller not in ("", asked)), None))

    def point(self) -> None:
        """Make them all bob, for somebody who has pressed Space where they must choose."""
        for tile in self.tiles:
            tile.setDown(True)
            QTimer.singleShot(140, tile, partial(tile.setDown, False))

    def _make_tiles(self, calls: Sequence[Call], may_waive: bool) -> None:
        for tile in self.tiles:
            tile.hide()
            tile.deleteLater()
        self.tiles = []
        menus: dict[str, QMenu] = {}
        for call in calls:
            offer = call.offer
            if not offer.menu:
                words = shortened(offer.label, 40)
                self.tiles.append(
                    PictureButton(words, offer.picture, offer.tip, offer.key, call.awaited)
                )
                self.tiles[-1].follow(call)
                continue
            if offer.menu not in menus:
                self.tiles.append(tile := PictureButton(offer.menu, offer.picture))
                menus[offer.menu] = QMenu(tile, toolTipsVisible=True)
                tile.setMenu(menus[offer.menu])
            menus[offer.menu].addAction(call)
        if may_waive:
            self.tiles.append(
                PictureButton(self._waive.text(), "table/waive", self._waive.statusTip())
            )
            self.tiles[-1].follow(self._waive)

    def _lay_out(self, owner: Call | None) -> None:
        """Two to a row, with any gap at the top left, where the park is."""
        top, gaps = _TAG if owner else 0, -len(self.tiles) % _COLUMNS
        boxes: list[tuple[QWidget, QRectF]] = []
        for place, tile in enumerate(self.tiles, gaps):
            row, column = divmod(place, _COLUMNS)
            corner = QPointF(column * TILE.width(), top + row * _ROW)
            boxes.append((tile, QRectF(corner, QSizeF(TILE))))
        self.owner.setVisible(owner is not None)
        if owner:
            self.owner.say(f"{isolated(owner.caller)} may call", self._colours[owner.prompt.side])
            boxes.append((self.owner, self.owner.box))
        self.arrange(_WIDTH, top + ceil(len(self.tiles) / _COLUMNS) * _ROW + 4, boxes)
        for before, after in pairwise([self._after, *self.tiles]):
            QWidget.setTabOrder(before, after)
