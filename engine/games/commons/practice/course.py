"""What Commons Baseball supplies to Practice."""

from random import Random
from typing import Final

from engine.core.teams import Side
from engine.core.words import counted
from engine.games.commons.charts import swing_chart
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.game import COMMONS
from engine.games.commons.practice.lessons import LESSONS
from engine.games.commons.ready_decks import ready_deck, ready_decks
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State
from engine.practice.course import Course, read_last_chances

# Not skips or pinch hitters, which turn on cards that are still in the decks.
_MOMENTS: Final = {
    "out-card": "The pitch is next.",
    "challenge-out": "They play an Out card on your batter.",
    "walk": "The pitch is next.",
    "steal": "The pitch is in.",
    "hit-card": "The pitch is in.",
    "challenge-hit": "They play a Hit card for their batter.",
    "approach": "The pitch is in.",
    "advance": "Your batter has just had a hit.",
}


def _any_two_decks(rng: Random) -> CommonsSetup:
    away, home = rng.sample(ready_decks(), 2)
    return CommonsSetup(away=away, home=home)


def _between(away: str, home: str) -> CommonsSetup:
    return CommonsSetup(away=ready_deck(away), home=ready_deck(home))


def _held(state: State, side: Side) -> str:
    hand = state.dugouts[side].hand
    counts = {
        "Hit card": hand.hit,
        "Out card": hand.out,
        "Advance": hand.advance,
        "Challenge": hand.challenge,
    }
    cards = [counted(count, card) for card, count in counts.items() if count]
    if hand.double and hand.two_outs:
        cards.append("either super god")
    elif hand.double or hand.two_outs:
        cards.append("the Double" if hand.double else "the 2 Outs")
    *others, last = cards or ["no cards"]
    return f"{', '.join(others)} and {last}" if others else last


def _play_words(rules: CommonsRules, state: State) -> str:
    if state.phase == "advance":
        return _MOMENTS[state.phase]
    batter = rules.batter_card(state)
    chances = swing_chart(batter).chances()
    hits, homers = (round(100 * p) for p in (1 - chances.get("out", 0), chances.get("home-run", 0)))
    return (
        f"{_MOMENTS[state.phase]} In 100 swings, {batter.name} has {hits} hits, "
        f"with {counted(homers, 'home run')}."
    )


COURSE: Final = Course(
    game=COMMONS,
    title="Commons",
    picture="home/cards",
    lessons=LESSONS,
    last_chances=read_last_chances(COMMONS, _between),
    puzzle_setup=_any_two_decks,
    puzzle_topics=_MOMENTS.keys(),
    held=_held,
    play_words=_play_words,
)
