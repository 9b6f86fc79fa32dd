from collections import Counter
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from engine.core.prompts import Roll
from engine.core.teams import AWAY, HOME, Side
from engine.core.timeline import Timeline
from engine.games.draft.game import DRAFT
from engine.games.draft.league import tables
from engine.games.draft.league.league import League, Member
from engine.games.draft.league.playing import manager_for, setup_for, simulate
from engine.games.draft.league.result import Result, result_of
from engine.games.draft.league.schedule import schedule
from engine.games.draft.league.season import Season
from engine.games.draft.league.statistics import Statistics
from engine.games.draft.page import QUICK_GAME, Page
from engine.games.draft.ready_clubs import ready_clubs
from engine.scoring.scorebook import Scorebook


def league(clubs=4, rounds=2):
    members = tuple(Member(club=club) for club in ready_clubs()[:clubs])
    return League(members=members, rounds=rounds, seed=7).with_page(0, QUICK_GAME)


@cache
def games():
    return list(simulate(Season(league(5))))


def finished():
    return Season(league(5), [game.result for game in games()])


@pytest.mark.parametrize("clubs", range(4, 13))
def test_everyone_meets_everyone_home_and_away_and_once_a_day_at_most(clubs):
    fixtures = schedule(league(clubs))
    assert sorted(f.clubs for f in fixtures) == [
        (a, b) for a in range(clubs) for b in range(clubs) if a != b
    ]
    assert max(Counter((f.day, club) for f in fixtures for club in f.clubs).values()) == 1
    assert [f.number for f in fixtures] == list(range(1, len(fixtures) + 1))
    assert len({f.seed for f in fixtures}) == len(fixtures)
    homes = Counter(f.home for f in schedule(league(clubs, 1))).values()
    assert len(homes) == clubs and max(homes) - min(homes) <= 1


def test_a_league_needs_four_to_twelve_clubs_which_may_share_cards():
    club = ready_clubs()[0]
    twins = tuple(Member(club=replace(club, name=str(n))) for n in range(13))
    assert len(Season(League(members=twins[:12])).unplayed) == 12 * 44 / 2
    for members, cause in ((twins, "4 to 12"), (twins[:3], "4 to 12"), (twins[:2] * 2, "name")):
        with pytest.raises(ValueError, match=cause):
            League(members=members)


def test_starters_go_in_rotation_through_rest_days_or_by_choice():
    mine = league(5).with_page(0, Page(rotation=(5, 4, 3, 2, 1), leash="long"))
    setups = [(setup_for(mine, f), f) for f in schedule(mine) if 0 in f.clubs]
    clubs = [setup.home if f.home == 0 else setup.away for setup, f in setups]
    assert [club.starter for club in clubs] == [5, 4, 3, 2, 1, 5, 4, 3]
    assert clubs[0].leash == "long"
    assert setup_for(mine, schedule(mine)[0], (0, 3)).home.starter == 3


def scored(scores):
    """A one-round season of four clubs, from {(winner, loser): (runs, runs)}."""
    results = []
    for f in schedule(league(4, 1)):
        runs = scores.get(f.clubs) or scores[f.clubs[::-1]][::-1]
        results.append(Result(f.number, runs, Side(runs[1] > runs[0])))
    return Season(league(4, 1), results)


CIRCLE = {(0, 1): (1, 0), (1, 2): (1, 0), (2, 0): (1, 0)}


def test_ties_are_broken_by_run_difference_and_then_runs():
    season = scored(CIRCLE | {(0, 3): (2, 1), (1, 3): (9, 8), (2, 3): (2, 0)})
    assert [row.club for row in season.standings] == [2, 1, 0, 3]
    assert [matchup.clubs for matchup in season.bracket] == [(2, 3), (1, 0)]
    assert tables.standings_table(season).rows[-1][1:] == ["0", "3", ".000", "2", "9", "13", "-4"]


def after(*games):
    """Part of a long season of four clubs, from (winner, loser, the winner's runs)."""
    left, results = list(schedule(league(4, 9))), []
    for winner, loser, runs in games:
        left.remove(f := next(f for f in left if f.clubs == (winner, loser)))
        results.append(Result(f.number, (runs, 0), AWAY))
    return Season(league(4, 9), results)


def test_at_equal_shares_the_club_ahead_on_games_comes_first():
    season = after((0, 2, 1), (0, 3, 1), (1, 2, 9))
    assert [row.club for row in season.standings] == [0, 1, 3, 2]
    assert [row[4] for row in tables.standings_table(season).rows] == ["–", "0.5", "1.5", "2"]


def test_nobody_is_less_than_no_games_behind():
    season = after(*[(0, 2, 1)] * 4, (3, 0, 1))  # 4–1 is second, by share, to 1–0
    rows = tables.standings_table(season).rows
    assert [row[1:3] + row[4:5] for row in rows[:2]] == [["1", "0", "1"], ["4", "1", "–"]]


