"""Choosing a blank sheet, or a pad of slips."""

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from engine.core.teams import Setup
from engine.games import GAME_KEYS, game_named
from ui.kit import dialogs
from ui.kit.widgets import chooser, column, holder, label, row, spinner, tick_box
from ui.print.pages import Paper, Printout
from ui.print.print_dialog import PrintDialog
from ui.print.sheets.styles import blank_sheet


class BlankDialog(PrintDialog):
    """A set-up settles the game and its rules, and its teams can be written in."""

    def __init__(self, parent: QWidget, game: str, setup: Setup | None = None) -> None:
        self._setup = setup
        self.kind = chooser("What to print", [("Score sheet", False), ("Line-score slips", True)])
        games = [(game_named(key).title, key) for key in ([game] if setup else GAME_KEYS)]
        self.game = chooser(
            "Game", games if setup else [*games, ("Any game of baseball", "")], game
        )
        self.innings = spinner("Innings", 1, 9, setup.options.innings if setup else 9)
        self.names = tick_box("&Write the teams in", bool(setup))
        hint = label(
            "To have the teams written in, choose them in New game and press Blank sheet.", "faded"
        )
        choices = row(self.kind, (self.game, 1), label("Innings"), self.innings)
        super().__init__(
            self._make_blank, parent, holder(column(choices, self.names if setup else hint))
        )
        self.resize(self.size().expandedTo(QSize(900, 0)))
        for changed in (
            self.kind.currentIndexChanged,
            self.game.currentIndexChanged,
            self.innings.valueChanged,
            self.names.toggled,
        ):
            changed.connect(self.refresh)

    def _make_blank(self, paper: Paper) -> Printout:
        game = game_named(key) if (key := self.game.currentData()) else None
        setup = self._setup or (game.exhibition() if game else Setup())
        setup = replace(setup, options=replace(setup.options, innings=self.innings.value()))
        self.one_sided = slips = self.kind.currentData()
        return blank_sheet(paper, game, setup, self.names.isChecked(), slips)


def print_blank(parent: QWidget, game: str, setup: Setup | None = None) -> None:
    dialogs.show(BlankDialog(parent, game, setup))
