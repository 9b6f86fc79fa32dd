"""Loading what the first clicks will need, while the player looks at the home screen."""

import gc
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from pkgutil import resolve_name
from typing import Final

from PySide6.QtCore import QObject, QTimer

from engine.errors import SandlotError
from ui.screens.home import TILES
from ui.screens.shell import Shell
from ui.threads import Job

# Each comes after what it imports, so that no one step holds up a click.
FOR_HOME: Final = (
    *("engine.core.game", "engine.match", "engine.scoring.scorebook", "saves.database"),
    *("saves.game_rows", "saves.games", "ui.safety.storage", "engine.scoring.retrosheet"),
    *("ui.print.print_dialog", "ui.print.sheet_dialog", "ui.print.exports", "ui.table.presenter"),
    *(
        "ui.table.stage",
        "ui.table.coach.table_coach",
        "ui.screens.replay",
        "ui.screens.saved_games",
    ),
)
FOR_PLAY: Final = ("ui.table.coach.review", "ui.screens.game_over", "ui.screens.playing")

Slow = Callable[[], object]


class WarmUp(QObject):
    """One small step at each idle moment. What cannot be cut small goes on a thread."""

    def __init__(self, parent: QObject, shell: Shell, ready: Callable[[], object]) -> None:
        """`ready` is called once the saves can be read without a wait."""
        super().__init__(parent)
        self.finished = False
        self._steps = _steps(shell, ready)

    def start(self) -> None:
        QTimer.singleShot(1, self, self._step)

    def _step(self) -> None:
        try:
            slow = next(self._steps)
        except StopIteration:
            self.finished = True
            return
        if slow:
            Job(self, lambda _: slow(), lambda _: self.start())
        else:
            self.start()


def _steps(shell: Shell, ready: Callable[[], object]) -> Iterator[Slow | None]:
    yield partial(_import, "sqlalchemy", "sqlalchemy.dialects.sqlite")
    for module in FOR_HOME:
        import_module(module)
        yield None
    yield partial(_open, shell.database.open)
    ready()
    yield None
    import_module("ui.screens.new_game")
    yield None

    from engine.games import game_named

    game_named(shell.last_game)
    yield None
    listing = shell.listings[shell.last_game]
    for name in (listing.form, listing.presenter):
        resolve_name(name)
        yield None
    yield partial(_import, "numpy")
    for module in FOR_PLAY:
        import_module(module)
        yield None
    yield from _read_the_art()
    for tile in TILES:
        resolve_name(tile.screen)
        yield None
    gc.freeze()  # or each full collection would sift all these modules, and drop frames


def _read_the_art() -> Iterator[None]:
    from ui.art.people.parts import part_bounds, part_names
    from ui.table.board.park.layout import PARKS, park_named

    for park in PARKS:
        park_named(park)
        yield None
    for part in part_names():
        part_bounds(part)
        yield None


def _import(*modules: str) -> None:
    for module in modules:
        import_module(module)


def _open(open_database: Slow) -> None:
    with suppress(SandlotError):  # the home screen meets it next, and says so
        open_database()
