"""Setting up What About Baseball."""

from functools import partial
from typing import Any, Final, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.game import Game
from engine.core.names import joined
from engine.core.words import sentence
from engine.errors import SandlotError
from engine.games.what_about.setup import (
    DO_OVERS,
    FACES,
    WhatAboutOptions,
    WhatAboutSetup,
    WhatAboutTeam,
)
from saves.people import PeopleStore
from ui.art.drawings import paint_drawing
from ui.kit.tiles import NoteTile
from ui.kit.widgets import column, label, row, spinner
from ui.screens.setup.form import SetupForm
from ui.screens.setup.hands import OwnHands
from ui.screens.setup.sides import PLACES, Sides
from ui.screens.shell import Shell

D = TypeVar("D", bound=Struct)
_USUAL_DO_OVERS: Final = 3
_paint_do_over: Final = partial(paint_drawing, name="table/again")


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
        self.do_overs = NoteTile(
            DO_OVERS.title, f"{_USUAL_DO_OVERS} each", _paint_do_over, self._deal_do_overs
        )
        self.do_overs.setToolTip(DO_OVERS.meaning(_USUAL_DO_OVERS))
        self.add_beside_length(self.do_overs)
        self.hands = [OwnHands(PeopleStore(shell.database)) for _ in PLACES]
        for hands, side in zip(self.hands, self.columns, strict=True):
            side.rows.addRow(hands)
            hands.changed.connect(self.show_choices)
        self.currentChanged.connect(self.show_choices)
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

    def decides(self, place: int) -> bool:
        return self.send_runner.isChecked() or self._has_do_overs(place)

    def notes(self, place: int) -> list[str]:
        helped = self.sides.helping_hands(place)
        own = [f"Helping hand: {joined(list(helped))}"] if helped else []
        return [*super().notes(place), *own]

    def is_handicapped(self) -> bool:
        return super().is_handicapped() or any(map(self.sides.helping_hands, PLACES))

    def show_choices(self) -> None:
        self._show_hands()
        super().show_choices()
        counts = [self.sides.team(place).handicap.get(DO_OVERS.key, 0) for place in PLACES]
        ours, theirs = counts if any(counts) else [_USUAL_DO_OVERS] * 2
        self.do_overs.setChecked(any(counts))
        self.do_overs.setAccessibleDescription(
            f"{ours} each" if ours == theirs else f"{ours} and {theirs}"
        )
        self.do_overs.update()

    def _show_hands(self) -> None:
        """Only while their page is open, so that the first page opens no slower for them."""
        if self.tabText(self.currentIndex()) == self.second_page:
            for place, hands in enumerate(self.hands):
                hands.show_people(list(self.sides.people_on(place).values()))

    def _has_do_overs(self, place: int) -> bool:
        return bool(self.sides.team(place).handicap.get(DO_OVERS.key))

    def _deal_do_overs(self) -> None:
        count = _USUAL_DO_OVERS if self.do_overs.isChecked() else 0
        for place in PLACES:
            self.sides.set_handicap(place, {DO_OVERS.key: count})

    def _show_dice(self, shown: bool) -> None:
        for editor in (self.green, self.black):
            self.options.setRowVisible(editor, shown)
