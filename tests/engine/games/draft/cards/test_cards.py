import subprocess
import sys
from collections import Counter
from itertools import islice

import pytest

from engine.errors import SandlotError
from engine.games.draft import build
from engine.games.draft.cards import formula
from engine.games.draft.cards.card import HitterCard
from engine.games.draft.cards.making import card_for, describe, everyone
from engine.games.draft.cards.pool import pool_named
from engine.games.draft.cards.text import card_text
from engine.games.draft.ready_clubs import ready_clubs
from engine.library import library


def card(player, year, as_pitcher=False):
    return card_for(library().find(player, year), as_pitcher)


def test_ruth_is_as_published():
    ruth = card("Babe Ruth", 1920)
    faces = ["1–16", "17", "18–24", "25–31", "32–64", "65–91", "92–100"]
    assert [band.faces for band in ruth.ranges] == faces
    assert (ruth.runs_plus, ruth.price, ruth.positions) == (108.4, 23_760_000, ("OF",))
    assert (ruth.steal, ruth.hit_batters) == (54, 2)
    assert ruth == pool_named().cards[0]
    keys, text = describe(library().find("ruthba01", 1920), "batter")
    assert [keys[key] for key in ("name", "runs_plus", "price")] == ["Babe Ruth", 108.4, 23.76]
    assert keys["shares"] == [16, 1, 7, 7, 33, 27, 9]
    assert "32–64  walk" in text and ".376" in text


def test_martinez_is_as_published():
    pedro = card("martipe02", 2000, as_pitcher=True)
    assert (pedro.shares, pedro.runs_plus) == ((1, 0, 2, 9, 1, 50, 37), 68.0)
    assert (pedro.role, pedro.stamina) == ("SP", 30)
    assert pedro in pool_named().cards and "1.74" in card_text(pedro)


def test_an_unknown_rate_is_the_leagues():
    shares = formula.exact_shares("hitter", [None] * 6, [0.1] * 6, 500)
    assert shares == list(formula.BASE)


def test_prices_steals_and_stamina():
    prices = [formula.price(kind, 10) for kind in ("hitter", "SP", "RP")]
    assert prices == [3_100_000, 3_600_000, 4_000_000]
    assert formula.price("hitter", -30) == 1_000_000
    assert [formula.steal_chance(0, 0, 2), formula.steal_chance(50, None, -2)] == [67, 59]
    assert [formula.stamina("SP", faced) for faced in (10, 20, 45)] == [20, 21, 40]
    assert [formula.stamina("RP", faced) for faced in (2, 7, 20)] == [4, 7, 12]


def test_a_hitter_plays_where_he_played_most_or_twenty_games():
    assert card("Ben Zobrist", 2012).positions == ("OF", "2B", "SS")
    assert card("Frank Thomas", 2006).positions == ("DH",)


@pytest.mark.parametrize(
    ("who", "cause"),
    [
        (("Cy Young", 1899), "1901"),
        (("Hank Aaron", 1957, True), "faced nobody"),
        (("Mariano Rivera", 1999), "never batted"),
    ],
)
def test_a_season_without_a_card_says_why(who, cause):
    with pytest.raises(SandlotError, match=cause):
        card(*who)


def test_the_default_pool_is_spread_about():
    cards = pool_named().cards
    hitters = [card for card in cards if isinstance(card, HitterCard)]
    roles = Counter(card.role for card in cards if not isinstance(card, HitterCard))
    assert (len({c.key for c in cards}), len(hitters), roles) == (1430, 800, {"SP": 400, "RP": 230})
    assert min(card.real.plate_appearances for card in hitters) >= 350
    assert all(100 < n < 120 for n in Counter(card.season // 10 for card in cards).values())
    speeds = Counter(card.speed for card in hitters)
    assert all(abs(speeds[speed] - 160) <= 3 for speed in range(-2, 3))
    assert {card.price // 5_000_000 for card in cards} == {0, 1, 2, 3, 4}


def test_the_shipped_files_are_what_the_build_makes():
    cards, _ = build.default_pool()
    shipped = set(pool_named("everyone").cards)
    assert set(cards) == set(pool_named().cards) < shipped
    assert set(islice(everyone(), 1000)) < shipped
    assert tuple(build.era_club(name, cards) for name in build.ERAS) == ready_clubs()


def test_the_ready_clubs_are_of_like_strength():
    strengths = [club.runs_plus for club in ready_clubs()]
    assert len(strengths) == 12 and max(strengths) < 1.06 * min(strengths)


def test_a_game_and_the_default_pool_need_no_library():
    code = (
        "import sys; from engine.games.draft.game import DRAFT; DRAFT.exhibition();"
        "from engine.games.draft.cards.pool import pool_named; pool_named();"
        "sys.exit('engine.library' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_father_and_his_son_are_told_apart():
    cards = [card_for(library().find(who, 1990), False) for who in ("griffke02", "ripkeca01")]
    assert [(card.name, card.surname) for card in cards] == [
        ("Ken Griffey Jr.", "Griffey"),
        ("Cal Ripken", "Ripken"),
    ]
