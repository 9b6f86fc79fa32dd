"""What About Baseball's words, dice and charts."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtWidgets import QWidget

from engine.core.bases import BASE_NAMES, runners
from engine.core.events import HITS
from engine.core.names import isolated
from engine.core.prompts import Ask, Choice, Roll
from engine.core.teams import Player, Side
from engine.games.what_about.rules import (
    BROWN_FACES,
    HIT_CHART,
    WHITE_ROLLS,
    WhatAboutRules,
    hitter,
)
from engine.games.what_about.state import State
from engine.match import Transition
from ui.table.chart_panel import Actor, ChartPanel
from ui.table.dice import Die
from ui.table.plan.snapshot import Pending, Wait
from ui.table.presenter import CallLabel, Presenter

_COLOURS: Final = {"green": "#2f9e55", "brown": "#7b4a26", "black": "#262424"}
_INSTRUCTIONS: Final = {
    "pitch": "roll the pitch",
    "swing": "roll the white dice",
    "brown": "roll the brown die",
    "send": "send the runner?",
}
_LESSONS: Final = {
    "pitch": "The pitcher rolls the green die: press Roll, or Space. Three strikes are an out, "
    "four balls are a walk, and “contact” means that the batter has hit the ball.",
    "swing": "Contact! The batter rolls two white dice and adds them up. It takes 9 or more for a "
    "hit: see the chart on the right. After three outs the teams change places.",
    "brown": "Doubles of 1 to 4 are not an out. The brown die says what happens instead.",
    "send": "The lead runner can stop, or try for one more base. If he goes, the black die says "
    "safe or out. It is most worth the risk with two outs.",
}
_BLACK_LESSON: Final = "The runner is on his way. The fielding side's black die says safe or out."
_WAITS: Final = {
    "swing": Wait.CONTACT,
    "second-swing": Wait.CONTACT,
    "brown": Wait.CONTACT,
    "send": Wait.RELAY,
    "sent": Wait.SENT,
    "steal": Wait.STEAL,
    "sac-fly": Wait.TAG_UP,
    "wild-pitch": Wait.LOOSE_BALL,
}
_BROWN_CHART: Final = (
    ("Error", "Everyone moves up"),
    ("Steal", "Lead runner tries"),
    ("Sacrifice fly", "Out; runners try"),
    ("Balk", "Runners move up"),
    ("Wild pitch", "Runners try; a ball"),
    ("Double play", "Batter, lead runner out"),
)
_BROWN_CHART_NOBODY_ON: Final = {"Error": "Batter to first", "Wild pitch": "A ball"}


class WhatAboutPresenter(Presenter[State]):
    rules: WhatAboutRules

    def who(self, state: State, prompt: Ask) -> str:
        if prompt.topic == "send":
            return self._name(hitter(state), prompt.side)
        at_bat = prompt.side is state.situation.batting
        player = self.rules.batter(state) if at_bat else self.rules.pitcher(state)
        return self._name(player, prompt.side)

    def _name(self, player: Player, side: Side) -> str:
        """The team's, unless its people gave their own."""
        named = (self.rules.setup.away, self.rules.setup.home)[side].players
        return player.name if named else self.team_names[side]

    def instruction(self, state: State, prompt: Ask) -> str:
        return _INSTRUCTIONS.get(prompt.topic, "roll the black die: safe or out?")

    def lesson(self, state: State, prompt: Ask) -> str:
        return _LESSONS.get(prompt.topic, _BLACK_LESSON)

    def call(self, state: State, prompt: Choice, answer: str) -> CallLabel:
        base, runner = runners(state.situation.bases)[0]
        if answer == "hold":
            return CallLabel(
                f"Hold at {BASE_NAMES[base]}", f"{isolated(runner.name)} stays where he is"
            )
        safe = self.rules.setup.options.black_die.safe
        target = "home" if base == 3 else f"to {BASE_NAMES[base + 1]}"
        now, tip = state.situation, f"{isolated(runner.name)} is safe on {safe} faces of the 6"
        decides = base == 3 and now.last_inning and now.lead(now.batting) in (-1, 0)
        return CallLabel(f"Send him {target}", tip, weighty=decides)

    def batter(self, state: State) -> Player:
        return self.rules.batter(state)

    def count(self, state: State) -> tuple[int, int]:
        return state.balls, state.strikes

    def pending(self, state: State) -> Pending:
        if state.roll:  # it may be done over
            a_hit = self.rules.result_of(state, state.roll) in HITS
            return Pending(Wait.TO_GAP if a_hit else Wait.TO_FIELDER)
        return Pending(_WAITS.get(state.phase, Wait.NOTHING))

    def dice(self, transition: Transition[State]) -> Sequence[Die]:
        step, prompt = transition.step, self.rules.prompt(transition.before)
        if not (step.die and isinstance(prompt, Roll)):
            return ()
        if step.die == "white":
            return [Die(face) for face in step.answer.split("-")]
        return [Die(_on_die(step.answer), _COLOURS[step.die], [*map(_on_die, prompt.answers)])]

    def make_panel(self) -> QWidget:
        self.panel = ChartPanel(rows=6 if self.rules.advanced else 5)
        return self.panel

    def show_result(self, transition: Transition[State] | None) -> None:
        if transition and transition.step.die == "brown":
            self._show_brown_chart(transition.before, BROWN_FACES.index(transition.step.answer))
        elif transition and transition.step.die == "white":
            self._show_white_chart(*WHITE_ROLLS[transition.step.answer])
        elif not (transition and transition.step.die == "black"):
            self._show_white_chart()

    def show_state(self, state: State) -> None:
        now = state.situation
        pitcher = self._name(self.rules.pitcher(state), now.fielding)
        self.panel.show_matchup(
            Actor("At bat", self.rules.batter(state).name, now.batting, self.colours[now.batting]),
            Actor("Pitching", pitcher, now.fielding, self.colours[now.fielding]),
        )
        if state.phase == "brown":
            self._show_brown_chart(state)
        elif not self.panel.rows:
            self._show_white_chart()

    def _show_white_chart(self, first: int = 0, second: int = 0) -> None:
        rows = [("2 to 8", "Out")]
        rows += [
            (str(total), hit.replace("-", " ").capitalize()) for total, hit in HIT_CHART.items()
        ]
        total = first + second
        lit = None if not total else list(HIT_CHART).index(total) + 1 if total in HIT_CHART else 0
        if self.rules.advanced:
            rows.append(("Doubles, 1 to 4", "The brown die"))
            lit = len(rows) - 1 if lit == 0 and first == second else lit
        self.panel.show_chart("On contact: two white dice", rows, lit)

    def _show_brown_chart(self, state: State, lit: int | None = None) -> None:
        if any(state.situation.bases):
            self.panel.show_chart("The brown die, with runners on", _BROWN_CHART, lit)
            return
        rows = [(face, _BROWN_CHART_NOBODY_ON.get(face, "Batter out")) for face, _ in _BROWN_CHART]
        self.panel.show_chart("The brown die, with nobody on", rows, lit)


def _on_die(answer: str) -> str:
    return answer.replace("-", " ").upper()
