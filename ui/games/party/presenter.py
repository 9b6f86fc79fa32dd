"""Party Ball's words and dice, and the comings and goings between innings."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import cast

from PySide6.QtWidgets import QTextBrowser

from engine.core.events import Step
from engine.core.game import Level
from engine.core.names import isolated
from engine.core.prompts import HOUSE, PASS, Ask, Choice, seat_of
from engine.core.teams import Player, Side
from engine.games.party.charts import PAIRS, contest_result, pitch_call
from engine.games.party.mixer import leaderboard
from engine.games.party.positions import OUTFIELD, PITCHER, POSITION_STEPS
from engine.games.party.roster import LEAVE, leave_step, may_leave
from engine.games.party.rules import PartyRules, margin_of
from engine.games.party.setup import MOST_PEOPLE
from engine.games.party.state import State
from engine.games.party.turns import pickers
from engine.match import Transition
from engine.scoring.box_score import leaderboard_tables
from engine.scoring.scorebook import Box
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.games.party.board import PartyDiamond
from ui.games.party.joining import JoinDialog
from ui.games.party.panel import show_chart
from ui.games.party.plaques import MarginPlaque, NamesPlaque
from ui.games.party.words import LESSONS, PLACES
from ui.kit import dialogs
from ui.kit.dialogs import Dialog
from ui.kit.tables import table_html
from ui.kit.widgets import Button, row
from ui.screens.setup.people import known_people
from ui.screens.shell import Shell
from ui.table.board.dice import PIP_FACES, Die
from ui.table.overlays.arrangement import Place
from ui.table.overlays.chart import RollChart
from ui.table.plan.ground import POSITIONS
from ui.table.plan.snapshot import Fielder, Pending, Wait
from ui.table.play.wording import CallLabel, FreeCall
from ui.table.presenter import Presenter, Props


class PartyPresenter(Presenter[State]):
    """Party Ball at the table: its words, its dice, and people who come and go."""

    rules: PartyRules
    picks_as = Level.EXPERT

    def who(self, state: State, prompt: Ask, step: int | None = None) -> str:
        return "" if prompt.topic == "roster" else state.person(seat_of(prompt)).name

    def instruction(self, state: State, prompt: Ask) -> str:
        match prompt.topic:
            case "position":
                left = pickers(state).count(seat_of(prompt))
                return f"choose a position ({left} to go)" if left > 1 else "choose a position"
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
            return CallLabel(
                f"{isolated(name)} leaves",
                "They can join again later",
                "Leave",
                picture="table/leave",
            )
        if answer in POSITION_STEPS:
            place = POSITION_STEPS.index(answer)  # its key is the number that scorers give it
            return CallLabel(
                PLACES[place], on_board=True, picture="emblems/glove", key=str(place + 1)
            )
        if answer in ("contact", "power"):
            modifier = getattr(state.person(seat_of(prompt)), answer)
            where = "outfield" if answer == "power" else "infield"
            return CallLabel(
                f"{answer.title()} +{modifier}" if modifier else answer.title(),
                f"A ball in play goes to the {where}",
                picture=f"table/{answer}",
            )
        return CallLabel(f"{answer.split(':', 3)[-1]} joins")

    def free_calls(self, state: State, prompt: Choice) -> Sequence[FreeCall]:
        if prompt.topic != "roster":
            return ()
        steps = map(leave_step, may_leave(self.rules.setup, state))
        leaving: list[FreeCall] = [(self.call(state, prompt, step), step) for step in steps]
        if len(state.present) >= MOST_PEOPLE:
            return leaving
        join = CallLabel("Join…", "Somebody new may join between innings", picture="table/join")
        return [(join, partial(self._ask_newcomer, state)), *leaving]

    def credit(self, state: State, prompt: Choice, step: Step, index: int) -> str:
        """What came of a call already names the caller."""
        return "The computer's call." if step.by_computer else ""

    def make_board(self) -> PartyDiamond:
        return PartyDiamond(self, self.rules, self.margin)

    def turns_of(self, side: Side, name: str) -> Sequence[Box]:
        """For either side, since people may change sides."""
        boxes = (box for half in self.book.halves for box in half.boxes)
        return [box for box in boxes if box.play.batter.name == name]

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

    def pictures_after(self, state: State, answer: str) -> tuple[Pictogram, ...]:
        if answer not in PAIRS:
            return ()
        read = contest_result if state.phase == "contest" else pitch_call
        return (PICTOGRAMS[read(margin_of(self.rules.rollers(state), PAIRS[answer]))],)

    def make_props(self) -> Props:
        self.chart, self.margin, self.names = RollChart(), MarginPlaque(), NamesPlaque(self.looks)
        self._state, self._rolled_in = self.rules.start(), ""
        overlays = [(Place.LEFT, self.names), (Place.RIGHT, self.chart), (Place.RIGHT, self.margin)]
        return Props(
            overlays, menu=[("Leaders", self._show_leaderboard)] if self.rules.mixer else []
        )

    def show_start(self, transition: Transition[State]) -> None:
        if transition.before.phase == "contest":  # the ball is about to fly
            self.chart.hide()

    def show_result(self, transition: Transition[State] | None) -> None:
        self._rolled_in = ""
        if not (transition and transition.step.die):
            return
        self._rolled_in, answer = transition.before.phase, transition.step.answer
        if answer in PAIRS:
            margin = margin_of(self.rules.rollers(transition.before), PAIRS[answer])
            show_chart(self.chart, transition.before, margin)
        else:
            show_chart(self.chart, transition.before, int(answer))

    def show_state(self, state: State) -> None:
        self._state = state
        if state.situation.over or state.phase == "roster":
            self.chart.hide()
        elif state.phase != self._rolled_in:  # or the last roll stays lit
            show_chart(self.chart, state)
        self._show_names(state)

    def _show_names(self, state: State) -> None:
        """Those who are choosing positions, or else the batting order."""
        if state.phase == "roster" and not state.situation.over:
            state = self.rules.apply(state, PASS)[0]  # as the next inning would begin
        now = state.situation
        if state.phase == "position" and not now.over:
            side, title = now.fielding, "In the field"
            seats, up = state.sides[side], pickers(state)[0]
        else:
            side, title = now.batting, "Batting order"
            seats, up = state.order or state.batting_order(state.sides[side]), state.batter
        names = [state.person(seat).name for seat in seats]
        lit = seats.index(up) if up in seats else None
        self.names.show_names(title, names, lit, self.colours[side])
        self.names.setVisible(not now.over)

    def _ask_newcomer(self, state: State) -> None:
        gone = [member.person.name for member in state.members if not member.present]
        names = dict.fromkeys([*gone, *known_people(cast(Shell, self.chart.window()))])
        dialog = JoinDialog(self.chart.window(), self.rules, state, list(names))
        dialog.joined.connect(self._join)
        dialogs.show(dialog)

    def _join(self, step: str, seat: int, level: Level | None) -> None:
        self.seated.emit(seat, level)
        self.answered.emit(step)

    def _show_leaderboard(self) -> None:
        dialog, table = Dialog(self.chart.window(), "Leaderboard"), QTextBrowser()
        table.setAccessibleName("Leaderboard")
        table.setHtml(table_html(leaderboard_tables(leaderboard(self._state), ())[0]))
        dialog.lay_out(table, row(None, Button("Close", dialog.reject)))
        dialog.resize(480, min(160 + 28 * len(self._state.members), 600))
        dialogs.show(dialog)


def _caption(name: str, modifier: int) -> str:
    return f"{isolated(name)} +{modifier}" if modifier else name
