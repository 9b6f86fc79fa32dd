"""People joining and leaving between innings."""

import re
from typing import Final

from msgspec.structs import replace

from engine.core.events import Events, Note
from engine.core.names import isolated
from engine.core.teams import AWAY, HOME, Side, for_side
from engine.errors import IllegalStep
from engine.games.party.positions import ALL_NPCS
from engine.games.party.setup import MOST_A_SIDE, MOST_PEOPLE, Character, PartySetup
from engine.games.party.state import MOST_SEATS, Participant, Seats, State

JOIN: Final = "join:"
LEAVE: Final = "leave:"
_SIDES: Final = {"away": AWAY, "home": HOME, "any": None}
_JOINING: Final = re.compile(JOIN + r"(away|home|any):([0-9](?:,[0-9]){4}):(.*)", re.DOTALL)


def join_step(person: Character, side: Side | None = None) -> str:
    """With no side, a newcomer goes to the smaller one. A mixer deals them in regardless."""
    where = "any" if side is None else side.name.lower()
    return f"{JOIN}{where}:{','.join(map(str, person.modifiers))}:{person.name}"


def leave_step(seat: int) -> str:
    return f"{LEAVE}{seat + 1}"


def may_leave(setup: PartySetup, state: State) -> Seats:
    """A side always keeps one person."""
    if setup.options.mixer:
        return state.present if len(state.present) > 2 else ()
    return tuple(seat for seats in state.sides if len(seats) > 1 for seat in seats)


def leave(setup: PartySetup, state: State, step: str) -> tuple[State, Events]:
    leavers = {leave_step(seat): seat for seat in may_leave(setup, state)}
    if step not in leavers:
        raise IllegalStep("only somebody who is playing can leave, and each side keeps one person")
    seat = leavers[step]
    state = seated(state, seat, replace(state.members[seat], present=False))
    for side, seats in zip(Side, state.sides, strict=True):
        if seat in seats:
            state = _with_side(state, side, tuple(other for other in seats if other != seat))
    reason = "Their points stand" if setup.options.mixer else "Their side chooses positions again"
    return state, (Note(f"{isolated(state.person(seat).name)} leaves", reason),)


def join(setup: PartySetup, state: State, step: str) -> tuple[State, Events]:
    person, side = _newcomer(setup, step)
    keys = [member.person.key for member in state.members]
    if person.key in keys:  # back again, to the same seat and the same line in the scorebook
        seat = keys.index(person.key)
        old = state.members[seat]
        if old.present:
            raise IllegalStep(
                f"{isolated(old.person.name)} is already playing; add an initial to the name"
            )
        member = replace(old, person=replace(person, name=old.person.name), present=True)
    else:
        seat, member = len(keys), Participant(person)
    if seat >= MOST_SEATS:
        raise IllegalStep(f"one game has seats for {MOST_SEATS} different people")
    if len(state.present) >= MOST_PEOPLE:
        raise IllegalStep(f"the game is full, with {MOST_PEOPLE} people")
    state, headline = seated(state, seat, member), f"{isolated(member.person.name)} joins"
    if setup.options.mixer:
        return state, (Note(headline, "They are in the next deal"),)
    if side is None:
        side = min(Side, key=lambda side: len(state.sides[side]))
    team = isolated(setup.team_names[side])
    if len(state.sides[side]) >= MOST_A_SIDE:
        raise IllegalStep(f"{team} already have {MOST_A_SIDE} people")
    state = _with_side(state, side, (*state.sides[side], seat))
    return state, (Note(f"{headline} {team}", "Their side chooses positions again"),)


def seated(state: State, seat: int, member: Participant) -> State:
    return replace(state, members=(*state.members[:seat], member, *state.members[seat + 1 :]))


def _newcomer(setup: PartySetup, step: str) -> tuple[Character, Side | None]:
    if not (match := _JOINING.fullmatch(step)):
        raise IllegalStep("a newcomer is written like join:home:1,1,0,1,1:Name")
    side, modifiers, name = match.groups()
    contact, power, pitching, infield, outfield = map(int, modifiers.split(","))
    try:
        person = Character(name, contact, power, pitching, infield, outfield)
        setup.options.check(person)
    except ValueError as error:
        raise IllegalStep(str(error)) from error
    return person, _SIDES[side]


def _with_side(state: State, side: Side, seats: Seats) -> State:
    """Each person's share of the positions depends on the side's size, so they choose afresh."""
    sides, posts = for_side(state.sides, side, seats), for_side(state.posts, side, ALL_NPCS)
    return replace(state, sides=sides, posts=posts)
