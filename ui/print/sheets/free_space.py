"""Finding room in a batter's square, so that no mark touches another."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF

_GAP: Final = 0.5  # between marks
_PATH: Final = 1.9  # what a base path takes outside the diamond, measured along the page's axes
_NEAR: Final = 4
_FAR: Final = 48
# From the nearest. A square is wider than it is tall.
_SHIFTS: Final = sorted(
    ((x, y) for x in range(-_FAR, _FAR + 1) for y in range(-_FAR // 2, _FAR // 2 + 1)),
    key=lambda shift: shift[0] ** 2 + shift[1] ** 2,
)
_NEAR_SHIFTS: Final = [(x, y) for x, y in _SHIFTS[:99] if x**2 + y**2 <= _NEAR**2]
# A mark shrinks a little before it leaves its usual corner, and a lot only if there is no room.
_TRIES: Final = (
    *((scale, _NEAR_SHIFTS) for scale in (1, 0.9, 0.8)),
    *((scale, _SHIFTS) for scale in (0.8, 0.65, 0.5)),
)


class FreeSpace:
    """What is left of `room`, outside a diamond and the marks that have been placed."""

    def __init__(self, room: QRectF, centre: QPointF, radius: float) -> None:
        self._room, self._centre, self._radius = room, centre, radius + _PATH
        self._taken: list[QRectF] = []
        self._cut_corner = float("inf")

    def take(self, place: QRectF) -> None:
        self._taken.append(place.adjusted(-_GAP, -_GAP, _GAP, _GAP))

    def cut_corner(self, through: QPointF) -> None:
        """Give up all that lies beyond a line that rises to the right through this point."""
        self._cut_corner = through.x() + through.y() - _PATH

    def place(self, wanted: QRectF, rounding: float = 0) -> QRectF:
        """The free place that is nearest to the one wanted, which is then taken.

        `rounding` is the radius of the mark's corners, as a share of its height.
        """
        for scale, shifts in _TRIES:
            sized = QRectF(QPointF(), wanted.size() * scale)
            sized.moveCenter(wanted.center())
            spare = 0.58 * rounding * sized.height()  # what a round corner yields to a diagonal
            for x, y in shifts:
                if self._is_free(moved := sized.translated(x, y), spare):
                    self.take(moved)
                    return moved
        return sized

    def _is_free(self, place: QRectF, spare: float) -> bool:
        if not self._room.contains(place):
            return False
        x, y = self._centre.x(), self._centre.y()
        across = max(place.left() - x, x - place.right(), 0)
        down = max(place.top() - y, y - place.bottom(), 0)
        return (
            across + down + min(spare, across, down) >= self._radius
            and place.right() + place.bottom() - spare <= self._cut_corner
            and not any(map(place.intersects, self._taken))
        )
