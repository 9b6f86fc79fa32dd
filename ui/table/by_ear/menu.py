"""The keys for playing by ear, and the menu that shows them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ui.kit import dialogs
from ui.kit.widgets import literal
from ui.settings import Settings
from ui.sound.voice import switch_announcer
from ui.table.by_ear.announcer import Announcer, TableAnnouncer
from ui.table.by_ear.reading import READING_KEYS, SCORE_KEYS, ReadingDialog
from ui.table.play.actions import TableActions
from ui.table.play.session import Phase, Session
from ui.table.play.wording import Wording
from ui.table.stage import Stage


class EarMenu(QMenu):
    """Each has a letter, and a function key that still works while letters name real dice."""

    def __init__(
        self, screen: QWidget, stage: Stage[Any], announcer: Announcer[Any], settings: Settings
    ) -> None:
        super().__init__("By ear", screen)
        self._screen, self._stage, self._settings = screen, stage, settings
        self._keys: dict[QAction, tuple[str, str]] = {}
        switch = self.add("Announcer", ("V", "F12"), self._switch)
        switch.setCheckable(True)
        self.aboutToShow.connect(lambda: switch.setChecked(bool(settings.now.announcer)))
        self.addSeparator()
        reports = [
            ("Say the score", SCORE_KEYS, announcer.score),
            ("Say the count and bases", ("C", "F3"), announcer.count_and_bases),
            ("Say the batter and pitcher", ("B", "F4"), announcer.batter_and_pitcher),
            ("Say the cards in hand", ("K", "F5"), announcer.cards),
            ("Say the last play", ("L", "F6"), announcer.last_play),
        ]
        if isinstance(announcer, TableAnnouncer):
            reports.append(("Say whose turn it is", ("T", "F7"), announcer.whose_turn))
        for text, keys, words in reports:
            self.add(text, keys, partial(lambda words: announcer.report(words()), words))
        self.add("Read line by line…", READING_KEYS, self._read)

    def add(self, text: str, keys: tuple[str, str], act: Callable[[], object]) -> QAction:
        action = self.addAction(text, act)
        action.setShortcuts([*map(QKeySequence, keys)])
        action.setAutoRepeat(False)
        self._screen.addAction(action)
        self._keys[action] = keys
        return action

    def allow_letters(self, allowed: bool) -> None:
        for action, keys in self._keys.items():
            action.setShortcuts([*map(QKeySequence, keys if allowed else keys[1:])])

    def _switch(self) -> None:
        switch_announcer(self._settings, not self._settings.now.announcer)

    def _read(self) -> None:
        stage = self._stage
        board = stage.timeline.game.leaderboard(stage.state)
        dialogs.show(ReadingDialog(self._screen, stage.book, board, self._settings))


def list_calls(
    beside: QWidget, session: Session[Any], wording: Wording[Any], act: TableActions[Any]
) -> None:
    """Every open call in one menu, with the cards and places that otherwise lie about the board."""
    menu, turn = QMenu("Calls", beside), session.turn
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    groups: dict[str, QMenu] = {"": menu}
    for call in act.calls:
        if call.offer.menu not in groups:
            groups[call.offer.menu] = menu.addMenu(literal(call.offer.menu))
        groups[call.offer.menu].addAction(call)
    if session.phase is Phase.WAITING and not (turn.due or turn.deliberate):
        menu.addAction(literal(wording.decline(*turn.offers[0])), act.decline)
    if menu.isEmpty():
        menu.addAction("There is no call to make")
    menu.popup(beside.mapToGlobal(beside.rect().topLeft()))
    menu.setActiveAction(menu.actions()[0])
