"""The rules of What About Baseball."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Final, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.core.bases import BASE_NAMES, EMPTY, Moves, batter_out, everyone_moves, pushed, runners
from engine.core.batting_order import batting_order
from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT, count_after
from engine.core.events import (
    BATTERS_BOX,
    HIT_BASES,
    HITS,
    Aside,
    DoOver,
    Events,
    Flight,
    Move,
    Note,
    Pitch,
    PitchCall,
    Play,
    PlayKind,
)
from engine.core.innings import OUTS_PER_HALF, Situation, settle
from engine.core.names import isolated
from engine.core.nicknames import nicknames
from engine.core.prompts import PASS, Ask, Choice, End, Prompt, Roll
from engine.core.teams import Player, Side, for_side, numbered
from engine.games.what_about.setup import HELPED_TOTALS, WhatAboutSetup
from engine.games.what_about.state import Phase, State

Applied = tuple[State, Events]

DO_OVER: Final = "do-over"
HIT_CHART: Final = {
    9: PlayKind.SINGLE,
    10: PlayKind.DOUBLE,
    11: PlayKind.HOME_RUN,
    12: PlayKind.TRIPLE,
}
HIT_CHARTS: Final = [  # by helping hand
    dict.fromkeys(HELPED_TOTALS[:hand], PlayKind.SINGLE) | HIT_CHART
    for hand in range(len(HELPED_TOTALS) + 1)
]
WHITE_ROLLS: Final = {f"{a}-{b}": (a, b) for a, b in product(range(1, 7), repeat=2)}
BROWN_FACES: Final = ("error", "steal", "sac-fly", "balk", "wild-pitch", "double-play")
_SUMS: Final = {roll: f"{a} + {b} = {a + b}" for roll, (a, b) in WHITE_ROLLS.items()}
_TO_GO: Final = ("That makes", "One more makes", "Two more make", "Three more make")


class WhatAboutRules:
    """The basic or the advanced game, for one set-up."""

    def __init__(self, setup: WhatAboutSetup, advanced: bool) -> None:
        self.setup = setup
        self.advanced = advanced
        self.teams = (setup.away, setup.home)
        self.hit_charts = [HIT_CHARTS[team.helping_hand] for team in self.teams]
        self.hands = [team.hands_in_turn for team in self.teams]
        self._results = [  # by hand
            {
                roll: chart.get(a + b, None if advanced and a == b else PlayKind.OUT)
                for roll, (a, b) in WHITE_ROLLS.items()
            }
            for chart in HIT_CHARTS
        ]
        self._batters = [self.lineup(side) for side in Side]
        self._pitchers = [self._staff(side) for side in Side]
        self._prompts = [self._prompts_while_batting(side) for side in Side]
        self._phases: dict[Phase, Callable[[State, str], Applied]] = {
            "pitch": self._pitch,
            "swing": self._swing,
            "do-over": self._do_over,
            "second-swing": self._stand,
            "brown": self._brown,
            "send": self._send,
            "sent": self._sent,
            "steal": self._steal,
            "sac-fly": self._sacrifice_fly,
            "wild-pitch": self._wild_pitch,
        }

    def start(self) -> State:
        do_overs = self.setup.away.do_overs, self.setup.home.do_overs
        return State(Situation.opening(self.setup.options), do_overs=do_overs)

    def prompt(self, state: State) -> Prompt:
        now = state.situation
        if now.over:
            return End(now.leader)
        if state.roll:
            side = now.fielding if self.result_of(state, state.roll) in HITS else now.batting
            return Choice(side, DO_OVER, (PASS, DO_OVER), suspends_play=True)
        return self._prompts[now.batting][state.phase]

    def apply(self, state: State, answer: str) -> Applied:
        return self._phases[state.phase](state, answer)

    def lineup(self, side: Side) -> tuple[Player, ...]:
        return batting_order(self.setup, side)

    def result_of(self, state: State, roll: str) -> PlayKind | None:
        """What a roll of the white dice is for the batter, or None for the brown die."""
        return self._results[self.hand(state)][roll]

    def hand(self, state: State) -> int:
        """The batter's helping hand, which picks his chart from `HIT_CHARTS`."""
        side = state.situation.batting
        hands = self.hands[side]
        return hands[state.slots[side] % len(hands)]

    def batter(self, state: State) -> Player:
        side = state.situation.batting
        return self._batters[side][state.slots[side]]

    def pitcher(self, state: State) -> Player:
        """The people on a team pitch an inning each, in turn."""
        staff = self._pitchers[state.situation.fielding]
        return staff[(state.situation.inning - 1) % len(staff)]

    def _staff(self, side: Side) -> tuple[Player, ...]:
        return numbered(self.teams[side].players or nicknames(self.setup, side)[-1:] or ["Pitcher"])

    def _prompts_while_batting(self, side: Side) -> dict[Phase, Ask]:
        options = self.setup.options
        prompts: dict[Phase, Ask] = {
            "pitch": _roll_of(options.green_die, side.other, "pitch", "green"),
            "swing": Roll(side, "swing", tuple(WHITE_ROLLS), "white", (1,) * len(WHITE_ROLLS)),
            "brown": Roll(side, "brown", BROWN_FACES, "brown", (1,) * len(BROWN_FACES)),
            "send": Choice(side, "send", ("hold", "send")),
        }
        prompts["second-swing"] = prompts["swing"]
        for phase in ("sent", "steal", "sac-fly", "wild-pitch"):
            prompts[phase] = _roll_of(options.black_die, side.other, phase, "black")
        return prompts

    def _pitch(self, state: State, face: str) -> Applied:
        if face == "contact":
            pitch = Pitch("contact", state.balls, state.strikes, "Now the white dice")
            return replace(state, phase="swing"), (pitch,)
        reason = ""
        if face == "foul":
            last = state.strikes == STRIKES_FOR_OUT - 1
            reason = "A foul is never the third strike" if last else "It counts as a strike"
        return self._count(state, cast(PitchCall, face), reason)

    def _count(self, state: State, call: PitchCall, reason: str) -> Applied:
        balls, strikes = count_after(state.balls, state.strikes, call)
        pitch = Pitch(call, balls, strikes, reason or _warning(call, balls, strikes))
        if balls == BALLS_FOR_WALK:
            moves = pushed(state.situation.bases, self.batter(state))
            state, events = self._play(state, PlayKind.WALK, moves, reason or "Ball four")
        elif strikes == STRIKES_FOR_OUT:
            state, events = self._retire(state, "Strike three", PlayKind.STRIKEOUT)
        else:
            return replace(state, phase="pitch", balls=balls, strikes=strikes), (pitch,)
        return state, (pitch, *events)

    def _swing(self, state: State, roll: str) -> Applied:
        if any(state.do_overs):
            now, result = state.situation, self.result_of(state, roll)
            side = now.batting if result is PlayKind.OUT else now.fielding
            if state.do_overs[side] and result not in (None, PlayKind.HOME_RUN):
                return replace(state, phase="do-over", roll=roll), ()
        return self._stand(state, roll)

    def _do_over(self, state: State, answer: str) -> Applied:
        if answer == PASS:
            return self._stand(replace(state, roll=""), state.roll)
        side, (first, second) = cast(Choice, self.prompt(state)).side, WHITE_ROLLS[state.roll]
        left = state.do_overs[side] - 1
        team, result = isolated(self.setup.team_names[side]), self.result_of(state, state.roll)
        reason = f"{team} cancel the {result} ({first} + {second}), with {left or 'none'} left"
        do_overs = for_side(state.do_overs, side, left)
        state = replace(state, phase="second-swing", do_overs=do_overs, roll="")
        return state, (DoOver("Do-over!", reason, side),)

    def _stand(self, state: State, roll: str) -> Applied:
        (first, second), hit = WHITE_ROLLS[roll], self.result_of(state, roll)
        if hit is None:
            note = Aside(f"A pair of {first}s!", "The brown die decides")
            return replace(state, phase="brown"), (note,)
        reason = _SUMS[roll]
        if hit is PlayKind.OUT:
            return self._retire(state, reason)
        if first + second in HELPED_TOTALS:
            reason += ", with a helping hand"
        moves = everyone_moves(state.situation.bases, HIT_BASES[hit], self.batter(state))
        state, events = self._play(state, hit, moves, reason)
        # The batter is never sent, so there must be a runner ahead of him.
        if self.setup.options.send_runner and len(runners(state.situation.bases)) > 1:
            state = replace(state, phase="send")
        return state, events

    def _brown(self, state: State, face: str) -> Applied:
        now, batter = state.situation, self.batter(state)
        reason = "Brown die: " + face.replace("sac-", "sacrifice ").replace("-", " ")
        if face == "error":
            return self._play(state, PlayKind.ERROR, everyone_moves(now.bases, 1, batter), reason)
        if now.bases == EMPTY:
            if face == "wild-pitch":
                return self._count(state, "ball", f"{reason}. With nobody on, it is a ball")
            return self._retire(state, f"{reason}. With nobody on, the batter is out")
        if face == "balk":
            moves = everyone_moves(now.bases, 1)
            return self._play(state, PlayKind.BALK, moves, f"{reason}. Every runner moves up")
        if face in ("sac-fly", "double-play") and now.outs == OUTS_PER_HALF - 1:
            return self._retire(state, f"{reason}. The batter is the third out")
        if face == "double-play":
            moves = (_lead_runner_tries(now, "out"), batter_out(batter))
            reason += ". The batter and the lead runner are out"
            return self._play(state, PlayKind.DOUBLE_PLAY, moves, reason)
        return replace(state, phase=cast(Phase, face)), (_on_his_way(now, reason),)

    def _send(self, state: State, answer: str) -> Applied:
        now = state.situation
        if answer == "send":
            return replace(state, phase="sent"), (_on_his_way(now, "Sent for an extra base"),)
        base, runner = runners(now.bases)[0]
        held = Note("Held", f"{isolated(runner.name)} stays on {BASE_NAMES[base]}")
        return replace(state, phase="pitch"), (held,)

    def _sent(self, state: State, face: str) -> Applied:
        move = _lead_runner_tries(state.situation, face)
        return self._play(state, PlayKind.EXTRA_BASE, (move,), f"Black die: {face}")

    def _steal(self, state: State, face: str) -> Applied:
        kind = PlayKind.STOLEN_BASE if face == "safe" else PlayKind.CAUGHT_STEALING
        move = _lead_runner_tries(state.situation, face)
        return self._play(state, kind, (move,), f"Black die: {face}")

    def _sacrifice_fly(self, state: State, face: str) -> Applied:
        moves = (*_all_try(state.situation, face), batter_out(self.batter(state)))
        # Official scoring: a fly is a sacrifice only if it brings in a run.
        kind = PlayKind.SACRIFICE_FLY if moves[0].scores else PlayKind.OUT
        if face == "out":
            kind = PlayKind.DOUBLE_PLAY
        return self._play(state, kind, moves, f"The fly is caught. Black die: {face}", "fly")

    def _wild_pitch(self, state: State, face: str) -> Applied:
        moves = _all_try(state.situation, face)
        state, events = self._play(state, PlayKind.WILD_PITCH, moves, f"Black die: {face}")
        if len(events) > 1:
            return state, events
        state, ball = self._count(state, "ball", "A wild pitch is also a ball")
        return state, events + ball

    def _retire(self, state: State, reason: str, kind: PlayKind = PlayKind.OUT) -> Applied:
        return self._play(state, kind, (batter_out(self.batter(state)),), reason)

    def _play(
        self, state: State, kind: PlayKind, moves: Moves, reason: str, flight: Flight = ""
    ) -> Applied:
        batter = hitter(state) if state.phase == "sent" else self.batter(state)
        play = Play(kind, batter, self.pitcher(state), moves, reason, flight)
        now, events = settle(state.situation, play)
        if moves[-1].start == BATTERS_BOX:  # his turn is over
            side = state.situation.batting
            slots = for_side(state.slots, side, (state.slots[side] + 1) % len(self._batters[side]))
            return State(now, slots, "pitch", 0, 0, state.do_overs), events
        if len(events) > 1:  # a runner ended the half, so the batter will start afresh
            return State(now, state.slots, "pitch", 0, 0, state.do_overs), events
        return replace(state, situation=now, phase="pitch"), events


