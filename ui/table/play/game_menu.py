"""The questions that the Game menu asks: who plays, and whether to stop."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from engine.core.game import Game, Level
from engine.core.names import isolated
from engine.core.teams import Side
from engine.scoring.commentary import ordinal
from ui.kit import dialogs
from ui.kit.widgets import literal
from ui.table.play.session import Session


def seat_names(game: Game[Any]) -> list[tuple[str, Level | None]]:
    return [("A person", None), *((f"Computer: {level.title()}", level) for level in game.managers)]


class SeatsMenu(QMenu):
    """Hands any seat to the computer, or back."""

    def __init__(self, table: QWidget, session: Session[Any]) -> None:
        super().__init__("Who plays", table)
        self._session = session
        self.aboutToShow.connect(self._list_seats)

    def _list_seats(self) -> None:
        match = self._session.match
        for old in self.findChildren(QMenu):
            old.deleteLater()
        self.clear()
        for seat, name in enumerate(match.seats):
            menu = QMenu(literal(name), self)
            self.addMenu(menu)
            for text, level in seat_names(match.timeline.game):
                action = menu.addAction(text, partial(self._session.seat, seat, level))
                action.setCheckable(True)
                action.setChecked(match.computers.get(seat) == level)


def ask_to_concede(table: QWidget, session: Session[Any]) -> None:
    timeline = session.timeline
    names, seats = timeline.setup.team_names, timeline.game.sides(timeline.state)
    # Nobody may give up on the computer's behalf, and so take a win.
    ours = [side for side in Side if set(seats[side] or [side]) - set(session.match.computers)]
    question = "Which side concedes?"
    answers = {
        f"{isolated(names[side])} ({('visitors', 'home')[side]})": partial(session.concede, side)
        for side in ours or Side
    }
    if len(ours) == 1:
        question = f"Give up the game for {names[ours[0]]}?"
        answers = {"Concede": partial(session.concede, ours[0])}
    dialogs.ask(table, question, "It counts as a loss.", answers)


def ask_to_call(table: QWidget, session: Session[Any]) -> None:
    timeline = session.timeline
    count, inning = timeline.last_full_inning(), timeline.state.situation.inning
    answers: dict[str, Callable[[], object]] = {}
    if count != len(timeline.steps) or not session.match.can_be_called:
        finish = partial(session.stop_after, inning)
        answers[f"Finish the {ordinal(inning)}, then stop"] = finish
    if session.match.can_be_called:
        answers[f"Stop now, as it stood after the {ordinal(inning - 1)}"] = session.call_game
    tie = ", even a tie"
    if session.timeline.contest.needs_winner:
        tie = ". This one needs a winner, so it goes on for as long as it is level"
    detail = (
        f"A game is called after a full inning, and the score stands{tie}. "
        "To go on tomorrow, just close Sandlot: every roll is saved."
    )
    dialogs.ask(table, "Call the game?", detail, answers)
