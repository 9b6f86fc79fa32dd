"""Somebody new comes in between innings."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from engine.core.teams import Side
from engine.errors import IllegalStep
from engine.games.party.roster import join_step
from engine.games.party.rules import PartyRules
from engine.games.party.state import State
from ui.games.party.character import CharacterCard
from ui.games.party.words import usual_name
from ui.kit.widgets import Button, chooser, column, label, row


class JoinDialog(QDialog):
    joined = Signal(str, int, object)  # the step, the newcomer's seat, and its level or None

    def __init__(
        self, parent: QWidget, rules: PartyRules, state: State, names: Sequence[str]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Join the game")
        self._rules, self._state = rules, state
        seats = len(state.members)
        self.card = CharacterCard(rules.setup.options, names, seats)
        self.card.seat.currentIndexChanged.connect(self._suggest_name)
        self._suggest_name()
        teams = [(name, side) for side, name in enumerate(rules.setup.team_names)]
        self.side = chooser("Side", [("Whichever side is smaller", None), *teams])
        self.problem = label(role="warning", wrap=True)
        join = Button("Join in", self._join, primary=True)
        join.setDefault(True)
        buttons = row(None, Button("Cancel", self.reject), join)
        layout = column(label("Who is joining?", "heading"), self.card, self.side, self.problem)
        layout.addLayout(buttons)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        self.setMinimumWidth(440)
        self.side.setVisible(not rules.mixer)
        self.card.spend.setChecked(True)
        self.card.spend.hide()

    def _suggest_name(self) -> None:
        by_computer = self.card.seat.level is not None
        self.card.name.setPlaceholderText(usual_name(len(self._state.members), by_computer))

    def _join(self) -> None:
        person, side = self.card.person, self.side.currentData()
        step = join_step(person, None if side is None else Side(side))
        try:
            then, _ = self._rules.apply(self._state, step)
        except IllegalStep as error:
            self.problem.setText(f"{str(error)[:1].upper()}{str(error)[1:]}.")
            return
        self.accept()
        seat = [each.key for each in then.people].index(person.key)
        self.joined.emit(step, seat, self.card.seat.level)
