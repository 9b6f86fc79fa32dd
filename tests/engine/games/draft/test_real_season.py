import json
from collections import Counter
from functools import cache
from itertools import chain, groupby, islice, pairwise
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.competition import tables
from engine.competition.organiser import organiser_for
from engine.competition.playing import simulate
from engine.competition.real_figures import beside_real, with_real_totals
from engine.competition.schedule import balanced_days
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.core.teams import AWAY, HOME
from engine.core.time_of_year import WHOLE_SEASON
from engine.games.draft.club import DraftSetup, average_club
from engine.games.draft.game import DRAFT
from engine.games.draft.real import seasons
from engine.games.draft.real.leaders import real_leaders
from engine.games.draft.real.own_year import squads_of
from engine.games.draft.real.seasons import LEAGUES, clubs_of, games_in, real_season, years
from engine.games.draft.squads.days import Picker
from engine.games.draft.squads.picking import PLAYOFFS, Day, bench, eighteen
from engine.games.draft.squads.squad import Chosen
from engine.games.draft.squads.work import Work
from engine.library.club_seasons import members_in
from engine.record import from_record, record_of
from tests.engine.games.draft.support import HOMER, WALK, club, spot
from tests.support import play, played_game


def league_of(year, league):
    return [each for each in clubs_of(year) if each.league == league]


@cache
def season_of(year):
    return replace(real_season(year), seed=1)


def entrant_of(year, team_id):
    return next(each for each in season_of(year).entrants if each.team.team_id == team_id)


def names(cards):
    return [card.name for card in cards]


@pytest.mark.parametrize("year", years())
def test_every_club_has_a_legal_side_all_year_and_nobody_has_two_clubs_at_once(year):
    """Who is with a club changes only when a stint ends, so each such day stands for its run."""
    blank, stays = replace(average_club(), year=year), {}
    for squad in chain(*(squads_of(league_of(year, league)) for league in LEAGUES)):
        men = {man.card.player: man.stays for man in (*squad.hitters, *squad.pitchers)}
        for player, own in men.items():
            stays.setdefault(player, []).extend(own)
        for time in {time for own in men.values() for time in chain(*own)} - {WHOLE_SEASON}:
            side = eighteen(blank, squad, Work(), Day(time, time + 6))  # a `Club` checks itself
            playing = {card.player for card in side.cards} - {""}
            assert all(any(a <= time < b for a, b in men[player]) for player in playing)
            assert side.starters[0].player and all(card.season for card in side.lineup)
            assert not {c.player for c in side.lineup} & {c.player for c in side.relievers} - {""}
    for spans in map(sorted, stays.values()):
        assert all(one[1] <= later[0] for one, later in pairwise(spans))


@pytest.mark.parametrize(("year", "league"), [(1908, "AL"), (1927, "NL"), (2024, "AL")])
def test_a_leagues_cards_give_its_own_rates(year, league):
    clubs = league_of(year, league)
    lines = [member.batting for each in clubs for member in members_in(year)[each.id]]
    arms = [man.card for squad in squads_of(clubs) for man in squad.pitchers]
    for place, count in ((0, "homers"), (1, "triples"), (2, "doubles")):
        real = sum(getattr(line, count) for line in lines) / sum(line.chances for line in lines)
        ours = sum(card.shares[place] * card.real.batters_faced for card in arms)
        assert ours / sum(card.real.batters_faced for card in arms) / 100 == pytest.approx(
            real, 0.04
        )


def test_the_pitchers_bat_ninth_only_where_there_was_no_designated_hitter():
    last = {(y, t): entrant_of(y, t).team.positions for y, t in ((1977, "NYN"), (1977, "NYA"))}
    assert last[1977, "NYN"][-1] == "P" and "DH" not in last[1977, "NYN"]
    assert "DH" in last[1977, "NYA"] and "P" not in last[1977, "NYA"]
    mets = entrant_of(1977, "NYN")
    series = eighteen(mets.team, mets.squad, Work(), PLAYOFFS._replace(designated_hitter=True))
    assert "DH" in series.positions


def test_seaver_is_a_met_and_then_a_red():
    def has_him(team_id, time):
        return "Tom Seaver" in names(
            bench(entrant_of(1977, team_id).squad, Day(time, time)).pitchers
        )

    assert [has_him("NYN", time) for time in (0, 300, 500, 999)] == [True, True, False, False]
    assert [has_him("CIN", time) for time in (0, 300, 500, 999)] == [False, False, True, True]


def test_the_best_starter_opens_a_playoff_series():
    yankees = entrant_of(1977, "NYA")
    days = (PLAYOFFS._replace(playoff_turn=turn) for turn in range(5))
    starters = [eighteen(yankees.team, yankees.squad, Work(), day).starters[0] for day in days]
    assert starters[0].name == starters[4].name == "Ron Guidry" and len(set(names(starters))) == 4


