from collections import Counter
from itertools import chain
from random import Random

import pytest
from msgspec.structs import replace

from engine.competition import tables
from engine.competition.result import Result
from engine.competition.schedule import round_robin
from engine.competition.state import CompetitionState
from engine.core.teams import AWAY, HOME, Side
from tests.engine.competition.contests import contest, played_out


def by_chance(seed):
    rng = Random(seed)
    return lambda fixture: rng.choice(list(Side))


def assert_sound(state):
    """Nobody plays twice in a day, and every team in the bracket but the champion goes out once."""
    fixtures = [*state.regular, *state.playoffs]
    assert max(Counter((f.day, team) for f in fixtures for team in f.teams).values()) == 1
    assert len({state.competition.seed_for(f.number) for f in fixtures}) == len(fixtures)
    losers = [team for each in state.matchups for team in each.teams if team != each.winner]
    assert sorted([*losers, state.champion]) == sorted(chain(*state.seeds.values()))
    assert [team for team in state.order if not state.is_out(team)] == [state.champion]
    for each in state.matchups:
        homes = Counter(fixture.home for fixture in each.fixtures)
        better, worse = sorted(each.teams, key=state.order.index)
        assert (
            homes[better] - homes[worse] in (0, 1) and max(each.series.wins) == each.series.needed
        )


@pytest.mark.parametrize("teams", range(2, 41))
def test_everyone_meets_everyone_with_fair_home_games(teams):
    pairs = sorted(f.teams for f in CompetitionState(contest(teams, rounds=2)).regular)
    assert pairs == [(a, b) for a in range(teams) for b in range(teams) if a != b]
    for rounds in (1, 3):
        homes = Counter(f.home for f in CompetitionState(contest(teams, rounds=rounds)).regular)
        assert max(homes.values()) - min(homes[team] for team in range(teams)) <= 1


@pytest.mark.parametrize("teams", range(2, 17))
@pytest.mark.parametrize("best_of", [(1,), (1, 3), (3, 5, 7)])
def test_a_cup_or_a_league_of_any_size_has_one_champion(teams, best_of):
    for rounds in (0, 1):
        competition = contest(teams, seed=teams, rounds=rounds, best_of=best_of)
        assert_sound(played_out(competition, by_chance(teams)))


@pytest.mark.parametrize("teams", range(3, 17))
def test_byes_are_as_few_as_can_be_all_in_the_first_round_and_fall_on_everyone_alike(teams):
    byes, draws = Counter(), 300
    wanted = 2 ** (teams - 1).bit_length() - teams
    for seed in range(draws):
        first, *later = CompetitionState(contest(teams, seed)).bracket
        lucky = [each.winner for each in first if each.bye]
        assert len(set(lucky) - {None}) == wanted and not any(each.bye for each in chain(*later))
        byes.update(lucky)
    assert all(byes[n] / draws == pytest.approx(wanted / teams, abs=0.11) for n in range(teams))


def test_a_competition_needs_two_teams_with_names_of_their_own():
    four = contest(4)
    for entrants, cause in ((four.entrants[:1], "2 to 40"), (four.entrants * 2, "name")):
        with pytest.raises(ValueError, match=cause):
            replace(four, entrants=entrants)


