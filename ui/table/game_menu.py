"""What can be done to a game in progress, other than play it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from engine.core.game import Level
from engine.core.teams import Side
from engine.scoring.commentary import ordinal
from ui.kit import dialogs
from ui.kit.widgets import literal
from ui.print import exports
from ui.screens.setup.seats import seat_names

if TYPE_CHECKING:
    from ui.table.screen import TableScreen

Key = QKeySequence.StandardKey


class GameMenu(QObject):
    def __init__(self, table: "TableScreen[Any]") -> None:
        super().__init__(table)
        self._table, self._session = table, table.session
        session, timeline = table.session, table.session.timeline
        self.undo = self._action("Undo", session.undo, Key.Undo)
        self.redo = self._action("Redo", session.redo, Key.Redo)
        self.real_dice = self._action("We roll real dice", self._toggle_real_dice)
        self.real_dice.setCheckable(True)
        self._seats = QMenu("Who plays", table)
        self._seats.aboutToShow.connect(self._list_seats)
        self._call = self._action("Call the game…", self._ask_to_call)
        self._concede = self._action("Concede…", self._ask_to_concede)
        self.actions = [
            self.undo,
            self.redo,
            None,
            self._seats.menuAction(),
            self.real_dice,
            self._action("Guide me through this inning", table.start_guide),
            None,
            self._action("Replay this game", table.replay),
            self._action(
                "Print score sheet…", partial(exports.print_sheet, table, timeline), Key.Print
            ),
            self._action("Export record…", partial(exports.export_record, table, session.saved)),
            self._action(
                "Export for Retrosheet…", partial(exports.export_retrosheet, table, session.saved)
            ),
            None,
            self._call,
            self._concede,
        ]

    def refresh(self) -> None:
        match, timeline = self._session.match, self._session.timeline
        self.undo.setEnabled(match.can_undo)
        self.redo.setEnabled(match.can_redo)
        self.real_dice.setChecked(match.real_dice)
        self._call.setEnabled(not timeline.finished)
        self._concede.setEnabled(not timeline.finished and not timeline.standings)

    def _action(self, text: str, act: Callable[[], object], key: Key | None = None) -> QAction:
        action = QAction(text, self)
        if key:
            action.setShortcuts(key)
        action.triggered.connect(partial(self._run, act))
        return action

    def _run(self, act: Callable[[], object], checked: bool = False) -> None:
        with dialogs.reporting(self._table):
            act()

    def _toggle_real_dice(self) -> None:
        self._session.use_real_dice(not self._session.match.real_dice)

    def _list_seats(self) -> None:
        match = self._session.match
        for old in self._seats.findChildren(QMenu):
            old.deleteLater()
        self._seats.clear()
        for seat, name in enumerate(match.seats):
            menu = QMenu(literal(name), self._seats)
            self._seats.addMenu(menu)
            for text, level in seat_names(match.timeline.game):
                action = menu.addAction(text)
                action.setCheckable(True)
                action.setChecked(match.computers.get(seat) == level)
                action.triggered.connect(partial(self._seat, seat, level))

    def _seat(self, seat: int, level: Level | None, checked: bool = False) -> None:
        self._session.seat(seat, level)

    def _ask_to_concede(self) -> None:
        session, timeline = self._session, self._session.timeline
        names, seats = timeline.setup.team_names, timeline.game.sides(timeline.state)
        # Nobody may give up on the computer's behalf, and so take a win.
        ours = [side for side in Side if set(seats[side] or [side]) - set(session.match.computers)]
        question = "Which side concedes?"
        answers = {
            f"{names[side]} ({('visitors', 'home')[side]})": partial(session.concede, side)
            for side in ours or Side
        }
        if len(ours) == 1:
            question = f"Give up the game for {names[ours[0]]}?"
            answers = {"Concede": partial(session.concede, ours[0])}
        dialogs.ask(self._table, question, "It counts as a loss.", answers)

    def _ask_to_call(self) -> None:
        session, timeline = self._session, self._session.timeline
        count, inning = timeline.last_full_inning(), timeline.state.situation.inning
        answers: dict[str, Callable[[], object]] = {}
        if count != len(timeline.steps):
            finish = partial(self._table.stop_after, inning)
            answers[f"Finish the {ordinal(inning)}, then stop"] = finish
        if count is not None:
            answers[f"Stop now, as it stood after the {ordinal(inning - 1)}"] = session.call_game
        detail = (
            "A game is called after a full inning, and the score stands, even a tie. "
            "To go on tomorrow, just close Sandlot: every roll is saved."
        )
        dialogs.ask(self._table, "Call the game?", detail, answers)