def test_errors_are_as_common_as_in_their_year():
    def in_60(year):
        return [each.team.starters[0].errors for each in season_of(year).entrants]

    assert fmean(in_60(1927)) > 1.5 * fmean(in_60(2016)) > 3
    both = club()
    clumsy = replace(both, starters=tuple(replace(card, errors=7) for card in both.starters))
    assert play(spot(both=clumsy), "7 4 7").state.situation.bases[0]
    assert play(spot(both=clumsy), "7 4 8").prompt.topic == "flight"


def test_a_starter_who_is_finishing_outlasts_his_limit_and_the_closer():
    both = club()
    both = replace(both, starters=tuple(replace(card, finishes_under=2) for card in both.starters))
    ninth = {"inning": 9, "runs": (0, 3), "both": both, "free": False, "faced": 35, "allowed": 1}
    assert play(spot(**ninth), WALK).prompt.topic == "defence"
    assert play(spot(**ninth), HOMER).prompt.topic == "closer"


@pytest.fixture(scope="module")
def april_1927():
    state, organiser = CompetitionState(season_of(1927)), organiser_for(DRAFT)
    return state.after(game.result for game in simulate(organiser, state, last_day=26))


def test_a_sixth_of_1927_is_played_as_1927_by_its_whole_squads(april_1927):
    stats = Statistics(organiser_for(DRAFT), april_1927)
    hitters, pitchers = tables.players(stats.hitters), tables.players(stats.pitchers)
    games = sum(stats.games)
    assert sum(man.line.home_runs for man in hitters) / games == pytest.approx(0.37, 0.25)
    assert sum(man.line.strikeouts for man in hitters) / games == pytest.approx(2.77, 0.12)
    assert sum(man.starts[1] for man in pitchers) / games == pytest.approx(0.48, 0.2)
    assert min(sum(bool(man.games) for man in men.values()) for men in stats.hitters) > 11
    (gehrig,) = (man for man in hitters if man.name == "Lou Gehrig")
    assert len(gehrig.games) == stats.games[gehrig.team]
    decided = sum((man.decisions for man in pitchers), Counter())
    assert decided["W"] == decided["L"] == games / 2


def test_tables_show_the_real_figures_and_leaders_keep_to_a_league(april_1927):
    stats = Statistics(organiser_for(DRAFT), april_1927)
    hitters = tables.players(stats.hitters)
    header, rows = beside_real(tables.batting_table(stats), hitters)
    (ruth,) = (dict(zip(header, row, strict=True)) for row in rows if row[0] == "Babe Ruth")
    assert (ruth["Real HR"], ruth["Real AVG"]) == ("60", ".356")
    assert header[header.index("HR") + 1] == "Real HR"
    (babe,) = (man for man in hitters if man.name == "Babe Ruth")
    header, rows = with_real_totals(tables.player_table(stats, babe), babe)
    assert (rows[-1][0], rows[-1][header.index("BB")]) == ("Really", "137")
    for league in LEAGUES:
        men = [man for board in tables.leaders(stats, league=league) for man in board.men]
        assert {stats.entrants[man.team].league for man in men} == {league}
    average, *_ = tables.leaders(stats)
    assert all(man.line.plate_appearances >= 3.1 * stats.games[man.team] for man in average.men)


def test_who_plays_depends_only_on_the_results(april_1927):
    fixture, used = april_1927.unplayed[0], Picker()
    for earlier in (april_1927.regular[100], april_1927.regular[20], fixture):
        picked = used.club_for(april_1927, earlier, earlier.home)
        assert picked == Picker().club_for(april_1927, earlier, earlier.home)


def test_a_managers_eighteen_play_that_day_and_his_order_for_as_long_as_he_says():
    state = CompetitionState(season_of(1927))
    first, second = islice((each for each in state.regular if 0 in each.teams), 2)
    own = Picker().club_for(state, first, 0)
    own = replace(own, lineup=own.lineup[::-1], positions=own.positions[::-1])
    for stands in (False, True):
        squad = replace(
            state.competition.entrants[0].squad, chosen=Chosen(first.number, own, stands)
        )
        managed = CompetitionState(state.competition.with_entrant(0, squad=squad))
        assert Picker().club_for(managed, first, 0) == own
        assert (Picker().club_for(managed, second, 0).lineup == own.lineup) is stands


def test_a_persons_club_steals_and_a_game_of_a_season_can_be_recorded():
    season = real_season(1927, "NYA")
    assert season.entrants[season.people[0]].orders.steals == "selective"
    setup = DraftSetup(away=season.teams[AWAY], home=season.teams[HOME])
    game = played_game("draft", 1, setup=setup)
    assert from_record(json.loads(json.dumps(record_of(game)))).state == game.state


