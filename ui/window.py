"""The main window: its menus, and all that its screens may ask of it."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final

from PySide6.QtCore import QByteArray, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QIcon,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMenu

from assets import ASSETS
from ui.games import LISTINGS
from ui.kit import dialogs
from ui.kit.keyboard import Keyboard
from ui.kit.theme import apply_theme
from ui.kit.widgets import fit_to_screen
from ui.screens.home import NEW_GAME, SAVED_GAMES, SETTINGS, HomeScreen
from ui.screens.stack import ScreenStack
from ui.settings import Settings
from ui.startup.launcher import HAS_LAUNCHERS, install_launcher

if TYPE_CHECKING:
    from engine.core.timeline import Timeline
    from engine.scoring.scorebook import Scorebook
    from saves.database import Database
    from saves.games import GameStore, SavedGame
    from ui.safety.storage import Storage

Key = QKeySequence.StandardKey
LONG_RECORD_BYTES: Final = 100_000  # a longer one may take a second to read
DELETED_THINGS: Final = "ui.screens.deleted_things:DeletedThingsScreen"
USUAL_KEYS: Final = {Key.FullScreen: "F11", Key.Quit: "Ctrl+Q"}  # where a desktop names none


class Window(ScreenStack):
    """It is the `Shell`. Whatever the home screen does not need is imported on first use."""

    listings = LISTINGS
    first_painted = Signal()
    _settled = Signal()

    def __init__(self, warm_up: bool = False) -> None:
        super().__init__()
        self.first_painted.connect(self._warm_up if warm_up else self._settle)
        self.settings = Settings(self)
        self.settings.changed.connect(self._apply_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        Keyboard(self)
        self._painted = self._has_settled = False
        self.setWindowTitle("Sandlot")
        self.setWindowIcon(QIcon(str(ASSETS / "art" / "icon.svg")))
        self.setMinimumSize(1024, 560)
        self.resize(1280, 800)
        self.restoreGeometry(QByteArray(self.settings.now.geometry))
        fit_to_screen(self)
        self._apply_theme()
        self._make_menus()
        self.push(HomeScreen(self))

    @cached_property
    def storage(self) -> "Storage":
        from ui.safety.storage import Storage

        return Storage(self)

    @property
    def database(self) -> "Database":
        return self.storage.database

    @property
    def games(self) -> "GameStore":
        return self.storage.games

    @property
    def last_game(self) -> str:
        last = self.settings.now.last_game
        return last if last in self.listings else next(iter(self.listings))

    def enter(self, screen: str) -> None:
        self.push(resolve_name(screen)(self))

    def show_rules(self, game: str = "") -> None:
        from ui.screens.help import show_rules

        show_rules(self, self.listings, game or self.game_shown() or self.last_game)

    def _show_guide(self) -> None:
        from ui.screens.help import show_guide

        show_guide(self)

    def _show_about(self) -> None:
        from ui.screens.help import show_about

        show_about(self)

    def play(self, saved: "SavedGame", replace: bool = False, keep: bool = True) -> None:
        """Unless `keep`, it is saved only once it is played on."""
        from ui.screens.playing import TableScreen, when_ready

        def sit_down(book: "Scorebook | None") -> None:
            table: TableScreen[Any] = TableScreen(self, saved, book)
            self._change_screens(depth, table)
            if keep and saved.id is None:
                table.session.save()

        def ready(book: "Scorebook | None") -> None:
            self._before_leaving(depth, partial(sit_down, book))

        depth = len(self._screens) - replace
        if keep:
            when_ready(self, saved.match.timeline, ready)
        else:
            ready(None)

    def open_record(self) -> None:
        from ui.print.exports import RECORD_FILES

        dialogs.pick_file(self, "Open a record", RECORD_FILES, self._open_record)

    def open_record_file(self, path: Path) -> None:
        """For a file that the desktop hands over. Any fault in it is told in the window."""
        self.after_painting(partial(dialogs.attempt, self, partial(self._open_record, path)))

    def after_painting(self, act: Callable[[], object]) -> None:
        if self._has_settled:
            act()
        else:
            self._settled.connect(act)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._apply_theme()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.settings.change(geometry=bytes(self.saveGeometry().data()))

    def _warm_up(self) -> None:
        from ui.startup.warm_up import WarmUp

        WarmUp(self, self, self._settle).start()

    def _settle(self) -> None:
        self._has_settled = True
        self._settled.emit()

    def _open_record(self, path: Path) -> None:
        from engine.record import read_record
        from saves.records import game_of_record
        from ui.kit.waiting import wait_for
        from ui.screens.records import open_game

        def sit_down(timeline: "Timeline[Any]") -> None:
            self._go_home(partial(open_game, self, game_of_record(timeline), self.play))

        if path.is_file() and path.stat().st_size > LONG_RECORD_BYTES:
            wait_for(self, "Reading the record…", partial(read_record, path), sit_down)
        else:
            sit_down(read_record(path))

    def _go(self, screen: str) -> None:
        self._go_home(partial(self.enter, screen))

    def _apply_theme(self) -> None:
        apply_theme(self.settings.now, self.size())

    def _make_menus(self) -> None:
        bar = self.menuBar()
        file = bar.addMenu("&File")
        view, help_menu = bar.addMenu("&View"), bar.addMenu("&Help")
        self.menus = file, view, help_menu
        self._add(file, "New game", partial(self._go, NEW_GAME), Key.New)
        self._add(file, "Saved games", partial(self._go, SAVED_GAMES))
        self._add(file, "Deleted things", partial(self._go, DELETED_THINGS))
        self._add(file, "Open a record…", self.open_record, Key.Open)
        self._add(file, "Print a blank score sheet…", self._print_blank_sheet)
        file.addSeparator()
        self._add(file, "Back up everything…", lambda: self.storage.back_up_by_hand())
        self._add(file, "Restore a backup…", lambda: self.storage.restore_by_hand())
        if HAS_LAUNCHERS:
            self._add(file, "Add Sandlot to the applications menu", self._install_launcher)
        file.addSeparator()
        self._add(file, "Settings", self._show_settings, Key.Preferences)
        self._add(file, "Quit", self.close, Key.Quit)
        self._add(view, "Back", self.back, Key.Back)
        self._add(view, "Home", self._go_home)
        self._add(view, "Full screen", self._toggle_full_screen, Key.FullScreen)
        self._add(help_menu, "How to play", self._show_guide)
        self._add(help_menu, "Rules", self.show_rules, Key.HelpContents)
        self._add(help_menu, "About Sandlot", self._show_about)

    def _add(
        self, menu: QMenu, text: str, act: Callable[[], object], key: Key | None = None
    ) -> None:
        action = menu.addAction(text, partial(dialogs.attempt, self, act))
        if key:
            # Windows has Backspace for Back, and a slip while typing dice must not leave the game.
            keys = [k for k in QKeySequence.keyBindings(key) if k.toString() != "Backspace"]
            action.setShortcuts(keys or [QKeySequence(USUAL_KEYS.get(key, ""))])
            self.addAction(action)  # so that the key works while the menu bar is hidden

    def _show_settings(self) -> None:
        if not isinstance(self.current, resolve_name(SETTINGS)):
            self.enter(SETTINGS)

    def _print_blank_sheet(self) -> None:
        from ui.print.blank_dialog import print_blank

        print_blank(self, self.last_game)

    def _install_launcher(self) -> None:
        entry = install_launcher()
        dialogs.tell(self, "Sandlot is now in the applications menu.", f"Its launcher is {entry}.")

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()
