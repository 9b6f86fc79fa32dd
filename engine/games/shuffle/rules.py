"""The rules of Baseball Shuffle. They judge where dice have stopped, and know no physics."""

from typing import Final

from msgspec.structs import replace

from engine.core.bases import Moves, batter_out, everyone_moves
from engine.core.batting_order import batting_order
from engine.core.count import STRIKES_FOR_OUT, count_after
from engine.core.events import (
    HITS,
    HOME_PLATE,
    Aside,
    Events,
    Flight,
    Move,
    Pitch,
    PitchCall,
    Play,
    PlayKind,
)
from engine.core.innings import Situation, settle
from engine.core.prompts import PASS, End, Flick, Prompt
from engine.core.teams import Player, Side, for_side
from engine.errors import IllegalStep
from engine.games.shuffle.calls import FIELDED, LANDS, fielded, fielders_after
from engine.games.shuffle.motion import BAT, Motion
from engine.games.shuffle.setup import ShuffleSetup
from engine.games.shuffle.state import IN_POSITION, State
from engine.games.shuffle.table import (
    BALL,
    BANDS,
    Lie,
    Zone,
    free_spot,
    middle,
    polar,
    rounded,
    zone_of,
)

Applied = tuple[State, Events]

POP_UP, LINE_DRIVE, ERROR_FACE = 1, 5, 6
PLACES: Final = {
    Zone.INFIELD: "in the infield",
    **{band: f"in the {band} band" for band in BANDS},
    Zone.GUTTER: "in the gutter",
    Zone.COIN: "on a home run coin",
    Zone.FOUL: "in foul ground",
    Zone.OFF: "off the table",
}


