import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.core.timeline import Timeline
from engine.games.draft.club import CAP, DraftSetup
from engine.games.draft.game import DRAFT
from engine.games.draft.real.clubs import bench_of, real_club
from engine.library.club_seasons import club_seasons, find_clubs, members_in
from engine.record import from_record, record_of
from tests.support import played_game


def club(text):
    return real_club(find_clubs(text)[0])


def names(cards):
    return [card.name for card in cards]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("27 yankees", "1927 New York Yankees"),
        ("Yanks", None),
        ("YANK '27", "1927 New York Yankees"),
        ("red sox 2004", "2004 Boston Red Sox"),
        ("31 homestead grays", "1931 Homestead Grays"),
        ("1900 cubs", None),
    ],
)
def test_a_club_is_found_by_its_year_and_any_part_of_its_name(text, title):
    assert [found.title for found in find_clubs(text)] == [title] * bool(title)


def test_the_1927_yankees():
    yankees = club("27 yankees")
    jobs = dict(zip(names(yankees.lineup), yankees.positions, strict=True))
    assert (jobs["Lou Gehrig"], jobs["Babe Ruth"], jobs["Mark Koenig"]) == ("1B", "OF", "SS")
    assert names(yankees.starters)[0] == "Waite Hoyt"
    assert names(yankees.relievers)[0] == "Wilcy Moore"
    assert yankees.relievers[0].stamina == 12


def hitting_relievers(club):
    return {card.player for card in club.lineup} & {c.player for c in club.relievers} - {""}


@pytest.mark.parametrize(
    ("text", "leadoff", "slugger"),
    [
        ("1990 oakland", "Rickey Henderson", "Mark McGwire"),
        ("27 yankees", "Earle Combs", "Babe Ruth"),
        ("1985 cardinals", "Vince Coleman", "Jack Clark"),
        ("2004 giants", "Ray Durham", "Barry Bonds"),
    ],
)
def test_speed_leads_off_and_power_bats_in_the_middle(text, leadoff, slugger):
    order = names(club(text).lineup)
    assert order[0] == leadoff and slugger in order[2:5]


def test_the_leader_in_saves_is_in_the_bullpen_and_closes():
    for season in find_clubs("2016"):
        team = real_club(season)
        saves = {m.player: m.pitching.saves for m in members_in(2016)[season.id] if m.pitching}
        assert saves[team.pitchers[team.best_relievers[0] - 1].player] == max(saves.values())


def test_josh_gibson_is_never_in_his_own_bullpen():
    for season in (*find_clubs("crawfords"), *find_clubs("homestead")):
        assert not hitting_relievers(real_club(season))


def test_another_reliever_can_be_made_the_closer():
    mets = club("1986 mets")
    bench, other = bench_of(mets), mets.relievers[2]
    assert other in bench.replacements(mets, 14)
    changed = bench.with_replacement(mets, 14, other)
    assert changed.pitchers[changed.best_relievers[0] - 1] == other


def test_a_traded_player_counts_for_what_he_did_there_and_has_his_whole_seasons_card():
    assert "CC Sabathia" in [
        name.replace("C. C.", "CC") for name in names(club("08 milw").starters)
    ]
    assert "Randy Johnson" not in names(club("98 astros").starters)  # eleven starts
    (mcgwire,) = (card for card in club("97 oakland").lineup if card.name == "Mark McGwire")
    assert mcgwire.real.home_runs == 58


def test_a_real_club_is_free_of_the_cap_but_keeps_to_its_year():
    yankees = club("98 yankees")
    dear = replace(yankees.lineup[0], price=2 * CAP)
    assert replace(yankees, lineup=(dear, *yankees.lineup[1:])).payroll > CAP
    with pytest.raises(ValueError, match="is not from 1998"):
        replace(yankees, starters=club("27 yankees").starters)


def test_a_man_who_batted_and_pitched_does_both_and_the_game_can_be_recorded():
    angels = club("2021 angels")
    assert "Shohei Ohtani" in {*names(angels.lineup)} & {*names(angels.starters)}
    game = played_game("draft", 1, setup=DraftSetup(away=angels, home=club("24 monarchs")))
    assert from_record(json.loads(json.dumps(record_of(game)))).state == game.state


def test_an_average_player_fills_a_gap():
    shortest = min(club_seasons(), key=lambda each: each.wins + each.losses)
    assert "Average RP" in names(real_club(shortest).relievers)


@given(st.sampled_from(club_seasons()), st.integers(0, 17))
def test_any_club_can_play_and_so_can_any_change_that_it_offers(season, place):
    first = real_club(season)
    bench = bench_of(first)
    assert not hitting_relievers(first)
    for card in bench.replacements(first, place):
        changed = bench.with_replacement(first, place, card)
        assert not hitting_relievers(changed)
        assert card.key in [each.key for each in changed.cards] and changed != first
        assert Timeline(DRAFT, DraftSetup(away=changed, home=first)).prompt


def test_a_reliever_and_a_starter_change_jobs():
    yankees = club("27 yankees")
    bench = bench_of(yankees)
    (moore,) = (card for card in bench.replacements(yankees, 9) if card.name == "Wilcy Moore")
    changed = bench.with_replacement(yankees, 9, moore)
    assert (changed.starters[0].name, changed.relievers[0].name) == ("Wilcy Moore", "Waite Hoyt")
