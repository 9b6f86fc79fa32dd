"""Whose turn comes next: the start of an inning, of a half, and of a turn at bat."""

from msgspec.structs import replace

from engine.core.bases import BASE_NAMES, after, runners
from engine.core.events import Aside, Events, Move, Note, Substitution
from engine.core.names import isolated
from engine.core.prompts import HOUSE
from engine.core.teams import Side, for_side
from engine.games.party.mixer import deal
from engine.games.party.positions import ALL_NPCS, PITCHER, picks_left, share, with_post
from engine.games.party.roster import seated
from engine.games.party.state import Approach, State, seat_of_player

Applied = tuple[State, Events]


def deal_sides(state: State) -> Applied:
    away, home = sides = deal(state)
    state = replace(state, sides=sides, posts=(ALL_NPCS, ALL_NPCS), deals=(*state.deals, sides))
    return state, (Note("New sides", f"{state.names(away)} against {state.names(home)}"),)


def pickers(state: State, side: Side | None = None) -> list[int]:
    """Who has positions to choose, by default in the field now. First pick moves on each inning."""
    now = state.situation
    side = now.fielding if side is None else side
    seats = state.sides[side]
    first = (now.inning - 1) % len(seats)
    return picks_left(state.posts[side], seats[first:] + seats[:first])


def open_half(state: State) -> State:
    """The fielders take their positions, if they have none, and then the first batter is up."""
    if state.passes_pitching:
        state = _pass_pitching(state)
    order = state.batting_order(state.sides[state.situation.batting])
    if pickers(state):
        return replace(state, phase="position", order=order)
    return _step_up(replace(state, order=order), order[0])


def _pass_pitching(state: State) -> State:
    """Whoever has gone longest without pitching takes the mound, and changes places if need be."""
    now, posts = state.situation, state.defence
    seats, pitcher = state.sides[now.fielding], posts[PITCHER]
    if any(state.members[seat].pitched == now.inning for seat in seats):
        return state
    seat = min(seats, key=lambda seat: (state.members[seat].pitched, seat != pitcher))
    if seat != pitcher and posts.count(seat) == share(len(seats)):
        posts = with_post(posts, posts.index(seat), pitcher)
    state = seated(state, seat, replace(state.members[seat], pitched=now.inning))
    return replace(
        state, posts=for_side(state.posts, now.fielding, with_post(posts, PITCHER, seat))
    )


def close_half(state: State) -> State:
    members = tuple(replace(member, approach=None) for member in state.members)
    return replace(state, members=members, order=(), batter=HOUSE)


def next_batter(state: State) -> Applied:
    now = state.situation
    on_base = {seat_of_player(runner): base for base, runner in runners(now.bases)}
    due = state.order.index(state.batter) + 1
    waiting = state.order[due:] + state.order[:due]
    events: Events = ()
    for seat in waiting:
        if seat not in on_base:
            break
        events += (Note(f"{isolated(state.person(seat).name)} is passed over", "Still on base"),)
    else:
        seat = max(waiting, key=on_base.__getitem__)
        state, events = _pinch_run(state, seat, on_base[seat])
    state = _step_up(state, seat)
    if approach := state.members[seat].approach:
        headline = f"{isolated(state.person(seat).name)} flips to {approach.title()}"
        events += (Aside(headline, "Each later turn in a half-inning takes the other swing"),)
    return state, events


def _pinch_run(state: State, seat: int, base: int) -> Applied:
    now, person = state.situation, state.player(seat)
    npc = next(runner for runner in state.npc_runners if runner not in now.bases)
    reason = (
        f"Everyone is on base, so {isolated(person.name)} leaves {BASE_NAMES[base]} to bat again"
    )
    now = replace(now, bases=after(now.bases, (Move(npc, base, base),)))
    return replace(state, situation=now), (Substitution("runner", npc, person, reason),)


def _step_up(state: State, seat: int) -> State:
    member, turn = state.members[seat], state.turns + 1
    flipped: Approach | None = None
    if member.approach:
        flipped = "power" if member.approach == "contact" else "contact"
    state = seated(state, seat, replace(member, last_turn=turn, approach=flipped))
    balls, strikes = state.fresh_count
    phase = "pitch" if flipped else "approach"
    return replace(state, phase=phase, batter=seat, turns=turn, balls=balls, strikes=strikes)
