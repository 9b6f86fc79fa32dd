"""Buttons that are mostly a picture, for those who cannot read yet."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from ui.art.inks import CREAM, GRASS, paint_with, polygon, smooth_painter
from ui.art.lettering import LEFT, draw_paragraph, draw_text
from ui.kit.theme import roominess, theme
from ui.kit.widgets import Button, Picture, row

T = TypeVar("T")
Paint = Callable[[QPainter, QRectF], object]
MOST_TILES: Final = 18  # in a row
_NARROWEST: Final = 54
_GAP: Final = 6
_ANY_WIDTH: Final = 2**24 - 1


class Tile(Button):
    """A picture over its caption, or beside it if `wide`. Without `captioned` it is only spoken."""

    def __init__(
        self,
        caption: str,
        paint: Paint,
        action: Callable[[], object] | None = None,
        wide: bool = False,
        captioned: bool = True,
    ) -> None:
        super().__init__("", action)
        self._wide, self._captioned = wide, captioned
        self.ticked = False  # it shows a tick while it is checked
        self.usual = QSize(240, 48) if wide else QSize(76, 76) if captioned else QSize(50, 50)
        self.show_picture(caption, paint)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_picture(self, caption: str, paint: Paint) -> None:
        self.caption, self._paint = caption, paint
        self.setAccessibleName(caption)
        self.update()

    def sizeHint(self) -> QSize:
        return self.usual * roominess()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 44) if self._wide else QSize(30, 58 if self._captioned else 36)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(4, 4 + self.isDown(), -4, -6)
        size, ink = self.font().pixelSize(), theme().ink if self.isEnabled() else theme().line
        with smooth_painter(self) as painter:
            if self._wide:
                words = room.adjusted(room.height() * 2.5, 0, -6, 0)
                draw_text(painter, words, self.caption, size * 1.2, ink, "title", LEFT)
                room.setWidth(room.height() * 2.4)
            elif self._captioned:
                roomy = max(room.height() - 90, 0) / 7  # a tall tile is not filled to its edges
                size += round(min(roomy / 3, size / 3))
                room.adjust(roomy / 4, roomy, -roomy / 4, -roomy / 3)
                words = room.adjusted(0, room.height() - size, 0, 0)
                draw_text(painter, words, self.caption, size * 0.92, ink, "bold", least=0.75)
                room.setBottom(words.top() - 1 - roomy / 2)
            self._paint(painter, room)
            if self.ticked and self.isChecked():
                _paint_tick(painter, self.width() - 12, 12)


class NoteTile(Tile):
    """A switch: a small picture, beside a word over a note."""

    def __init__(
        self, caption: str, note: str, paint: Paint, action: Callable[[], object] | None = None
    ) -> None:
        super().__init__(caption, paint, action, wide=True)
        self.usual = QSize(150, 54)
        self.setAccessibleDescription(note)
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        Button.paintEvent(self, event)
        room = QRectF(self.rect()).adjusted(8, 4 + self.isDown(), -8, -7)
        picture = QRectF(room.left(), room.top(), room.height() * 0.9, room.height())
        words, half = room.adjusted(picture.width() + 6, 0, 0, 0), room.height() / 2
        size, ink, note = half * 0.86, theme().ink, self.accessibleDescription()
        with smooth_painter(self) as painter:
            self._paint(painter, picture)
            draw_text(
                painter, words.adjusted(0, 0, 0, -half), self.caption, size, ink, "title", LEFT
            )
            draw_text(painter, words.adjusted(0, half, 0, 0), note, size * 0.8, ink, "plain", LEFT)


class Offer(NamedTuple, Generic[T]):
    """What one tile shows, and the value that it stands for."""

    value: T
    caption: str
    paint: Paint


class PictureChoice(QWidget, Generic[T]):
    """One of several pictures. The arrow keys move between them."""

    chosen = Signal()  # by the player

    def __init__(
        self,
        name: str,
        offers: Iterable[Offer[T]],
        across: int = 99,
        wide: bool = False,
        captioned: bool = False,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.tiles: dict[T, Tile] = {}
        grid, group = QGridLayout(self), QButtonGroup(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(_GAP if wide else 4)
        for place, (value, caption, paint) in enumerate(offers):
            tile = self.tiles[value] = Tile(caption, paint, self.chosen.emit, wide, captioned)
            tile.setCheckable(True)
            tile.setAutoExclusive(True)  # so that a screen reader calls it a radio button
            tile.setChecked(not place)
            if not (wide or captioned):
                tile.setAccessibleName(f"{name}: {caption}")
                tile.setToolTip(caption)
                tile.ticked = True
            group.addButton(tile)
            grid.addWidget(tile, *divmod(place, across))

    @property
    def value(self) -> T:
        return next(value for value, tile in self.tiles.items() if tile.isChecked())

    def choose(self, value: T) -> None:
        """One that is not offered changes nothing."""
        if value in self.tiles:
            self.tiles[value].setChecked(True)


class TileRow(QWidget, Generic[T]):
    """As many tiles as fit, each of which can be ticked, then Add, and More for the rest."""

    tapped = Signal(object)  # with the tile's value

    def __init__(self, noun: str, add: str, more: str, hint: str, width: int = 76) -> None:
        """`noun` is written on Add. `add` and `more` are spoken. `hint` shows while empty."""
        super().__init__()
        self.add, self.more = Tile(noun, paint_plus), Tile("More", _paint_dots)
        self.add.setAccessibleName(add)
        self.add.setAccessibleDescription(hint)
        self.add.setMinimumWidth(_NARROWEST)
        self.more.setAccessibleName(more)
        self._hint = Picture(_paint_hint, 0, 0)  # a label that wraps would make the page scroll
        self._hint.show_with(hint)
        self._offers: Sequence[Offer[T]] = ()
        self._ticked: Callable[[T], bool] = lambda _: False
        self._usual = QSize(width, 76)
        self._tiles: list[Tile] = []  # reused, so that the focus outlasts a change of pictures
        self._row = row(self.add, self.more, (self._hint, 99), None, spacing=_GAP)
        self.setLayout(self._row)
        self._has_hint = bool(hint)

    def offer(self, offers: Sequence[Offer[T]], ticked: Callable[[T], bool]) -> None:
        """One more than `MOST_TILES` shows that there are others."""
        self._offers, self._ticked = offers, ticked
        lone = self.add.sizeHint().width() if not (offers or self._has_hint) else 0
        self.setMinimumWidth(lone or 3 * _NARROWEST + 2 * _GAP)
        self.setMaximumWidth(lone or _ANY_WIDTH)
        while len(self._tiles) < min(len(offers), MOST_TILES):
            self._add_tile()
        for tile, offer in zip(self._tiles, self._offers, strict=False):
            tile.show_picture(offer.caption, offer.paint)
            tile.setChecked(ticked(offer.value))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _add_tile(self) -> None:
        tile = Tile("", lambda *_: None, partial(self._tap, len(self._tiles)))
        tile.setCheckable(True)
        tile.ticked, tile.usual = True, self._usual
        self._row.insertWidget(len(self._tiles), tile)
        self._tiles.append(tile)
        for first, second in ((self.add, tile), (tile, self.add)):  # just before Add
            self.setTabOrder(first, second)

    def _fit(self) -> None:
        room = min((self.width() + _GAP) // (_NARROWEST + _GAP) - 1, MOST_TILES)
        shown = len(self._offers) if len(self._offers) <= room else room - 1
        for place, tile in enumerate(self._tiles):
            tile.setVisible(place < shown)
        self.more.setVisible(shown < len(self._offers))
        self._hint.setVisible(self._has_hint and not self._offers)

    def _tap(self, place: int) -> None:
        value = self._offers[place].value
        self._tiles[place].setChecked(self._ticked(value))  # it is for the owner to agree
        self.tapped.emit(value)


def _paint_hint(painter: QPainter, rect: QRectF, words: str) -> None:
    draw_paragraph(painter, rect, words, painter.font().pixelSize(), theme().faded, align=LEFT)


def paint_plus(painter: QPainter, rect: QRectF) -> None:
    x, y, reach = rect.center().x(), rect.center().y(), min(rect.width(), rect.height()) * 0.4
    paint_with(painter, GRASS)
    painter.drawEllipse(rect.center(), reach, reach)
    paint_with(painter, None, CREAM, reach / 4)
    painter.drawPolyline(polygon((x - reach / 2, y), (x + reach / 2, y)))
    painter.drawPolyline(polygon((x, y - reach / 2), (x, y + reach / 2)))


def _paint_dots(painter: QPainter, rect: QRectF) -> None:
    paint_with(painter, theme().faded)
    for step in (-13, 0, 13):
        painter.drawEllipse(QRectF(rect.center().x() + step - 4, rect.center().y() - 4, 8, 8))


def _paint_tick(painter: QPainter, x: float, y: float) -> None:
    paint_with(painter, GRASS, CREAM, 1.5)
    painter.drawEllipse(QRectF(x - 9, y - 9, 18, 18))
    paint_with(painter, None, "white", 2.4)
    painter.drawPolyline(polygon((x - 4, y), (x - 1, y + 3.5), (x + 4.5, y - 3.5)))
