"""How fast a hand was moving when it let go."""

from collections import deque
from typing import Final

from PySide6.QtCore import QPointF

_RECENT_MS: Final = 90
_SHORTEST_MS: Final = 16  # events that come closer than a frame say nothing of speed


class Fling:
    """The last moments of a drag."""

    def __init__(self, place: QPointF, milliseconds: int) -> None:
        self.start = self.place = place
        self._samples = deque([(milliseconds, place)], maxlen=120)

    def reach(self, place: QPointF, milliseconds: int) -> None:
        self.place = place
        self._samples.append((milliseconds, place))

    @property
    def velocity(self) -> QPointF:
        """A second. It is nothing if the hand had stopped."""
        now = self._samples[-1][0]
        then, there = next(sample for sample in self._samples if now - sample[0] <= _RECENT_MS)
        return (self.place - there) * (1000 / (now - then) if now - then >= _SHORTEST_MS else 0)
