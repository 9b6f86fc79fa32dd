from random import Random

import msgspec
import pytest

from engine.errors import SandlotError
from engine.games.commons.collection.building import club_deck, fill_the_rest
from engine.games.commons.collection.dealing import random_deck
from engine.games.commons.collection.editable_deck import EditableDeck, season_played
from engine.games.commons.collection.era_decks import ERAS
from engine.games.commons.collection.ratings import season_card
from engine.games.commons.collection.search import Query, franchises, search
from engine.games.commons.ready_decks import blurbs, ready_decks
from engine.library import library


def names(query, count=5):
    found = search(query)
    return [(found[n].card.name, found[n].card.season) for n in range(min(count, len(found)))]


def test_search_by_name_and_printed_year():
    assert names(Query("ACUNA ron 2024")) == [("Ronald Acuña", 2023)]
    assert names(Query("jd martinez 2019")) == [("J. D. Martinez", 2018)]
    assert names(Query("ruthba01 19"), 1) == [("Babe Ruth", 1914)]
    assert len(search(Query("ken griffey 1991"))) == 2
    assert not search(Query("zzzz"))
    assert (season_played(1983), season_played(2011, original_year=1952)) == (1982, 1951)


def test_search_filters_and_sorts():
    sluggers = Query(franchise="NYY", hand="L", sort="homers", descending=True)
    assert names(sluggers, 2) == [("Roger Maris", 1961), ("Babe Ruth", 1927)]
    aces = Query(limits={"season": (1968, 1968), "innings": (200, None)}, sort="era")
    assert names(aces, 1) == [("Bob Gibson", 1968)]
    assert search(Query("babe ruth 1921", "pitcher"))[0].card.throws == "L"
    assert {"NYY": "New York Yankees"}.items() <= {c.id: c.name for c in franchises()}.items()


@pytest.mark.parametrize("rank", range(1, 11))
def test_search_ranks_as_the_cards_do(rank):
    found = search(Query(limits={"rank": (rank, rank)}))
    for place in range(0, len(found), 100):
        assert found[place].card == season_card(found.season(place))
        assert found[place].card.rank == rank


def test_ready_decks_are_legal_and_true_to_the_library():
    assert blurbs() == {theme.name: theme.blurb for theme in ERAS}
    for deck in ready_decks():
        editable = EditableDeck.of(deck)
        assert not deck.faults()
        assert editable.deck == deck
        assert {entry.source for entry in editable.entries} == {"library"}


def test_random_decks_are_legal_and_follow_the_seed():
    first, again, other = (random_deck(Random(seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert first.faults() == other.faults() == []


def test_a_deck_is_edited_and_stored():
    a, b, c = list(search(Query("hank aaron")))[:3]
    pitcher = search(Query("sandy koufax"))[0]
    editable = EditableDeck(name="Mine").adding([a, pitcher, b])
    assert editable.moving(0, 1).entries == (b, a, pitcher)
    assert editable.swapping(1, c).without(0).entries == (c, pitcher)
    assert msgspec.json.decode(msgspec.json.encode(editable), type=EditableDeck) == editable


def test_fill_the_rest_keeps_what_is_there_and_the_cap():
    stars = {e.card.name: e for e in search(Query(limits={"homers": (46, None), "rank": (10, 10)}))}
    editable = EditableDeck().adding(list(stars.values())[:39])
    filled = fill_the_rest(editable, Random(1))
    assert filled.batters[:39] == editable.batters
    assert not filled.deck.faults()
    with pytest.raises(SandlotError, match="cannot fit"):
        fill_the_rest(EditableDeck().adding(list(stars.values())[:41]), Random(1))


@pytest.mark.parametrize(
    ("franchise", "first", "last"), [("NYY", 1903, 2025), ("SEA", 1977, 1977), ("BNA", 1871, 1875)]
)
def test_a_club_makes_a_legal_deck(franchise, first, last):
    deck = club_deck(franchise, first, last, Random(1)).deck
    assert not deck.faults()
    for card in deck.batters[:12]:
        assert first <= card.season <= last
        assert franchise in [c.franchise for c in library().find(card.player_id, card.season).clubs]


def test_a_club_before_its_time():
    with pytest.raises(SandlotError, match="played from 1977"):
        club_deck("SEA", 1950, 1960, Random(1))
