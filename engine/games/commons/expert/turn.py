"""The rest of one turn, searched with the real cards.

The numbers in comments are the rulebook's ten steps. Bases are bits, as in `reduced`, and a method
that returns `Calls` gives the batting side's chance after each call that is open at its step.
"""

from collections.abc import Sequence
from functools import cached_property
from math import floor, pi, sin
from typing import Final

from msgspec.structs import replace

from engine.core.innings import OUTS_PER_HALF, Situation, ends_game
from engine.core.prompts import PASS
from engine.core.teams import AWAY, HOME
from engine.games.commons.dugouts import without_batter
from engine.games.commons.expert.endings import odds_factor
from engine.games.commons.expert.reduced import (
    AFTER_BUNT,
    AFTER_DOUBLE,
    AFTER_HIT,
    AFTER_TWO_OUTS,
    FIRST,
    SECOND,
    Delivery,
    PlayableCards,
    RunnersAfter,
    Swing,
    advances,
    can_steal,
    cards_waiting,
)
from engine.games.commons.expert.scouting import HALF_OVER, Scouting
from engine.games.commons.expert.table import MAX_LEAD, SPOTS, angles
from engine.games.commons.state import Dugout

Calls = dict[str, float]

# Gods cards settle many of the turns that matter most, so players count for less than their runs.
PLAYERS_SHARE: Final = 0.85
# In the last half one run may be all that is needed, and the rest of a rally is wasted.
LAST_HALF_SHARE: Final = 0.5
_FADING: Final = 0.7  # the trailing side's angle, for each run beyond the table's edge
_ROW: Final = len(SPOTS)


