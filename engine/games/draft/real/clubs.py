"""A real club's season as a club for Draft League, and changes to it from its other players."""

from collections.abc import Iterator, Sequence
from typing import Final
from zlib import crc32

import numpy as np
from msgspec.structs import replace

from engine.errors import SandlotError
from engine.games.draft.cards.card import Card, HitterCard, PitcherCard, Position, Role
from engine.games.draft.cards.formula import average_hitter, average_pitcher
from engine.games.draft.cards.making import GAMES_TO_QUALIFY, hitter_card, pitcher_card
from engine.games.draft.club import POSITIONS, RELIEVERS, STARTERS, Club
from engine.games.draft.drafting.assignment import assign
from engine.games.draft.drafting.roster import BATTING_ORDER
from engine.library import library
from engine.library.club_seasons import ClubSeason, Member, members_in
from engine.library.seasons import Season

# In plate appearances. A covered position outweighs any number of them.
_COVERED: Final = 10_000
_COLOURS: Final = {
    ("blue", "white"): "NYY LAD KCR TOR TBD DET SEA",
    ("blue", "red"): "CHC ATL MIN TEX CLE",
    ("blue", "orange"): "NYM",
    ("blue", "gold"): "MIL",
    ("red", "white"): "CIN STL PHI ANA WSN ARI",
    ("red", "blue"): "BOS",
    ("orange", "black"): "SFG BAL HOU",
    ("gold", "black"): "PIT SDP",
    ("teal", "gold"): "OAK",
    ("teal", "black"): "FLA",
    ("purple", "black"): "COL",
    ("black", "white"): "CHW",
}


def real_club(season: ClubSeason) -> Club:
    members = members_in(season.year).get(season.id, ())
    arms = _arms(members, season.year)
    starters = sorted((arm for arm in arms if arm[0].starts), key=lambda arm: -arm[0].starts)
    relievers = [arm for arm in arms if arm not in starters[:STARTERS]]
    best_first = sorted(_lineup(members, season.year), key=lambda pair: -pair[0].runs_plus)
    colour, trim = _colours(season.franchise)
    return Club(
        name=season.title,
        colour=colour,
        trim=trim,
        year=season.year,
        team_id=season.id,
        lineup=tuple(best_first[rank][0] for rank in BATTING_ORDER),
        positions=tuple(best_first[rank][1] for rank in BATTING_ORDER),
        starters=_staff(starters, "SP", STARTERS),
        relievers=_staff(relievers, "RP", RELIEVERS),
    )


def replacements(club: Club, place: int) -> list[Card]:
    """Who could have that place in `club.cards`: the rest of its real squad, or a change of job."""
    members, spot = members_in(club.year).get(club.team_id, ()), club.spots[place]
    cards: list[Card]
    if spot == "SP" or spot == "RP":
        cards = [_pitcher(season, spot) for _, season in _arms(members, club.year)]
    else:
        bats = sorted(_bats(members, club.year), key=lambda bat: -bat[0].plate_appearances)
        cards = [card for _, card in bats if spot in card.spots]
    places = {card.key: n for n, card in enumerate(club.cards)}
    return [
        card
        for card in cards
        if (held := places.get(card.key)) is None or _can_trade(club, place, held)
    ]


def with_replacement(club: Club, place: int, card: Card) -> Club:
    """If he already has another job on the club, the two change jobs."""
    cards, spots, outgoing = list(club.cards), club.spots, club.cards[place]
    positions = list(club.positions)
    held = next((n for n, each in enumerate(cards) if each.key == card.key), None)
    if held is not None and isinstance(card, HitterCard):  # each keeps his turn at bat
        positions[place], positions[held] = positions[held], positions[place]
    else:
        cards[place] = card
        if held is not None:
            cards[held] = _in_role(outgoing, "SP" if spots[held] == "SP" else "RP")
    nine, staff = len(POSITIONS), len(POSITIONS) + STARTERS
    parts = {"lineup": cards[:nine], "starters": cards[nine:staff], "relievers": cards[staff:]}
    try:
        return replace(club, positions=tuple(positions), **{k: tuple(v) for k, v in parts.items()})
    except ValueError as error:
        raise SandlotError(str(error)) from error


def _can_trade(club: Club, place: int, other: int) -> bool:
    card, spots = club.cards[place], club.spots
    fits = isinstance(card, PitcherCard) or spots[other] in card.spots
    return fits and spots[other] != spots[place]


def _in_role(card: Card, role: Role) -> PitcherCard:
    season = library().season(card.player, card.season)
    return _pitcher(season, role) if season else average_pitcher(role)


def _seasons(members: Sequence[Member], year: int) -> Iterator[tuple[Member, Season]]:
    return ((each, found) for each in members if (found := library().season(each.player, year)))


def _bats(members: Sequence[Member], year: int) -> Iterator[tuple[Member, HitterCard]]:
    """Pitchers are left out, unless they played elsewhere too."""
    for member, season in _seasons(members, year):
        plays = not season.mainly_pitched or sum(season.positions[1:]) >= GAMES_TO_QUALIFY
        if plays and member.plate_appearances and season.batting.at_bats:
            yield member, hitter_card(season)


def _arms(members: Sequence[Member], year: int) -> list[tuple[Member, Season]]:
    """Those who pitched, from the one who faced the most batters."""
    arms = _seasons([member for member in members if member.batters_faced], year)
    return sorted(arms, key=lambda arm: -arm[0].batters_faced)


def _pitcher(season: Season, role: Role) -> PitcherCard:
    assert season.pitching
    return pitcher_card(season, season.pitching, role)


def _staff(arms: Sequence[tuple[Member, Season]], role: Role, size: int) -> tuple[PitcherCard, ...]:
    cards = [_pitcher(season, role) for _, season in arms[:size]]
    return (*cards, *[average_pitcher(role)] * (size - len(cards)))


def _lineup(members: Sequence[Member], year: int) -> list[tuple[HitterCard, Position]]:
    bats = list(_bats(members, year))
    # The last nine columns are average players. Of equal lineups, men play where they played most.
    worth = np.zeros((len(POSITIONS), len(bats) + len(POSITIONS)))
    for column, (member, card) in enumerate(bats):
        for row, spot in enumerate(POSITIONS):
            own = 0.1 * (spot == card.positions[0]) + 0.01 * (spot != "DH")
            covers = _COVERED * (1 if spot == "DH" else 2) + member.plate_appearances + own
            worth[row, column] = covers if spot in card.spots else -1
    return [
        (bats[column][1] if column < len(bats) else average_hitter(spot), spot)
        for spot, column in zip(POSITIONS, assign(worth.max() - worth), strict=True)
    ]


def _colours(franchise: str) -> tuple[str, str]:
    """A franchise that is gone gets a pair by lot."""
    pairs = list(_COLOURS)
    known = (pair for pair in pairs if franchise in _COLOURS[pair].split())
    return next(known, pairs[crc32(franchise.encode()) % len(pairs)])
