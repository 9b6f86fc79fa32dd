"""From a player's rates to his card's shares, Runs+ and price."""

from collections.abc import Sequence
from typing import Final, Literal

from engine.games.draft.cards.card import (
    MILLION,
    Card,
    HitterCard,
    PitcherCard,
    Position,
    Role,
    Spot,
)

Kind = Literal["hitter", "SP", "RP"]
Shares = tuple[int, int, int, int, int, int, int]

# Home run, triple, double, single, walk, strikeout. Outs in play take the rest.
BASE: Final = (2.5, 0.5, 4.2, 15.9, 9.3, 17.0)
RUN_VALUES: Final = (1.67, 1.36, 1.05, 0.74, 0.60, 0.0)
# For each outcome, the turns after which his own rate counts for as much as the league's.
_HITTER_TURNS: Final = (125, 600, 250, 400, 260, 25)
_PITCHER_TURNS: Final = (400, 400, 400, 400, 170, 70)

_SEASON: Final = {"hitter": 650, "SP": -900, "RP": -300}  # at-bats; a pitcher saves runs
_DOLLARS_A_RUN: Final = {"hitter": 210_000, "SP": 260_000, "RP": 300_000}
PRICE_STEP: Final = 10_000
# What his batters a game are multiplied by, and then the least and the most that he may face.
_STAMINA: Final = {"SP": (1.05, 20, 40), "RP": (1.0, 4, 12)}
_RUNS_TO_FINISH_ALL: Final = 9  # nearly every game is lost or won with fewer allowed


def exact_shares(
    kind: Kind, rates: Sequence[float | None], league: Sequence[float], chances: int
) -> list[float]:
    """The six shares before rounding. The gap is doubled since a card decides half the at-bats."""
    needed = _HITTER_TURNS if kind == "hitter" else _PITCHER_TURNS
    trust = [chances / (chances + turns) for turns in needed]
    shares = [
        base if rate is None else max(0.0, base + 200 * (rate - usual) * weight)
        for base, rate, usual, weight in zip(BASE, rates, league, trust, strict=True)
    ]
    # A freak season can overflow the die, and is shrunk to fit.
    fit = min(1.0, 100 / sum(shares))
    return [share * fit for share in shares]


def whole_shares(shares: Sequence[float]) -> Shares:
    """All seven, rounded to 100 by largest remainder."""
    exact = [*shares, max(0.0, 100 - sum(shares))]
    whole = [int(share) for share in exact]
    by_remainder = sorted(range(len(exact)), key=lambda n: whole[n] - exact[n])
    for place in by_remainder[: 100 - sum(whole)]:
        whole[place] += 1
    homer, triple, double, single, walk, strikeout, out = whole
    return homer, triple, double, single, walk, strikeout, out


def runs_plus(kind: Kind, shares: Sequence[float], average: Sequence[float] = BASE) -> float:
    gains = zip(RUN_VALUES, shares, average, strict=True)
    return sum(value * (share - base) for value, share, base in gains) / 200 * _SEASON[kind]


def in_relief(runs_as_starter: float) -> float:
    """The Runs+ of the same card in the bullpen."""
    return runs_as_starter * _SEASON["RP"] / _SEASON["SP"]


def price(kind: Kind, runs: float) -> int:
    return MILLION + round(max(0.0, runs) * _DOLLARS_A_RUN[kind] / PRICE_STEP) * PRICE_STEP


def steal_chance(steals: int | None, caught: int | None, speed: int) -> int:
    if steals is None or caught is None:
        return 67 + 4 * speed
    return round(100 * (steals + 6) / (steals + caught + 9))


def stamina(role: Role, batters_a_game: float) -> int:
    stretch, least, most = _STAMINA[role]
    return max(least, min(most, round(batters_a_game * stretch)))


def season_stamina(batters_a_start: float) -> int:
    """In a real season a start may be as short as it really was, as an opener's is."""
    stretch, _, most = _STAMINA["SP"]
    return max(_STAMINA["RP"][1], min(most, round(batters_a_start * stretch)))


def finishes_under(share_finished: float) -> int:
    """The runs below which a starter stays in, for him to finish about that share of his starts."""
    return min(max(round(_RUNS_TO_FINISH_ALL * share_finished), 0), 12)


def average_hitter(position: Position) -> HitterCard:
    return HitterCard(
        player="",
        name=f"Average {position}",
        season=0,
        shares=whole_shares(BASE),
        runs_plus=0.0,
        price=0,
        positions=(position,),
    )


def average_pitcher(role: Role) -> PitcherCard:
    return PitcherCard(
        player="",
        name=f"Average {role}",
        season=0,
        shares=whole_shares(BASE),
        runs_plus=0.0,
        price=0,
        role=role,
        stamina=28 if role == "SP" else 6,
    )


def average_player(spot: Spot) -> Card:
    """He fills a spot that a club could not, and costs nothing, so he always fits."""
    return average_pitcher(spot) if spot == "SP" or spot == "RP" else average_hitter(spot)
