"""What Commons Baseball supplies to Practice."""

from random import Random
from typing import Final

from engine.core.teams import Side
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.game import COMMONS
from engine.games.commons.practice.lessons import LESSONS
from engine.games.commons.ready_decks import ready_deck, ready_decks
from engine.games.commons.state import State
from engine.practice.course import Course, read_last_chances


def _any_two_decks(rng: Random) -> CommonsSetup:
    away, home = rng.sample(ready_decks(), 2)
    return CommonsSetup(away=away, home=home)


def _between(away: str, home: str) -> CommonsSetup:
    return CommonsSetup(away=ready_deck(away), home=ready_deck(home))


def _held(state: State, side: Side) -> str:
    hand = state.dugouts[side].hand
    counts = {
        "Hit": hand.hit,
        "Out": hand.out,
        "Advance": hand.advance,
        "Challenge": hand.challenge,
    }
    cards = [f"{count} {card}" for card, count in counts.items() if count]
    if hand.double and hand.two_outs:
        cards.append("either super god")
    elif hand.double or hand.two_outs:
        cards.append("the Double" if hand.double else "the 2 Outs")
    return ", ".join(cards) or "no cards"


COURSE: Final = Course(
    game=COMMONS,
    lessons=LESSONS,
    last_chances=read_last_chances(COMMONS, _between),
    puzzle_setup=_any_two_decks,
    # Not skips or pinch hitters, which turn on cards that are still in the decks.
    puzzle_topics={
        "out-card",
        "challenge-out",
        "walk",
        "steal",
        "hit-card",
        "challenge-hit",
        "approach",
        "advance",
    },
    held=_held,
)
