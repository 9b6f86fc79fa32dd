"""From statistics to a card, exactly: nothing is rounded but where the rulebook says so."""

from fractions import Fraction
from math import floor, isqrt
from typing import Any, Final, Literal

from msgspec import Struct

from engine.errors import SandlotError
from engine.games.commons.cards import BatterCard, Column, PitcherCard, Threshold
from engine.games.commons.charts import ALL_ROLLS, ROLLS
from engine.library.families import full_name
from engine.library.seasons import Season

Kind = Literal["batter", "pitcher"]
AnyCard = BatterCard | PitcherCard

# Shorter seasons are filled up with poor play, so that 3-for-4 is no superstar.
FULL_AT_BATS: Final = 100
FULL_OUTS: Final = 90
_BATTER_CUTS: Final = (448, 516, 565, 607, 646, 686, 729, 781, 858)  # thousandths
_PITCHER_CUTS: Final = (765, 655, 580, 522, 472, 427, 382, 333, 272)  # hundredths


class BatterStats(Struct, frozen=True, tag="batter"):
    """The figures that make a batter's card."""

    at_bats: int
    hits: int
    doubles: int
    triples: int
    homers: int
    steals: int = 0


class PitcherStats(Struct, frozen=True, tag="pitcher"):
    """The figures that make a pitcher's card."""

    outs: int
    era_hundredths: int
    walks: int


def half_up(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))


# The next few take whole numbers or whole arrays of them, so that a search ranks the entire
# library by the very code that ranks one card. Hence no `min`, `max` or `if`.


def _at_least(value: Any, lowest: Any) -> Any:
    return value + (lowest - value) * (value < lowest)


def era_hundredths(earned_runs: Any, outs: Any) -> Any:
    return (5400 * earned_runs + outs) // (2 * _at_least(outs, 1)) * (outs > 0)


def _filled_batting(at_bats: Any, hits: Any, doubles: Any, triples: Any, homers: Any) -> Any:
    """At-bats, then how many were at least a single, double, triple and homer, in hundredths."""
    filler = _at_least(FULL_AT_BATS - at_bats, 0)
    extra_bases = doubles + triples + homers
    return 100 * (at_bats + filler), (
        100 * _at_least(hits, extra_bases) + 20 * filler,
        100 * extra_bases + 4 * filler,
        100 * (triples + homers) + filler,
        100 * homers + filler,
    )


def batter_rank(at_bats: Any, hits: Any, doubles: Any, triples: Any, homers: Any) -> Any:
    chances, at_least = _filled_batting(at_bats, hits, doubles, triples, homers)
    hits_and_bases = at_least[0] + sum(at_least)
    return 1 + sum(1000 * hits_and_bases >= cut * chances for cut in _BATTER_CUTS)


def _filled_pitching(outs: Any, era: Any, walks: Any) -> Any:
    """Outs, ERA in hundredths times those outs, and walks in sixths."""
    filler = _at_least(FULL_OUTS - outs, 0)
    runs = -_at_least(-(era * outs + 550 * filler), -1200 * (outs + filler))
    return outs + filler, runs, 6 * walks + filler


def pitcher_rank(outs: Any, era: Any, walks: Any) -> Any:
    outs, runs, sixths = _filled_pitching(outs, era, walks)
    # A quarter of the walks per nine innings is 112.5 × sixths / outs, in hundredths.
    return 1 + sum(2 * runs + 225 * sixths <= 2 * cut * outs for cut in _PITCHER_CUTS)


def _rolls(part: int, whole: int) -> int:
    """The nearest share of the rolls, a half rounding up."""
    return (2 * ROLLS * part + whole) // (2 * whole)


def _top(part: int, whole: int) -> Threshold:
    return ALL_ROLLS[ROLLS - rolls] if (rolls := _rolls(part, whole)) else None


def _column(runs: int, outs: int, hand: int) -> Column:
    """Rounds the square root with whole numbers alone: a float can land on the wrong side.

    The ERA is `runs / outs` in hundredths, as `hand` is, so m squared is `part / whole`.
    """
    part, whole = max(runs, 50 * outs) * hand, 40_000 * outs
    if part < whole:
        doubled = isqrt(-(-((2 * ROLLS) ** 2) * part // whole) - 1) + 1  # ⌈2 × 1296 × m⌉
        rolls = (2 * ROLLS + 1 - doubled) // 2
        return Column(out=ALL_ROLLS[ROLLS - 1 - rolls] if rolls else None)
    scale = 26 * ROLLS
    rolls = (isqrt(scale**2 * part // whole) - scale + 37) // 74
    return Column(hit=ALL_ROLLS[ROLLS - 1 - rolls] if rolls else None)


def batter_card(stats: BatterStats, **face: Any) -> BatterCard:
    """`face` is the rest of the card: his name, how he bats, and so on."""
    counts = (stats.at_bats, stats.hits, stats.doubles, stats.triples, stats.homers)
    chances, at_least = _filled_batting(*counts)
    single, double, triple, homer = (_top(hits, chances) for hits in at_least)
    steal = _top(45 * (2 * stats.steals + 15), 100 * (stats.steals + 15))
    rank = batter_rank(*counts)
    return BatterCard(
        rank=rank, single=single, double=double, triple=triple, homer=homer, steal=steal, **face
    )


def pitcher_card(stats: PitcherStats, *, throws: Literal["L", "R"], **face: Any) -> PitcherCard:
    outs, runs, sixths = _filled_pitching(stats.outs, stats.era_hundredths, stats.walks)
    walk = min(ROLLS // 4, _rolls(10 * sixths, 78 * outs + 10 * sixths))  # BB / (3.9 IP + BB)
    own, other = _column(runs, outs, 92), _column(runs, outs, 108)
    return PitcherCard(
        rank=pitcher_rank(stats.outs, stats.era_hundredths, stats.walks),
        throws=throws,
        walk=ALL_ROLLS[walk] if walk else None,
        vs_left=own if throws == "L" else other,
        vs_right=other if throws == "L" else own,
        **face,
    )


def usual_kind(season: Season) -> Kind:
    return "pitcher" if season.mainly_pitched else "batter"


def season_stats(season: Season, kind: Kind) -> BatterStats | PitcherStats:
    if kind == "batter":
        b = season.batting
        return BatterStats(b.at_bats, b.hits, b.doubles, b.triples, b.homers, b.steals or 0)
    if (p := season.pitching) is None:
        raise SandlotError(f"{season.person.name} did not pitch in {season.year}")
    return PitcherStats(p.outs, era_hundredths(p.earned_runs, p.outs), p.walks)


def season_card(season: Season, kind: Kind | None = None) -> AnyCard:
    person, stats = season.person, season_stats(season, kind or usual_kind(season))
    face = {
        "name": full_name(person),
        "season": season.year,
        "team": season.team,
        "player_id": person.id,
    }
    if isinstance(stats, BatterStats):
        return batter_card(stats, bats=person.bats or "R", traded=season.traded, **face)
    return pitcher_card(stats, throws="L" if person.throws == "L" else "R", **face)
