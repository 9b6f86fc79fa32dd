"""Letting the computer do the sorting: fill the rest, or build from a club."""

from random import Random

from engine.core.words import years_text
from engine.errors import SandlotError
from engine.games.commons.collection.dealing import playing_time
from engine.games.commons.collection.editable_deck import EditableDeck, Entry, season_entry
from engine.games.commons.collection.ratings import FULL_AT_BATS, FULL_OUTS, Kind, usual_kind
from engine.games.commons.collection.search import Query, franchises, search
from engine.games.commons.deck import BATTERS, PITCHERS, RANK_CAP
from engine.library.names import name_key
from engine.library.seasons import Season


def _newcomer(editable: EditableDeck, kind: Kind, rank: int, rng: Random) -> Entry:
    """Somebody new of this rank, from the deck's own years if they have one."""
    taken = {name_key(entry.card.name) for entry in editable.entries}
    taken |= {entry.card.player_id for entry in editable.entries}
    years = [entry.card.season for entry in editable.entries if entry.card.season]
    figure, enough = ("at_bats", FULL_AT_BATS) if kind == "batter" else ("innings", FULL_OUTS / 3)
    for span in ((min(years, default=1901), max(years, default=None)), (None, None)):
        limits = {"season": span, "rank": (rank, rank), figure: (enough, None)}
        found = search(Query(kind=kind, limits=limits))
        for place in rng.sample(range(len(found)), min(len(found), 200)):
            person = found.season(place).person
            if not taken & {person.id, name_key(person.name)}:
                return found[place]
    raise SandlotError(f"the library has no other {kind} of rank {rank}")


def fill_the_rest(editable: EditableDeck, rng: Random) -> EditableDeck:
    """Adds cards after those already there, sharing out the ranks left under the cap."""
    batters, pitchers, cap = editable.limits
    assert cap
    places: list[Kind] = ["batter"] * (batters - len(editable.batters))
    places += ["pitcher"] * (pitchers - len(editable.pitchers))
    room = cap - editable.deck.rank_total
    if places and room < len(places):
        raise SandlotError(
            f"{len(places)} more cards cannot fit under the cap of {cap}: "
            f"take out {len(places) - room} or more in ranks first"
        )
    for filled, kind in enumerate(places):
        rank = min(10, room // (len(places) - filled))
        editable = editable.adding([_newcomer(editable, kind, rank, rng)])
        room -= rank
    return editable


def _mainstays(seasons: list[Season], span: range, count: int) -> list[list[Entry]]:
    """Those who played most in the span, then nearest to it; each man's cards, best first."""

    def distance(season: Season) -> int:
        return max(span[0] - season.year, season.year - span[-1], 0)

    careers: dict[str, list[Season]] = {}
    for season in sorted(seasons, key=distance):
        career = careers.setdefault(season.person.id, [])
        if not career or not distance(season):
            career.append(season)
    chosen = sorted(careers.values(), key=lambda c: (distance(c[0]), -sum(map(playing_time, c))))
    return [
        sorted(
            map(season_entry, sorted(career, key=playing_time, reverse=True)),
            key=lambda entry: -entry.card.rank,
        )
        for career in chosen[:count]
    ]


def club_deck(franchise: str, first_year: int, last_year: int, rng: Random) -> EditableDeck:
    """A legal deck of a club's mainstays in their best seasons.

    A span too short for sixty players borrows from the club's nearest years, then from anywhere.
    """
    span = range(min(first_year, last_year), max(first_year, last_year) + 1)
    found = search(Query(franchise=franchise))
    seasons = [found.season(place) for place in range(len(found))]
    within = [season for season in seasons if season.year in span]
    if not within:
        club = next((club for club in franchises() if club.id == franchise), None)
        played = f": they played from {club.first_year} to {club.last_year}" if club else ""
        raise SandlotError(f"that club has no season from {span[0]} to {span[-1]}{played}")
    latest = max(within, key=lambda season: season.year)
    name = next(club.name for club in latest.clubs if club.franchise == franchise)

    pitchers = _mainstays([s for s in seasons if usual_kind(s) == "pitcher"], span, PITCHERS)
    pitching = {cards[0].card.player_id for cards in pitchers}
    batting = [s for s in seasons if usual_kind(s) == "batter" and s.person.id not in pitching]
    careers = pitchers + _mainstays(batting, span, BATTERS)
    hand = [cards[0] for cards in careers]

    def over_the_cap() -> bool:
        return sum(entry.card.rank for entry in hand) + BATTERS + PITCHERS - len(hand) > RANK_CAP

    # The bench gives way first: to its leaner years, and then to cheaper players.
    for place in reversed(range(len(hand) // 2, len(hand))):
        if over_the_cap():
            hand[place] = careers[place][-1]
    while over_the_cap():
        hand.pop()
    years = years_text(span[0], span[-1])
    return fill_the_rest(EditableDeck(name=f"{name} {years}").adding(hand), rng)
