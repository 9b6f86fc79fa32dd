"""What About Baseball's words, dice and charts."""

from collections.abc import Mapping, Sequence
from typing import Final, cast

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.core.bases import BASE_NAMES, runners
from engine.core.events import HITS, PlayKind
from engine.core.names import isolated
from engine.core.prompts import Ask, Choice, Roll
from engine.core.teams import Player, RuleInForce, Setup, Side
from engine.games.what_about.reasons import do_over_reason
from engine.games.what_about.rules import (
    BROWN_FACES,
    DO_OVER,
    HIT_CHARTS,
    WHITE_ROLLS,
    WhatAboutRules,
    hitter,
)
from engine.games.what_about.state import State
from engine.match import Transition
from engine.scoring.commentary import Comment
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.games.what_about.listing import DIE_COLOURS
from ui.games.what_about.tokens import Tokens
from ui.table.board.dice import Die, worded_die
from ui.table.overlays.arrangement import Place
from ui.table.overlays.chart import RollChart
from ui.table.plan.snapshot import Contact, Pending, Wait
from ui.table.play.wording import CallLabel
from ui.table.presenter import Presenter, Props

_INSTRUCTIONS: Final = {
    "pitch": "roll the pitch",
    "swing": "roll the white dice",
    "brown": "roll the brown die",
    "do-over": "call a do-over?",
    "send": "send the runner?",
}
_LESSONS: Final = {
    "pitch": "The pitcher throws the green die: hold Space to shake it, and let go. Three "
    "strikes are an out, four balls are a walk, and “contact” means that the ball is hit.",
    "swing": "Contact! The batter rolls two white dice and adds them up. High rolls are "
    "hits: see the chart on the right. After three outs the teams change places.",
    "brown": "A low pair, such as two 3s, is not an out. The brown die says what happens instead.",
    "do-over": "The play is not over yet! Spend a do-over token and the white dice are rolled "
    "again, or let it stand. You have only a few, so save them for when it matters.",
    "send": "The lead runner can stop, or try for one more base. The black die then says "
    "safe or out. It is most worth the risk with two outs.",
}
_BLACK_LESSON: Final = "The runner is off. The fielding side's black die says safe or out."
_CONTACTS: Final = {2: Contact.FEEBLE, 3: Contact.FEEBLE, 8: Contact.ROBBED}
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
    """Puts the basic or the advanced game on the table."""

    rules: WhatAboutRules

    def who(self, state: State, prompt: Ask, step: int | None = None) -> str:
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
        if state.phase == "second-swing":
            return "roll the white dice again"
        return _INSTRUCTIONS.get(prompt.topic, "roll the black die: safe or out?")

    def lesson(self, state: State, prompt: Ask) -> str:
        return _LESSONS.get(prompt.topic, _BLACK_LESSON)

    def decline(self, state: State, prompt: Choice) -> str:
        return "Let it stand"

    def so_far(self, transition: Transition[State]) -> Comment | None:
        if not (roll := transition.after.roll):
            return None
        result, (first, second) = self.rules.result_of(transition.after, roll), WHITE_ROLLS[roll]
        caller = cast(Choice, self.rules.prompt(transition.after)).side
        story = f"{isolated(self.team_names[caller])} may call a do-over."
        return Comment(f"{_named(result)}…?", story, f"{first} + {second} = {first + second}")

    def call(self, state: State, prompt: Choice, answer: str) -> CallLabel:
        if prompt.topic == DO_OVER:
            label = f"Do-over! ({state.do_overs[prompt.side]} left)"
            tip = do_over_reason(self.rules, state, DO_OVER)
            return CallLabel(label, tip, weighty=True, picture="table/again")
        base, runner = runners(state.situation.bases)[0]
        if answer == "hold":
            return CallLabel(
                f"Hold at {BASE_NAMES[base]}",
                f"{isolated(runner.name)} stays safe",
                picture="table/hold",
            )
        safe = self.rules.setup.options.black_die.safe
        target = "home" if base == 3 else f"to {BASE_NAMES[base + 1]}"
        now, tip = state.situation, f"{isolated(runner.name)} is safe on {safe} faces of the 6"
        decides = base == 3 and now.last_inning and now.lead(now.batting) in (-1, 0)
        return CallLabel(
            f"Send {isolated(runner.name)} {target}", tip, weighty=decides, picture="table/send"
        )

    def batter(self, state: State) -> Player:
        return self.rules.batter(state)

    def count(self, state: State) -> tuple[int, int]:
        return state.balls, state.strikes

    def contact(self, transition: Transition[State]) -> Contact:
        if transition.step.die != "white":
            return Contact.UNSAID
        total = sum(map(int, transition.step.answer.split("-")))
        return _CONTACTS.get(total, Contact.ORDINARY)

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
        # Alike faces are dealt apart, as a maker would print them.
        counts = dict(zip(prompt.answers, prompt.weights, strict=True))
        faces = [face for n in range(max(prompt.weights)) for face in counts if counts[face] > n]
        return [worded_die(step.answer, DIE_COLOURS[step.die], faces)]

    def pictures_after(self, state: State, answer: str) -> tuple[Pictogram, ...]:
        if answer not in WHITE_ROLLS:
            return super().pictures_after(state, answer)
        kind = self.rules.result_of(state, answer)
        return (PICTOGRAMS[kind] if kind else Pictogram.BROWN_DIE,)

    def cause_of(self, state: State, kind: PlayKind) -> str:
        """The lowest total that brings a hit, while the white dice are due."""
        totals = [total for total, hit in HIT_CHARTS[self.rules.hand(state)].items() if hit is kind]
        if totals and state.phase in ("swing", "second-swing"):
            return str(min(totals))
        return super().cause_of(state, kind)

    def card_words(self, state: State) -> Sequence[str]:
        return [tokens.words for tokens in self.tokens.values()] or super().card_words(state)

    def make_props(self) -> Props:
        self.chart, self.tokens = RollChart(), dict[Side, Tokens]()
        for side, team in zip(Side, self.rules.teams, strict=True):
            if team.do_overs:
                self.tokens[side] = Tokens(self.team_names[side], self.colours[side], team.do_overs)
        tokens = [(Place.LEFT, each) for each in self.tokens.values()]
        return Props([*tokens, (Place.RIGHT, self.chart)])

    def landmarks(self) -> Mapping[str, QWidget]:
        tokens = {f"{side.name.lower()} do-overs": each for side, each in self.tokens.items()}
        return {"chart": self.chart, **tokens}

    def _show_tokens(self, state: State) -> None:
        for side, tokens in self.tokens.items():
            tokens.show_left(state.do_overs[side])

    def rules_on_sign(self, setup: Setup) -> Sequence[RuleInForce]:
        """Do-overs have their tokens."""
        away, home = (replace(team, do_overs=0) for team in self.rules.teams)
        return replace(setup, away=away, home=home).rules_in_force

    def show_start(self, transition: Transition[State]) -> None:
        self.chart.hide()

    def show_result(self, transition: Transition[State] | None) -> None:
        if transition and transition.step.die == "brown":
            self._show_brown_chart(transition.before, BROWN_FACES.index(transition.step.answer))
        elif transition and transition.step.die == "white":
            self._show_white_chart(transition.before, transition.step.answer, folded=True)
        elif transition:
            self._show_tokens(transition.after)

    def show_state(self, state: State) -> None:
        """A chart is out while its dice are due, or while their roll may be done over."""
        self._show_tokens(state)
        if state.situation.over:
            self.chart.hide()
        elif state.phase == "brown":
            self._show_brown_chart(state)
        elif state.roll or state.phase in ("swing", "second-swing"):
            self._show_white_chart(state, state.roll)
        else:
            self.chart.hide()

    def _show_white_chart(self, state: State, roll: str = "", folded: bool = False) -> None:
        totals = dict[PlayKind | None, list[int]]()
        for total in range(2, 13):
            kind = HIT_CHARTS[self.rules.hand(state)].get(total, PlayKind.OUT)
            totals.setdefault(kind, []).append(total)
        rows = {
            kind: (" to ".join(map(str, dict.fromkeys((each[0], each[-1])))), _named(kind))
            for kind, each in totals.items()
        }
        if self.rules.advanced:
            rows[None] = f"A pair, 1 to {totals[PlayKind.OUT][-1] // 2}", "The brown die"
        lit = list(rows).index(self.rules.result_of(state, roll)) if roll else None
        pictures = [PICTOGRAMS[kind] if kind else Pictogram.BROWN_DIE for kind in rows]
        self.chart.show_chart("Add the two white dice", list(rows.values()), pictures, lit, folded)

    def _show_brown_chart(self, state: State, lit: int | None = None) -> None:
        pictures = [PICTOGRAMS[face] for face in BROWN_FACES]
        if any(state.situation.bases):
            self.chart.show_chart(
                "Brown die, runners on", _BROWN_CHART, pictures, lit, lit is not None
            )
            return
        rows = [(face, _BROWN_CHART_NOBODY_ON.get(face, "Batter out")) for face, _ in _BROWN_CHART]
        self.chart.show_chart("Brown die, nobody on", rows, pictures, lit, lit is not None)


def _named(result: PlayKind | None) -> str:
    return str(result).replace("-", " ").capitalize()