@pytest.mark.parametrize(("divisions", "places"), [(1, 1), (2, 2), (3, 4)])
def test_division_winners_are_topped_up_and_each_league_sends_a_champion(divisions, places):
    """Teams 0 to 5 are one league and 6 to 11 the other, and the lower number always wins."""
    days = tuple(day + tuple((a + 6, b + 6) for a, b in day) for day in round_robin(6, 2))
    competition = contest(12, days=days, qualifiers=1, best_of=(7,))
    for team in range(12):
        where = {"league": "AN"[team // 6] + "L", "division": "EWC"[team % 6 * divisions // 6]}
        competition = competition.with_entrant(team, **where)
    state = played_out(competition, lambda fixture: Side(fixture.home < fixture.away))
    assert state.seeds["AL"] == {1: [0], 2: [0, 3], 4: [0, 2, 4, 1]}[places]
    assert state.bracket[-1][0].teams == (0, 6) and state.champion == 0
    names = {each.name for each in state.matchups}
    assert ("NL pennant" in names, "AL playoff" in names) == (places > 1, places > 2)
    assert len(tables.divisions(state)) == 2 * divisions
    assert_sound(state)


def scored(scores, **format_):
    """A one-round season of four teams, from {(winner, loser): (runs, runs)}."""
    state, results = CompetitionState(contest(4, rounds=1, best_of=(3, 5), **format_)), []
    for f in state.regular:
        runs = scores.get(f.teams) or scores[f.teams[::-1]][::-1]
        results.append(Result(f.number, runs, Side(runs[1] > runs[0])))
    return state.after(results)


CIRCLE = {(0, 1): (1, 0), (1, 2): (1, 0), (2, 0): (1, 0)}


def test_ties_are_broken_by_run_difference_and_then_runs():
    state = scored(CIRCLE | {(0, 3): (2, 1), (1, 3): (9, 8), (2, 3): (2, 0)})
    assert state.order == [2, 1, 0, 3]
    assert [matchup.teams for matchup in state.matchups] == [(2, 3), (1, 0)]
    assert tables.standings_table(state).rows[-1][1:8] == ["0", "3", ".000", "2", "9", "13", "-4"]


LEVEL_PAIRS = {  # 0 and 1 are level on everything, and so are 2 and 3
    (1, 0): (1, 0), (0, 2): (1, 0), (0, 3): (1, 0), (1, 2): (1, 0), (3, 1): (1, 0), (2, 3): (1, 0),
}  # fmt: skip


def test_level_teams_are_ordered_by_their_own_games():
    state = scored(LEVEL_PAIRS)
    assert state.order == [1, 0, 2, 3]
    assert tables.tie_breaks(state.standings) == ["Own games", "", "Own games", ""]
    assert scored(LEVEL_PAIRS, joined_first=True).order == [0, 1, 2, 3]


def test_teams_that_beat_each_other_in_a_ring_are_ordered_by_lot():
    ring = CIRCLE | {(0, 3): (1, 0), (1, 3): (1, 0), (2, 3): (1, 0)}
    assert {scored(ring, seed=seed).order[0] for seed in range(20)} == {0, 1, 2}
    assert tables.tie_breaks(scored(ring).standings) == ["Lot", "Lot", "", ""]


def after(*games, **format_):
    """Part of a long season of four teams, from (visitors, hosts, the visitors' runs to none)."""
    state = CompetitionState(contest(4, rounds=9, **format_))
    for away, home, runs in games:
        number = next(f.number for f in state.unplayed if f.teams == (away, home))
        state = state.after([Result(number, (runs, 0), AWAY if runs else None)])
    return state


def test_at_equal_shares_the_team_ahead_on_games_comes_first():
    state = after((0, 2, 1), (0, 3, 1), (1, 2, 9))
    assert state.order == [0, 1, 3, 2]
    assert [row[4] for row in tables.standings_table(state).rows] == ["–", "0.5", "1.5", "2"]


def test_nobody_is_less_than_no_games_behind():
    rows = tables.standings_table(after(*[(0, 2, 1)] * 4, (3, 0, 1))).rows  # 4–1 is second to 1–0
    assert [row[1:3] + row[4:5] for row in rows[:2]] == [["1", "0", "1"], ["4", "1", "–"]]


@pytest.mark.parametrize(("void", "share"), [(False, ".750"), (True, "1.000")])
def test_a_tie_is_half_a_win_unless_ties_are_void(void, share):
    table = tables.standings_table(after((0, 1, 1), (0, 2, 0), void_ties=void))
    assert table.rows[0][:5] == ["A", "1", "0", "1", share]


def test_playoffs_stop_as_soon_as_they_are_won_and_replay_a_void_tie():
    state = scored(CIRCLE | {(0, 3): (4, 0), (1, 3): (3, 0), (2, 3): (2, 0)}, void_ties=True)
    results = [*state.results.values(), Result(state.unplayed[0].number, (1, 1), None)]
    state = played_out(state.competition, lambda f: HOME if f.home > f.away else AWAY, results)
    assert [len(matchup.fixtures) for matchup in state.matchups] == [3, 2, 3]
    assert (state.matchups[2].teams, state.champion, state.today) == ((3, 2), 3, None)
    assert len(state.depends_on(1)) == 8 and state.depends_on(state.playoffs[-1].number) == []
    assert tables.bracket_table(state).rows[2][3] == "D win 3–0"


def test_playoff_games_have_the_numbers_days_and_hosts_that_stored_leagues_rely_on():
    state = scored(CIRCLE | {(0, 3): (4, 0), (1, 3): (3, 0), (2, 3): (2, 0)})
    state = played_out(state.competition, lambda f: Side(f.home < f.away), state.results.values())
    assert [fixture[:4] for fixture in state.playoffs] == [
        *((7, 4, 3, 0), (107, 4, 2, 1), (8, 5, 0, 3), (108, 5, 1, 2)),
        *((207, 6, 1, 0), (208, 7, 0, 1), (209, 8, 1, 0)),
    ]
