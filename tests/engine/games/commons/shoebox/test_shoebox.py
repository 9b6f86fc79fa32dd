from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.errors import SandlotError
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.dealing import runs_a_turn
from engine.games.commons.collection.deck_files import import_deck
from engine.games.commons.collection.editable_deck import EditableDeck, season_entry
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.collection.search import Query, search
from engine.games.commons.shoebox.box import PULL_ORDER, Shoebox
from engine.games.commons.shoebox.dealing import fill_from, one_deck, two_decks
from engine.games.commons.shoebox.importing import Counts, importing
from engine.games.commons.shoebox.items import OwnedCard, changing, key_of, row_keys
from engine.games.commons.shoebox.pull_list import decks_pull_list, pull_list
from engine.library import library
from tests.support import CASES

TAGS = CASES / "files" / "card-tags.csv"


def imported(path, items=None, counts=Counts.THE_LARGER):
    file, items = read_card_file(path), dict(items or {})
    for key, edit in importing(read_rows(file), row_keys(file.rows), counts).items():
        items[key] = edit(items.get(key))
    return {key: item for key, item in items.items() if item}


@cache
def entries(kind, ranks=(1, 10)):
    """Of 1986, so that each is another man's."""
    found = search(Query(kind=kind, limits={"season": (1986, 1986), "rank": ranks}))
    own = [n for n in range(len(found)) if found.season(n).mainly_pitched == (kind == "pitcher")]
    return [found[place] for place in own]


def owning(batters, pitchers, copies=1, ranks=(1, 10)):
    cards = entries("batter", ranks)[:batters] + entries("pitcher", ranks)[:pitchers]
    assert len(cards) == batters + pitchers
    return [OwnedCard.of(entry, copies) for entry in cards]


def test_importing_twice_doubles_nothing_unless_they_are_further_copies(tmp_path):
    (path := tmp_path / "box.csv").write_text(
        TAGS.read_text() + "1987,Topps,1,Nobody Atall,,1\n" * 2
    )
    once = imported(path)
    assert (Shoebox(once).copies.total(), len(Shoebox(once).kept)) == (18, 2)
    assert imported(path, once) == once
    assert Shoebox(imported(path, once, Counts.THE_SUM)).copies.total() == 36


def test_rows_for_one_card_are_its_copies_and_typed_namesakes_stay_apart(tmp_path):
    (path := tmp_path / "box.csv").write_text(
        "Name,Year,AB,H,2B,3B,HR\nBabe Ruth,1921\nruth babe,\nBABE RUTH,1921\n"
        "Mia,,10,3,0,0,0\nMia,,20,9,1,0,0\n"
    )
    assert [owned.quantity for owned in Shoebox(imported(path)).cards] == [2, 1, 1]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_export_shows_the_figures_and_imports_the_same(tmp_path, suffix):
    (path := tmp_path / "odd.csv").write_text(
        "Name,Card year,Season,Set,Number,Hand,AB,H,2B,3B,HR,Rank,1B roll,Labelled,Qty\n"
        "Mickey Mantle,1996,1951,=Reprints,007,L,,,,,,,,1,3\nAl*,,,,,,10,3,0,0,0\n"
        "Team Totals #1,,,,,R,,,,,,3,5333\nNobody Atall,1990\nFrank McCarton,1873\n"
    )
    items = imported(CASES / "deck.csv", imported(TAGS, imported(path)))
    box = Shoebox(items)
    box.export(out := tmp_path / f"out.{suffix}")
    again = Shoebox(imported(out))
    assert again.cards == box.cards and len(again.kept) == len(box.kept) == 1
    assert Shoebox(imported(out, items)).cards == box.cards
    rows = read_card_file(out).rows.values()
    bonds = next(cells for cells in rows if cells["Name"] == "Barry Bonds")
    assert [bonds[column] for column in ("Rank", "Hand", "HR", "Quantity")] == ["5", "L", "16", "2"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        (Query("matt"), ["500", "606"]),
        (Query("87 traded", sort=PULL_ORDER), ["27T", "70T"]),
        (Query("#320"), ["320"]),
        (Query("cal ripken jr"), ["784"]),
        (Query("donald mattingly 606"), ["606"]),
        (Query(franchise="OAK", hand="R"), ["620", "366"]),
        (Query(kind="pitcher", limits={"era": (None, 3)}, sort="era"), ["340", "130"]),
        (Query(limits={"average": (0.352, None)}), ["500", "606"]),
        (Query("1988"), []),
    ],
)
def test_searching(query, found):
    assert [owned.entry.number for owned in Shoebox(imported(TAGS)).search(query)] == found