class TurnOdds:
    """The batting side's chance at each step of one turn, with the best play by both."""

    def __init__(
        self,
        scouting: Sequence[Scouting],
        now: Situation,
        offence: Dugout,
        defence: Dugout,
        traded: bool,
    ) -> None:
        """`scouting` is by batting side; `traded` says whether the batter may be hit for."""
        self._all_scouting, self._traded = scouting, traded
        self._now, self._offence, self._defence = now, offence, defence
        ours, theirs = scouting[now.batting], scouting[now.fielding]
        later = max(0, now.innings - now.inning)
        their_halves = later + (now.batting is AWAY)
        self._scouting = ours
        self._batters = offence.batters
        self._lead = now.lead(now.batting)
        self._halves_left = later + their_halves
        self._walk_off = not later and now.batting is HOME
        self._outs_in_all = OUTS_PER_HALF * (later + 1)
        self._waiting = cards_waiting(offence.hand, defence.hand)
        self._allowed = ours.allowed[defence.pitcher]
        self._edge = (
            ours.bullpen(defence, later)
            - theirs.bullpen(offence, their_halves)
            - theirs.lineup(defence.batters)[OUTS_PER_HALF * their_halves]
        )
        self._share = LAST_HALF_SHARE if self._walk_off else PLAYERS_SHARE
        self._next_up = self._lineup_after(1)
        # A turn is asked about at each of its steps, and the first search has seen the rest.
        self._walks: dict[tuple[PlayableCards, int, int], Calls] = {}
        self._approaches: dict[tuple[PlayableCards, int, int], Calls] = {}

    def out_calls(self, cards: PlayableCards, outs: int, bases: int) -> Calls:  # 1
        calls = {PASS: min(self.walk_calls(cards, outs, bases).values())}
        gods, hit, advance, ours, out, theirs = cards
        if out:
            spent = PlayableCards(gods, hit, advance, ours, out - 1, theirs)
            calls["out-card"] = max(self.out_challenges(spent, outs, bases).values())
        if gods in AFTER_TWO_OUTS:
            spent = PlayableCards(AFTER_TWO_OUTS[gods], hit, advance, ours, out, theirs)
            batters = min(2, OUTS_PER_HALF - outs)
            calls["two-outs-card"] = self._after(spent, 0, outs + batters, bases, batters)
        return calls

    def out_challenges(self, cards: PlayableCards, outs: int, bases: int) -> Calls:  # 2
        calls = {"no-challenge": self._after(cards, 0, outs + 1, bases)}
        gods, hit, advance, ours, out, theirs = cards
        if ours:
            spent = PlayableCards(gods, hit, advance, ours - 1, out, theirs)
            calls["challenge"] = min(self.walk_calls(spent, outs, bases).values())
        return calls

    def walk_calls(self, cards: PlayableCards, outs: int, bases: int) -> Calls:  # 3
        if known := self._walks.get((cards, outs, bases)):
            return known
        card = self._scouting.deliveries[self._defence.pitcher][self._batters[0]]
        calls = {PASS: self.pitch(cards, outs, bases, card), "walk": self._walk(cards, outs, bases)}
        return self._walks.setdefault((cards, outs, bases), calls)

    def pitch(self, cards: PlayableCards, outs: int, bases: int, card: Delivery) -> float:
        chance = card.walk * self._walk(cards, outs, bases)
        if card.out:
            chance += card.out * self._after(cards, 0, outs + 1, bases)
        if card.single:
            chance += card.single * self._hit(cards, 0, outs, AFTER_HIT[bases][0])
        return chance + (1 - sum(card)) * max(self.steal_calls(cards, outs, bases).values())

    def steal_calls(self, cards: PlayableCards, outs: int, bases: int) -> Calls:  # 4
        calls = {PASS: self.pinch(cards, outs, bases)}
        if can_steal(bases) and (runner := self._now.bases[0]):
            calls["steal"] = self.steal(cards, outs, bases, self._scouting.steals[runner.number])
        return calls

    def steal(self, cards: PlayableCards, outs: int, bases: int, safe: float) -> float:
        if outs + 1 == OUTS_PER_HALF:
            caught = self._after(cards, 0, OUTS_PER_HALF, 0, batters=0)
        else:
            caught = self.pinch(cards, outs + 1, bases ^ FIRST)
        return caught + safe * (self.pinch(cards, outs, bases ^ FIRST | SECOND) - caught)

    def pinch(self, cards: PlayableCards, outs: int, bases: int) -> float:  # 5
        best = max(self.hit_calls(cards, outs, bases).values())
        if self._traded:
            for turn in self._with_pinch_hitters:
                best = max(best, *turn.hit_calls(cards, outs, bases).values())
        return best

    def hit_calls(self, cards: PlayableCards, outs: int, bases: int) -> Calls:  # 6
        calls = {PASS: max(self.approaches(cards, outs, bases).values())}
        gods, hit, advance, ours, out, theirs = cards
        if hit:
            spent = PlayableCards(gods, hit - 1, advance, ours, out, theirs)
            calls["hit-card"] = min(self.hit_challenges(spent, outs, bases).values())
        if gods in AFTER_DOUBLE:
            spent = PlayableCards(AFTER_DOUBLE[gods], hit, advance, ours, out, theirs)
            calls["double-card"] = self._hit(spent, 0, outs, AFTER_HIT[bases][1])
        return calls

    def hit_challenges(self, cards: PlayableCards, outs: int, bases: int) -> Calls:  # 7
        calls = {"no-challenge": self._hit(cards, 0, outs, AFTER_HIT[bases][0])}
        gods, hit, advance, ours, out, theirs = cards
        if theirs:
            spent = PlayableCards(gods, hit, advance, ours, out, theirs - 1)
            calls["challenge"] = max(self.approaches(spent, outs, bases).values())
        return calls

    def approaches(self, cards: PlayableCards, outs: int, bases: int) -> Calls:  # 8
        if known := self._approaches.get((cards, outs, bases)):
            return known
        card = self._scouting.swings[self._batters[0]]
        out, gains = self._swing_gains(cards, outs, bases)
        calls = {PASS: out + _total(card, gains), "fences": out + card.fences * gains[3]}
        if outs < OUTS_PER_HALF - 1 and AFTER_BUNT[bases] != bases:
            calls["bunt"] = self.bunt(cards, outs, bases)
        return self._approaches.setdefault((cards, outs, bases), calls)

    def swing(self, cards: PlayableCards, outs: int, bases: int, card: Swing) -> float:  # 9
        out, gains = self._swing_gains(cards, outs, bases)
        return out + _total(card, gains)

    def bunt(self, cards: PlayableCards, outs: int, bases: int) -> float:
        moved = self._after(cards, 0, outs + 1, AFTER_BUNT[bases])
        return (self._after(cards, 0, outs + 1, bases) + 5 * moved) / 6

    def advance_calls(
        self, cards: PlayableCards, outs: int, bases: int, may_advance: Sequence[int]
    ) -> Calls:  # 10
        """For a state in which the hitter has already left the deck."""
        calls = {PASS: self._after(cards, 0, outs, bases, batters=0)}
        waiting = sum(1 << base - 1 for base in may_advance)
        spent = cards._replace(advance=cards.advance - 1)
        for landing in advances(bases, waiting):
            base = (waiting ^ landing.may_advance).bit_length()
            calls[f"advance:{base}"] = self._hit(spent, 0, outs, landing, batters=0)
        return calls

    def _hit(
        self, cards: PlayableCards, runs: int, outs: int, landing: RunnersAfter, batters: int = 1
    ) -> float:
        bases, scored, may_advance = landing
        best = self._after(cards, runs + scored, outs, bases, batters)
        if may_advance and cards.advance:
            gods, hit, advance, ours, out, theirs = cards
            spent = PlayableCards(gods, hit, advance - 1, ours, out, theirs)
            for further in advances(bases, may_advance):
                best = max(best, self._hit(spent, runs + scored, outs, further, batters))
        return best

    def _swing_gains(
        self, cards: PlayableCards, outs: int, bases: int
    ) -> tuple[float, list[float]]:
        """The chance after an out, and what each kind of hit would add to it."""
        out = self._after(cards, 0, outs + 1, bases)
        return out, [self._hit(cards, 0, outs, hit) - out for hit in AFTER_HIT[bases]]

    def _walk(self, cards: PlayableCards, outs: int, bases: int) -> float:
        forced = AFTER_HIT[bases][0]
        return self._after(cards, forced.runs, outs, forced.bases)

    @cached_property
    def _with_pinch_hitters(self) -> list["TurnOdds"]:
        outs_left, turns = self._outs_in_all - self._now.outs - 1, []
        for place in self._scouting.pinch_hitters(self._batters[1:], outs_left):
            batters = (place, *without_batter(self._offence, place)[1:])
            offence = replace(self._offence, batters=batters)
            turns.append(
                TurnOdds(self._all_scouting, self._now, offence, self._defence, traded=False)
            )
        return turns

    def _lineup_after(self, batters: int) -> tuple[list[float], list[float]]:
        rest = self._batters[batters:] or (0,)
        return self._scouting.lineup(rest), self._scouting.timeliness[rest[0]]

    def _after(
        self, cards: PlayableCards, runs: int, outs: int, bases: int, batters: int = 1
    ) -> float:
        """Once the turn is over, having used up that many batters.

        The table knows only ordinary players, so what the real ones still to come are worth is
        added to the lead.
        """
        now, lead, spot = self._now, self._lead + runs, 8 * outs + bases
        if lead > 0 and self._walk_off:
            return 1.0
        if spot >= HALF_OVER:
            if ends_game(now, lead if now.batting is HOME else -lead):
                return float(lead > 0) if lead else 0.5
            spot = HALF_OVER
        lineup, timeliness = self._next_up if batters == 1 else self._lineup_after(batters)
        edge = self._edge + lineup[self._outs_in_all - outs] + timeliness[spot]
        worth = lead + self._share * (edge + self._allowed[spot])

        row = angles(self._halves_left, self._waiting, cards)
        if worth >= MAX_LEAD:
            angle = pi / 2 - (pi / 2 - row[spot - _ROW]) * _FADING ** (worth - MAX_LEAD)
        elif worth <= -MAX_LEAD:
            angle = row[spot] * _FADING ** (-MAX_LEAD - worth)
        else:
            whole = floor(worth)
            index = (whole + MAX_LEAD) * _ROW + spot
            angle = row[index] + (worth - whole) * (row[index + _ROW] - row[index])
        chance = sin(angle) ** 2
        if now.mercy or now.ties:
            weighted = chance * odds_factor(now, lead, spot)
            return weighted / (weighted + 1 - chance)
        return chance


def _total(card: Swing, gains: list[float]) -> float:
    return card[0] * gains[0] + card[1] * gains[1] + card[2] * gains[2] + card[3] * gains[3]
