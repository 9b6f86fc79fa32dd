"""Who sits in a seat: a person, or the computer at some level."""

from typing import Any

from engine.core.game import Game, Level
from ui.kit.widgets import Chooser
from ui.table.play.game_menu import seat_names


class SeatChooser(Chooser):
    """A drop-down of a person and a game's computer levels."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__("Played by")
        names, self._levels = zip(*seat_names(game), strict=True)
        self.addItems(names)

    @property
    def level(self) -> Level | None:
        level: Level | None = self._levels[self.currentIndex()]
        return level
