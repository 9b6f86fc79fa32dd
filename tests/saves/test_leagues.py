import subprocess
import sys
from contextlib import closing
from sqlite3 import connect

import pytest
from msgspec.structs import replace

from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.core.timeline import CALL_GAME, CONCEDE
from engine.errors import SandlotError
from engine.games.draft.league.by_hand import finish
from engine.games.draft.league.league import League, Member
from engine.games.draft.league.playing import simulate, simulate_fixture
from engine.games.draft.league.result import result_of
from engine.games.draft.league.season import Season
from engine.games.draft.page import QUICK_GAME, Page
from engine.games.draft.ready_clubs import ready_clubs
from engine.match import Mark
from engine.scoring.scorebook import Scorebook
from saves.database import Database, StorageError
from saves.games import GameStore
from saves.leagues import LeagueStore
from tests.support import take_turn

SIMULATE = """
import sys
from saves.database import Database
from saves.leagues import LeagueStore
print("ready", flush=True)
sys.stdin.readline()
for result in LeagueStore(Database()).simulate(1):
    print(result.fixture, flush=True)
"""
# The game is written and its fixture is not: the worst moment to die.
STALL = """
import time
from saves import fixtures
def stall(connection, game, write=fixtures.write_game):
    game_id = write(connection, game)
    if game_id == 5:
        print("stalled", flush=True)
        time.sleep(60)
    return game_id
fixtures.write_game = stall
"""


def league(rounds=1, innings=2):
    members = tuple(Member(club=club) for club in ready_clubs()[:4])
    return League(name="Kitchen", members=members, rounds=rounds, innings=innings, seed=7)


@pytest.fixture
def store():
    return LeagueStore(Database())


@pytest.fixture
def games():
    return GameStore(Database())


