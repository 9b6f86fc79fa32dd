"""Draft League's words, dice, cards and fielders."""

from collections.abc import Mapping, Sequence

from engine.core.bases import BASE_NAMES
from engine.core.prompts import Ask, Choice, Roll
from engine.core.teams import Player
from engine.core.timeline import Timeline
from engine.games.draft import calls
from engine.games.draft.expert.reasons import explain
from engine.games.draft.odds import HITTERS_FACES
from engine.games.draft.rules import DraftRules
from engine.games.draft.state import State
from engine.match import Transition, Turn
from engine.scoring.notes import decision_notes
from engine.scoring.scorebook import Scorebook
from ui.art.looks import Look
from ui.art.pictograms import Pictogram
from ui.games.draft.card_art import card_words, runs_text
from ui.games.draft.defence import DefenceDialog, DefenceSign, shifted
from ui.games.draft.dice import dice_for, taps_for
from ui.games.draft.panel import CardsInPlay
from ui.games.draft.words import INSTRUCTIONS, LESSONS, QUESTIONS, SETTING_WORDS
from ui.kit import dialogs
from ui.table.board.dice import Die
from ui.table.overlays.arrangement import Place
from ui.table.plan.ground import MOUND
from ui.table.plan.snapshot import Fielder, Pending, Wait
from ui.table.play.calls import Call
from ui.table.play.wording import CallLabel
from ui.table.presenter import Presenter, Props


