import subprocess
import sys
from contextlib import closing
from sqlite3 import connect

import pytest
from msgspec.structs import replace

from benchmarks._season import ready_league
from engine.competition import playing
from engine.competition.organiser import organiser_for
from engine.competition.state import CompetitionState
from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.core.timeline import CALL_GAME, CONCEDE
from engine.errors import SandlotError
from engine.games.draft.game import DRAFT
from engine.games.draft.page import QUICK_GAME, ManagerPage
from engine.match import Mark
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.deleted import DeletedThings
from saves.errors import StorageError
from saves.games import GameStore
from saves.running import next_match, simulate_one
from saves.running import simulate as simulate_days
from tests.support import take_turn

ORGANISER = organiser_for(DRAFT)
SIMULATE = """
import sys
from saves.database import Database
from saves.competitions import CompetitionStore
from saves.running import simulate
print("ready", flush=True)
sys.stdin.readline()
for day in simulate(CompetitionStore(Database()), 1):
    print(*(result.fixture for result in day), sep="\\n", flush=True)
"""
# The game is written and its fixture is not: the worst moment to die.
STALL = """
import time
from saves import fixtures
def stall(connection, game, write=fixtures.write_game):
    game_id = write(connection, game)
    if game_id == 6:
        print("stalled", flush=True)
        time.sleep(60)
    return game_id
fixtures.write_game = stall
"""


def league(rounds=1, innings=2):
    return ready_league(4, rounds, seed=7, innings=innings)


def simulate(store, *which, **how):
    return (result for day in simulate_days(store, *which, **how) for result in day)


def finish(saved, fixture, game):
    playing.finish(ORGANISER, saved.competition, fixture, game.match)


@pytest.fixture
def store():
    return CompetitionStore(Database())


@pytest.fixture
def games():
    return GameStore(Database())


