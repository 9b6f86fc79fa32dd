"""Where the labels are on a sheet of Avery 5160, which is made only in US Letter."""

from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QRectF

from engine.errors import SandlotError
from ui.print.pages import INCH, MM

COLUMNS: Final = 3
LABELS_PER_SHEET: Final = 30
# Any further, and the outer labels' print would fall off the paper.
MAX_OFFSET_X_MM: Final = 7
MAX_OFFSET_Y_MM: Final = 14

_FIRST: Final = QRectF(0.1875 * INCH, 0.5 * INCH, 2.625 * INCH, INCH)
_COLUMN_PITCH: Final = 2.75 * INCH


@dataclass(frozen=True)
class Offset:
    """Millimetres to the right and down, to make up for a printer's feed."""

    x: float = 0
    y: float = 0

    def __post_init__(self) -> None:
        if not (abs(self.x) <= MAX_OFFSET_X_MM and abs(self.y) <= MAX_OFFSET_Y_MM):
            raise SandlotError(
                f"an offset of {self.x:g} and {self.y:g} mm would print off the paper; it may be "
                f"up to {MAX_OFFSET_X_MM} mm left or right and {MAX_OFFSET_Y_MM} mm up or down"
            )


NO_OFFSET: Final = Offset()


def label_rect(place: int, offset: Offset) -> QRectF:
    """Places count from 0, across and then down."""
    row, column = divmod(place, COLUMNS)
    return _FIRST.translated(
        column * _COLUMN_PITCH + offset.x * MM, row * _FIRST.height() + offset.y * MM
    )
