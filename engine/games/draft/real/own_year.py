"""The squads of one league in one year, with cards that play as that year did."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple, TypeVar

import numpy as np
from msgspec.structs import replace

from engine.games.draft.cards import formula, making
from engine.games.draft.cards.card import HitterCard, PitcherCard
from engine.games.draft.real.clubs import is_hitter
from engine.games.draft.real.fitting import Rates, fitted_shares
from engine.games.draft.squads.squad import Squad, SquadHitter, SquadPitcher
from engine.library import library
from engine.library.club_seasons import ClubSeason, Member, members_in
from engine.library.seasons import Batting, Pitching, Positions, RealTeam, Season

AnyCard = TypeVar("AnyCard", HitterCard, PitcherCard)

PITCHERS_SPOT: Final = "Pitcher’s spot"
_NINTH_SHARE: Final = 0.1  # of a club's turns, those of the last place in the order
# Here an error always costs an out and moves every runner, where many real ones did less.
_COSTLY_ERRORS: Final = 0.85
_NOWHERE: Final = Positions(0, 0, 0, 0, 0, 0, 0, 0)


class _Part(NamedTuple):
    """One man's time with one club, also as a season of its own."""

    member: Member
    season: Season


class _Bats(NamedTuple):
    """A club's hitters, and the line of its pitcher's spot if it has one."""

    hitters: list[SquadHitter]
    lines: list[Batting]  # the hitters', and then the pitcher's spot's
    weights: list[float]  # the turns that each of `lines` will have
    pitchers_spot: HitterCard | None


def has_designated_hitter(league: str, year: int) -> bool:
    return year >= 1973 if league == "AL" else year == 2020 or year >= 2022


def squads_of(clubs: Sequence[ClubSeason]) -> list[Squad]:
    """One for each of a league's clubs."""
    year, parts = clubs[0].year, [_parts(club) for club in clubs]
    everyone = [part for club in parts for part in club]
    pitched = [part.member.pitching for part in everyone if part.member.pitching]
    league = _league_rates(_summed([part.member.batting for part in everyone]), pitched)
    bats = [_bats(club, own) for club, own in zip(clubs, parts, strict=True)]
    lines = [line for each in bats for line in each.lines]
    hitting = iter(
        fitted_shares(
            [making.batting_rates(line) for line in lines],
            [line.chances for line in lines],
            [weight for each in bats for weight in each.weights],
            league,
        )
    )
    staffs = [_staff(own, _usual_lengths(pitched)) for own in parts]
    arms = [line for staff in staffs for _, line in staff]
    faced = [making.batters_faced(line) for line in arms]
    rates = [making.pitching_rates(line, year) for line in arms]
    pitching = iter(fitted_shares(rates, faced, faced, league))
    squads = []
    for club, (hitters, _, _, pooled), staff in zip(clubs, bats, staffs, strict=True):
        hitters = [
            replace(man, card=_dealt(man.card, number, next(hitting), league))
            for number, man in enumerate(hitters, 1)
        ]
        pooled = pooled and _dealt(pooled, len(hitters) + 1, next(hitting), league)
        cards = [
            _dealt(man.card, number, next(pitching), league)
            for number, (man, _) in enumerate(staff, 1)
        ]
        errors = _errors_in_60(club, cards)
        pitchers = [
            replace(man, card=replace(card, errors=errors))
            for (man, _), card in zip(staff, cards, strict=True)
        ]
        squads.append(Squad(hitters=tuple(hitters), pitchers=tuple(pitchers), pitchers_spot=pooled))
    return squads


def _parts(club: ClubSeason) -> list[_Part]:
    team, parts = RealTeam(club.year, club.id, club.name, club.league, club.franchise), []
    for member in members_in(club.year)[club.id]:
        if person := library().person(member.player):
            lines = member.batting, member.pitching, member.positions
            parts.append(_Part(member, Season(person, club.year, (team,), *lines)))
    return parts


def _summed(lines: Sequence[Batting], parts: Sequence[float] | None = None) -> Batting:
    """Their total, or that of such a part of each. A count is unknown if anybody's is."""
    totals: list[Any] = []
    for column in zip(*lines, strict=True):
        counts = list(zip(column, parts or [1] * len(lines), lines, strict=True))
        unknown = any(count is None and part and line.chances for count, part, line in counts)
        totals.append(None if unknown else round(sum((n or 0) * part for n, part, _ in counts)))
    return Batting._make(totals)


def _league_rates(batting: Batting, pitched: Sequence[Pitching]) -> list[float]:
    if batting.strikeouts is None:  # batters' went uncounted in some early years; pitchers' never
        batting = batting._replace(strikeouts=sum(line.strikeouts for line in pitched))
    return [rate or 0.0 for rate in making.batting_rates(batting)]


