import pytest

from engine.games.commons.collection.entry_rows import cells_of
from engine.games.commons.collection.rows import read_row

KID = {"Name": "Mia", "Hand": "L", "AB": "212", "AVG": ".283", "2B": "14", "3B": "2", "HR": "6"}
ARM = {"Name": "Sam", "Hand": "L", "ERA": "3.41", "IP": "58.2", "BB": "21"}
LABEL = {"Name": "Al", "Hand": "R", "Rank": "7", "1B roll": "5333", "HR roll": "6546"}
ARM_LABEL = {"Name": "Bo", "Rank": "5", "BB roll": "1366", "OUT vs L": "6541", "HIT vs R": "6636"}
MANTLE = {"Name": "Mickey Mantle", "Card year": "1952"}


def entry_from(cells):
    entry, form = read_row(cells)
    assert form.problems == []
    return entry


def problems(cells):
    entry, form = read_row(cells)
    assert entry is None
    return form.problems


@pytest.mark.parametrize("innings", ["58,2", "58 2/3", "58-2/3", "58⅔", "58.67", "58.20"])
def test_innings_as_people_write_them(innings):
    assert entry_from(ARM | {"IP": innings}).stats.outs == 176


@pytest.mark.parametrize("change", [{"AVG": "0,283"}, {"AVG": "283"}, {"AVG": "", "H": "60"}])
def test_hits_or_average(change):
    assert entry_from(KID | change) == entry_from(KID)


@pytest.mark.parametrize(
    ("cells", "columns"),
    [
        (KID | {"HR": "70"}, ["HR"]),
        (KID | {"H": "300"}, ["H"]),
        (KID | {"H": "70"}, ["AVG"]),
        (KID | {"AVG": "2.83", "2B": "-1", "3B": "", "Hand": "?"}, ["Hand", "AVG", "2B", "3B"]),
        (KID | {"Name": "a\0"}, ["Name"]),
        (KID | {"Rank": "1"}, ["Rank"]),
        (KID | {"ERA": "3"}, ["Type"]),
        (ARM | {"IP": "58.5"}, ["IP"]),
        (ARM | {"ERA": "341"}, ["ERA"]),
        (LABEL | {"HR roll": "1111", "Rank": "11"}, ["Rank", "HR roll"]),
        (LABEL | {"1B roll": "5337"}, ["1B roll"]),
        (ARM_LABEL | {"HIT vs L": "6600"}, ["HIT vs L"]),
        (MANTLE | {"Type": "pitcher"}, ["Type"]),
        (MANTLE | {"Card year": "1951"}, ["Card year"]),
        (MANTLE | {"playerID": "ruthba01"}, ["playerID"]),
        ({"Name": "Mickey Mantle"}, ["Card year"]),
    ],
)
def test_the_impossible_is_explained_at_its_field(cells, columns):
    assert [problem.column for problem in problems(cells)] == columns


@pytest.mark.parametrize(
    ("cells", "player_id"),
    [
        ({"Name": "Micky Mantel", "Card year": "1957"}, "mantlmi01"),
        ({"Name": "Mickey Mantle", "Card year": "1951"}, "mantlmi01"),
        ({"Name": "Pedro Martinez", "Season": "1994"}, "martipe02"),
    ],
)
def test_a_likely_match_mends_the_row(cells, player_id):
    (problem,) = problems(cells)
    assert entry_from(cells | problem.matches[0].cells).card.player_id == player_id


@pytest.mark.parametrize("clue", [{"Team": "Padres"}, {"Hand": "L"}, {"playerID": "martipe03"}])
def test_the_rest_of_a_row_tells_namesakes_apart(clue):
    cells = {"Name": "Pedro Martinez", "Season": "1994"} | clue
    assert entry_from(cells).card.player_id == "martipe03"


def test_a_reprint_plays_its_originals_season():
    reprint = entry_from(MANTLE | {"Card year": "1996", "Season": "1951"})
    assert (reprint.card, reprint.reprinted) == (entry_from(MANTLE).card, 1996)


def test_an_unknown_hand_is_right_and_so_is_a_pitchers_both():
    assert entry_from(KID | {"Hand": ""}).card.bats == "R"
    assert entry_from(ARM | {"Hand": "both"}).card.throws == "R"


@pytest.mark.parametrize(
    "cells",
    [
        *(KID, ARM, LABEL, ARM_LABEL, MANTLE, KID | LABEL, ARM | {"IP": "0"}),
        MANTLE | {"Card year": "1996", "Season": "1951", "Hand": "L", "Traded": "yes"},
        {"Name": "Sandy Koufax", "Season": "1965", "Hand": "R"},
        {"Name": "Sandy Koufax", "Season": "1965", "Type": "batter"},
    ],
)
def test_an_entry_goes_to_its_fields_and_back(cells):
    entry = entry_from(cells)
    assert entry_from(cells_of(entry)) == entry
