from itertools import combinations
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.errors import SandlotError
from engine.games.draft.cards.card import MILLION
from engine.games.draft.cards.formula import average_player
from engine.games.draft.cards.pool import Pool, pool_named
from engine.games.draft.club import CAP, SPOTS, payroll
from engine.games.draft.drafting.assignment import place
from engine.games.draft.drafting.budget import Budget
from engine.games.draft.drafting.draft import Draft, Seat
from engine.games.draft.drafting.roster import Roster, with_batting_order, with_rotation
from engine.games.draft.ready_clubs import ready_clubs

RUTH = pool_named().cards[0]


def man(player, spots, millions, season=2000):
    card = replace(average_player(spots[0]), player=player, name=player, season=season)
    card = replace(card, price=millions * MILLION)
    return card if spots[0] in ("SP", "RP") else replace(card, positions=tuple(spots))


def new_draft(clubs):
    return Draft(seats=tuple(Seat(name=f"Club {n}", computer=n > 0) for n in range(clubs)))


def test_picks_go_in_snake_order():
    assert [new_draft(3).seat_of(pick) for pick in range(9)] == [0, 1, 2, 2, 1, 0, 0, 1, 2]


def test_room_is_what_is_left_above_the_cheapest_finish():
    budget = new_draft(1).pick(RUTH).budget()
    assert (budget.finish, budget.room) == (17 * MILLION, CAP - RUTH.price - 17 * MILLION)


def test_a_blocked_pick_says_why():
    draft = new_draft(2).pick(RUTH)
    with pytest.raises(SandlotError, match="already been drafted"):
        draft.pick(RUTH)
    with pytest.raises(SandlotError, match="not in this draft's pool"):
        draft.pick(replace(pool_named().cards[1], price=0))
    assert "only one season" in draft.budget(0).why_not(replace(RUTH, season=1921))
    rich = Budget(pool_named(), [man("Rich", ["C"], 70)])
    assert rich.why_not(RUTH).startswith("Over the payroll by $9.76M")
    assert RUTH not in rich.affordable()
    full = Budget(pool_named(), [man(f"Arm {n}", ["RP"], 1) for n in range(4)])
    assert full.why_not(man("Fifth", ["RP"], 1)) == "The club has no room for another reliever."
    assert all(card.spots != ("RP",) for card in full.affordable())


@pytest.mark.parametrize("seed", range(12))
def test_the_cheapest_finish_is_exact(seed):
    rng = Random(seed)

    def at_random(player, spot, millions, season=2000):
        extra = [] if spot in ("SP", "RP") else rng.sample(SPOTS[:6], rng.randrange(2))
        return man(player, [spot, *extra], millions, season)

    spots = rng.sample(SPOTS, len(SPOTS))
    held = [at_random(f"held {n}", spot, 5) for n, spot in enumerate(spots[3:])]
    # Few players with many seasons, so that one is often the cheapest at two spots.
    offers = [
        at_random(f"p{rng.randrange(5)}", spot, rng.randint(1, 15), 1950 + n)
        for n, spot in enumerate(spots[:3] * 3 + spots[:5])
    ]
    legal = [
        three
        for three in combinations(offers, 3)
        if len({card.player for card in three}) == 3 and place([*held, *three])
    ]
    budget = Budget(Pool(offers), held)
    assert budget.finish == min(map(payroll, legal))
    within = {card for three in legal if payroll([*held, *three]) <= CAP for card in three}
    assert set(budget.affordable()) == within
    assert {card for card in offers if not budget.why_not(card)} == within


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.integers(2, 4), st.sampled_from([40, 90, 200]))
def test_no_sequence_of_picks_leaves_a_club_over_the_cap_or_stuck(seed, clubs, size):
    rng = Random(seed)
    pool = Pool(rng.sample(pool_named().cards, size))  # so scarce that rivals take what was needed
    draft = new_draft(clubs)
    while not draft.finished:
        allowed = draft.budget(pool=pool).affordable()
        if allowed:
            dearest = max(allowed, key=lambda card: card.price)
            draft = draft.pick(rng.choice([dearest, dearest, rng.choice(allowed)]), pool)
        else:
            assert not draft.picks  # any later turn with nothing to pick was skipped
            draft = draft.auto_pick(pool)
    assert all(draft.club(seat).payroll <= CAP for seat in range(clubs))
    real = [card.key for card in draft.picks if card.player]
    assert len(real) == len(set(real))


def test_a_turn_is_skipped_when_a_rival_takes_the_last_cheap_catcher():
    cards = [man(f"{spot}{n}", [spot], 1) for spot in SPOTS[1:] for n in range(10)]
    star, catcher = man("Star", ["OF"], 83), man("Cheap", ["C"], 1)
    pool = Pool([*cards, star, catcher, man("Dear", ["C"], 9)])
    draft = new_draft(2).pick(star, pool).pick(catcher, pool).auto_pick(pool)
    assert draft.roster(0).cards == (star, average_player("C"))


def test_a_draft_saved_half_done_ends_the_same_and_spends_well():
    def run(draft, picks):
        return run(draft.auto_pick(), picks - 1) if picks else draft

    half = run(new_draft(2), 17)
    done = run(msgspec.json.decode(msgspec.json.encode(half), type=Draft), 19)
    assert done == run(half, 19) and done.finished and done.picks[0] == RUTH
    assert all(done.club(seat).runs_plus > 340 for seat in (0, 1))
    with pytest.raises(SandlotError, match="over"):
        done.auto_pick()
    assert len(run(new_draft(2), 3).undo().picks) == 0


def test_a_free_roster_marks_who_breaks_the_cap():
    first, second = man("A", ["C"], 60), man("B", ["C"], 41)
    roster = Roster().add(first).add(second)
    assert roster.over_cap == (second,) and sorted(roster.spots) == ["C", "DH"]
    assert roster.remove(first).over_cap == ()
    with pytest.raises(SandlotError, match="no room for another catcher"):
        roster.add(man("C", ["C"], 1))
    with pytest.raises(SandlotError, match=r"Still to fill.*cap by \$1.00M"):
        roster.club("Spendthrifts")


def test_filling_a_roster_gives_a_club_in_a_sensible_order():
    club = Roster((RUTH,)).filled(pool_named(), Random(1)).club("Mine")
    assert club.lineup[2] == RUTH
    assert club.starters[0].runs_plus == max(card.runs_plus for card in club.starters)


def test_the_order_and_rotation_can_be_changed():
    club = ready_clubs()[0]
    turned = with_rotation(with_batting_order(club, tuple(range(9, 0, -1))), (5, 4, 3, 2, 1))
    assert (turned.lineup, turned.positions) == (club.lineup[::-1], club.positions[::-1])
    assert turned.starters == club.starters[::-1]
    with pytest.raises(SandlotError):
        with_rotation(club, (1, 1, 2, 3, 4))


def test_a_draft_plays_on_with_picks_that_a_later_pool_has_changed_or_dropped():
    changed = replace(RUTH, real=replace(RUTH.real, average=0.375))
    dropped = replace(pool_named().cheapest_first["SP"][0], season=1900)
    draft = replace(new_draft(2), picks=(changed, dropped))
    assert "already been drafted" in draft.budget().why_not(RUTH)
    while not draft.finished:
        draft = draft.auto_pick()
    assert changed in draft.club(0).cards and dropped in draft.club(1).cards
