"""Commons Baseball's words, die, cards and hands."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.ai.coach import prompts_ahead
from engine.core.bases import BASE_NAMES
from engine.core.events import Step
from engine.core.names import isolated
from engine.core.prompts import Ask, Choice
from engine.core.teams import Player, Side
from engine.games.commons.calls import place_in
from engine.games.commons.charts import fences_chart, steal_chart
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State
from engine.match import Transition, Turn
from engine.scoring.commentary import Comment
from engine.scoring.lines import percent
from ui.games.commons.art.faces import hand_of
from ui.games.commons.art.odds import OUTCOME_NAMES
from ui.games.commons.board import CommonsDiamond
from ui.games.commons.hands import GOD_PLAYED, HandView
from ui.games.commons.panel import CardsPanel
from ui.games.commons.words import CALLS, INSTRUCTIONS, LESSONS
from ui.table.board.board import Board
from ui.table.board.dice import Die
from ui.table.plan.ground import MOUND
from ui.table.plan.snapshot import Fielder, Pending, Wait
from ui.table.presenter import CallLabel, Presenter

_WAITS: Final = {
    **dict.fromkeys(
        ("steal", "pinch", "hit-card", "challenge-hit", "approach", "swing", "fences"), Wait.PITCHED
    ),
    "stealing": Wait.STEAL,
    "bunt": Wait.BUNT,
    "advance": Wait.RELAY,
}


class CommonsPresenter(Presenter[State]):
    """Commons Baseball at the table: its words, its cards and the gods cards in hand."""

    rules: CommonsRules

    def instruction(self, state: State, prompt: Ask) -> str:
        if state.faces:
            return "roll again to settle it"
        if prompt.topic == "remove":
            return f"remove {state.to_remove} of their batters"
        return INSTRUCTIONS[prompt.topic]

    def lesson(self, state: State, prompt: Ask) -> str:
        return LESSONS.get("digit" if state.faces else prompt.topic, "")

    def credit(self, state: State, prompt: Choice, step: Step, headline: str) -> str:
        if step.answer != "no-challenge":
            return super().credit(state, prompt, step, headline)
        player = isolated(self.who(state, replace(prompt, side=prompt.side.other)))
        who = "the computer" if step.by_computer else isolated(self.who(state, prompt))
        return f"Called by {player}; {who} let it stand."

    def so_far(self, transition: Transition[State]) -> Comment | None:
        if not (faces := transition.after.faces):
            return None
        chances = self.rules.chart(transition.after).chances(faces).items()
        results = ", ".join(f"{OUTCOME_NAMES[each].lower()} {percent(p)}" for each, p in chances)
        return Comment(f"{faces}…", f"Still possible: {results}.", "It takes another die")

    def call(self, state: State, prompt: Choice, answer: str) -> CallLabel:
        now, decks = state.situation, self.rules.decks
        kind = answer.partition(":")[0]
        match kind:
            case "pinch" | "remove" | "pitcher":
                staff, order = decks[now.fielding].pitchers, decks[now.batting].batters
                card = (staff if kind == "pitcher" else order)[place_in(answer) - 1]
                return CallLabel(
                    f"{isolated(card.name)} (rank {card.rank})", hand_of(card), CALLS[kind].label
                )
            case "advance":
                base = place_in(answer)
                target = "home" if base == 3 else f"to {BASE_NAMES[base + 1]}"
                return CallLabel(f"Advance {target}", CALLS[kind].tip)
            case "steal" if runner := now.bases[0]:
                chart = steal_chart(decks[now.batting].batters[runner.number - 1])
                return CallLabel(
                    f"Steal second ({chart.chances().get('safe', 0):.0%})", CALLS[kind].tip
                )
            case "fences":
                homer = fences_chart(self.rules.batter_card(state)).chances().get("home-run", 0)
                return CallLabel(f"Swing for the fences ({homer:.0%})", CALLS[kind].tip)
        return CALLS[kind]

    def matchup_words(self, state: State) -> Sequence[str]:
        return *super().matchup_words(state), self.panel.accessibleDescription()

    def card_words(self, state: State) -> Sequence[str]:
        return [hand.words for hand in self.hands]

    def batter(self, state: State) -> Player | None:
        if not state.offence.batters or state.phase in ("remove", "advance"):
            return None
        return Player(state.offence.batters[0], self.rules.batter_card(state).name)

    def fielders(self, state: State) -> Mapping[int, Fielder]:
        return {**super().fielders(state), 1: Fielder(MOUND, self.rules.pitcher_card(state).name)}

    def pending(self, state: State) -> Pending:
        wait = _WAITS.get(state.phase, Wait.NOTHING)
        return Pending(wait, base=1 if wait is Wait.STEAL else 0)

    def dice(self, transition: Transition[State]) -> Sequence[Die]:
        lying = [Die(face, thrown=False) for face in transition.before.faces]
        return [*lying, Die(transition.step.answer)] if transition.step.die else ()

    def make_board(self) -> Board[State]:
        self.hands = [HandView(self.team_names[side], side, self.colours[side]) for side in Side]
        for hand in self.hands:
            hand.played.connect(self.answered)
        return CommonsDiamond(self, self.hands)

    def make_panel(self) -> QWidget:
        self.panel = CardsPanel(self.rules, self.colours)
        return self.panel

    def show_result(self, transition: Transition[State] | None) -> None:
        if transition and transition.step.die:
            self.panel.show_roll(
                transition.before, transition.before.faces + transition.step.answer
            )
        if transition:
            self._show_hands(transition.after)

    def show_state(self, state: State) -> None:
        # The odds shown are those of the roll that comes if no call is made.
        ahead = [at for at, _ in prompts_ahead(self.rules, state)]
        coming = ahead[-1] if ahead else state
        self.panel.show_roll(coming, coming.faces)
        self._show_hands(state)

    def show_turn(self, turn: Turn[State] | None) -> None:
        prompts = [prompt for _, prompt in turn.choices] if turn else []
        for side, hand in zip(Side, self.hands, strict=True):
            answers = [a for prompt in prompts if prompt.side is side for a in prompt.answers]
            # Backwards, so that the Advance card moves the lead runner.
            gods = ((GOD_PLAYED.get(answer.partition(":")[0]), answer) for answer in answers[::-1])
            hand.offer({god: answer for god, answer in gods if god})

    def _show_hands(self, state: State) -> None:
        for hand, dugout in zip(self.hands, state.dugouts, strict=True):
            hand.show_hand(dugout.hand)
