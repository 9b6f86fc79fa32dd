"""The way to all that games keep of real players: decks, a shoebox, a draft and real seasons."""

from functools import partial

from ui.kit import dialogs
from ui.screens.home import games_entries
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import LargeSignpost, SignGrid


class RealBallplayersScreen(Screen):
    """A sign for each screen that a game's listing offers."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._signs = [
            LargeSignpost(entry, partial(dialogs.attempt, self, partial(shell.enter, entry.screen)))
            for entry in games_entries(shell.listings)
        ]
        grid = SignGrid()
        grid.show_signs(self._signs)
        self.lay_out("Real ballplayers", grid)

    def entered(self) -> None:
        (self.focusWidget() or self._signs[0]).setFocus()