def count(table):
    with closing(connect(Database().path)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def unbroken(league):
    return {
        g.fixture.number: g.result for g in playing.simulate(ORGANISER, CompetitionState(league))
    }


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
    fixture = saved.state.fixtures[number]
    match = next_match(GameStore(Database()), saved, fixture)
    match.computers.clear()
    return store.begin(saved, fixture, match)


def test_each_result_has_its_whole_game_kept_off_the_list(store, games):
    store.create(league())
    results = list(simulate(store, 1))
    saved = store.load(1)
    assert saved.state.results == unbroken(league()) and saved.state.champion is not None
    for result in results:
        timeline = store.game(saved, saved.state.fixtures[result.fixture]).match.timeline
        assert playing.result_from(ORGANISER, result.fixture, timeline) == result
        assert timeline.states()[-1].situation.runs == result.runs
    assert games.summaries() == []
    assert [(s.name, s.teams, s.games) for s in store.summaries()] == [("Kitchen", 4, len(results))]


@pytest.mark.parametrize(("prelude", "lines"), [("", 3), (STALL, 5)], ids=["anywhere", "mid-write"])
def test_a_kill_loses_no_finished_game_and_counts_none_twice(store, request, prelude, lines):
    store.create(league(6))
    with another_copy(request, prelude) as copy:
        go(copy)
        told = [copy.stdout.readline() for _ in range(lines)]
        copy.kill()
        told += copy.stdout.readlines()
    reported = {int(line) for line in told if line != "stalled\n"}
    season = store.load(1).state
    assert len(reported) >= 3 and reported <= set(season.results) and season.champion is None
    assert count("games") == len(season.results)
    list(simulate(store, 1))
    assert store.load(1).state.results == unbroken(league(6))
    assert count("games") == len(unbroken(league(6)))


def test_two_copies_simulating_at_once_play_each_fixture_once(store, request):
    store.create(league(6))
    with another_copy(request) as one, another_copy(request) as other:
        go(one, other)
        told = [int(line) for copy in (one, other) for line in copy.stdout]
    expected = unbroken(league(6))
    assert (one.returncode, other.returncode) == (0, 0)
    assert sorted(told) == sorted(expected) and count("games") == len(expected)
    assert store.load(1).state.results == expected


def test_a_simulation_gives_way_to_what_another_copy_does_meanwhile(store):
    store.create(league(2))
    running = simulate(store, 1, playoffs=False)
    next(running), next(running)
    begin(store, 3)
    assert next(running).fixture == 4
    page = ManagerPage(rotation=(5, 4, 3, 2, 1))
    store.change(1, lambda saved: saved.competition.with_entrant(0, orders=page))
    list(running)
    saved = store.load(1)
    assert [fixture.number for fixture in saved.under_way] == [3]
    last = saved.state.regular[-1 if 0 in saved.state.regular[-1].teams else -2]
    assert (
        saved.state.results[last.number]
        == playing.simulate_fixture(ORGANISER, saved.state, last).result
    )
    assert saved.state.results[last.number] != unbroken(league(2))[last.number]


def test_a_fixture_cannot_be_begun_twice(store, games):
    store.create(league())
    saved = store.load(1)
    game = begin(store)
    with pytest.raises(SandlotError, match="Another copy"):
        store.begin(saved, saved.state.fixtures[1], game.match)
    with pytest.raises(SandlotError, match="Another copy"):
        simulate_one(store, games, saved, saved.state.fixtures[1])
    assert count("games") == 1


def test_a_game_by_hand_counts_only_while_it_is_finished(store, games):
    store.create(league())
    game = begin(store)
    game.match.timeline.roll()
    games.save(game)
    list(simulate(store, 1))
    saved = store.load(1)
    assert saved.state.unplayed == saved.under_way == [saved.state.fixtures[1]]

    for loser in (AWAY, HOME):
        game = store.game(saved, saved.state.fixtures[1])
        game.match.timeline.play(CONCEDE[loser])
        games.save(game)
        assert store.load(1).state.results[1].winner == loser.other
        assert not store.load(1).entries[1].stale
        game.match.undo()
        games.save(game)
        assert 1 not in store.load(1).state.results

    simulate_one(store, games, saved, saved.state.fixtures[1])
    assert store.load(1).state.in_playoffs
    assert Mark.HANDED_OVER in store.game(saved, saved.state.fixtures[1]).match.marks


def test_a_game_called_level_is_a_tie(store, games):
    store.create(league(3, innings=9))
    for number in store.load(1).state.fixtures:
        game = begin(store, number)
        timeline = game.match.timeline
        manager = timeline.contest.managers[Level.REGULAR](timeline.rules, None)
        while timeline.last_full_inning() is None:
            take_turn(timeline, manager)
        if timeline.state.situation.leader is None:
            break
    timeline.play(CALL_GAME)
    games.save(game)
    table = store.load(1).state.standings
    assert sorted((row.wins, row.losses, row.ties) for row in table)[1:3] == [(0, 0, 0), (0, 0, 1)]


def test_at_the_table_the_computer_follows_each_clubs_page(store):
    store.create(league(innings=9).with_entrant(1, orders=replace(QUICK_GAME, steals="aggressive")))
    saved = store.load(1)
    for fixture in saved.state.regular[:3]:
        timeline = begin(store, fixture.number).match.timeline
        manager = timeline.contest.managers[Level.REGULAR](timeline.rules, None)
        while not timeline.finished:
            take_turn(timeline, manager)
        result = playing.result_from(ORGANISER, fixture.number, timeline)
        assert result == playing.simulate_fixture(ORGANISER, saved.state, fixture).result


def test_playoffs_wait_for_a_reopened_game_and_go_if_it_changes_the_pairings(store, games):
    def concede(game, club):
        game.match.timeline.play(CONCEDE[store.load(1).entries[deciding].teams.index(club)])
        games.save(game)

    store.create(league())
    season = store.load(1).state
    played = {fixture.number: begin(store, fixture.number) for fixture in season.regular}
    for deciding, game in played.items():
        concede(game, max(season.fixtures[deciding].teams))  # so they finish 0, 1, 2, 3
    opener = store.load(1).state.playoffs[0]
    semi = begin(store, opener.number)
    finish(store.load(1), opener, semi)
    games.save(semi)
    list(simulate(store, 1))
    crowned = store.load(1).state
    assert [matchup.teams for matchup in crowned.bracket[0]] == [(0, 3), (1, 2)]

    deciding = next(f.number for f in season.regular if set(f.teams) == {2, 3})
    game = played[deciding]
    game.match.undo()
    games.save(game)
    waiting = store.load(1).state
    assert (waiting.champion, waiting.matchups, len(waiting.results)) == (None, [], 5)

    concede(game, 3)
    assert store.load(1).state.results == crowned.results

    game.match.undo()
    concede(game, 2)
    changed = store.load(1).state
    assert [matchup.teams for matchup in changed.matchups] == [(0, 2), (1, 3)]
    assert len(changed.results) == 6
    assert [summary.id for summary in games.summaries() if not summary.competition] == [semi.id]
    list(simulate(store, 1))
    saved = store.load(1)
    assert saved.state.champion is not None
    assert all(saved.entries[f.number].teams == f.teams for f in saved.state.playoffs)


def test_deleting_a_league_deletes_its_games_and_no_others(store):
    for _ in range(2):
        list(simulate(store, store.create(league()).id, last_day=2))
    running = simulate(store, 1)
    next(running), next(running)
    store.delete(1)
    with pytest.raises(StorageError, match="deleted"):
        next(running)
    DeletedThings(Database()).empty(through=1)
    assert [count(table) for table in ("competitions", "games", "fixtures", "setups")] == [
        1,
        4,
        4,
        4,
    ]
    store.change(2, lambda saved: replace(saved.competition, name="'; DROP TABLE games; --"))
    assert store.load(2).competition.name == store.summaries()[0].name == "'; DROP TABLE games; --"