def test_playoffs_stop_as_soon_as_they_are_won_and_replay_a_tie():
    season = scored(CIRCLE | {(0, 3): (4, 0), (1, 3): (3, 0), (2, 3): (2, 0)})
    first = season.unplayed[0]
    season = Season(season.league, [*season.results.values(), Result(first.number, (1, 1), None)])
    while season.unplayed:
        fixture = season.unplayed[0]
        upset = Result(fixture.number, (0, 0), HOME if fixture.home > fixture.away else AWAY)
        season = Season(season.league, [*season.results.values(), upset])
    assert [len(matchup.fixtures) for matchup in season.bracket] == [3, 2, 3]
    assert (season.bracket[2].clubs, season.champion, season.today) == ((2, 3), 3, None)
    assert len(season.depends_on(1)) == 8 and season.depends_on(season.playoffs[-1].number) == []
    assert tables.bracket_table(season).rows[2][3] == "1930s Zephyrs win 3–0"


def test_a_season_stopped_and_stored_anywhere_ends_the_same():
    stored = msgspec.json.encode((league(5), [game.result for game in games()[:17]] * 2))
    season = Season(*msgspec.json.decode(stored, type=tuple[League, list[Result]]))
    assert sum(row.games for row in season.standings) == 34
    assert list(simulate(season)) == games()[17:]
    assert finished().champion is not None


def test_a_day_a_week_or_the_season_with_games_left_for_people():
    season = Season(league())
    assert [game.fixture.number for game in simulate(season, days=1, leave={2})] == [1]
    assert {game.fixture.day for game in simulate(season, days=7)} == set(range(1, 8))
    assert len(list(simulate(season, playoffs=False))) == 12
    assert len(list(simulate(season, leave={3}))) == 11


def test_a_fixture_played_at_the_table_is_the_simulated_game():
    for game in games()[:4]:
        timeline = Timeline(DRAFT, setup_for(league(5), game.fixture), game.fixture.seed)
        managers = [manager_for(league(5), game.fixture, side, timeline.rules) for side in Side]
        while not timeline.finished:
            if isinstance(prompt := timeline.prompt, Roll):
                timeline.roll(True)
            else:
                timeline.play(managers[prompt.side].choose(timeline.state, prompt), True)
        assert [step for step in timeline.steps if step.answer != "pass"] == game.steps
        assert result_of(game.fixture.number, Scorebook.of(timeline)) == game.result
        stored = Timeline.resume(DRAFT, game.setup, game.fixture.seed, game.steps, game.state)
        assert stored.finished and stored.states()[-1] == timeline.state


def test_the_pages_agree_with_the_standings():
    season = finished()
    stats = Statistics(season)

    def totals(table):
        assert all(len(row) == len(table.header) for row in table.rows)
        return dict(zip(table.header, table.rows[-1], strict=True))

    for row in season.standings:
        assert totals(tables.batting_table(stats, row.club))["R"] == str(row.runs)
        staff = totals(tables.pitching_table(stats, row.club))
        assert [int(staff[key]) for key in "WLR"] == [row.wins, row.losses, row.runs_against]
    ruth, ace = stats.hitters[2][2], stats.pitchers[2][0]
    assert totals(tables.player_table(stats, ruth))["HR"] == str(ruth.line.home_runs)
    assert totals(tables.player_table(stats, ace))["IP"] == ace.line.innings
    boards = {board.title: board for board in tables.leaders(stats)}
    most = max(man.line.home_runs for club in stats.hitters for man in club)
    assert boards["Home runs"].table.rows[0][2] == str(most)
    eras = [man.line.era for man in boards["Earned run average"].men]
    assert eras == sorted(eras) and all(m.line.outs >= 24 for m in boards["Earned run average"].men)
    assert totals(tables.schedule_table(season))["Winner"] == season.league.names[season.champion]
    assert sum(Statistics(season, playoffs=True).games) == 2 * len(season.playoffs)


def test_a_league_with_no_games_shows_dashes():
    season = Season(league())
    stats = Statistics(season)
    assert tables.standings_table(season).rows[0][3] == "–"
    assert (
        tables.batting_table(stats).rows[0][-1] == tables.pitching_table(stats).rows[0][-1] == "–"
    )
    assert tables.player_table(stats, stats.pitchers[0][0]).rows[0][-1] == "–"
    assert not any(board.men for board in tables.leaders(stats))


def test_selective_runners_go_about_as_often_as_they_really_did():
    members = tuple(Member(club=club, page=Page(steals="selective")) for club in ready_clubs())
    busy = League(members=members, rounds=2, seed=1)
    season = Season(busy, [game.result for game in simulate(Season(busy), playoffs=False)])
    tries = expected = 0
    for man in (man for club in Statistics(season).hitters for man in club):
        line = man.line
        singles = line.hits - line.doubles - line.triples - line.home_runs
        expected += man.card.steal_rate * (singles + line.walks + line.hit_by_pitch)
        tries += line.steals + line.caught_stealing
    assert tries == pytest.approx(expected, rel=0.15)
