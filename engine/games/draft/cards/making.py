"""Cards from the library's seasons."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final

import msgspec

from assets import ASSETS
from engine.errors import SandlotError
from engine.games.draft.cards import formula
from engine.games.draft.cards.card import (
    Card,
    HitterCard,
    PitcherCard,
    Position,
    RealBatting,
    RealPitching,
    Role,
)
from engine.games.draft.cards.text import card_json, card_text
from engine.library import library
from engine.library.club_seasons import FIRST_YEAR
from engine.library.families import full_name
from engine.library.seasons import Batting, Pitching, Season

SPEEDS_FILE: Final = ASSETS / "draft" / "speeds.json"
MINIMUMS: Final = {"hitter": 350, "SP": 500, "RP": 200}
GAMES_TO_QUALIFY: Final = 20
# In the order of the library's positions, after the pitcher.
_POSITIONS: Final[tuple[Position, ...]] = ("C", "1B", "2B", "3B", "SS", "OF", "DH")


def card_for(season: Season, as_pitcher: bool) -> Card:
    """Any season since 1901 has a card, however short it was."""
    who = f"{full_name(season.person)} {season.year}"
    if season.year < FIRST_YEAR:
        raise SandlotError(f"{who} has no card: Draft League starts in {FIRST_YEAR}")
    if not as_pitcher:
        if not season.batting.chances:
            raise SandlotError(f"{who} has no hitter's card, since he never batted")
        return hitter_card(season)
    if not season.pitching or not batters_faced(season.pitching):
        raise SandlotError(f"{who} has no pitcher's card, since he faced nobody")
    return pitcher_card(season, season.pitching)


def describe(season: Season, kind: str) -> tuple[dict[str, object], str]:
    """For `sandlot card`, where `kind` is "batter" or "pitcher"."""
    card = card_for(season, kind == "pitcher")
    return card_json(card), card_text(card)


def everyone(speeds: Sequence[float] | None = None) -> Iterator[Card]:
    """A card for every season that meets the minimums."""
    shelf = library()
    columns = ("year", "batting.at_bats", "pitching.games")
    for row, (year, at_bats, pitched) in enumerate(zip(*map(shelf.column, columns), strict=True)):
        # Making a season is the slow part, so those that cannot qualify are passed over.
        if year < FIRST_YEAR or (at_bats < MINIMUMS["hitter"] // 2 and pitched < 4):
            continue
        season = shelf.at(row)
        if season.batting.plate_appearances >= MINIMUMS["hitter"]:
            yield hitter_card(season, speeds)
        if season.pitching and batters_faced(season.pitching) >= MINIMUMS[_role(season.pitching)]:
            yield pitcher_card(season, season.pitching)


def hitter_card(season: Season, speeds: Sequence[float] | None = None) -> HitterCard:
    """`speeds` are the four cuts between fifths, if not those of the shipped pool."""
    real = season.batting
    rates, chances = batting_rates(real), real.chances
    shares = formula.exact_shares("hitter", rates, league_rates(season.year), chances)
    runs = formula.runs_plus("hitter", shares)
    speed = bisect_right(_shipped_speeds() if speeds is None else speeds, swiftness(real)) - 2
    steal = formula.steal_chance(real.steals, real.caught_stealing, speed)
    steals, caught = real.steals or 0, real.caught_stealing
    tries = steals * 100 / steal if caught is None else steals + caught
    return HitterCard(
        player=season.person.id,
        name=full_name(season.person),
        season=season.year,
        team=season.team,
        hand=season.person.bats or "",
        shares=formula.whole_shares(shares),
        hit_batters=_percent(real.hit_by_pitch or 0, real.free_passes),
        runs_plus=round(runs, 1),
        price=formula.price("hitter", runs),
        positions=_positions(season),
        speed=speed,
        steal=steal,
        steal_rate=round(tries / max(1, singles(real) + real.free_passes), 3),
        real=RealBatting(
            games=real.games,
            plate_appearances=real.plate_appearances,
            at_bats=real.at_bats,
            hits=real.hits,
            doubles=real.doubles,
            triples=real.triples,
            home_runs=real.homers,
            walks=real.walks,
            strikeouts=real.strikeouts,
            steals=real.steals,
            caught_stealing=caught,
            average=_rate(real.hits, real.at_bats),
            on_base=_rate(real.hits + real.free_passes, chances),
            slugging=_rate(real.total_bases, real.at_bats),
        ),
    )


def pitcher_card(season: Season, real: Pitching, role: Role | None = None) -> PitcherCard:
    """In the role that he mostly had, unless a real club needs him in the other."""
    role, faced, year = role or _role(real), batters_faced(real), season.year
    shares = formula.exact_shares(role, pitching_rates(real, year), league_rates(year), faced)
    runs = formula.runs_plus(role, shares)
    hit_batters = real.hit_batters or 0
    return PitcherCard(
        player=season.person.id,
        name=full_name(season.person),
        season=year,
        team=season.team,
        hand=season.person.throws or "",
        shares=formula.whole_shares(shares),
        hit_batters=_percent(hit_batters, real.walks + hit_batters),
        runs_plus=round(runs, 1),
        price=formula.price(role, runs),
        role=role,
        stamina=formula.stamina(role, faced / max(1, real.games)),
        real=RealPitching(
            games=real.games,
            starts=real.starts,
            batters_faced=faced,
            outs=real.outs,
            hits=real.hits,
            home_runs=real.homers,
            walks=real.walks,
            strikeouts=real.strikeouts,
            era=_rate(27 * real.earned_runs, real.outs, 2),
        ),
    )


def swiftness(real: Batting) -> float:
    return ((real.steals or 0) + 3 * real.triples) / max(1, real.hits + real.free_passes)


@cache
def league_rates(year: int) -> list[float]:
    """That year's rates, in a card's order."""
    batting, pitching = library().league_batting[year], library().league_pitching[year]
    rates = [rate or 0.0 for rate in batting_rates(batting)]
    # Batters' strikeouts went uncounted in some early years; pitchers' never did.
    if (batting.strikeouts or 0) < 0.95 * pitching.strikeouts:
        rates[-1] = pitching.strikeouts / batting.chances
    return rates


def batting_rates(real: Batting) -> list[float | None]:
    counts = (real.homers, real.triples, real.doubles, singles(real), real.free_passes)
    chances = real.chances
    return [None if count is None else count / chances for count in (*counts, real.strikeouts)]


def pitching_rates(real: Pitching, year: int) -> list[float | None]:
    faced, (league_homers, *split) = batters_faced(real), league_rates(year)[:4]
    homers = None if real.homers is None else real.homers / faced
    others = real.hits / faced - (league_homers if homers is None else homers)
    walks = (real.walks + (real.hit_batters or 0)) / faced
    return [homers, *(others * part / sum(split) for part in split), walks, real.strikeouts / faced]


def games_by_position(season: Season) -> dict[Position, int]:
    """Wherever he played at all, from where he played most."""
    played = sorted(zip(_POSITIONS, season.positions[1:], strict=True), key=lambda pair: -pair[1])
    return {position: games for position, games in played if games}


def _positions(season: Season) -> tuple[Position, ...]:
    played = games_by_position(season)
    enough = min(max(played.values(), default=0), GAMES_TO_QUALIFY)
    return tuple(position for position, games in played.items() if games >= enough) or ("DH",)


def _role(real: Pitching) -> Role:
    return "SP" if 2 * real.starts >= real.games else "RP"


def batters_faced(real: Pitching) -> int:
    """Where nobody counted, it is his outs and those who reached."""
    return real.batters_faced or real.outs + real.hits + real.walks + (real.hit_batters or 0)


def singles(real: Batting) -> int:
    return max(0, real.hits - real.doubles - real.triples - real.homers)


def _percent(part: int, whole: int) -> int:
    return round(100 * part / whole) if whole else 0


def _rate(part: int, whole: int, places: int = 3) -> float | None:
    """Scorers round a half up, where Python rounds it to even."""
    scale: int = 10**places
    return (2 * scale * part + whole) // (2 * whole) / scale if whole else None


@cache
def _shipped_speeds() -> list[float]:
    return msgspec.json.decode(SPEEDS_FILE.read_bytes(), type=list[float])
