"""Where each overlay lies, and how large it is, in a window of any size."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from math import inf
from typing import Final

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtWidgets import QWidget

from ui.kit.theme import enlargement
from ui.table.overlays.overlay import in_pixels

_HIGH, _NARROWEST = 768, 1180  # the window, in units
_MOST_ENLARGED: Final = 1.16  # by large text
_MOST_SHRUNK: Final = 0.78  # what lies down the middle, before it moves lower instead
_MARGIN, _GAP = 10, 3
_PAST_THE_CHART: Final = 22  # which is so much wider than the button
_BANNER: Final = QSizeF(640, 110)  # at most
_BRIEF_BANNER, _RIBBON = 54, 78  # heights, while the banner makes way for the stakes
_DICE: Final = QSizeF(240, 140)
_CALLS_BESIDE: Final = 0.86  # their size beside the button
_HOME_PLATE: Final = 125  # from the middle to the far side of the catcher
_SHOWN_OR_HIDDEN: Final = Qt.WidgetAttribute.WA_WState_ExplicitShowHide
_REARRANGING: Final = {
    QEvent.Type.Resize,
    QEvent.Type.LayoutRequest,
    QEvent.Type.FontChange,
    QEvent.Type.Show,
}


class Place(Enum):
    """A part of the window. Each lies over those before it, and what shares one is stacked."""

    LEFT = auto()  # down from the score, and smaller if it would reach the turn
    RIGHT = auto()  # down from the tools, likewise
    STAKES = auto()  # in the lower half of the banner's place
    MIDDLE = auto()  # under the banner and any notes
    PAGE = auto()  # between the score and the tools, and down to the dice
    NOTES = auto()  # down the middle, from the banner
    SCORE = auto()  # top left
    TOOLS = auto()  # top right
    TURN = auto()  # up from the bottom left
    BUTTON = auto()  # up from the bottom right
    CALLS = auto()  # beside the button where there is room, or else above it
    DICE = auto()  # beside the button


class Arrangement(QWidget):
    """A board that fills it, and the overlays on top. Each one's `sizeHint` is in units."""

    room_changed = Signal(QRect, QRect)  # what is left for the banner, and beside the button
    arranged = Signal(QRect, list)  # with where the main button is, and every overlay

    def __init__(self, board: QWidget) -> None:
        super().__init__()
        self._board = board
        board.setParent(self)
        self.scale = 1.0  # pixels to a unit
        self._laid: defaultdict[Place, list[QWidget]] = defaultdict(list)
        self._room: tuple[QRect, QRect] | None = None
        self._real_dice = False

    @property
    def shown(self) -> list[QWidget]:
        return [each for place in Place for each in self._laid[place] if not each.isHidden()]

    def lay(self, place: Place, *overlays: QWidget, first: bool = False) -> None:
        """After whatever is there, unless `first`. Those that have been hidden stay hidden."""
        for overlay in overlays:
            hidden = overlay.testAttribute(_SHOWN_OR_HIDDEN) and overlay.isHidden()
            overlay.setParent(self)
            overlay.setHidden(hidden)
        start = 0 if first else len(self._laid[place])
        self._laid[place][start:start] = overlays
        for each in Place:
            for overlay in self._laid[each]:
                overlay.raise_()

    def keep_room_for_dice(self, real_dice: bool) -> None:
        """No call then lies where their faces do, so that a late tap cannot make one."""
        if real_dice != self._real_dice:
            self._real_dice = real_dice
            self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in _REARRANGING:
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        self._board.setGeometry(self.rect())
        enlarged = min(enlargement(self), _MOST_ENLARGED)
        self.scale = max(min(self.height() / _HIGH * enlarged, self.width() / _NARROWEST), 0.1)
        inside = QRectF(QPointF(), QSizeF(self.size()) / self.scale)
        inside.adjust(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN / 2)
        middle = inside.center().x()

        score = self._stack(Place.SCORE, inside.topLeft(), 0, 1)
        tools = self._stack(Place.TOOLS, inside.topRight(), 1, 1)
        turn = self._stack(Place.TURN, inside.bottomLeft(), 0, -1)
        button = self._stack(Place.BUTTON, inside.bottomRight(), 1, -1)
        dice = QRectF(QPointF(), _DICE)
        dice.moveBottomRight(button.bottomLeft())
        beside = button.bottomLeft() - QPointF(_PAST_THE_CHART, 0)
        self._stack(Place.DICE, beside, 1, -1)
        beside_plate = button.left() - middle - _HOME_PLATE
        if beside_plate >= _CALLS_BESIDE * self._width(Place.CALLS) and not self._real_dice:
            self._stack(Place.CALLS, button.bottomLeft(), 1, -1, _CALLS_BESIDE)
        else:
            button = button.united(self._stack(Place.CALLS, button.topRight(), 1, -1))
        wide = min(tools.left() - score.right() - 2 * _GAP, _BANNER.width())
        start = max(middle - wide / 2, score.right() + _GAP)  # off the middle only if it must be
        banner = QRectF(start, inside.top(), wide, _BANNER.height())

        left = self._stack(Place.LEFT, score.bottomLeft(), 0, 1, 1, turn.top() - score.bottom())
        clear = inside.right() - self._width(Place.RIGHT) >= banner.right()
        corner = QPointF(inside.right(), (tools if clear else banner).bottom())
        right = self._stack(Place.RIGHT, corner, 1, 1, 1, button.top() - corner.y())
        ribbon = QRectF(score.topRight(), QPointF(tools.left(), banner.bottom()))
        if clear:
            ribbon.setRight(min(ribbon.right(), right.left()))
            ribbon.setHeight(_BRIEF_BANNER + _RIBBON)
        stakes = self._lay_stakes(middle, ribbon.adjusted(_GAP, _BRIEF_BANNER, -_GAP, 0))
        highest = max(banner.bottom(), stakes.bottom())
        for place in (Place.NOTES, Place.MIDDLE):
            needed = _MOST_SHRUNK * self._width(place)
            top, width = _room_between(middle, highest, needed, [score, left, right])
            highest = self._stack(place, QPointF(middle, top), 0.5, 1, widest=width).bottom()
        page = QRectF(score.topRight(), QPointF(tools.left(), min(dice.top(), turn.top()) - _GAP))
        for overlay in self._laid[Place.PAGE]:
            overlay.setGeometry(in_pixels(page, self.scale))
        if (room := (in_pixels(banner, self.scale), in_pixels(dice, self.scale))) != self._room:
            self._room = room
            self.room_changed.emit(*room)
        hand = in_pixels(dice.translated(dice.width(), 0), self.scale)
        self.arranged.emit(hand, [overlay.geometry() for overlay in self.shown])

    def _lay_stakes(self, middle: float, room: QRectF) -> QRectF:
        """As large as fits, and as near the middle as it then can be."""
        half = min(self._width(Place.STAKES), room.width()) / 2
        centre = QPointF(min(max(middle, room.left() + half), room.right() - half), room.top())
        return self._stack(Place.STAKES, centre, 0.5, 1, 1, room.height(), room.width())

    def _sizes(self, place: Place) -> dict[QWidget, QSizeF]:
        return {each: QSizeF(each.sizeHint()) for each in self._laid[place] if not each.isHidden()}

    def _width(self, place: Place) -> float:
        return max((size.width() for size in self._sizes(place).values()), default=0)

    def _stack(
        self,
        place: Place,
        start: QPointF,
        across: float,
        down: int,
        largest: float = 1,
        tallest: float = inf,
        widest: float = inf,
    ) -> QRectF:
        """Lay a place's overlays down (1) or up (-1) from `start`, and return what they cover.

        `across` is the share of each one's width that lies to the left of `start`.
        """
        sizes = self._sizes(place)
        covered, y = QRectF(start, start), start.y()
        if not sizes:
            return covered
        height = sum(size.height() + _GAP for size in sizes.values())
        zoom = max(min(largest, tallest / height, widest / self._width(place)), 0.5)
        for overlay, size in sizes.items():
            box = QRectF(QPointF(), size * zoom)
            box.moveTo(start.x() - across * box.width(), y if down > 0 else y - box.height())
            overlay.setGeometry(in_pixels(box, self.scale))
            y += down * (box.height() + _GAP * zoom)
            covered = covered.united(box)
        return covered


def _room_between(
    middle: float, highest: float, needed: float, beside: Sequence[QRectF]
) -> tuple[float, float]:
    """The first place down the middle that is wide enough, and how wide it is."""
    top, width = highest, inf
    for top in sorted({highest, *(max(box.bottom(), highest) for box in beside)}):
        gaps = (
            max(middle - box.right(), box.left() - middle) for box in beside if box.bottom() > top
        )
        if (width := 2 * (min(gaps, default=inf) - _GAP)) >= needed:
            break
    return top, width
