import pytest

from engine.games.draft.cards.pool import pool_named
from engine.games.draft.cards.search import ORDERS, Search


def find(**asked):
    return Search(**asked).among(pool_named().cards)


@pytest.mark.parametrize(
    "typed", ["pedro martinez 2000", " MARTÍNEZ,  Pedro 2000 ", "2000 pedro sox"]
)
def test_a_name_is_found_however_it_is_typed(typed):
    assert [card.title for card in find(typed=typed)] == ["Pedro Martinez 2000"]


def test_filters_narrow_together():
    found = find(spot="SS", decade=1950)
    assert found and all("SS" in c.positions and 1950 <= c.season <= 1959 for c in found)
    assert [len(find(spot=spot)) for spot in ("hitter", "SP", "RP")] == [800, 400, 230]


def test_every_order_keeps_every_card():
    assert {len(find(order=order)) for order in ORDERS} == {1430}


def test_orders_put_the_right_card_first():
    hitters, pitchers = find(spot="hitter"), find(spot="pitcher")
    assert find(order="Dearest")[0].title == "Babe Ruth 1920"
    assert find(order="Cheapest")[0].price == 1_000_000
    assert find(order="Home runs")[0].real.home_runs == max(c.real.home_runs for c in hitters)
    assert find(order="ERA")[0].real.era == min(c.real.era for c in pitchers)
    assert find(order="Surname")[0].surname == "Aaron"
