"""A real club's year as one club for Draft League, with the cards that put all years on a scale."""

from collections.abc import Iterator, Sequence
from typing import Final, get_args

import numpy as np

from engine.games.draft.cards.card import HitterCard, PitcherCard, Role
from engine.games.draft.cards.formula import average_hitter, average_pitcher
from engine.games.draft.cards.making import (
    GAMES_TO_QUALIFY,
    batters_faced,
    hitter_card,
    pitcher_card,
)
from engine.games.draft.club import BULLPEN, POSITIONS, RELIEVERS, STARTERS, Club
from engine.games.draft.drafting.assignment import assign
from engine.games.draft.real.colours import colours_of
from engine.games.draft.squads.batting_order import Job, batting_order
from engine.games.draft.squads.changes import Bench
from engine.library import library
from engine.library.club_seasons import ClubSeason, Member, members_in
from engine.library.seasons import Pitching, Season

Arm = tuple[Pitching, Season]  # what he did for the club, and his whole year

# In plate appearances. A covered position outweighs any number of them.
_COVERED: Final = 10_000


def real_club(season: ClubSeason) -> Club:
    members = members_in(season.year).get(season.id, ())
    lineup, positions = zip(*batting_order(_lineup(members, season.year)), strict=True)
    arms = _arms(members, season.year)
    starters = sorted((arm for arm in arms if arm[0].starts), key=lambda arm: -arm[0].starts)
    del starters[STARTERS:]
    batting = {card.player for card in lineup}
    relievers = [arm for arm in arms if arm not in starters and arm[1].person.id not in batting]
    relievers.sort(key=lambda arm: arm[0].starts - arm[0].games)
    closer = max(relievers, key=lambda arm: arm[0].saves, default=None)
    relievers.sort(key=lambda arm: arm is not closer)
    colour, trim = colours_of(season.franchise)
    return Club(
        name=season.title,
        colour=colour,
        trim=trim,
        year=season.year,
        team_id=season.id,
        lineup=lineup,
        positions=positions,
        starters=_staff(starters, "SP", STARTERS),
        relievers=_staff(relievers, "RP", RELIEVERS),
        closer=BULLPEN[0],
    )


def bench_of(club: Club) -> Bench:
    """All who played for it that year, from those who played most. Only a real club has one."""
    members = members_in(club.year).get(club.team_id, ()) if club.year else ()
    bats = sorted(_bats(members, club.year), key=lambda bat: -bat[0].batting.plate_appearances)
    arms = _arms(members, club.year)
    pitchers = [_pitcher(season, role) for _, season in arms for role in get_args(Role)]
    return Bench([card for _, card in bats], pitchers)


def is_hitter(season: Season) -> bool:
    """A pitcher is not, unless he often played elsewhere too."""
    plays = not season.mainly_pitched or sum(season.positions[1:]) >= GAMES_TO_QUALIFY
    return plays and bool(season.batting.chances)


def _seasons(members: Sequence[Member], year: int) -> Iterator[tuple[Member, Season]]:
    return ((each, found) for each in members if (found := library().season(each.player, year)))


def _bats(members: Sequence[Member], year: int) -> Iterator[tuple[Member, HitterCard]]:
    for member, season in _seasons(members, year):
        if is_hitter(season) and member.batting.plate_appearances:
            yield member, hitter_card(season)


def _arms(members: Sequence[Member], year: int) -> list[Arm]:
    """Those who pitched, from the one who faced the most batters."""
    arms = [
        (member.pitching, season)
        for member, season in _seasons(members, year)
        if member.pitching and batters_faced(member.pitching)
    ]
    return sorted(arms, key=lambda arm: -batters_faced(arm[0]))


def _pitcher(season: Season, role: Role) -> PitcherCard:
    assert season.pitching
    return pitcher_card(season, season.pitching, role)


def _staff(arms: Sequence[Arm], role: Role, size: int) -> tuple[PitcherCard, ...]:
    cards = [_pitcher(season, role) for _, season in arms[:size]]
    return (*cards, *[average_pitcher(role)] * (size - len(cards)))


def _lineup(members: Sequence[Member], year: int) -> list[Job]:
    bats = list(_bats(members, year))
    # The last nine columns are average players. Of equal lineups, men play where they played most.
    worth = np.zeros((len(POSITIONS), len(bats) + len(POSITIONS)))
    for column, (member, card) in enumerate(bats):
        for row, spot in enumerate(POSITIONS):
            covers: float = _COVERED + member.batting.plate_appearances
            if spot != "DH":
                covers += _COVERED
            if spot == card.positions[0]:
                covers += 0.1
            worth[row, column] = covers if spot in card.spots else -1
    return [
        (bats[column][1] if column < len(bats) else average_hitter(spot), spot)
        for spot, column in zip(POSITIONS, assign(worth.max() - worth), strict=True)
    ]