def test_no_two_clubs_share_their_colours():
    for year in years():
        pairs = {seasons.colours_of(each.franchise) for each in clubs_of(year)}
        assert len(pairs) == len(clubs_of(year))


@pytest.mark.parametrize(
    ("year", "league", "column", "led"),
    [
        (1941, "AL", "AVG", {("Ted Williams", ".406")}),
        (1941, "NL", "ERA", {("Elmer Riddle", "2.24")}),
        (1962, "AL", "OBP", {("Mickey Mantle", ".486")}),  # 502 turns, where 502.2 rounds down
        (1996, "NL", "AVG", {("Tony Gwynn Sr.", ".353")}),  # with four hitless at-bats
        (1931, "AL", "HR", {("Babe Ruth", "46"), ("Lou Gehrig", "46")}),
        (1997, "AL", "HR", {("Ken Griffey Jr.", "56")}),  # McGwire's 58 were in two leagues
    ],
)
def test_the_real_leaders(year, league, column, led):
    leaders = real_leaders(league_of(year, league))
    assert {(each.player, each.figure) for each in leaders if each.column == column} == led


@settings(max_examples=25)
@given(st.integers(2, 16), st.integers(2, 16), st.integers(1, 81))
def test_a_balanced_schedule_is_fair_in_leagues_of_any_size(first, second, half):
    leagues = range(first), range(first, first + second)
    days = balanced_days([list(league) for league in leagues], 2 * half)
    assert all(len({*chain(*day)}) == 2 * len(day) > 0 for day in days)
    games = list(chain(*days))
    for side in (0, 1):
        assert Counter(game[side] for game in games) == dict.fromkeys(chain(*leagues), half)
    met = Counter(map(frozenset, games))
    for league in leagues:
        meetings = [met.pop(frozenset((a, b)), 0) for a in league for b in league if a < b]
        assert max(meetings) - min(meetings) <= 1
    assert not met


def test_every_real_schedule_is_in_series_of_two_to_four():
    shapes = {(len(league_of(y, league)), games_in(y)) for y in years() for league in LEAGUES}
    for clubs, games in shapes:
        played = list(chain(*balanced_days([list(range(clubs))], games)))
        for team in range(clubs):
            own = (game for game in played if team in game)
            assert {len(list(series)) for _, series in groupby(own)} <= {2, 3, 4}, (clubs, games)


@pytest.mark.parametrize(
    ("year", "clubs", "games", "places"),
    [(1927, 16, 154, 1), (1975, 24, 162, 2), (1994, 28, 114, 4), (2024, 30, 162, 4)],
)
def test_a_real_season_has_its_clubs_games_and_playoffs(year, clubs, games, places):
    state = CompetitionState(season_of(year))
    assert (games_in(year), len(state.regular)) == (games, clubs * games // 2)
    assert {league: len(seeds) for league, seeds in state.seeds.items()} == dict.fromkeys(
        LEAGUES, places
    )
    assert {matchup.series.best_of for matchup in chain(*state.bracket)} == {7}


def test_the_season_command(sandlot, monkeypatch):
    monkeypatch.setattr(seasons, "games_in", lambda year: 8)  # to be quick
    status, out, _ = sandlot("season", 1927, "--seed", 1, "--repeats", 2, "--json")
    clubs = {line["team"]: line for line in map(json.loads, out.splitlines())}
    assert status == 0 and {line["wins"] + line["losses"] for line in clubs.values()} == {8}
    assert (clubs["NYA"]["real_wins"], clubs["NYA"]["real_losses"], len(clubs)) == (110, 44, 16)
    assert " ".join(clubs["NYA"]["totals"]) == "R AB H 2B 3B HR BB SO SB CG"
    _, out, _ = sandlot("season", 1927, "--seed", 1, "--repeats", 2, "--players", "--json")
    men = {m["player_id"]: m for m in map(json.loads, out.splitlines()) if m["team"] == "NYA"}
    assert set(men) == {member.player for member in members_in(1927)["NYA"]}
    assert sum(man["GS"] for man in men.values()) == 8
    assert men["ruthba01"]["AB"] > 0 == men["ruthba01"]["IPOuts"] == men["hoytwa01"]["AB"]
    assert 0.8 < sum(man["AB"] for man in men.values()) / clubs["NYA"]["totals"]["AB"] < 1
    assert "Babe Ruth" in sandlot("season", 1927, "--players")[1]
    assert "All clubs" in sandlot("season", 1927)[1]


@pytest.mark.parametrize("year", [1900, 2026])
def test_a_year_without_data_is_refused_with_the_years_that_there_are(sandlot, year):
    status, out, err = sandlot("season", year)
    assert (status, out) == (2, "") and "1901 to 2025" in err
