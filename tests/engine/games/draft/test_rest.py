"""The two rules of a new league: relievers rest, and computer clubs steal."""

import pytest
from msgspec.structs import replace

from benchmarks._season import ready_league
from engine.competition.organiser import next_season, organiser_for
from engine.competition.playing import simulate
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.competition.tables import pitching_table
from engine.core.teams import HOME
from engine.games.draft.club import BULLPEN, STARTERS
from engine.games.draft.game import DRAFT
from engine.games.draft.page import ManagerPage
from tests.engine.games.draft.support import STRIKEOUT, club, spot
from tests.support import play

ORGANISER = organiser_for(DRAFT)


def played(league):
    state = CompetitionState(league)
    results = [game.result for game in simulate(ORGANISER, state, playoffs=False)]
    return Statistics(ORGANISER, state.after(results))


@pytest.fixture(scope="module")
def season():
    return played(ready_league(4, 20, seed=1))


def offered(tired, bullpen):
    both = replace(club(), tired=tired)
    return play(spot(both=both, free=False, faced=27, bullpen=bullpen), STRIKEOUT).prompt.answers


def test_a_tired_reliever_is_used_only_when_nobody_else_is_left():
    assert offered((6, 8), BULLPEN) == ("pitcher:7", "pitcher:9")
    assert offered((6, 8), (6, 8)) == ("pitcher:6", "pitcher:8")


def test_a_tired_closer_is_not_called_for_a_save():
    for tired, topic in (((), "closer"), ((8,), "defence")):
        ninth = spot(inning=9, batting=HOME, runs=(1, 0), both=replace(club(), tired=tired))
        assert play(ninth, STRIKEOUT).prompt.topic == topic


def test_every_ready_clubs_relievers_share_154_games_and_the_computer_steals():
    season = played(ready_league(12, 14, seed=1))
    assert season.games == [154] * 12
    for staff, hitters in zip(season.pitchers, season.hitters, strict=True):
        busiest = max(staff[number].line.outs for number in range(1, STARTERS + 1))
        assert max(len(staff[n].games) for n in BULLPEN) <= 154 * 2 / 3
        assert max(staff[n].line.outs for n in BULLPEN) <= busiest
        assert sum(man.line.steals for man in hitters.values())


def test_a_league_begun_without_them_has_neither_until_it_is_played_again():
    new = ready_league(12, 1, seed=1)
    entrants = tuple(replace(each, orders=ManagerPage()) for each in new.entrants)
    old = replace(new, options=replace(new.options, rest=False), entrants=entrants)
    state = CompetitionState(old)
    for game in simulate(ORGANISER, state, playoffs=False):
        setup = game.match.timeline.setup
        assert not (setup.away.least_worked or setup.home.tired)
    assert not any(man.line.steals for men in played(old).hitters for man in men.values())
    assert replace(next_season(ORGANISER, old), seed=1) == new
    chosen = new.with_entrant(1, computer=None, orders=ManagerPage(steals="off"))
    assert replace(next_season(ORGANISER, chosen), seed=1) == chosen


def test_the_table_counts_starts_complete_games_shutouts_and_whip(season):
    header, rows = pitching_table(season, 0)
    *men, total = (dict(zip(header, row, strict=True)) for row in rows)
    assert [man["GS"] for man in men] == ["12"] * 5 + ["0"] * 4 and total["GS"] == "60"
    alone = [g for man in season.pitchers[0].values() for g in man.games if g.complete]
    assert int(total["CG"]) == len(alone) > 0 and all(game.counts[0] >= 24 for game in alone)
    assert int(total["SHO"]) == sum(game.counts[3] == 0 for game in alone)
    innings, thirds = map(int, total["IP"].split("."))
    assert total["WHIP"] == f"{(int(total['H']) + int(total['BB'])) / (innings + thirds / 3):.2f}"
