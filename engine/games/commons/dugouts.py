"""Moving cards about: spending gods cards, and taking batters and pitchers from the deck."""

from typing import Final

from msgspec.structs import replace

from engine.core.bases import runners
from engine.core.teams import Side, for_side
from engine.games.commons.deck import Deck
from engine.games.commons.state import Dugout, Hand, State

REMOVALS: Final = 5
FEWEST_DISCARDS: Final = 10


def opening_dugout(deck: Deck, super_gods: bool) -> Dugout:
    cards = deck.hit_cards, deck.out_cards, deck.advance_cards, deck.challenge_cards
    return Dugout(Hand(*cards, super_gods, super_gods), tuple(range(1, len(deck.batters) + 1)))


def with_dugout(state: State, side: Side, dugout: Dugout) -> State:
    return replace(state, dugouts=for_side(state.dugouts, side, dugout))


def spend(state: State, side: Side, card: str) -> State:
    """Discard one Hit, Out, Advance or Challenge card."""
    dugout = state.dugouts[side]
    hand = replace(dugout.hand, **{card: getattr(dugout.hand, card) - 1})
    return with_dugout(state, side, replace(dugout, hand=hand))


def spend_super_god(state: State, side: Side, card: str) -> State:
    """The side that plays one has neither left, and the other, if unplayed, is the opponent's."""
    own, theirs = state.dugouts[side], state.dugouts[side.other]
    own = replace(own, hand=replace(own.hand, double=False, two_outs=False))
    theirs = replace(theirs, hand=replace(theirs.hand, **{card: False}))
    return with_dugout(with_dugout(state, side, own), side.other, theirs)


def without_batter(dugout: Dugout, place: int) -> tuple[int, ...]:
    return tuple(other for other in dugout.batters if other != place)


def bring_back_discards(state: State, batters: int) -> State:
    """Refill the batting side's empty deck, and set how many the opponent must remove."""
    now, dugout = state.situation, state.offence
    on_base = {runner.number for _, runner in runners(now.bases)}
    off_base = tuple(place for place in range(1, batters + 1) if place not in on_base)
    discards = tuple(place for place in off_base if place not in dugout.gone)
    if len(discards) < FEWEST_DISCARDS:
        return with_dugout(state, now.batting, replace(dugout, batters=off_base, gone=()))
    state = with_dugout(state, now.batting, replace(dugout, batters=discards))
    return replace(state, to_remove=REMOVALS)
