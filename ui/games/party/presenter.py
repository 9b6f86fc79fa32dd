"""Party Ball's words and dice, and the comings and goings between innings."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final, cast

from PySide6.QtWidgets import QTextBrowser, QWidget

from engine.core.game import Level
from engine.core.names import isolated
from engine.core.prompts import HOUSE, PASS, Ask, Choice, End, seat_of
from engine.core.teams import Player
from engine.games.party.charts import PAIRS
from engine.games.party.mixer import leaderboard
from engine.games.party.positions import OUTFIELD, PITCHER, POSITION_STEPS
from engine.games.party.roster import LEAVE, leave_step, may_leave
from engine.games.party.rules import PartyRules, margin_of
from engine.games.party.setup import MOST_PEOPLE
from engine.games.party.state import State
from engine.games.party.turns import pickers
from engine.match import Transition, Turn
from engine.scoring.box_score import leaderboard_tables
from ui.art.inks import GREEN
from ui.games.party.board import PartyDiamond
from ui.games.party.joining import JoinDialog
from ui.games.party.panel import PartyPanel
from ui.games.party.words import LESSONS, PLACES
from ui.kit import dialogs
from ui.kit.dialogs import Dialog
from ui.kit.tables import table_html
from ui.kit.widgets import Button, literal, row
from ui.screens.setup.people import known_people
from ui.screens.shell import Shell
from ui.table.board.dice import PIP_FACES, Die
from ui.table.overlays.chart_panel import Actor
from ui.table.plan.ground import POSITIONS
from ui.table.plan.snapshot import Fielder, Pending, Wait
from ui.table.presenter import CallLabel, Presenter

_DOINGS: Final = {
    "position": "chooses a position",
    "approach": "chooses a swing",
    "pitch": "rolls the pitch",
    "direction": "rolls to see who fields it",
    "contest": "rolls against the fielder",
}


class PartyPresenter(Presenter[State]):
    """Party Ball at the table: its words, its dice, and people who come and go."""

    rules: PartyRules
    picks_as = Level.EXPERT

    def who(self, state: State, prompt: Ask) -> str:
        return "" if prompt.topic == "roster" else state.person(seat_of(prompt)).name

    def instruction(self, state: State, prompt: Ask) -> str:
        match prompt.topic:
            case "position":
                left = pickers(state).count(seat_of(prompt))
                return "choose a position" + f" ({left} to go)" * (left > 1)
            case "approach":
                return "Contact or Power?"
            case "pitch" if state.defence[PITCHER] == HOUSE:
                return f"roll against {isolated(state.pitcher.name)}"
            case "pitch":
                return f"pitch to {isolated(state.person(state.batter).name)}"
            case "direction":
                return "roll to see who fields it"
            case "contest":
                return f"roll against {isolated(self.rules.rollers(state)[1].name)}"
        return "is anyone joining or leaving?"

    def lesson(self, state: State, prompt: Ask) -> str:
        return LESSONS[prompt.topic]

    def call(self, state: State, prompt: Choice, answer: str) -> CallLabel:
        if answer == PASS:
            return CallLabel("Play on")
        if answer.startswith(LEAVE):
            name = state.person(int(answer.removeprefix(LEAVE)) - 1).name
            return CallLabel(f"{isolated(name)} leaves")
        if answer in POSITION_STEPS:
            return CallLabel(PLACES[POSITION_STEPS.index(answer)], on_board=True)
        if answer in ("contact", "power"):
            modifier = getattr(state.person(seat_of(prompt)), answer)
            where = "outfield" if answer == "power" else "infield"
            return CallLabel(f"{answer.title()} +{modifier}", f"A ball in play goes to the {where}")
        return CallLabel(f"{answer.split(':', 3)[-1]} joins")

    def make_board(self) -> PartyDiamond:
        return PartyDiamond(self, self.rules)

    def batter(self, state: State) -> Player | None:
        return None if state.batter == HOUSE else state.player(state.batter)

    def count(self, state: State) -> tuple[int, int]:
        return state.balls, state.strikes

    def fielders(self, state: State) -> Mapping[int, Fielder]:
        lit = {"pitch": PITCHER + 1, "contest": state.fielder}.get(state.phase)
        return {
            number: Fielder(place, state.fielder_at(number - 1).name, number == lit)
            for number, place in POSITIONS.items()
        }

    def pending(self, state: State) -> Pending:
        waits = {"direction": Wait.CONTACT, "contest": Wait.TO_FIELDER}
        return Pending(waits.get(state.phase, Wait.NOTHING), fielder=state.fielder)

    def dice(self, transition: Transition[State]) -> Sequence[Die]:
        step, now = transition.step, transition.before.situation
        if step.answer in PAIRS:
            colours = self.colours[now.batting], self.colours[now.fielding]
            rollers = self.rules.rollers(transition.before)
            return [
                Die(str(face), colour, shape="d8", caption=_caption(name, modifier))
                for face, colour, (_, name, _, modifier) in zip(
                    PAIRS[step.answer], colours, rollers, strict=True
                )
            ]
        if not step.die:
            return ()
        faces = PIP_FACES[: len(OUTFIELD)] if step.die == "d3" else PIP_FACES
        return [Die(step.answer, faces=faces, caption=PLACES[transition.after.fielder - 1])]

    def make_panel(self) -> QWidget:
        self.panel = PartyPanel(self.rules.mixer)
        self.panel.join.clicked.connect(self._ask_newcomer)
        self.panel.leaderboard.clicked.connect(self._show_leaderboard)
        self._state, self._rolled_in = self.rules.start(), ""
        return self.panel

    def needs_panel(self, turn: Turn[State]) -> bool:
        return bool(turn.offers)  # Join and Leave are on it

    def show_result(self, transition: Transition[State] | None) -> None:
        self._rolled_in = ""
        if not (transition and transition.step.die):
            return
        self._rolled_in, answer = transition.before.phase, transition.step.answer
        if answer in PAIRS:
            margin = margin_of(self.rules.rollers(transition.before), PAIRS[answer])
            self.panel.show_chart(transition.before, margin)
        else:
            self.panel.show_chart(transition.before, int(answer))

    def show_state(self, state: State) -> None:
        self._state = state
        self._show_next(state)

    def show_turn(self, turn: Turn[State] | None) -> None:
        between_innings = bool(turn and turn.offers)
        self.panel.offer_changes(between_innings)
        if not (turn and between_innings):
            return
        state, leaving = self._state, self.panel.leave.menu()
        self.panel.join.setEnabled(len(state.present) < MOST_PEOPLE)
        leaving.clear()
        for seat in may_leave(self.rules.setup, state):
            words = literal(f"{isolated(state.person(seat).name)} leaves")
            leaving.addAction(words, partial(self.answered.emit, leave_step(seat)))
        self.panel.leave.setEnabled(not leaving.isEmpty())
        if not turn.automatic:
            self._show_next(turn.state)

    def _show_next(self, state: State) -> None:
        now, prompt, panel = state.situation, self.rules.prompt(state), self.panel
        if isinstance(prompt, End):
            panel.turn.show_turn("Game over", "Thanks for playing", now.batting, GREEN)
            return
        if prompt.topic == "roster":
            panel.turn.show_turn(f"Inning {now.inning}", "Join or leave now", now.batting, GREEN)
        else:
            name, colour = self.who(state, prompt), self.colours[prompt.side]
            panel.turn.show_turn(name, _DOINGS[prompt.topic], prompt.side, colour)
        # The last roll stays lit while its chart is still the one in use.
        if state.phase != self._rolled_in:
            panel.show_chart(state)
        if state.batter == HOUSE:
            batting, fielding = self.team_names[now.batting], self.team_names[now.fielding]
            roles = "Batting", "Fielding"
        else:
            batter, rival = self.rules.rollers(state)
            approach = state.members[state.batter].approach
            batting, fielding = batter.name, rival.name
            roles = (
                f"At bat: {approach}" if approach else "At bat",
                "Fielding" if state.phase == "contest" else "Pitching",
            )
        panel.chart.show_matchup(
            Actor(roles[0], batting, now.batting, self.colours[now.batting]),
            Actor(roles[1], fielding, now.fielding, self.colours[now.fielding]),
        )

    def _ask_newcomer(self) -> None:
        state = self._state
        gone = [member.person.name for member in state.members if not member.present]
        names = dict.fromkeys([*gone, *known_people(cast(Shell, self.panel.window()))])
        dialog = JoinDialog(self.panel, self.rules, state, list(names))
        dialog.joined.connect(self._join)
        dialogs.show(dialog)

    def _join(self, step: str, seat: int, level: Level | None) -> None:
        self.seated.emit(seat, level)
        self.answered.emit(step)

    def _show_leaderboard(self) -> None:
        dialog, table = Dialog(self.panel, "Leaderboard"), QTextBrowser()
        table.setAccessibleName("Leaderboard")
        table.setHtml(table_html(leaderboard_tables(leaderboard(self._state), ())[0]))
        dialog.lay_out(table, row(None, Button("Close", dialog.reject)))
        dialog.resize(480, min(160 + 28 * len(self._state.members), 600))
        dialogs.show(dialog)


def _caption(name: str, modifier: int) -> str:
    return f"{isolated(name)} +{modifier}" if modifier else name
