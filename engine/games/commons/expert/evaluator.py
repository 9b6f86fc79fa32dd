"""The odds at any point of a Commons game."""

from functools import lru_cache, partial, reduce
from typing import Final

from msgspec.structs import replace

from engine.ai.chances import chance_for, final_chance, worse_than_none
from engine.ai.trades import SLIGHT, Gamble, Spending
from engine.core.bases import occupied
from engine.core.innings import OUTS_PER_HALF
from engine.core.prompts import PASS, Choice
from engine.games.commons.calls import card_played
from engine.games.commons.charts import fences_chart
from engine.games.commons.deck import FULL_DECK
from engine.games.commons.dugouts import spend, spend_super_god
from engine.games.commons.expert.reasons import explain
from engine.games.commons.expert.reduced import PlayableCards, cards_in_play
from engine.games.commons.expert.scouting import Scouting, delivery_of, swing_of
from engine.games.commons.expert.turn import Calls, TurnOdds
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State

_FIELDING_CALLS: Final = {
    "out-card": TurnOdds.out_calls,
    "walk": TurnOdds.walk_calls,
    "challenge-hit": TurnOdds.hit_challenges,
}
_CALLS: Final = _FIELDING_CALLS | {
    "challenge-out": TurnOdds.out_challenges,
    "steal": TurnOdds.steal_calls,
    "hit-card": TurnOdds.hit_calls,
    "approach": TurnOdds.approaches,
}
_NO_CARD: Final = (PASS, "no-challenge")
_CARD_NAMES: Final = {
    "hit": "a Hit card",
    "out": "an Out card",
    "advance": "an Advance card",
    "challenge": "a Challenge",
    "double": "the Double",
    "two_outs": "2 Outs",
}


class CommonsEvaluator:
    """Searches the turn, and reads the table where it ends. Threads may share one."""

    exact = False

    def __init__(self, rules: CommonsRules) -> None:
        self._rules = rules
        options = rules.setup.options
        # The table knows every hand of gods cards, but only the published decks and ending.
        self.rough = bool(options.mercy or options.ties or options.limits != FULL_DECK)
        (away, home), innings = rules.decks, rules.setup.options.innings
        self._scouting = Scouting(away, home, innings), Scouting(home, away, innings)
        self._turn_at = lru_cache(maxsize=16)(partial(TurnOdds, self._scouting))

    def home_win(self, state: State) -> float:
        now = state.situation
        if now.over:
            return final_chance(now.leader)
        return _home_win(state, self._batting_chance(state))

    def after_each(self, state: State, prompt: Choice) -> dict[str, float]:
        """A call that ends the turn must not be judged a turn deeper than one that does not."""
        if calls := self._calls(state):
            return {a: _home_win(state, calls[a]) for a in prompt.answers}
        return {a: self.home_win(self._rules.apply(state, a)[0]) for a in prompt.answers}

    def explain(self, state: State, answer: str) -> str:
        """With the trade, for a card or a steal. Keeping cards is set against the best of them."""
        words, calls = explain(self._rules, state, answer), self._calls(state)
        if answer == "steal":
            return f"{words} {self._steal(state).words}"
        weighed = [call for call in calls if card_played(call)] if answer in _NO_CARD else [answer]
        if not (weighed and card_played(weighed[0])):
            return words
        call = (min if state.phase in _FIELDING_CALLS else max)(weighed, key=calls.__getitem__)
        return f"{words} {self._spending(state, call).words(_CARD_NAMES[card_played(call)])}"

    def can_gain(self, state: State, answer: str) -> bool:
        """A walk or a change of player has no lucky outcome: it is better, or it is not."""
        if card_played(answer):
            return self._spending(state, answer).now > SLIGHT
        if answer == "steal":
            can_be_safe = self._rules.stealer_card(state).steal is not None
            return can_be_safe and self._steal(state).if_safe > SLIGHT
        if answer == "fences":
            return "home-run" in fences_chart(self._rules.batter_card(state)).chances()
        return answer == "bunt" or not worse_than_none(self._rules, self, state, answer)

    def _spending(self, state: State, call: str) -> Spending:
        """A super god that is thrown away goes as a played one does, with the other to them."""
        now, card = state.situation, card_played(call)
        side = now.fielding if state.phase in _FIELDING_CALLS else now.batting
        discard = spend_super_god if card in ("double", "two_outs") else spend
        calls = self._calls(state)
        no_card = next(answer for answer in _NO_CARD if answer in calls)
        without = self._calls(replace(discard(state, side, card), may_advance=()))[no_card]
        sign = 1 if side is now.batting else -1
        return Spending(sign * (calls[call] - without), sign * (calls[no_card] - without))

    def _steal(self, state: State) -> Gamble:
        here, stays = self._turn(state), self._calls(state)[PASS]
        return Gamble(TurnOdds.steal(*here, 1) - stays, TurnOdds.steal(*here, 0) - stays)

    def _turn(self, state: State) -> tuple[TurnOdds, PlayableCards, int, int]:
        now, offence = state.situation, state.offence
        traded = len(offence.batters) > 1 and self._rules.batter_card(state).traded
        cards = cards_in_play(offence.hand, state.defence.hand)
        turn = self._turn_at(now, offence, state.defence, traded)
        return turn, cards, now.outs, occupied(now.bases)

    def _calls(self, state: State) -> Calls:
        """The batting side's chance after each call, unless the choice is of a player."""
        if state.phase == "advance":
            return TurnOdds.advance_calls(*self._turn(state), state.may_advance)
        return _CALLS[state.phase](*self._turn(state)) if state.phase in _CALLS else {}

    def _batting_chance(self, state: State) -> float:
        phase = state.phase
        if phase in ("skip", "pick-pitcher", "remove"):
            return self._before_the_turn(state)
        if calls := self._calls(state):
            return (min if phase in _FIELDING_CALLS else max)(calls.values())
        here = self._turn(state)
        if phase == "pinch":
            return TurnOdds.pinch(*here)
        if phase == "bunt":
            return TurnOdds.bunt(*here)
        chances = self._rules.chart(state).chances(state.faces)
        if phase == "pitch":
            return TurnOdds.pitch(*here, delivery_of(chances))
        if phase == "stealing":
            return TurnOdds.steal(*here, chances.get("safe", 0))
        return TurnOdds.swing(*here, swing_of(chances))

    def _before_the_turn(self, state: State) -> float:
        """Players can be picked in too many orders to search, so the scouting names the best."""
        now = state.situation
        scouting = self._scouting[now.batting]
        halves = max(0, now.innings - now.inning) + 1
        if state.phase == "pick-pitcher":
            return self._chance_after(state, f"pitcher:{scouting.worst_pitcher}")
        if state.phase == "remove":
            batters = state.offence.batters
            loss = scouting.loss_without(batters, OUTS_PER_HALF * halves - now.outs)
            return self._chance_after(state, f"remove:{batters[int(loss.argmax())]}")
        pitcher = state.defence.pitcher
        relief = scouting.pitcher_to_use(pitcher + 1, halves)
        skips = ["skip"] * (relief - pitcher)
        if relief <= self._rules.limits.pitchers:
            skips.append(PASS)
        return min(self._chance_after(state, PASS), self._chance_after(state, *skips))

    def _chance_after(self, state: State, *answers: str) -> float:
        then = reduce(lambda at, answer: self._rules.apply(at, answer)[0], answers, state)
        return chance_for(state.situation.batting, self.home_win(then))


def _home_win(state: State, batting_chance: float) -> float:
    return chance_for(state.situation.batting, min(1.0, max(0.0, batting_chance)))
