"""What a screen is, and what it may ask of the window that holds it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from ui.kit.widgets import Button, Parts, ScreenTitle, column, row
from ui.settings import Settings
from ui.table.listing import Listings

if TYPE_CHECKING:  # SQLAlchemy loads only after the first frame
    from saves.database import Database
    from saves.games import GameStore, SavedGame
    from ui.screens.unsaved import UnsavedWork


class Shell(Protocol):
    """The window, as its screens know it."""

    settings: Settings
    listings: Listings

    @property
    def current(self) -> "Screen": ...

    @property
    def database(self) -> "Database": ...

    @property
    def games(self) -> "GameStore": ...

    @property
    def last_game(self) -> str:
        """The key of the game that was played last, or else of the first listing."""

    @property
    def menus(self) -> Sequence[QMenu]:
        """Those of the window's menu bar."""

    def push(self, screen: "Screen", replace: bool = False) -> None:
        """Show a screen over the present one, or in its place."""

    def enter(self, screen: str) -> None:
        """Push a screen that is named as `module:Class`, so that it did not slow the launch."""

    def show_rules(self, game: str) -> None: ...

    def back(self, screens: int = 1) -> None:
        """Like replacing a screen, this waits for an answer if any work would be lost."""

    def open_record(self) -> None:
        """Ask for a record file, and put its game on the table."""

    def after_painting(self, act: Callable[[], object]) -> None:
        """Put slow work off until the window has shown its first frame."""

    def play(self, saved: "SavedGame", replace: bool = False) -> None:
        """Push the table, with this game on it."""


class Screen(QWidget):
    """One page of the window."""

    fills_window = False  # the menu bar is hidden, and the screen offers `Shell.menus` itself

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    def entered(self) -> None:
        """It has come to the top, for the first time or again."""

    def left(self) -> None:
        """It has been covered or closed."""

    def next_game(self) -> None:
        """A game of a competition was put on the table from here, and its next one is wanted."""

    def game_shown(self) -> str:
        """The key of the game that is being played or watched here, if there is one."""
        return ""

    def game_on_table(self) -> "SavedGame | None":
        """The game being played here, to be rescued if something goes wrong."""
        return None

    def unsaved_work(self) -> "UnsavedWork | None":
        """What was made here, if its latest save failed. The window asks before that is lost."""
        return None

    def lay_out(self, title: str, body: QWidget | QLayout, *tools: Parts) -> None:
        """The usual page: Back, a title and any tools, over the body."""
        self.setAccessibleName(title)
        self.heading = ScreenTitle(title)
        bar = row(Button("‹ Back", self.shell.back), (self.heading, 1), *tools)
        self.setLayout(column(bar, (body, 1), margin=(12, 8, 12, 10)))