def test_a_card_that_is_changed_into_another_joins_its_copies():
    items = imported(TAGS)
    box = Shoebox(items)
    common, all_star = box.search(Query("mattingly"))
    edits = changing(all_star, common.entry)
    box.apply({key: edit(items[key]) for key, edit in edits.items()})
    assert [owned.quantity for owned in box.search(Query("mattingly"))] == [4]
    assert box.copies.total() == 18


def test_a_pull_list_goes_by_year_set_and_number():
    bonds = Shoebox(imported(TAGS)).search(Query("bonds"))[0]
    places = [("Topps", "10"), ("Fleer", "99"), ("topps", "9"), ("Topps", "9a")]
    owned = [OwnedCard.of(replace(bonds, set_name=s, number=n)) for s, n in places]
    owned.append(
        OwnedCard.of(replace(season_entry(library().find("ruthba01", 1920)), number="500"))
    )
    assert [row[3] for row in pull_list(owned)[0].rows] == ["500", "99", "9", "9a", "10"]


def test_a_decks_pull_list_finds_its_cards_in_any_set_and_lists_the_rest_apart():
    deck = import_deck(CASES / "deck.csv").editable
    deck = deck.adding([season_entry(library().find("Barry Bonds", 1986))])
    owned, lacking = decks_pull_list([deck], Shoebox(imported(TAGS)))
    assert [row[1:5] + row[6:] for row in owned.rows] == [
        ["1987", "Topps", "320", "Barry Bonds", "Batter 51"]
    ]
    assert (lacking.header[0], len(lacking.rows)) == ("Not owned", 60)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(15, 130), st.integers(3, 30), st.integers(1, 3), st.integers())
def test_two_decks_are_legal_even_as_large_as_can_be_and_share_no_copy(bats, arms, copies, seed):
    owned, each = owning(bats, arms, copies), min(copies, 2)
    if bats * each < 40 or arms * each < 8:
        with pytest.raises(SandlotError, match="The shoebox lacks"):
            two_decks(owned, Random(seed))
        return
    decks = two_decks(owned, Random(seed))
    assert [deck.faults for deck in decks] == [[], []] and decks[0].name != decks[1].name
    assert decks[0].small == (bats * each < 100 or arms * each < 20)
    used = Counter(key_of(entry) for deck in decks for entry in deck.entries)
    assert used <= Counter({key_of(card.entry): card.quantity for card in owned})
    one, other = (sum(runs_a_turn(card) for card in deck.deck.batters) for deck in decks)
    assert one == pytest.approx(other, rel=0.05)


def test_a_box_of_stars_is_dealt_under_the_cap_or_says_that_it_cannot_be():
    stars = owning(40, 8, ranks=(8, 10))
    with pytest.raises(SandlotError, match="ranks of 168 at most"):
        two_decks(stars, Random(1))
    decks = two_decks(stars + owning(12, 2, ranks=(1, 2)), Random(1))
    assert [deck.faults for deck in decks] == [[], []]


def test_a_man_who_batted_and_pitched_goes_where_he_is_needed():
    ruth = library().find("ruthba01", 1918)
    both = [OwnedCard.of(season_entry(ruth, kind)) for kind in ("batter", "pitcher")]
    for seed in range(8):
        assert not one_deck(owning(20, 3) + both, Random(seed)).faults
        assert not any(deck.faults for deck in two_decks(owning(39, 7) + both, Random(seed)))


def test_one_deck_leaves_the_other_side_its_copies():
    owned = owning(40, 8)
    first = one_deck(owned, Random(1)).deck
    assert set(one_deck(owned, Random(1), in_use=first.cards).deck.cards).isdisjoint(first.cards)


def test_fill_the_rest_takes_only_owned_cards_and_says_what_is_lacking():
    owned = owning(45, 12, copies=2)
    begun = EditableDeck().adding([owned[0].entry])
    deck, lacking = fill_from(owned, begun, Random(1))
    assert (len(deck.batters), len(deck.pitchers), deck.batters[0]) == (45, 10, owned[0].entry)
    assert "lacks 5 more batters," in lacking and not deck.deck.duplicates()
    small, lacking = fill_from(owned, replace(begun, small=True), Random(1))
    assert (small.faults, lacking) == ([], "")
    _, lacking = fill_from(owning(20, 4, ranks=(8, 10)), EditableDeck(small=True), Random(1))
    assert "over the cap" in lacking
