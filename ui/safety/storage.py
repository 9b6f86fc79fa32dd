"""The window's side of backups: making them, restoring them, and offering one after a loss."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Final, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog

from engine.errors import SandlotError
from saves import recovery
from saves.backups import Backup
from saves.database import Database
from saves.errors import Damaged, Locked, Missing, Replaced, Unusable
from saves.games import GameStore, SavedGame
from ui.kit import dialogs
from ui.screens.stack import ScreenStack
from ui.threads import Job

BACKUP_FILES: Final = "Sandlot backups (*.sqlite)"
FIRST_LOOK_MS: Final = 5_000
LATER_LOOKS_MS: Final = 300_000
PLAY_ON: Final = "Games can still be played and exported, but nothing will be saved."

T = TypeVar("T")


class Storage(QObject):
    """The owner of the window's database, which opens it anew when the file is replaced."""

    _became_unusable = Signal(object)

    def __init__(self, window: ScreenStack) -> None:
        super().__init__(window)
        self._window = window
        self._restoring = self._said_backups_fail = False
        self._became_unusable.connect(self._explain, Qt.ConnectionType.QueuedConnection)
        self._open_database()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.back_up_if_due)
        self._timer.start(FIRST_LOOK_MS)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.back_up_on_quitting)

    def back_up_if_due(self) -> None:
        self._timer.start(LATER_LOOKS_MS)
        database = self.database
        if database.backups.due() and not self._restoring:
            Job(self, lambda _: database.back_up(), lambda _: None, failed=self._backup_failed)

    def back_up_on_quitting(self) -> None:
        """So that a file lost while Sandlot is closed takes nothing with it."""
        database = self.database
        if database.backups.behind() and not (self._restoring or database.trouble):
            with suppress(SandlotError):  # there is nobody left to tell
                database.back_up()

    def back_up_by_hand(self) -> None:
        def write(path: Path) -> None:
            told = partial(dialogs.tell, self._window, f"Everything is backed up in {path}.")
            work = partial(recovery.back_up_to, self.database, path)
            self._run("Backing up…", work, lambda _: told())

        name = f"Sandlot backup {date.today()}.sqlite"
        dialogs.pick_new_file(self._window, "Back up everything", BACKUP_FILES, name, write)

    def restore_by_hand(self) -> None:
        def check(path: Path) -> None:
            work = partial(recovery.check_backup, self.database, path)
            self._run("Checking the backup…", work, lambda _: confirm(path))

        def confirm(path: Path) -> None:
            detail = (
                "Games, decks, drafts and leagues will be as they were when it was made. "
                "Those that you have now are set aside, not deleted."
            )
            restore = partial(self._restore, path, self._unsaved_game)
            dialogs.ask(self._window, f"Restore {path.name}?", detail, {"Restore": restore})

        dialogs.pick_file(self._window, "Restore a backup", BACKUP_FILES, check)

    def _backup_failed(self, error: Exception) -> None:
        """It is said once. Trouble with the saves themselves is reported by `_explain`."""
        if not isinstance(error, SandlotError):
            raise error
        if not (self._said_backups_fail or isinstance(error, Unusable | Locked)):
            self._said_backups_fail = True
            detail = (
                f"{error}.\n\nSandlot will keep trying. Meanwhile, File › Back up everything… "
                "makes a backup wherever you choose."
            )
            dialogs.tell(self._window, "Automatic backups cannot be made.", detail)

    def _unsaved_game(self) -> SavedGame | None:
        return self._window.game_on_table() if self._window.unsaved_work() else None

    def _open_database(self) -> None:
        self.database = Database(on_unusable=self._became_unusable.emit)
        self.games = GameStore(self.database)

    def _explain(self, trouble: Unusable) -> None:
        window = self._window
        if self._restoring or trouble is not self.database.trouble:  # or of a file since replaced
            return
        if isinstance(trouble, Damaged | Missing):
            work = partial(recovery.newest_sound_backup, self.database)
            self._run("Looking for a backup…", work, partial(self._offer, trouble))
        elif isinstance(trouble, Replaced):
            question = "The saved games have been replaced by another copy of Sandlot."
            detail = "Open them again to go on saving. A game on the table comes with you."
            reopen = {"Open them again": self._open_again}
            dialogs.ask(window, question, detail, reopen, "Not now")
        else:
            dialogs.tell(window, "The saved games cannot be opened.", f"{trouble}.\n\n{PLAY_ON}")

    def _offer(self, trouble: Unusable, backup: Backup | None) -> None:
        afresh = partial(self._restore, None, self._window.game_on_table)
        answers: dict[str, Callable[[], object]] = {"Start afresh": afresh}
        found = "There is no automatic backup, but one of your own can be restored from File."
        if backup:
            made = backup.made.astimezone()
            found = f"The newest backup is from {made.day} {made:%B %Y at %H:%M}."
            restore = partial(self._restore, backup.path, self._window.game_on_table)
            answers = {"Restore the backup": restore, **answers}
        if isinstance(trouble, Missing):
            question = "The saved games are missing."
            advice = f"If you moved {self.database.path}, put it back and look again."
            answers["Look again"] = self._look_again
        else:
            question = "The saved games are damaged."
            advice = "The damaged file will be set aside, not deleted."
        detail = (
            f"{found} {advice}\n\nNothing is saved until you choose. "
            "A game on the table comes with you."
        )
        dialogs.ask(self._window, question, detail, answers, "Not now")

    def _look_again(self) -> None:
        if self.database.path.exists():
            self._open_again()
        else:
            self.database.report_trouble()

    def _open_again(self) -> None:
        self._reopen(self._window.game_on_table())

    def _restore(self, backup: Path | None, carried: Callable[[], SavedGame | None]) -> None:
        def done(aside: Path | None) -> None:
            self._restoring = False
            self._reopen(carried())
            news = "The backup has been restored." if backup else "Sandlot has started afresh."
            dialogs.tell(self._window, news, f"The old file is kept as {aside}." if aside else "")

        def go_on() -> None:
            self._restoring = False
            self._window.current.entered()

        self._restoring = True
        self._window.current.left()
        self._run("Restoring…", partial(recovery.restore, self.database, backup), done, go_on)

    def _reopen(self, carried: SavedGame | None) -> None:
        """Every screen goes, since what it holds came from the old file."""
        self._open_database()
        for work in self._window.unsaved_work():
            with suppress(SandlotError):  # a deck or a draft comes along; the old file's own cannot
                work.save()
        self._window.start_over()
        if carried:
            from ui.screens.competitions.opening import carry_on  # too slow for every launch

            carry_on(self._window.current.shell, carried)

    def _run(
        self,
        doing: str,
        work: Callable[[], T],
        done: Callable[[T], object],
        after_failure: Callable[[], object] = lambda: None,
    ) -> None:
        """Off the window's thread, with the window covered meanwhile."""
        cover = QProgressDialog(doing, "", 0, 0, self._window)
        cover.setWindowTitle("Sandlot")
        cover.setCancelButton(None)
        cover.open()

        def uncover() -> None:
            cover.reset()
            cover.deleteLater()

        def succeeded(result: T) -> None:
            uncover()
            done(result)

        def failed(error: Exception) -> None:
            uncover()
            after_failure()
            dialogs.report(self._window, error)

        Job(self, lambda _: work(), succeeded, failed=failed)
