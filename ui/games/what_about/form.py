"""Setting up What About Baseball."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.game import Game
from engine.core.words import sentence
from engine.errors import SandlotError
from engine.games.what_about.setup import FACES, WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from ui.kit.widgets import column, label, row, spinner
from ui.screens.setup.form import SetupForm
from ui.screens.setup.sides import Sides
from ui.screens.shell import Shell

D = TypeVar("D", bound=Struct)


class _DieEditor(QWidget, Generic[D]):
    """How many faces of each kind a die has."""

    def __init__(self, colour: str, die: D) -> None:
        super().__init__()
        self._kind = type(die)
        self.counts = {
            face: spinner(f"{face} faces on the {colour} die", 0, FACES, count)
            for face, count in asdict(die).items()
        }
        parts = (column(box, label(face, "faded"), spacing=0) for face, box in self.counts.items())
        self.setLayout(row(*parts, None, spacing=4))

    @property
    def die(self) -> D:
        try:
            return self._kind(**{face: box.value() for face, box in self.counts.items()})
        except ValueError as error:
            raise SandlotError(sentence(error)) from error


class WhatAboutForm(SetupForm):
    """For the basic game and the advanced one alike."""

    def __init__(self, shell: Shell, game: Game[Any], sides: Sides) -> None:
        super().__init__(shell, game, sides)
        defaults = WhatAboutOptions()
        self.send_runner = QCheckBox("The lead runner may be sent")
        self.own_dice = QCheckBox("Match the dice in our own box")
        self.green = _DieEditor("green", defaults.green_die)
        self.black = _DieEditor("black", defaults.black_die)
        self.options.addRow(self.send_runner)
        self.options.addRow(
            label("After a hit, you may try for an extra base.", "faded", wrap=True)
        )
        self.options.addRow(self.own_dice)
        self.options.addRow("Green die", self.green)
        self.options.addRow("Black die", self.black)
        self.own_dice.toggled.connect(self._show_dice)
        self._show_dice(False)
        counts = (*self.green.counts.values(), *self.black.counts.values())
        ticks = self.send_runner.toggled, self.own_dice.toggled
        for signal in (*ticks, *(count.valueChanged for count in counts)):
            signal.connect(self.show_choices)  # each moves the forecast

    def kept(self) -> dict[str, QWidget]:
        ticks = {"send_runner": self.send_runner, "own_dice": self.own_dice}
        return {**super().kept(), **ticks, **self.green.counts, **self.black.counts}

    def setup(self, away: int, home: int) -> WhatAboutSetup:
        options = WhatAboutOptions(send_runner=self.send_runner.isChecked())
        if self.own_dice.isChecked():
            options = replace(options, green_die=self.green.die, black_die=self.black.die)
        return WhatAboutSetup(
            options=self.chosen(options),
            away=self.dress(away, WhatAboutTeam()),
            home=self.dress(home, WhatAboutTeam()),
        )

    def _show_dice(self, shown: bool) -> None:
        for editor in (self.green, self.black):
            self.options.setRowVisible(editor, shown)