class DraftPresenter(Presenter[State]):
    """Draft League at the table: its words, its dice and the cards that they are read on."""

    rules: DraftRules
    for_scorers = True

    def __init__(
        self, timeline: Timeline[State], book: Scorebook, looks: Mapping[str, Look]
    ) -> None:
        super().__init__(timeline, book, looks)
        self._state = timeline.state
        self._open_calls: Mapping[str, Call] = {}  # by their answers

    def instruction(self, state: State, prompt: Ask) -> str:
        batter = self.rules.batter_card(state).name
        if prompt.topic == "at-bat":
            return f"roll for {batter}"
        return f"pitch to {batter}" if prompt.topic == "defence" else INSTRUCTIONS[prompt.topic]

    def lesson(self, state: State, prompt: Ask) -> str:
        if prompt.topic == "at-bat" and calls.open_steal(state.situation):
            return LESSONS["offence"]
        if prompt.topic == "at-bat" and state.offence.up == 2:
            return LESSONS["card"]  # the table may have rolled it too quickly to be read about
        return LESSONS.get(prompt.topic, "")

    def call(self, state: State, prompt: Choice, answer: str) -> CallLabel:
        rules = self.rules
        tip, chance = explain(rules, state, answer), rules.call_chance(state, answer)
        if base := calls.STEALS.get(answer):
            return CallLabel(f"Steal {BASE_NAMES[base]} ({chance}%)", tip, picture=Pictogram.STEAL)
        if answer == calls.BUNT:
            return CallLabel(f"Bunt ({chance}%)", tip, picture="table/bunt")
        if answer == calls.WALK:
            return CallLabel("Walk the batter", tip, picture="table/walk")
        if answer == calls.STAY:
            return CallLabel(
                f"Stay with {rules.pitcher_card(state).surname}", tip, picture="table/stand"
            )
        if setting := calls.SETTINGS.get(answer):
            if not setting.gain:
                return CallLabel(setting.name, tip, "Defence", picture="table/defence")
            tip = f"{setting.gain}, but {setting.cost}."
            return CallLabel(
                f"{setting.name} ({SETTING_WORDS[answer].odds})",
                tip,
                "Defence",
                picture="table/defence",
            )
        side, number = state.situation.fielding, calls.pitcher_in(answer)
        card = rules.clubs[side].pitchers[number - 1]
        if prompt.topic == "closer":
            return CallLabel(f"Bring in {card.surname}", tip, picture="table/pitcher")
        worth = "closer" if number == rules.closers[side] else runs_text(card.runs_plus)
        name = card.surname if prompt.topic == "bullpen" else card.name  # for the main button
        return CallLabel(f"{name} ({worth})", tip, "Bullpen", picture="table/pitcher")

    def real_dice(self, state: State, prompt: Ask) -> Mapping[tuple[str, ...], str]:
        return taps_for(prompt.die) if isinstance(prompt, Roll) else {}

    def matchup_words(self, state: State) -> Sequence[str]:
        defence = self.sign.accessibleDescription()
        return *super().matchup_words(state), self.matchup.arm.accessibleDescription(), defence

    def card_words(self, state: State) -> Sequence[str]:
        return card_words(self.rules.batter_card(state)), card_words(self.rules.pitcher_card(state))

    def batter(self, state: State) -> Player:
        return self.rules.lineup(state.situation.batting)[state.offence.up - 1]

    def fielders(self, state: State) -> Mapping[int, Fielder]:
        moved = {position: Fielder(place, lit=True) for position, place in shifted(state).items()}
        pitcher = Fielder(MOUND, self.rules.pitcher_card(state).name)
        return {**super().fielders(state), **moved, 1: pitcher}

    def pending(self, state: State) -> Pending:
        if base := calls.STEALS.get(state.attempt):
            return Pending(Wait.STEAL, base - 1)
        return Pending(Wait.BUNT if state.attempt == "bunt" else Wait.NOTHING)

    def dice(self, transition: Transition[State]) -> Sequence[Die]:
        before, die = transition.before, transition.step.die
        if not die:
            return ()
        roll = int(transition.step.answer)
        if before.phase == "at-bat":
            return dice_for(die, roll, "At-bat")
        if before.phase == "card":
            whose = "Hitter" if roll <= HITTERS_FACES else "Pitcher"
            return dice_for("d100", before.rolls[0], "At-bat", False) + dice_for(die, roll, whose)
        chance = self.rules.chance(before)
        if before.phase in ("flight", "error"):
            return dice_for(die, roll, chance.band(roll).outcome.capitalize())
        tens, ones = dice_for(die, roll, QUESTIONS[before.phase])
        low = chance.bands[0]
        answer = f"Yes: {low.faces}" if roll <= low.last else f"No: over {low.last}"
        return tens, ones._replace(caption=answer)

    def make_props(self) -> Props:
        self.matchup = matchup = CardsInPlay(self.rules, self.colours)
        self.sign = DefenceSign(self._compare_settings)
        overlays = [
            *((Place.LEFT, part) for part in (matchup.hitter, self.sign)),
            *((Place.RIGHT, part) for part in (matchup.pitcher, matchup.arm)),
        ]
        menu = [("Defence settings", self._compare_settings)]
        return Props(overlays, [matchup.news, matchup.arm.bullpen], menu)

    def show_result(self, transition: Transition[State] | None) -> None:
        if transition is None:
            return
        before, step = transition.before, transition.step
        if not step.die:
            self.sign.show_state(transition.after)
        elif before.attempt == "swing":
            self.matchup.show_state(before, (*before.rolls, int(step.answer)))

    def show_state(self, state: State) -> None:
        self._state = state
        self.matchup.show_state(state, state.rolls if state.attempt == "swing" else ())
        self.sign.show_state(state)
        lines = decision_notes(self.book) if state.situation.over else ()
        self.matchup.tell("\n".join(map(str, lines)))

    def show_turn(self, turn: Turn[State] | None, calls: Sequence[Call]) -> None:
        self._open_calls = {call.answer: call for call in calls}

    def _compare_settings(self) -> None:
        dialogs.show(
            DefenceDialog(self.sign.window(), self._state, self._open_calls, self._make_call)
        )

    def _make_call(self, call: str) -> None:
        if call in self._open_calls:
            self._open_calls[call].trigger()