def count(table):
    with closing(connect(Database().path)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def unbroken(league):
    return {played.fixture.number: played.result for played in simulate(Season(league))}


def another_copy(request, prelude=""):
    return subprocess.Popen(
        [sys.executable, "-c", prelude + SIMULATE],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=request.config.rootpath,
    )


def go(*copies):
    assert all(copy.stdout.readline() == "ready\n" for copy in copies)
    for copy in copies:
        print(file=copy.stdin, flush=True)


def begin(store, number=1):
    saved = store.load(1)
    return store.begin(saved, saved.season.fixtures[number], {})


def test_each_result_has_its_whole_game_kept_off_the_list(store, games):
    store.create(league())
    results = list(store.simulate(1))
    saved = store.load(1)
    assert saved.season.results == unbroken(league()) and saved.season.champion is not None
    for result in results:
        timeline = store.game(saved, saved.season.fixtures[result.fixture]).match.timeline
        assert result_of(result.fixture, Scorebook.of(timeline)) == result
        assert timeline.states()[-1].situation.runs == result.runs
    assert games.summaries() == []
    assert [(s.name, s.clubs, s.games) for s in store.summaries()] == [("Kitchen", 4, len(results))]


@pytest.mark.parametrize(("prelude", "lines"), [("", 3), (STALL, 5)], ids=["anywhere", "mid-write"])
def test_a_kill_loses_no_finished_game_and_counts_none_twice(store, request, prelude, lines):
    store.create(league(6))
    with another_copy(request, prelude) as copy:
        go(copy)
        told = [copy.stdout.readline() for _ in range(lines)]
        copy.kill()
        told += copy.stdout.readlines()
    reported = {int(line) for line in told if line != "stalled\n"}
    season = store.load(1).season
    assert len(reported) >= 3 and reported <= set(season.results) and season.champion is None
    assert count("games") == len(season.results)
    list(store.simulate(1))
    assert store.load(1).season.results == unbroken(league(6))
    assert count("games") == len(unbroken(league(6)))


def test_two_copies_simulating_at_once_play_each_fixture_once(store, request):
    store.create(league(6))
    with another_copy(request) as one, another_copy(request) as other:
        go(one, other)
        told = [int(line) for copy in (one, other) for line in copy.stdout]
    expected = unbroken(league(6))
    assert (one.returncode, other.returncode) == (0, 0)
    assert sorted(told) == sorted(expected) and count("games") == len(expected)
    assert store.load(1).season.results == expected


def test_a_simulation_gives_way_to_what_another_copy_does_meanwhile(store):
    store.create(league(2))
    running = store.simulate(1, playoffs=False)
    next(running)
    begin(store, 2)
    assert next(running).fixture == 3
    store.set_page(1, 0, Page(rotation=(5, 4, 3, 2, 1)))
    list(running)
    saved = store.load(1)
    assert [fixture.number for fixture in saved.under_way] == [2]
    last = saved.season.regular[-1 if 0 in saved.season.regular[-1].clubs else -2]
    assert saved.season.results[last.number] == simulate_fixture(saved.league, last).result
    assert saved.season.results[last.number] != unbroken(league(2))[last.number]


def test_a_fixture_cannot_be_begun_twice(store):
    store.create(league())
    saved = store.load(1)
    begin(store)
    with pytest.raises(SandlotError, match="Another copy"):
        store.begin(saved, saved.season.fixtures[1], {})
    with pytest.raises(SandlotError, match="Another copy"):
        store.simulate_one(saved, saved.season.fixtures[1])
    assert count("games") == 1


def test_a_game_by_hand_counts_only_while_it_is_finished(store, games):
    store.create(league())
    game = begin(store)
    game.match.timeline.roll()
    games.save(game)
    list(store.simulate(1))
    saved = store.load(1)
    assert saved.season.unplayed == saved.under_way == [saved.season.fixtures[1]]

    for loser in (AWAY, HOME):
        game = store.game(saved, saved.season.fixtures[1])
        game.match.timeline.play(CONCEDE[loser])
        games.save(game)
        assert store.load(1).season.results[1].winner == loser.other
        assert not store.load(1).entries[1].stale
        game.match.undo()
        games.save(game)
        assert 1 not in store.load(1).season.results

    store.simulate_one(saved, saved.season.fixtures[1])
    assert store.load(1).season.bracket
    assert Mark.HANDED_OVER in store.game(saved, saved.season.fixtures[1]).match.marks


def test_a_game_called_level_is_a_tie(store, games):
    store.create(league(3, innings=9))
    for number in store.load(1).season.fixtures:
        game = begin(store, number)
        timeline = game.match.timeline
        manager = timeline.game.managers[Level.REGULAR](timeline.rules, None)
        while timeline.last_full_inning() is None:
            take_turn(timeline, manager)
        if timeline.state.situation.leader is None:
            break
    timeline.play(CALL_GAME)
    games.save(game)
    table = store.load(1).season.standings
    assert sorted((row.wins, row.losses, row.ties) for row in table)[1:3] == [(0, 0, 0), (0, 0, 1)]


def test_at_the_table_the_computer_follows_each_clubs_page(store):
    store.create(league(innings=9).with_page(1, replace(QUICK_GAME, steals="aggressive")))
    saved = store.load(1)
    for fixture in saved.season.regular[:3]:
        match = begin(store, fixture.number).match
        finish(match)
        result = result_of(fixture.number, Scorebook.of(match.timeline))
        assert result == simulate_fixture(saved.league, fixture).result


def test_playoffs_wait_for_a_reopened_game_and_go_if_it_changes_the_pairings(store, games):
    def concede(game, club):
        game.match.timeline.play(CONCEDE[store.load(1).entries[deciding].clubs.index(club)])
        games.save(game)

    store.create(league())
    season = store.load(1).season
    played = {fixture.number: begin(store, fixture.number) for fixture in season.regular}
    for deciding, game in played.items():
        concede(game, max(season.fixtures[deciding].clubs))  # so they finish 0, 1, 2, 3
    semi = begin(store, store.load(1).season.bracket[0].fixtures[0].number)
    finish(semi.match)
    games.save(semi)
    list(store.simulate(1))
    crowned = store.load(1).season
    assert [matchup.clubs for matchup in crowned.bracket[:2]] == [(0, 3), (1, 2)]

    deciding = next(f.number for f in season.regular if set(f.clubs) == {2, 3})
    game = played[deciding]
    game.match.undo()
    games.save(game)
    waiting = store.load(1).season
    assert (waiting.champion, waiting.bracket, len(waiting.results)) == (None, [], 5)

    concede(game, 3)
    assert store.load(1).season.results == crowned.results

    game.match.undo()
    concede(game, 2)
    changed = store.load(1).season
    assert [matchup.clubs for matchup in changed.bracket] == [(0, 2), (1, 3)]
    assert len(changed.results) == 6
    assert [summary.id for summary in games.summaries()] == [semi.id]
    list(store.simulate(1))
    saved = store.load(1)
    assert saved.season.champion is not None
    assert all(saved.entries[f.number].clubs == f.clubs for f in saved.season.playoffs)


def test_a_roster_can_change_until_its_club_begins_a_game(store):
    store.create(league())
    store.set_club(1, 0, ready_clubs()[5])
    assert store.load(1).league.members[0].club == ready_clubs()[5]
    with pytest.raises(SandlotError, match="name of its own"):
        store.set_club(1, 1, ready_clubs()[5])
    begin(store)
    with pytest.raises(SandlotError, match="fixed"):
        store.set_club(1, store.load(1).season.fixtures[1].home, ready_clubs()[6])


def test_deleting_a_league_deletes_its_games_and_no_others(store):
    for _ in range(2):
        list(store.simulate(store.create(league()), last_day=2))
    running = store.simulate(1)
    next(running)
    store.delete(1)
    with pytest.raises(StorageError, match="deleted"):
        next(running)
    assert [count(table) for table in ("leagues", "games", "fixtures", "setups")] == [1, 4, 4, 4]
    store.rename(2, "'; DROP TABLE leagues; --")
    assert store.load(2).league.name == store.summaries()[0].name == "'; DROP TABLE leagues; --"
