import msgspec
import pytest
from msgspec.structs import replace

from engine.competition import tables
from engine.competition.competition import Competition, Format
from engine.competition.organiser import organiser_for
from engine.competition.playing import finish, new_match, result_from, simulate, simulate_fixture
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.core.game import Level
from engine.core.nicknames import nicknames
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.record import from_record, record_of


def league(key, teams=3, people=(), **format_):
    organiser = organiser_for(game_named(key))
    setup, entrants = organiser.game.exhibition(), []
    for n in range(teams):
        team = replace(setup.away, name=f"Team {n}")
        if own := getattr(team, "people", None):  # nobody may be on both sides
            team = replace(team, people=tuple(replace(p, name=f"{p.name}/{n}") for p in own))
        level = None if n in people else (Level.ROOKIE, Level.REGULAR)[n % 2]
        entrants.append(organiser.league_entrant(team, level))
    options = organiser.league_options(replace(setup.options, innings=2))
    format_ = Format(**{"rounds": 1} | format_)
    competition = Competition(
        game=key, options=options, entrants=tuple(entrants), format=format_, seed=3
    )
    return organiser, CompetitionState(competition)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_game_has_a_league_whose_simulated_games_are_those_of_the_table(key):
    organiser, state = league(key)
    competition = state.competition
    assert organiser.decode(msgspec.json.decode(msgspec.json.encode(competition))) == competition
    for fixture, match, result, _ in simulate(organiser, state):
        stored = match.timeline
        by_hand = new_match(stored.game, organiser.setup(state, fixture), stored.seed, {})
        finish(organiser, competition, fixture, by_hand)
        assert result_from(organiser, fixture.number, by_hand.timeline) == result
        assert stored.finished and stored.states()[-1] == by_hand.timeline.state
        assert match.unattended
        state = state.after([result])
    stats = Statistics(organiser, state)
    for row in state.standings:
        header, (*_, totals) = tables.batting_table(stats, row.team)
        assert totals[header.index("R")] == str(row.runs)
    assert state.champion is not None and any(best.table.rows for best in tables.leaders(stats))


def test_a_day_a_week_or_the_season_with_games_left_for_people():
    organiser, state = league("wab-basic", 4, rounds=2, best_of=(3,))

    def fixtures(**how):
        return [game.fixture for game in simulate(organiser, state, **how)]

    assert [fixture.number for fixture in fixtures(last_day=1, leave={2})] == [1]
    assert {fixture.day for fixture in fixtures(last_day=7)} == set(range(1, 8))
    assert len(fixtures(playoffs=False)) == 12
    assert len(fixtures(leave={3})) == 11


@pytest.mark.parametrize("rounds", [0, 2])
@pytest.mark.parametrize("person", range(5))
def test_the_computer_plays_up_to_a_persons_game_and_stops_once_they_are_out(person, rounds):
    organiser, state = league("wab-basic", 5, [person], rounds=rounds)
    while state.unplayed and not state.is_out(person):
        others = list(simulate(organiser, state, up_to_people=True))
        assert not any(person in game.fixture.teams for game in others)
        state = state.after(game.result for game in others)
        if ours := state.peoples_games:
            assert state.today == ours[0].day
            state = state.after([simulate_fixture(organiser, state, ours[0]).result])
        else:
            assert state.is_out(person)
    assert list(simulate(organiser, state, up_to_people=True)) == []


def test_sixteen_teams_of_one_colour_each_keep_nine_nicknames_of_their_own():
    organiser, state = league("wab-basic", 16)
    options = replace(state.competition.options, nicknames=True)
    red = [
        replace(each, team=replace(each.team, colour="red")) for each in state.competition.entrants
    ]
    state = CompetitionState(replace(state.competition, options=options, entrants=tuple(red)))
    nines = set()
    for fixture in state.fixtures.values():
        setup = organiser.setup(state, fixture)
        nines |= {(fixture.teams[side], nicknames(setup, side)) for side in Side}
    assert len(nines) == 16 and len({name for _, nine in nines for name in nine}) == 16 * 9
    assert from_record(record_of(Timeline(organiser.game, setup, 1))).setup == setup
