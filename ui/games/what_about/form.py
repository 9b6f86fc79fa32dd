"""Setting up What About Baseball."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.game import Game
from engine.errors import SandlotError
from engine.games.what_about.setup import FACES, WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from ui.kit.widgets import label, row, spinner
from ui.screens.setup.form import TwoTeamForm
from ui.screens.setup.team_box import TeamBox
from ui.screens.shell import Shell

D = TypeVar("D", bound=Struct)


class _DieEditor(QWidget, Generic[D]):
    def __init__(self, colour: str, die: D) -> None:
        super().__init__()
        self._kind = type(die)
        self.counts = {
            face: spinner(f"{face} faces on the {colour} die", 0, FACES, count)
            for face, count in asdict(die).items()
        }
        parts = [part for face, box in self.counts.items() for part in (box, label(f"{face}  "))]
        self.setLayout(row(*parts, None, spacing=5))

    @property
    def die(self) -> D:
        try:
            return self._kind(**{face: box.value() for face, box in self.counts.items()})
        except ValueError as error:
            raise SandlotError(f"{str(error).capitalize()}.") from error


class WhatAboutForm(TwoTeamForm):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, game)
        defaults = WhatAboutOptions()
        self.send_runner = QCheckBox("After a hit, the lead runner may be sent for an extra base")
        self.own_dice = QCheckBox("We own the board game: match the faces of the dice in our box")
        self.green = _DieEditor("green", defaults.green_die)
        self.black = _DieEditor("black", defaults.black_die)
        self.options.addRow(self.send_runner)
        self.options.addRow(self.own_dice)
        self.options.addRow("Green die", self.green)
        self.options.addRow("Black die", self.black)
        self.own_dice.toggled.connect(self._show_dice)
        self._show_dice(False)

    def kept(self) -> dict[str, QWidget]:
        ticks = {"send_runner": self.send_runner, "own_dice": self.own_dice}
        return {**super().kept(), **ticks, **self.green.counts, **self.black.counts}

    def _show_dice(self, shown: bool) -> None:
        for editor in (self.green, self.black):
            self.options.setRowVisible(editor, shown)

    def setup(self, away: TeamBox, home: TeamBox) -> WhatAboutSetup:
        options = WhatAboutOptions(
            innings=self.innings.value(), send_runner=self.send_runner.isChecked()
        )
        if self.own_dice.isChecked():
            options = replace(options, green_die=self.green.die, black_die=self.black.die)
        return WhatAboutSetup(
            options=options, away=away.dress(WhatAboutTeam()), home=home.dress(WhatAboutTeam())
        )
