"""The afternoon turns to sunset and then to night, and every colour in the park with it."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from ui.art.inks import mix


class Palette(NamedTuple):
    """The light at one time of day."""

    sky: tuple[str, str, str]  # from overhead down to the horizon
    clouds: str
    on_field: str  # what white looks like there
    on_skyline: str
    wash: tuple[int, int, int, int]  # red, green, blue and alpha, laid over ballplayers
    crowd_wash: tuple[int, int, int, int]  # over spectators, who must not catch the eye
    edges: tuple[int, int, int, int]  # and over the edges of the field
    shadows: float = 1  # how long the fence's is
    lamps_lit: bool = False


class Daylight(Enum):
    """A time of day."""

    AFTERNOON = Palette(
        ("#2f8fe0", "#74c4f4", "#e2f5f8"), "#ffffff", "#ffffff", "#ffffff",
        (0, 0, 0, 0), (215, 238, 248, 16), (10, 70, 50, 70),
    )  # fmt: skip
    SUNSET = Palette(
        ("#5a5cb0", "#f58f86", "#ffdf8a"), "#ffd2ae", "#fffbe0", "#f7bfa8",
        (255, 176, 60, 18), (240, 130, 90, 24), (0, 62, 78, 105), shadows=3.4,
    )  # fmt: skip
    NIGHT = Palette(
        ("#0a1034", "#1b2a66", "#4a5596"), "#3c4884", "#f0fff4", "#5866a6",
        (0, 0, 0, 0), (24, 26, 84, 48), (2, 26, 52, 185), shadows=0.6, lamps_lit=True,
    )  # fmt: skip


def daylight_in(inning: int, innings: int) -> Daylight:
    """The last inning of any game longer than two is under the lights, as extra innings are."""
    if innings <= 2:
        return list(Daylight)[min(inning - 1, 2)]
    gone = (inning - 0.5) / innings
    return Daylight.AFTERNOON if gone < 0.4 else Daylight.SUNSET if gone < 0.74 else Daylight.NIGHT


class Lighting(NamedTuple):
    """What falls on one layer of the picture, and how much haze lies before it."""

    daylight: Daylight = Daylight.AFTERNOON
    beyond_the_fence: bool = False
    haze: float = 0

    def on(self, colour: str) -> str:
        """How that colour looks here."""
        return _lit(colour, self)


@lru_cache(maxsize=1024)
def _lit(colour: str, lighting: Lighting) -> str:
    palette = lighting.daylight.value
    own = QColor(colour)
    light = QColor(palette.on_skyline if lighting.beyond_the_fence else palette.on_field)
    shaded = QColor(
        own.red() * light.red() // 255,
        own.green() * light.green() // 255,
        own.blue() * light.blue() // 255,
    )
    return mix(shaded.name(), palette.sky[-1], lighting.haze)