def hitter(state: State) -> Player:
    """While a runner may be sent, the batter whose hit it was is the last man on base."""
    return runners(state.situation.bases)[-1][1]


@cache
def _warning(call: PitchCall, balls: int, strikes: int) -> str:
    if balls == BALLS_FOR_WALK - 1 and strikes == STRIKES_FOR_OUT - 1:
        return "Full count!"
    if call == "ball":
        return f"{_TO_GO[BALLS_FOR_WALK - balls]} a walk"
    return f"{_TO_GO[STRIKES_FOR_OUT - strikes]} an out"


def _roll_of(die: Struct, side: Side, topic: str, colour: str) -> Roll:
    faces = {face: count for face, count in asdict(die).items() if count}
    return Roll(side, topic, tuple(faces), colour, tuple(faces.values()))


def _lead_runner_tries(now: Situation, black_face: str) -> Move:
    base, runner = runners(now.bases)[0]
    return Move(runner, base, base + 1, black_face == "out")


def _all_try(now: Situation, black_face: str) -> Moves:
    """Every runner moves one, and the black die decides the one in front."""
    return (_lead_runner_tries(now, black_face), *everyone_moves(now.bases, 1)[1:])


def _on_his_way(now: Situation, reason: str) -> Note:
    base, runner = runners(now.bases)[0]
    return Note(
        f"{isolated(runner.name)} runs for {BASE_NAMES[base + 1]}",
        f"{reason}. The black die decides",
    )
