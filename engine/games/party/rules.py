"""The rules of Party Ball."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, cast

from msgspec.structs import replace

from engine.core.bases import Moves, batter_out, everyone_moves, pushed
from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT, count_after
from engine.core.events import HIT_BASES, Aside, Events, Flight, GameOver, Pitch, Play, PlayKind
from engine.core.innings import OUTS_PER_HALF, Situation, settle
from engine.core.names import isolated
from engine.core.nicknames import nicknames
from engine.core.prompts import HOUSE, PASS, Choice, End, Prompt, Roll
from engine.core.teams import AWAY, HOME, Player, Side, for_side
from engine.games.party import roster
from engine.games.party.charts import PAIRS, contest_result, margin_words, pitch_call
from engine.games.party.mixer import announce_winners
from engine.games.party.positions import (
    INFIELD,
    OUTFIELD,
    PITCHER,
    POSITION_STEPS,
    POSITIONS,
    Posts,
    with_post,
)
from engine.games.party.setup import PartySetup
from engine.games.party.state import Approach, Participant, Phase, Seats, State, seat_of_player
from engine.games.party.turns import (
    Applied,
    close_half,
    deal_sides,
    next_batter,
    open_half,
    pickers,
)

APPROACHES: Final[tuple[Approach, ...]] = ("contact", "power")
QUICK_COUNT: Final = (1, 1)
_FACES: Final = ("1", "2", "3", "4", "5", "6")
_PAIRS: Final = tuple(PAIRS)
_EVEN: Final = (1,) * len(PAIRS)


class Roller(NamedTuple):
    """One of the two who roll a d8 against each other."""

    seat: int  # `HOUSE` for an NPC
    name: str
    skill: str = ""  # the modifier's name, if one is added
    modifier: int = 0

    def tell(self, face: int) -> str:
        added = f" + {self.modifier} {self.skill}" if self.modifier else ""
        return f"{isolated(self.name)}'s {face}{added}"


def margin_of(rollers: Sequence[Roller], faces: Sequence[int]) -> int:
    """The batter's die and modifier, less the other's."""
    (batter, rival), (own, other) = rollers, faces
    return own + batter.modifier - other - rival.modifier


@lru_cache(4096)
def _margin_and_reason(rollers: tuple[Roller, Roller], roll: str) -> tuple[int, str]:
    (batter, rival), (own, other) = rollers, PAIRS[roll]
    margin = margin_of(rollers, (own, other))
    return margin, f"{batter.tell(own)} against {rival.tell(other)} is {margin_words(margin)}"


class PartyRules:
    """A team game or a mixer, for one set-up."""

    def __init__(self, setup: PartySetup) -> None:
        self.setup = setup
        self.mixer = setup.options.mixer
        self._phases: dict[Phase, Callable[[State, str], Applied]] = {
            "roster": self._roster,
            "position": self._position,
            "approach": self._approach,
            "pitch": self._pitch,
            "direction": self._direction,
            "contest": self._contest,
        }

    def start(self) -> State:
        members = tuple(map(Participant, self.setup.people))
        seats, split = tuple(range(len(members))), len(self.setup.away.people)
        away, home = seats[:split], seats[split:]
        options = self.setup.options
        state = State(
            Situation.opening(options),
            members,
            (away, home),
            fresh_count=QUICK_COUNT if options.quick else (0, 0),
            passes_pitching=options.pass_pitching,
            team_mates=(nicknames(self.setup, AWAY), nicknames(self.setup, HOME)),
        )
        if self.mixer:
            return open_half(deal_sides(state)[0])
        return open_half(replace(state, posts=(self._posts(away), self._posts(home))))

    def prompt(self, state: State) -> Prompt:
        now = state.situation
        if now.over:
            return End(None if self.mixer else now.leader)
        match state.phase:
            case "pitch" if state.defence[PITCHER] == HOUSE:  # somebody must pick up the dice
                return Roll(now.batting, "pitch", _PAIRS, "2d8", _EVEN, state.batter)
            case "pitch":
                return Roll(now.fielding, "pitch", _PAIRS, "2d8", _EVEN, state.defence[PITCHER])
            case "approach":
                return Choice(now.batting, "approach", APPROACHES, person=state.batter)
            case "direction":  # one press is a whole pitch: this and the contest follow it
                faces = len(_targets(state))
                die, weights = f"d{faces}", _EVEN[:faces]
                answers = _FACES[:faces]
                return Roll(now.batting, "direction", answers, die, weights, state.batter, 1)
            case "contest":
                return Roll(now.batting, "contest", _PAIRS, "2d8", _EVEN, state.batter, 2)
            case "position":
                posts = zip(POSITION_STEPS, state.defence, strict=True)
                vacant = tuple(step for step, seat in posts if seat == HOUSE)
                return Choice(now.fielding, "position", vacant, person=pickers(state)[0])
            case "roster":
                # Unlisted, so that no coach weighs sending the other side's ace home.
                changes = roster.JOIN, roster.LEAVE
                return Choice(AWAY, "roster", (PASS,), person=HOUSE, free=changes)

    def apply(self, state: State, answer: str) -> Applied:
        return self._phases[state.phase](state, answer)

    def lineup(self, side: Side) -> tuple[Player, ...]:
        return ()

    def seats(self, state: State) -> tuple[str, ...]:
        return tuple(member.person.name for member in state.members)

    def rollers(self, state: State) -> tuple[Roller, Roller]:
        """The batter and the pitcher or, in the contest, the batter and the fielder."""
        member = state.members[state.batter]
        batter = member.person
        if state.phase != "contest":
            seat = state.defence[PITCHER]
            pitcher = state.fielder_at(PITCHER)
            return (
                Roller(state.batter, batter.name),
                Roller(seat, pitcher.name, "Pitching", pitcher.pitching),
            )
        seat = state.defence[state.fielder - 1]
        fielder = state.fielder_at(state.fielder - 1)
        if member.approach == "power":
            return (
                Roller(state.batter, batter.name, "Power", batter.power),
                Roller(seat, fielder.name, "Outfield", fielder.outfield),
            )
        return (
            Roller(state.batter, batter.name, "Contact", batter.contact),
            Roller(seat, fielder.name, "Infield", fielder.infield),
        )

    def _posts(self, seats: Seats) -> Posts:
        taken = {post: seat for seat in seats for post in self.setup.people[seat].positions}
        return tuple(taken.get(position, HOUSE) for position in POSITIONS)

    def _roster(self, state: State, answer: str) -> Applied:
        if answer != PASS:
            change = roster.join if answer.startswith(roster.JOIN) else roster.leave
            return change(self.setup, state, answer)
        state, events = deal_sides(state) if self.mixer else (state, ())
        return open_half(state), events

    def _position(self, state: State, answer: str) -> Applied:
        seat, position = pickers(state)[0], POSITION_STEPS.index(answer)
        defence = with_post(state.defence, position, seat)
        state = replace(state, posts=for_side(state.posts, state.situation.fielding, defence))
        person = state.person(seat)
        reason = (
            f"Outfield +{person.outfield}" if position in OUTFIELD else f"Infield +{person.infield}"
        )
        if position == PITCHER:
            reason = f"Pitching +{person.pitching}, {reason}"
        note = Aside(f"{isolated(person.name)} plays {POSITIONS[position]}", reason)
        return open_half(state), (note,)

    def _approach(self, state: State, answer: str) -> Applied:
        member = replace(state.members[state.batter], approach=cast(Approach, answer))
        reason = f"A ball in play goes to the {'outfield' if answer == 'power' else 'infield'}"
        note = Aside(f"{isolated(member.person.name)} swings for {answer.title()}", reason)
        return replace(roster.seated(state, state.batter, member), phase="pitch"), (note,)

    def _pitch(self, state: State, roll: str) -> Applied:
        margin, reason = _margin_and_reason(self.rollers(state), roll)
        call = pitch_call(margin)
        if call == "foul" and state.strikes == STRIKES_FOR_OUT - 1:
            reason += ". A foul is never the third strike"
        balls, strikes = count_after(state.balls, state.strikes, call)
        pitch = Pitch(call, balls, strikes, reason)
        if call == "contact":
            return replace(state, phase="direction"), (pitch,)
        if balls == BALLS_FOR_WALK:
            moves = pushed(state.situation.bases, state.player(state.batter))
            state, events = self._play(state, PlayKind.WALK, moves, f"{reason}, and ball four")
        elif strikes == STRIKES_FOR_OUT:
            moves = (batter_out(state.player(state.batter)),)
            state, events = self._play(
                state, PlayKind.STRIKEOUT, moves, f"{reason}, and strike three"
            )
        else:
            return replace(state, balls=balls, strikes=strikes), (pitch,)
        return state, (pitch, *events)

    def _direction(self, state: State, face: str) -> Applied:
        targets = _targets(state)
        position = targets[int(face) - 1]
        fielder = state.fielder_at(position).name
        reason = f"The die shows {face}, so {isolated(fielder)} fields it"
        note = Aside(f"Hit to {POSITIONS[position]}", reason)
        return replace(state, phase="contest", fielder=position + 1), (note,)

    def _contest(self, state: State, roll: str) -> Applied:
        margin, reason = _margin_and_reason(self.rollers(state), roll)
        kind, batter = contest_result(margin), state.player(state.batter)
        deep = state.fielder - 1 in OUTFIELD
        if kind is PlayKind.OUT:
            flight: Flight = "fly" if deep else "grounder"
            return self._play(state, kind, (batter_out(batter),), reason, flight)
        moves = everyone_moves(state.situation.bases, HIT_BASES[kind], batter)
        return self._play(state, kind, moves, reason, "fly" if deep else "liner")

    def _play(
        self, state: State, kind: PlayKind, moves: Moves, reason: str, flight: Flight = ""
    ) -> Applied:
        batter = state.player(state.batter)
        play = Play(kind, batter, state.pitcher, moves, reason, flight, state.fielder)
        now, events = (_settle_mixer if self.mixer else settle)(state.situation, play)
        state = replace(state, situation=now, balls=0, strikes=0, fielder=0)
        state = _credit(state, cast(Play, events[0]))
        if len(events) == 1:
            state, more = next_batter(state)
            return state, events + more
        state = close_half(state)
        if now.over:
            ending: Events = (announce_winners(state), GameOver(None)) if self.mixer else ()
            return state, events + ending
        return open_half(state) if now.batting is HOME else replace(state, phase="roster"), events


def _targets(state: State) -> tuple[int, ...]:
    return OUTFIELD if state.members[state.batter].approach == "power" else INFIELD


def _settle_mixer(now: Situation, play: Play) -> tuple[Situation, Events]:
    """The sides' score decides nothing, so every inning is settled as if another were to come."""
    then, events = settle(replace(now, innings=now.inning + 1), play)
    if then.inning > now.innings:
        return replace(now, outs=OUTS_PER_HALF, bases=then.bases, over=True), events
    return replace(then, innings=now.innings), events


def _credit(state: State, play: Play) -> State:
    for move in play.moves:
        if move.scores:
            batter = state.members[state.batter]
            state = roster.seated(state, state.batter, replace(batter, rbi=batter.rbi + 1))
            if (seat := seat_of_player(move.runner)) != HOUSE:
                runner = state.members[seat]
                state = roster.seated(state, seat, replace(runner, runs=runner.runs + 1))
    return state