class ShuffleRules:
    """Turns where the dice come to rest into plays, for one set-up."""

    def __init__(self, setup: ShuffleSetup) -> None:
        self.setup = setup
        self.teams = (setup.away, setup.home)
        self._batters = [self.lineup(side) for side in Side]

    def start(self) -> State:
        return State(Situation.opening(self.setup.options))

    def prompt(self, state: State) -> Prompt:
        now = state.situation
        if now.over:
            return End(now.leader)
        if state.grounder:
            return Flick(now.fielding, "field", (PASS,))
        return Flick(now.batting, "bat", ())

    def apply(self, state: State, answer: str) -> Applied:
        if not state.grounder:
            return self._bat(state, answer)
        if answer != PASS and not answer.startswith(BAT) and answer not in LANDS:
            return self._field(state, answer)
        band = zone_of(state.grounder)
        state, events = self._hit(
            state, BANDS[band], "No fielder flicks: the hit stands", "grounder"
        )
        if answer == PASS:
            return state, events
        # A record leaves out passes, so the next batter's flick declines this one.
        if state.situation.over:
            raise IllegalStep("the game is already over")
        state, more = self._bat(state, answer)
        return state, events + more

    def lineup(self, side: Side) -> tuple[Player, ...]:
        return batting_order(self.setup, side)

    def batter(self, state: State) -> Player:
        side = state.situation.batting
        return self._batters[side][state.slots[side]]

    def _bat(self, state: State, answer: str) -> Applied:
        if answer in LANDS:
            return self._judge(state, *LANDS[answer], None)
        if answer == PASS or answer in FIELDED or (motion := Motion.parse(answer)).die != BALL:
            raise IllegalStep("it is the batter's flick, and there is no ground ball to field")
        motion.check(dice := state.dice)
        rest = motion.rest
        state = replace(state, fielders=fielders_after(dice, rest))
        return self._judge(state, zone_of(rest[BALL]), motion.face, rest[BALL])

    def _judge(self, state: State, zone: Zone, face: int, ball: Lie | None) -> Applied:
        reason = f"The die ends {PLACES[zone]}"
        if zone in (Zone.INFIELD, Zone.FOUL):
            return self._strike(state, "foul" if zone is Zone.FOUL else "strike", reason)
        contact = Pitch("contact", 0, state.strikes, "The die clears the infield")
        showing = f"{reason}, showing {face}"
        if zone is Zone.COIN:
            state, events = self._hit(state, HOME_PLATE, reason, "fly")
        elif zone not in BANDS:
            state, events = self._out(state, reason, "fly")
        elif face == POP_UP:
            state, events = self._out(state, f"{showing}: a pop-up", "fly")
        elif face == LINE_DRIVE:
            state, events = self._hit(state, BANDS[zone], f"{showing}: a line drive", "liner")
        elif face == ERROR_FACE:
            reason = f"{showing}: an error, and one more base for all"
            state, events = self._hit(state, BANDS[zone], reason, "liner", error=True)
        else:
            # A real table's die is put somewhere in its band, so that the screen can take over.
            ball = ball or free_spot(rounded(*polar(20, middle(zone))), state.fielders)
            state = replace(state, grounder=ball._replace(turn=ball.turn % 360))
            events = (Aside("Ground ball!", f"{showing}. A fielder may flick it into the gutter"),)
        return state, (contact, *events)

    def _strike(self, state: State, call: PitchCall, reason: str) -> Applied:
        _, strikes = count_after(0, state.strikes, call)
        if strikes == state.strikes:
            reason += ", which is never the third strike"
        pitch = Pitch(call, 0, strikes, reason)
        if strikes < STRIKES_FOR_OUT:
            return replace(state, strikes=strikes), (pitch,)
        moves = (batter_out(self.batter(state)),)
        state, events = self._play(state, PlayKind.STRIKEOUT, moves, f"{reason}. That is three")
        return state, (pitch, *events)

    def _field(self, state: State, answer: str) -> Applied:
        dice, fielder = state.dice, 0
        if answer in FIELDED:
            zone, error = FIELDED[answer]
        else:
            motion = Motion.parse(answer)
            motion.check(dice)
            (zone, error), fielder = fielded(dice, motion.rest), motion.die
            state = replace(state, fielders=fielders_after(dice, motion.rest))
        bases = BANDS[zone_of(dice[BALL])]
        reason = f"The batter's die is knocked, and ends {PLACES[zone]}" if zone else "A miss"
        if zone is Zone.COIN:
            bases, error = HOME_PLATE, False
        elif error:
            reason = (
                "The flick sends a die into the infield or off the table: one more base for all"
            )
        elif zone is Zone.GUTTER:
            return self._out(state, reason, "grounder", fielder)
        elif zone in BANDS:
            bases = BANDS[zone]
        else:
            reason += ": the hit stands"
        return self._hit(state, bases, reason, "grounder", fielder, error)

    def _out(self, state: State, reason: str, flight: Flight, fielder: int = 0) -> Applied:
        moves = (batter_out(self.batter(state)),)
        return self._play(state, PlayKind.OUT, moves, reason, flight, fielder)

    def _hit(
        self,
        state: State,
        bases: int,
        reason: str,
        flight: Flight,
        fielder: int = 0,
        error: bool = False,
    ) -> Applied:
        moves = everyone_moves(state.situation.bases, bases, self.batter(state))
        if error:
            moves = tuple(map(_one_more, moves))
        return self._play(state, HITS[bases - 1], moves, reason, flight, fielder)

    def _play(
        self,
        state: State,
        kind: PlayKind,
        moves: Moves,
        reason: str,
        flight: Flight = "",
        fielder: int = 0,
    ) -> Applied:
        side = state.situation.batting
        # Nobody pitches, so the runs are charged to the fielders together.
        play = Play(kind, self.batter(state), Player(1, "Fielders"), moves, reason, flight, fielder)
        now, events = settle(state.situation, play)
        slots = for_side(state.slots, side, (state.slots[side] + 1) % len(self._batters[side]))
        return State(now, slots, state.fielders if now.batting is side else IN_POSITION), events


def _one_more(move: Move) -> Move:
    return move if move.scores else replace(move, end=move.end + 1, on_error=True)
