"""Commons Baseball's words, die, cards and hands."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.ai.coach import prompts_ahead
from engine.core.bases import BASE_NAMES
from engine.core.events import Play, PlayKind, Step
from engine.core.names import isolated
from engine.core.prompts import Ask, Choice
from engine.core.teams import Player, Side
from engine.games.commons.calls import card_played, place_in
from engine.games.commons.charts import fences_chart, steal_chart
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State
from engine.match import Transition, Turn
from engine.scoring.commentary import Comment
from engine.scoring.lines import percent
from engine.scoring.scorebook import Box
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.games.commons.art.faces import hand_of
from ui.games.commons.art.odds import OUTCOME_NAMES
from ui.games.commons.board import CommonsDiamond
from ui.games.commons.digits import Digits
from ui.games.commons.hands import Hands
from ui.games.commons.panel import CardsInPlay
from ui.games.commons.words import CALLS, DECLINING, INSTRUCTIONS, LESSONS
from ui.table.board.board import Board
from ui.table.board.dice import Die
from ui.table.overlays.arrangement import Place
from ui.table.plan.ground import MOUND
from ui.table.plan.snapshot import Fielder, Pending, Wait
from ui.table.play.calls import Call
from ui.table.play.wording import CallLabel
from ui.table.presenter import Presenter, Props

_PICTURES: Final = {"walk": Pictogram.BALL, "pitch": Pictogram.CONTACT}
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

    def decline_one(self, state: State, prompt: Choice) -> str:
        return DECLINING.get(prompt.topic) or self.decline(state, prompt)

    def credit(self, state: State, prompt: Choice, step: Step, index: int) -> str:
        if step.answer != "no-challenge":
            return super().credit(state, prompt, step, index)
        player = isolated(self.who(state, replace(prompt, side=prompt.side.other), index))
        who = "the computer" if step.by_computer else isolated(self.who(state, prompt, index))
        return f"Called by {player}; {who} let it stand."

    def so_far(self, transition: Transition[State]) -> Comment | None:
        if not (faces := transition.after.faces):
            return None
        chances = self.rules.chart(transition.after).chances(faces).items()
        results = ", ".join(f"{OUTCOME_NAMES[each].lower()} {percent(p)}" for each, p in chances)
        story = f"Still possible: {results}."
        return Comment(f"A {faces[-1]}! Roll again", story, f"{faces} is too close to call")

    def call(self, state: State, prompt: Choice, answer: str) -> CallLabel:
        now, decks = state.situation, self.rules.decks
        kind = answer.partition(":")[0]
        match kind:
            case "pinch" | "remove" | "pitcher":
                staff, order = decks[now.fielding].pitchers, decks[now.batting].batters
                card = (staff if kind == "pitcher" else order)[place_in(answer) - 1]
                label, offer = f"{isolated(card.name)} (rank {card.rank})", CALLS[kind]
                return offer._replace(label=label, tip=hand_of(card), menu=offer.label)
            case "advance":
                base = place_in(answer)
                target = "home" if base == 3 else f"to {BASE_NAMES[base + 1]}"
                return CALLS[kind]._replace(label=f"Advance {target}")
            case "steal" if runner := now.bases[0]:
                chart = steal_chart(decks[now.batting].batters[runner.number - 1])
                return CALLS[kind]._replace(
                    label=f"Steal second ({chart.chances().get('safe', 0):.0%})"
                )
            case "double-card" | "two-outs-card" if state.offence.hand.super_gods_unclaimed:
                other = "2 Outs" if kind == "double-card" else "Double"
                return CALLS[kind]._replace(label=f"{CALLS[kind].label} (they get {other})")
            case "fences":
                homer = fences_chart(self.rules.batter_card(state)).chances().get("home-run", 0)
                return CALLS[kind]._replace(label=f"Swing for the fences ({homer:.0%})")
        return CALLS[kind]

    def matchup_words(self, state: State) -> Sequence[str]:
        return *super().matchup_words(state), self.cards.words

    def card_words(self, state: State) -> Sequence[str]:
        return [self.hands.words(side) for side in Side]

    def batter(self, state: State) -> Player | None:
        if not state.offence.batters or state.phase in ("remove", "advance"):
            return None
        return Player(state.offence.batters[0], self.rules.batter_card(state).name)

    def batters_name(self, state: State) -> str:
        """A card seldom bats twice, so the day is that of the person who rolls for it."""
        return self.book.teams[state.situation.batting].person_up

    def turns_of(self, side: Side, name: str) -> Sequence[Box]:
        team = self.book.teams[side]
        return team.boxes[team.people.index(name) :: len(team.people)]

    def fielders(self, state: State) -> Mapping[int, Fielder]:
        return {**super().fielders(state), 1: Fielder(MOUND, self.rules.pitcher_card(state).name)}

    def pending(self, state: State) -> Pending:
        wait = _WAITS.get(state.phase, Wait.NOTHING)
        return Pending(wait, base=1 if wait is Wait.STEAL else 0)

    def dice(self, transition: Transition[State]) -> Sequence[Die]:
        return [Die(transition.step.answer)] if transition.step.die else ()

    def pictures_after(self, state: State, answer: str) -> tuple[Pictogram, ...]:
        if state.phase == "bunt":
            (play, *_) = self.rules.apply(state, answer)[1]
            good = isinstance(play, Play) and play.kind is PlayKind.SACRIFICE_BUNT
            return (Pictogram.SAFE if good else Pictogram.OUT,)
        outcomes = self.rules.chart(state).chances(state.faces + answer)
        return tuple(_PICTURES.get(outcome) or PICTOGRAMS[outcome] for outcome in outcomes)

    def may_bring(self, state: State, kind: PlayKind) -> bool:
        if state.phase in ("swing", "fences"):
            return kind in self.rules.chart(state).chances(state.faces)
        return state.phase != "bunt"

    def _show_digits(self, state: State, rolled: str = "") -> None:
        self.digits.show_roll(state.faces + rolled, self.prospects(state, [Die("1")]), rolled)

    def make_props(self) -> Props:
        self.cards = cards = CardsInPlay(self.rules, self.colours)
        self.hands = hands = Hands(self.team_names, self.colours, self.remarked.emit)
        self.digits = Digits()
        overlays = [
            (Place.LEFT, cards.batter),
            (Place.LEFT, hands.held),
            (Place.RIGHT, cards.pitcher),
            (Place.NOTES, hands.refusal),
            (Place.NOTES, hands.warning),
            (Place.RIGHT, self.digits),
            (Place.MIDDLE, hands.middle),
        ]
        return Props(overlays, [cards.figures], [("See both decks", cards.show_decks)])

    def landmarks(self) -> Mapping[str, QWidget]:
        cards, gods = self.cards, self.hands.cards
        played = {
            call: gods[god] for call in CALLS if (god := card_played(call)) and CALLS[call].on_board
        }
        places = {"batter": cards.batter, "pitcher": cards.pitcher, "faces": self.digits}
        return {**places, "hand": self.hands.held, "double": gods["double"], **played}

    def show_side(self, side: Side) -> None:
        self.hands.offer((), side)

    def make_board(self) -> Board[State]:
        return CommonsDiamond(self, self.hands)

    def show_result(self, transition: Transition[State] | None) -> None:
        if transition and transition.step.die:
            self._show_digits(transition.before, transition.step.answer)
            self.cards.show_roll(
                transition.before, transition.before.faces + transition.step.answer
            )
        if transition:
            self.hands.show_state(transition.after)

    def show_state(self, state: State) -> None:
        # The odds shown are those of the roll that comes if no call is made.
        ahead = [at for at, _ in prompts_ahead(self.rules, state)]
        coming = ahead[-1] if ahead else state
        self.cards.show_roll(coming, coming.faces)
        self._show_digits(coming)
        self.hands.show_state(state)

    def show_turn(self, turn: Turn[State] | None, calls: Sequence[Call]) -> None:
        self.hands.offer(calls, turn.asked[1].side if turn else None)
