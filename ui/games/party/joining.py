"""Somebody new comes in between innings."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.core.teams import Side
from engine.core.words import sentence
from engine.errors import IllegalStep
from engine.games.party.roster import join_step
from engine.games.party.rules import PartyRules
from engine.games.party.state import State
from ui.games.party.character import CharacterCard
from ui.games.party.words import usual_name
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, chooser, label


class JoinDialog(Dialog):
    """A newcomer's ballplayer, and the side that they join."""

    joined = Signal(str, int, object)  # the step, the newcomer's seat, and its level or None

    def __init__(
        self, parent: QWidget, rules: PartyRules, state: State, names: Sequence[str]
    ) -> None:
        super().__init__(parent, "Join the game")
        self._rules, self._state = rules, state
        seats = len(state.members)
        self.card = CharacterCard(rules.setup.options, names, seats)
        self.card.seat.currentIndexChanged.connect(self._suggest_name)
        self._suggest_name()
        teams = [(name, side) for side, name in enumerate(rules.setup.team_names)]
        self.side = chooser("Side", [("Whichever side is smaller", None), *teams])
        self.problem = label(role="warning", wrap=True)
        buttons = self.cancel_or(Button("Join in", self._join, primary=True))
        heading = label("Who is joining?", "heading")
        self.lay_out(heading, self.card, self.side, self.problem, buttons)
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
            self.problem.setText(sentence(error))
            return
        self.accept()
        seat = [each.key for each in then.people].index(person.key)
        self.joined.emit(step, seat, self.card.seat.level)
