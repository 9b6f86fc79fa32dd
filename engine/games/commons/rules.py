"""The rules of Commons Baseball. The numbers in comments are the ten steps of a turn."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from engine.core.bases import Moves, batter_out, pushed, runners
from engine.core.events import (
    BATTERS_BOX,
    HIT_BASES,
    Aside,
    Events,
    Flight,
    Move,
    Note,
    Play,
    PlayKind,
    Substitution,
)
from engine.core.innings import Situation, settle
from engine.core.names import isolated
from engine.core.prompts import PASS, Ask, Choice, End, Prompt, Roll
from engine.core.teams import OTHER, Player, Side, for_side, numbered
from engine.games.commons import calls
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.charts import (
    FACES,
    Chart,
    fences_chart,
    pitch_chart,
    steal_chart,
    swing_chart,
)
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.dugouts import (
    bring_back_discards,
    opening_dugout,
    spend,
    spend_super_god,
    with_dugout,
    without_batter,
)
from engine.games.commons.state import Phase, State

Applied = tuple[State, Events]

NOT_PUSHED: Final = "in Commons a runner moves only when the one behind pushes"


class CommonsRules:
    """The ten steps of a turn, and what comes between turns, for two decks."""

    def __init__(self, setup: CommonsSetup) -> None:
        self.setup = setup
        self.decks = (setup.away, setup.home)
        self.limits = setup.options.limits
        self._batters = [numbered(card.name for card in deck.batters) for deck in self.decks]
        self._pitchers = [numbered(card.name for card in deck.pitchers) for deck in self.decks]
        self._prompts = [_fixed_prompts(side, self.limits.pitchers) for side in Side]
        self._phases: dict[Phase, Callable[[State, str], Applied]] = {
            "skip": self._skip,
            "pick-pitcher": self._pick_pitcher,
            "remove": self._remove,
            "out-card": self._out_card,
            "challenge-out": self._challenge_out,
            "walk": self._walk,
            "pitch": self._roll,
            "steal": self._steal,
            "stealing": self._roll,
            "pinch": self._pinch,
            "hit-card": self._hit_card,
            "challenge-hit": self._challenge_hit,
            "approach": self._approach,
            "swing": self._roll,
            "fences": self._roll,
            "bunt": self._bunt,
            "advance": self._advance,
        }

    def start(self) -> State:
        away, home = (opening_dugout(deck, self.setup.options.super_gods) for deck in self.decks)
        before = State(Situation.opening(self.setup.options), (away, home), "skip")
        return self._next_pitcher(before)[0]

    def prompt(self, state: State) -> Prompt:
        now, phase = state.situation, state.phase
        if now.over:
            return End(now.leader)
        if fixed := self._prompts[now.batting].get(phase):
            return fixed
        match phase:
            case "out-card":
                return calls.out_card_prompt(side := OTHER[now.batting], state.dugouts[side].hand)
            case "hit-card":
                return calls.hit_card_prompt(now.batting, state.dugouts[now.batting].hand)
            case "approach":
                return Choice(now.batting, phase, calls.approach_calls(now))
            case "advance":
                return Choice(now.batting, phase, calls.advance_calls(state))
            case "pinch":
                return Choice(now.batting, phase, calls.pinch_calls(state))
            case _:
                return Choice(now.fielding, phase, calls.remove_calls(state))

    def apply(self, state: State, answer: str) -> Applied:
        return self._phases[state.phase](state, answer)

    def lineup(self, side: Side) -> tuple[Player, ...]:
        return ()

    def batter_card(self, state: State) -> BatterCard:
        side = state.situation.batting
        return self.decks[side].batters[state.dugouts[side].batters[0] - 1]

    def pitcher_card(self, state: State) -> PitcherCard:
        side = OTHER[state.situation.batting]
        return self.decks[side].pitchers[state.dugouts[side].pitcher - 1]

    def stealer_card(self, state: State) -> BatterCard:
        """That of the runner on first, who alone may steal."""
        return self.decks[state.situation.batting].batters[_runner_on(state, 1).number - 1]

    def chart(self, state: State) -> Chart:
        """The chart for the four-face roll that is under way."""
        if state.phase == "stealing":
            return steal_chart(self.stealer_card(state))
        batter = self.batter_card(state)
        if state.phase == "pitch":
            pitcher = self.pitcher_card(state)
            return pitch_chart(pitcher, pitcher.faces_left(batter))
        return fences_chart(batter) if state.phase == "fences" else swing_chart(batter)

    def _batter(self, state: State) -> Player:
        side = state.situation.batting
        return self._batters[side][state.dugouts[side].batters[0] - 1]

    def _pitcher(self, state: State) -> Player:
        side = OTHER[state.situation.batting]
        return self._pitchers[side][state.dugouts[side].pitcher - 1]

    # Before a turn: the pitcher is settled, and then the batter.

    def _next_pitcher(self, state: State, events: Events = ()) -> Applied:
        dugout = state.defence
        if dugout.stuck:
            return self._next_batter(state, events)
        if dugout.pitcher == self.limits.pitchers:
            note = Note("No pitchers left", "The other side picks who pitches from now on")
            return replace(state, phase="pick-pitcher"), (*events, note)
        dugout = replace(dugout, pitcher=dugout.pitcher + 1)
        return replace(with_dugout(state, state.situation.fielding, dugout), phase="skip"), events

    def _skip(self, state: State, call: str) -> Applied:
        if call == PASS:
            return self._next_batter(state)
        note = Note("Pitcher skipped", f"{isolated(self._pitcher(state).name)} is lost for good")
        return self._next_pitcher(state, (note,))

    def _pick_pitcher(self, state: State, call: str) -> Applied:
        dugout = replace(state.defence, pitcher=calls.place_in(call), stuck=True)
        state = with_dugout(state, state.situation.fielding, dugout)
        reason = "Picked by the other side, for the rest of the game"
        return self._next_batter(
            state, (Substitution("pitcher", self._pitcher(state), None, reason),)
        )

    def _next_batter(self, state: State, events: Events = ()) -> Applied:
        if not state.offence.batters:
            state = bring_back_discards(state, self.limits.batters)
            reason = "Too few discards, so everyone who is not on base comes back"
            if state.to_remove:
                reason = "Those who did not score come back, once the other side removes five"
            events = (*events, Note("No batters left", reason))
        if state.to_remove:
            return replace(state, phase="remove"), events
        if state.doomed:
            state, more = self._retire(
                replace(state, doomed=False), "2 Outs takes the next batter as well"
            )
            return state, events + more
        hand = state.defence.hand
        return replace(state, phase="out-card" if hand.out or hand.two_outs else "walk"), events

    def _remove(self, state: State, call: str) -> Applied:
        side, place, dugout = state.situation.batting, calls.place_in(call), state.offence
        dugout = replace(dugout, batters=without_batter(dugout, place), gone=(*dugout.gone, place))
        state = replace(with_dugout(state, side, dugout), to_remove=state.to_remove - 1)
        note = Note(
            "Batter removed", f"{isolated(self._batters[side][place - 1].name)} will not come back"
        )
        return self._next_batter(state, (note,))

    # The turn.

    def _out_card(self, state: State, call: str) -> Applied:  # 1
        side = state.situation.fielding
        if call == PASS:
            return replace(state, phase="walk"), ()
        if call == "two-outs-card":
            state = replace(spend_super_god(state, side, "two_outs"), doomed=True)
            return self._retire(state, "The 2 Outs super god is played")
        state = spend(state, side, "out")
        if state.offence.hand.challenge:
            return replace(state, phase="challenge-out"), (_played("Out"),)
        return self._retire(state, "An Out card is played")

    def _challenge_out(self, state: State, call: str) -> Applied:  # 2
        if call != "challenge":
            return self._retire(state, "The Out card stands")
        state = spend(state, state.situation.batting, "challenge")
        return replace(state, phase="walk"), (_challenged("Out"),)

    def _walk(self, state: State, call: str) -> Applied:  # 3
        if call == PASS:
            return replace(state, phase="pitch"), ()
        return self._put_on(state, PlayKind.INTENTIONAL_WALK, "Walked on purpose")

    def _roll(self, state: State, face: str) -> Applied:  # 3, 4 and 9
        faces = state.faces + face
        band, reason = self.chart(state).read(faces)
        if band is None:
            return replace(state, faces=faces), ()
        if state.faces:
            state = replace(state, faces="")
        if state.phase == "stealing":
            caught = band.outcome == "out"
            kind = PlayKind.CAUGHT_STEALING if caught else PlayKind.STOLEN_BASE
            return self._play(state, kind, (Move(_runner_on(state, 1), 1, 2, caught),), reason)
        if band.outcome == "out":
            return self._retire(state, reason)
        if band.outcome != "pitch":
            return self._put_on(state, PlayKind(band.outcome), reason)
        first, second, _ = state.situation.bases
        state = replace(state, phase="steal") if first and not second else self._to_pinch(state)
        return state, (Aside("The pitch is in", reason),)

    def _steal(self, state: State, call: str) -> Applied:  # 4
        if call == PASS:
            return self._to_pinch(state), ()
        note = Note(
            f"{isolated(_runner_on(state, 1).name)} runs for second",
            "The roll is read on the steal line",
        )
        return replace(state, phase="stealing"), (note,)

    def _to_pinch(self, state: State) -> State:
        if self.batter_card(state).traded and len(state.offence.batters) > 1:
            return replace(state, phase="pinch")
        return _to_hit_card(state)

    def _pinch(self, state: State, call: str) -> Applied:  # 5
        if call == PASS:
            return _to_hit_card(state), ()
        place, outgoing = calls.place_in(call), self._batter(state)
        dugout = replace(state.offence, batters=(place, *without_batter(state.offence, place)[1:]))
        state = with_dugout(state, state.situation.batting, dugout)
        reason = f"{isolated(outgoing.name)} was traded that season, and so may be hit for"
        return _to_hit_card(state), (Substitution("batter", self._batter(state), outgoing, reason),)

    def _hit_card(self, state: State, call: str) -> Applied:  # 6
        side = state.situation.batting
        if call == PASS:
            return replace(state, phase="approach"), ()
        if call == "double-card":
            state = spend_super_god(state, side, "double")
            return self._put_on(state, PlayKind.DOUBLE, "The Double super god is played")
        state = spend(state, side, "hit")
        if state.defence.hand.challenge:
            return replace(state, phase="challenge-hit"), (_played("Hit"),)
        return self._put_on(state, PlayKind.SINGLE, "A Hit card is played")

    def _challenge_hit(self, state: State, call: str) -> Applied:  # 7
        if call != "challenge":
            return self._put_on(state, PlayKind.SINGLE, "The Hit card stands")
        state = spend(state, state.situation.fielding, "challenge")
        return replace(state, phase="approach"), (_challenged("Hit"),)

    def _approach(self, state: State, call: str) -> Applied:  # 8
        if call == PASS:
            return replace(state, phase="swing"), ()
        if call == "bunt":
            note = Note("Squares to bunt", "One die: on 2 to 6 the runners move up")
            return replace(state, phase="bunt"), (note,)
        note = Note(
            "Swinging for the fences", "A double or better is a home run; the rest are outs"
        )
        return replace(state, phase="fences"), (note,)

    def _bunt(self, state: State, face: str) -> Applied:  # 9
        out = batter_out(self._batter(state))
        if face == "1":
            return self._play(state, PlayKind.OUT, (out,), "A 1 on a bunt: runners hold", "bunt")
        moves = (*calls.bunt_moves(state.situation), out)
        return self._play(state, PlayKind.SACRIFICE_BUNT, moves, f"A {face}: a good bunt", "bunt")

    def _advance(self, state: State, call: str) -> Applied:  # 10
        if call == PASS:
            return self._next_batter(replace(state, may_advance=()))
        base = calls.place_in(call)
        waiting = tuple(other for other in state.may_advance if other != base)
        state = replace(spend(state, state.situation.batting, "advance"), may_advance=waiting)
        move = Move(_runner_on(state, base), base, base + 1)
        return self._play(state, PlayKind.EXTRA_BASE, (move,), "An Advance card is played")

    # What a play leads to.

    def _retire(self, state: State, reason: str) -> Applied:
        return self._play(state, PlayKind.OUT, (batter_out(self._batter(state)),), reason)

    def _put_on(self, state: State, kind: PlayKind, reason: str) -> Applied:
        bases, batter = state.situation.bases, self._batter(state)
        if kind not in HIT_BASES:
            return self._play(state, kind, pushed(bases, batter), reason)
        moves = pushed(bases, batter, HIT_BASES[kind], NOT_PUSHED)
        still_on = tuple(move.end for move in moves if move.start and not move.scores)
        return self._play(replace(state, may_advance=still_on), kind, moves, reason)

    def _play(
        self, state: State, kind: PlayKind, moves: Moves, reason: str, flight: Flight = ""
    ) -> Applied:
        before, dugout = state.situation, state.offence
        # After a hit the deck may be empty, and the hitter is the last runner on base.
        batter = runners(before.bases)[-1][1] if state.phase == "advance" else self._batter(state)
        now, events = settle(
            before, Play(kind, batter, self._pitcher(state), moves, reason, flight)
        )
        if moves[-1].start == BATTERS_BOX:
            dugout = replace(dugout, batters=dugout.batters[1:])
        if now.runs != before.runs:
            scorers = tuple(move.runner.number for move in moves if move.scores)
            dugout = replace(dugout, gone=dugout.gone + scorers)
        dugouts = for_side(state.dugouts, before.batting, dugout)
        if len(events) > 1:
            state = State(now, dugouts, "skip")
            return (state, events) if now.over else self._next_pitcher(state, events)
        state = replace(state, situation=now, dugouts=dugouts)
        if state.phase == "stealing":
            return self._to_pinch(state), events
        if state.may_advance:
            if dugout.hand.advance and len(calls.advance_calls(state)) > 1:
                return replace(state, phase="advance"), events
            state = replace(state, may_advance=())
        return self._next_batter(state, events)


def _fixed_prompts(batting: Side, pitchers: int) -> dict[Phase, Ask]:
    """The prompts that are the same whatever the cards and runners."""
    fielding = batting.other
    prompts: dict[Phase, Ask] = {
        "skip": Choice(fielding, "skip", (PASS, "skip")),
        "pick-pitcher": Choice(batting, "pick-pitcher", calls.PITCHER_CALLS[:pitchers]),
        "challenge-out": Choice(batting, "challenge-out", calls.CHALLENGE_CALLS),
        "walk": Choice(fielding, "walk", (PASS, "walk")),
        "steal": Choice(batting, "steal", (PASS, "steal")),
        "challenge-hit": Choice(fielding, "challenge-hit", calls.CHALLENGE_CALLS),
    }
    for phase in ("pitch", "stealing", "swing", "fences", "bunt"):
        side = fielding if phase == "pitch" else batting
        prompts[phase] = Roll(side, phase, FACES, "d6", (1,) * len(FACES))
    return prompts


def _to_hit_card(state: State) -> State:
    hand = state.offence.hand
    return replace(state, phase="hit-card" if hand.hit or hand.double else "approach")


def _runner_on(state: State, base: int) -> Player:
    runner = state.situation.bases[base - 1]
    assert runner, "the call was offered, so he is there"
    return runner


def _played(card: str) -> Note:
    return Note(f"{card} card!", "The other side may challenge it")


def _challenged(card: str) -> Note:
    return Note("Challenged!", f"The {card} card is cancelled, and the turn goes on")
