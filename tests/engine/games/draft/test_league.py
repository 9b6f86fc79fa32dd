from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks._season import ready_league
from engine.competition import tables
from engine.competition.organiser import organiser_for
from engine.competition.playing import simulate
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.games.draft.game import DRAFT
from engine.games.draft.page import QUICK_GAME, ManagerPage

ORGANISER = organiser_for(DRAFT)


def league(clubs=4, rounds=2):
    return ready_league(clubs, rounds, seed=7).with_entrant(0, orders=QUICK_GAME)


@cache
def results():
    return [game.result for game in simulate(ORGANISER, CompetitionState(league(5)))]


def test_starters_go_in_rotation_through_rest_days():
    page = ManagerPage(rotation=(5, 4, 3, 2, 1), leash="long")
    state = CompetitionState(league(5).with_entrant(0, orders=page))
    setups = [(ORGANISER.setup(state, f), f) for f in state.regular if 0 in f.teams]
    clubs = [setup.home if f.home == 0 else setup.away for setup, f in setups]
    assert [club.starter for club in clubs] == [5, 4, 3, 2, 1, 5, 4, 3]
    assert clubs[0].leash == "long"


def test_a_season_stopped_and_stored_anywhere_ends_the_same():
    stored = ORGANISER.decode(msgspec.json.decode(msgspec.json.encode(league(5))))
    state = CompetitionState(stored, results()[:17] * 2)
    assert stored == league(5) and sum(row.games for row in state.standings) == 34
    assert [game.result for game in simulate(ORGANISER, state)] == results()[17:]
    assert state.after(results()).champion is not None


def test_the_pages_agree_with_the_standings():
    season = CompetitionState(league(5), results())
    stats = Statistics(ORGANISER, season)

    def totals(table):
        assert all(len(row) == len(table.header) for row in table.rows)
        return dict(zip(table.header, table.rows[-1], strict=True))

    for row in season.standings:
        assert totals(tables.batting_table(stats, row.team))["R"] == str(row.runs)
        staff = totals(tables.pitching_table(stats, row.team))
        assert [int(staff[key]) for key in "WLR"] == [row.wins, row.losses, row.runs_against]
    ruth, ace = stats.hitters[2][3], stats.pitchers[2][1]
    assert totals(tables.player_table(stats, ruth))["HR"] == str(ruth.line.home_runs)
    assert totals(tables.player_table(stats, ace))["IP"] == ace.line.innings
    boards = {board.title: board for board in tables.leaders(stats)}
    most = max(man.line.home_runs for club in stats.hitters for man in club.values())
    assert boards["Home runs"].table.rows[0][2] == str(most)
    eras = [man.line.era for man in boards["Earned run average"].men]
    assert eras == sorted(eras) and all(m.line.outs >= 24 for m in boards["Earned run average"].men)
    assert (
        totals(tables.schedule_table(season))["Winner"] == season.competition.names[season.champion]
    )
    assert sum(Statistics(ORGANISER, season, playoffs=True).games) == 2 * len(season.playoffs)


def test_a_league_with_no_games_shows_dashes():
    season = CompetitionState(league())
    stats = Statistics(ORGANISER, season)
    assert tables.standings_table(season).rows[0][3] == "–"
    assert (
        tables.batting_table(stats).rows[0][-1] == tables.pitching_table(stats).rows[0][-1] == "–"
    )
    assert tables.player_table(stats, stats.pitchers[0][1]).rows[0][-1] == "–"
    assert not any(board.men for board in tables.leaders(stats))


def test_selective_runners_go_about_as_often_as_they_really_did():
    plain = ready_league(12, rounds=2, seed=1)
    entrants = tuple(
        replace(each, orders=ManagerPage(steals="selective")) for each in plain.entrants
    )
    season = CompetitionState(replace(plain, entrants=entrants))
    season = season.after(game.result for game in simulate(ORGANISER, season, playoffs=False))
    tries = expected = 0
    for man in tables.players(Statistics(ORGANISER, season).hitters):
        line, card = man.line, plain.teams[man.team].lineup[man.who - 1]
        singles = line.hits - line.doubles - line.triples - line.home_runs
        expected += card.steal_rate * (singles + line.walks + line.hit_by_pitch)
        tries += line.steals + line.caught_stealing
    assert tries == pytest.approx(expected, rel=0.15)
