"""Dealing decks that are a fair match for each other."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, Final

from engine.games.commons.cards import BatterCard
from engine.games.commons.charts import Outcome, pitch_chart, swing_chart
from engine.games.commons.collection.ratings import AnyCard, Kind, season_card, usual_kind
from engine.games.commons.deck import BATTERS, PITCHERS, Deck
from engine.library import library
from engine.library.seasons import Season

# Rough worth in runs, against an out. Singles count for little where runners must be pushed.
_WORTH: Final[dict[Outcome, float]] = {
    "walk": 0.55,
    "single": 0.6,
    "double": 0.85,
    "triple": 1.15,
    "home-run": 1.6,
}
# Every dealt deck averages this much a turn, which comes to a little under the rank cap.
_PAR: Final[dict[Kind, float]] = {"batter": 0.214, "pitcher": 0.208}
# How often each place in the order is reached in nine innings.
USE: Final[dict[Kind, list[float]]] = {
    "batter": [min(1, max(0.1, (46 - place) / 14)) for place in range(BATTERS)],
    "pitcher": [1] * (PITCHERS - 2) + [0.8, 0.15],
}


def runs_a_turn(card: AnyCard) -> float:
    """What a batter makes, or a pitcher gives up to a par batter."""
    if isinstance(card, BatterCard):
        return sum(_WORTH.get(result, 0) * p for result, p in swing_chart(card).chances().items())
    worth: dict[Outcome, float] = {**_WORTH, "pitch": _PAR["batter"]}
    return fmean(
        sum(worth.get(result, 0) * p for result, p in pitch_chart(card, left).chances().items())
        for left in (True, False)
    )


def playing_time(season: Season) -> int:
    """A pitcher's outs, or a batter's at-bats."""
    pitching = season.pitching if season.mainly_pitched else None
    return pitching.outs if pitching else season.batting.at_bats


def is_regular(season: Season, kind: Kind) -> bool:
    """Whether he played enough for a card worth having."""
    return usual_kind(season) == kind and playing_time(season) >= (200 if kind == "batter" else 180)


def at_par(
    careers: Sequence[Sequence[Season]], kind: Kind, rng: Random, extra: float = 0
) -> tuple[Any, ...]:
    """A card from each career, in order, with the years so chosen that the group plays at par."""
    choices = [[season_card(season, kind) for season in career] for career in careers]
    runs = {card: runs_a_turn(card) for cards in choices for card in cards}
    hand, use = [rng.choice(cards) for cards in choices], USE[kind]
    excess = sum(
        (runs[card] - _PAR[kind] - extra) * share for card, share in zip(hand, use, strict=True)
    )
    for place in rng.sample(range(len(hand)), len(hand)) * 2:
        without = excess - runs[hand[place]] * use[place]
        misses = {card: without + runs[card] * use[place] for card in choices[place]}
        hand[place], excess = min(misses.items(), key=lambda miss: abs(miss[1]))
    return tuple(hand)


def _random_careers(kind: Kind, count: int, rng: Random) -> list[list[Season]]:
    seasons = library()
    careers: dict[str, list[Season]] = {}
    while len(careers) < count:
        season = seasons.at(rng.randrange(len(seasons)))
        if season.year > 1900 and is_regular(season, kind):
            career = seasons.career(season.person)
            careers[season.person.id] = [year for year in career if is_regular(year, kind)]
    return list(careers.values())


def random_deck(rng: Random) -> Deck:
    """Sixty regulars from any era, as strong together as a ready-made deck."""
    while True:
        deck = Deck(
            name="Wax Pack",
            batters=at_par(_random_careers("batter", BATTERS, rng), "batter", rng),
            pitchers=at_par(_random_careers("pitcher", PITCHERS, rng), "pitcher", rng),
        )
        if not deck.faults():
            return deck
