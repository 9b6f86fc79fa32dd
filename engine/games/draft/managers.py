"""The manager who follows a page, and the Rookie and Regular levels."""

from collections.abc import Sequence
from random import Random
from typing import Final

from engine.core.prompts import PASS, Choice, Flick
from engine.games.draft import calls
from engine.games.draft.cards.card import HitterCard
from engine.games.draft.page import DEFENCE_CALLS, QUICK_GAME, ManagerPage, Steals
from engine.games.draft.rules import DraftRules, save_is_on
from engine.games.draft.state import State

MUCH_WORSE: Final = 20  # in Runs+
STOLE_A_LOT: Final = 25
OUT_OF_REACH: Final = 4  # runs, late in a game
# These turn a runner's real tries for each time on first into a chance before each batter.
# They are set so that, over a season, he runs as often as he really did.
_TRIES: Final = {"steal:2": 1.0, "steal:3": 0.2}
_SACRIFICE_CHANCES: Final = 0.06  # for each turn: a bunt is open with no outs, and it would work
_RARELY: Final = 0.08  # tries for each time on first


def steal_rate(runner: HitterCard, steals: Steals) -> float:
    if steals != "aggressive":
        return runner.steal_rate if steals == "selective" else 0
    made, caught = runner.real.steals or 0, runner.real.caught_stealing
    sure = made > 0 and caught is not None and made >= 2 * caught
    return max(runner.steal_rate, _RARELY if sure else 0) * 4 / 3


class PageManager:
    """Follows a page. In a short game, "the 7th" is two innings from the last, and so on."""

    def __init__(self, rules: DraftRules, rng: Random, page: ManagerPage = QUICK_GAME) -> None:
        self._rules, self._rng, self._page = rules, rng, page
        self._ranked = [_best_first(club.lineup) for club in rules.clubs]
        on = [call for call in DEFENCE_CALLS if call in page.defence]
        self._infields = [call for call in on if call in calls.INFIELDS]
        self._outfields = [call for call in on if call in calls.OUTFIELDS]
        self._holds = [call for call in on if call == calls.HOLD]

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        match prompt.topic:
            case "defence":
                return self._defend(state)
            case "offence":
                return self._attack(state)
            case "bullpen":
                return calls.pitcher_call(self._reliever(state))
        return prompt.answers[0]  # the closer

    def _defend(self, state: State) -> str:
        now = state.situation
        infield, outfield, runner = "infield:normal", "outfield:normal", calls.FREE
        if any(now.bases):
            if self._page.walks and self._should_walk(state):
                return calls.WALK
            infield = self._first_suited(self._infields, state) or infield
            runner = self._first_suited(self._holds, state) or runner
        if now.innings - now.inning <= 1:
            outfield = self._first_suited(self._outfields, state) or outfield
        in_force = state.defence.settings
        if (infield, outfield, runner) == in_force:
            return PASS
        return next(call for call in (infield, outfield, runner) if call not in in_force)

    def _first_suited(self, settings: Sequence[str], state: State) -> str:
        for setting in settings:
            if calls.in_its_spot(setting, state.situation) and self._suits(setting, state):
                return setting
        return ""

    def _suits(self, setting: str, state: State) -> bool:
        now = state.situation
        to_go, lead = now.innings - now.inning, now.lead(now.fielding)
        match setting:
            case "infield:in":
                return to_go <= 2 and abs(lead) <= 1
            case "infield:corners":
                return self._should_bunt(state)
            case calls.HOLD:
                steals = self._rules.runner_card(state, 1).real.steals or 0
                return steals >= STOLE_A_LOT and now.bases[1] is None
            case "infield:double-play":
                return now.bases[2] is None
            case "outfield:in":
                return to_go <= 0 and lead in (0, -1)
        return to_go <= 1 and 1 <= lead <= 3

    def _attack(self, state: State) -> str:
        if self._rules.clubs[state.situation.batting].in_real_season:
            steal = self._steal(state)  # first, or a club that bunts a lot would seldom run
            return calls.BUNT if steal == PASS and self._bunts_as_he_did(state) else steal
        return calls.BUNT if self._page.bunts and self._should_bunt(state) else self._steal(state)

    def _steal(self, state: State) -> str:
        now, page = state.situation, self._page
        decided = now.innings - now.inning <= 2 and abs(now.lead(now.batting)) >= OUT_OF_REACH
        if page.steals == "off" or decided:
            return PASS
        steal = calls.open_steal(now)
        runner = self._rules.runner_card(state, calls.STEALS[steal] - 1)
        runs = self._rng.random() < steal_rate(runner, page.steals) * _TRIES[steal]
        return steal if runs else PASS

    def _bunts_as_he_did(self, state: State) -> bool:
        now = state.situation
        if not self._page.bunts or now.outs or not calls.can_bunt(now):
            return False
        return self._rng.random() < self._rules.batter_card(state).bunt_rate / _SACRIFICE_CHANCES

    def _should_bunt(self, state: State) -> bool:
        now = state.situation
        return (
            now.outs == 0
            and now.bases[0] is not None
            and calls.can_bunt(now)
            and abs(now.lead(now.batting)) <= 2
            and state.offence.up in self._ranked[now.batting][-3:]
        )

    def _should_walk(self, state: State) -> bool:
        now, up = state.situation, state.offence.up
        lineup = self._rules.clubs[now.batting].lineup
        return (
            now.innings - now.inning <= 3
            and calls.can_walk(now)
            and 0 <= now.lead(now.fielding) <= 2
            and (now.bases[2] is not None or now.outs < 2)
            and up in self._ranked[now.batting][:4]
            and lineup[up - 1].runs_plus - lineup[up % len(lineup)].runs_plus >= MUCH_WORSE
        )

    def _reliever(self, state: State) -> int:
        now = state.situation
        club = self._rules.clubs[now.fielding]
        rested, best = club.available(state.defence.bullpen), club.best_relievers
        closer, *others = best
        if save_is_on(now) and closer in rested:
            return closer
        # The best available is not the closer while there may yet be a game for him to save.
        order = best if now.last_inning else (*others, closer)
        if not (now.last_inning and abs(now.lead(now.fielding)) <= 1):
            order = (*(number for number in club.least_worked if number in others), *order)
        order = club.call_order or self._page.bullpen or order
        return next(number for number in order if number in rested)


def _best_first(lineup: Sequence[HitterCard]) -> list[int]:
    """Places in the order. Of two equal hitters, the one who bats later counts as the worse."""
    return sorted(range(1, len(lineup) + 1), key=lambda place: -lineup[place - 1].runs_plus)


class Rookie:
    """Runs, bunts and moves its fielders on a whim, and takes any arm from the bullpen."""

    def __init__(self, rules: DraftRules, rng: Random) -> None:
        self._rng = rng

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        if PASS not in prompt.answers:
            return self._rng.choice(prompt.answers)
        if self._rng.random() >= (0.3 if prompt.topic == "offence" else 0.12):
            return PASS
        now = state.situation
        whims = [
            call
            for call in prompt.answers[1:]
            if calls.in_its_spot(call, now) and not call.startswith("pitcher:")
        ]
        return self._rng.choice(whims) if whims else PASS