def _bats(club: ClubSeason, parts: Sequence[_Part]) -> _Bats:
    hitters = [part for part in parts if is_hitter(part.season)]
    hitters.sort(key=lambda part: -part.member.batting.plate_appearances)
    lines = [part.member.batting for part in hitters]
    pitchers = [part.member.batting for part in parts if not is_hitter(part.season)]
    turns = sum(line.plate_appearances for line in (*lines, *pitchers))
    own = [float(line.plate_appearances) for line in lines]
    pooled, ninth = None, []
    if not has_designated_hitter(club.league, club.year):
        # Pinch hitters make up whatever the pitchers themselves leave of the ninth place.
        ninth = [_NINTH_SHARE * turns]
        left = max(0, ninth[0] - sum(line.plate_appearances for line in pitchers))
        pinches = [min(p.member.pinch_hits, p.member.batting.plate_appearances) for p in hitters]
        lent = [count * min(1, left / max(1, sum(pinches))) for count in pinches]
        parts_lent = [count / whole for count, whole in zip(lent, own, strict=True)]
        own = [whole - count for count, whole in zip(lent, own, strict=True)]
        lines.append(_summed([*pitchers, *lines], [1] * len(pitchers) + parts_lent))
        as_season = hitters[0].season._replace(batting=lines[-1], positions=_NOWHERE)
        card = _hitter_card(as_season)
        real = replace(card.real, games=club.wins + club.losses)
        pooled = replace(card, player="", name=PITCHERS_SPOT, hand="", positions=("P",), real=real)
    men = []
    for (member, season), share in zip(hitters, own, strict=True):
        games = making.games_by_position(season) or {"DH": 1}
        card = replace(_hitter_card(season), positions=tuple(games))
        at = tuple(games.values())
        men.append(SquadHitter(card=card, turns=round(share, 1), games_at=at, stays=member.stays))
    stretch = (turns - sum(ninth)) / sum(own)
    return _Bats(men, lines, [*(share * stretch for share in own), *ninth], pooled)


def _hitter_card(season: Season) -> HitterCard:
    """He tries to steal often enough that, at his card's chance, he steals as many as he did."""
    card, real = making.hitter_card(season), season.batting
    tries = (real.steals or 0) * 100 / card.steal
    return replace(
        card,
        steal_rate=round(tries / max(1, making.singles(real) + real.free_passes), 3),
        bunt_rate=round((real.sacrifice_bunts or 0) / real.plate_appearances, 3),
        real=replace(card.real, runs=real.runs, rbi=real.runs_batted_in),
    )


def _usual_lengths(pitched: Sequence[Pitching]) -> tuple[float, float]:
    """The batters in a start and in a game of relief, by least squares over a league's men."""
    games = np.array([(line.starts, line.games - line.starts) for line in pitched])
    faced = np.array([making.batters_faced(line) for line in pitched])
    start, relief = np.linalg.lstsq(games, faced, rcond=None)[0]
    return float(start), max(float(relief), 1)


def _staff(
    parts: Sequence[_Part], usual: tuple[float, float]
) -> list[tuple[SquadPitcher, Pitching]]:
    staff = []
    for member, season in parts:
        if not (line := member.pitching) or not (faced := making.batters_faced(line)):
            continue
        # Nobody kept his starts apart from his relief, so both are taken as equally unusual.
        length = faced / (usual[0] * line.starts + usual[1] * (line.games - line.starts))
        start, relief = round(usual[0] * length, 1), round(usual[1] * length, 1)
        card = making.pitcher_card(season, line, "SP")
        real = replace(
            card.real,
            wins=line.wins,
            losses=line.losses,
            saves=line.saves,
            complete_games=member.complete_games,
        )
        runs = formula.finishes_under(member.complete_games / max(line.starts, 1))
        card = replace(card, stamina=formula.season_stamina(start), real=real, finishes_under=runs)
        man = SquadPitcher(card=card, start_length=start, relief_length=relief, stays=member.stays)
        staff.append((man, line))
    return sorted(staff, key=lambda pair: -pair[0].card.real.batters_faced)


def _dealt(card: AnyCard, number: int, shares: formula.Shares, league: Rates) -> AnyCard:
    """With its shares for this season, and a Runs+ that is against its own league."""
    kind: formula.Kind = "hitter" if isinstance(card, HitterCard) else "SP"
    runs = formula.runs_plus(kind, shares[:-1], [100 * (rate or 0) for rate in league])
    price = formula.price(kind, runs)
    return replace(card, number=number, shares=shares, runs_plus=round(runs, 1), price=price)


def _errors_in_60(club: ClubSeason, staff: Sequence[PitcherCard]) -> int:
    """Of the outs in play that are read on its pitchers' cards, which are half of them all."""
    outs = sum(card.real.batters_faced * card.shares[-1] / 200 for card in staff)
    return min(max(round(60 * _COSTLY_ERRORS * club.errors / outs), 1), 30)
