import json

import pytest


@pytest.mark.parametrize(
    ("game", "name", "year", "said"),
    [
        ("commons", "Bill Drake", 1925, "throws right"),
        ("draft", "Wally Berger", 1933, ".313"),  # 165 for 528 is .3125 exactly
        ("commons", "Oscar Charleston", 1939, "1939 Toledo Crawfords\nRank 4, bats left\n"),
        ("commons", "Ed Abbaticchio", 1897, "bats right\n"),
        ("commons", "Frank McCarton", 1872, "bats right (assumed)"),
    ],
)
def test_a_card_says_what_is_so(sandlot, game, name, year, said):
    assert said in sandlot("card", game, name, year)[1]


def test_an_unknown_count_plays_as_the_leagues(sandlot):
    drake, gibson = (
        json.loads(sandlot("card", "draft", *who, "--json")[1])["shares"]
        for who in (("Bill Drake", 1925), ("Josh Gibson", 1943))
    )
    assert drake[5] < 30 and gibson[5] == 17
    assert "steals 75%" in sandlot("card", "draft", "Cool Papa Bell", 1926)[1]


def test_a_batter_with_no_triples_has_no_threshold_for_them(sandlot):
    assert "3B" not in sandlot("card", "commons", "Mark McGwire", 1998)[1].splitlines()[-1]
