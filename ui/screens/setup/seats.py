"""Who sits in a seat: a person, or the computer at some level."""

from typing import Any

from PySide6.QtWidgets import QComboBox

from engine.core.game import Game, Level


def seat_names(game: Game[Any]) -> list[tuple[str, Level | None]]:
    return [("A person", None), *((f"Computer: {level.title()}", level) for level in game.managers)]


class SeatChooser(QComboBox):
    def __init__(self, game: Game[Any], level: Level | None = None) -> None:
        super().__init__()
        names, self._levels = zip(*seat_names(game), strict=True)
        self.addItems(names)
        self.setCurrentIndex(self._levels.index(level))
        self.setAccessibleName("Played by")

    @property
    def level(self) -> Level | None:
        level: Level | None = self._levels[self.currentIndex()]
        return level
