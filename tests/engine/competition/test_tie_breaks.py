import pytest

from engine.competition.competition import Competition, Entrant, Format
from engine.competition.result import Result
from engine.competition.state import CompetitionState
from engine.core.teams import AWAY, HOME, Options, Team


def finished(winners, divisions="", places=1, tie_breaks=True):
    """Each of `winners` beats a last team once, and an earlier team by more runs."""
    teams = max(winners) + 2
    entrants = tuple(
        Entrant(team=Team(name=f"Team {n}"), division=divisions[n] if divisions else "")
        for n in range(teams)
    )
    days = tuple(((winner, teams - 1),) for winner in winners)
    format_ = Format(days=days, qualifiers=places, tie_breaks=tie_breaks)
    competition = Competition(
        game="wab-basic", options=Options(), entrants=entrants, format=format_
    )
    results = [Result(n, (20 - winner, 0), AWAY) for n, winner in enumerate(winners, 1)]
    return CompetitionState(competition, results)


def won_by(state, side):
    return state.after([Result(state.unplayed[0].number, (1 - side, side), side)])


@pytest.mark.parametrize(("side", "champion"), [(AWAY, 1), (HOME, 0)])
def test_a_tie_for_the_only_place_is_played_off(side, champion):
    state = finished([0, 1])
    (game,) = state.unplayed
    assert (game.teams, game.name, state.champion) == ((1, 0), "Tie-break", None)
    assert not state.is_out(0) and not state.is_out(1)
    state = won_by(state, side)
    assert state.champion == champion and state.is_out(1 - champion) and not state.unplayed


def test_level_teams_play_a_ladder_before_the_bracket_begins():
    state = finished([0, 1, 2, 3], places=2)
    assert [game.teams for game in state.unplayed] == [(2, 1)]
    state = won_by(state, AWAY)
    assert [game.teams for game in state.unplayed] == [(3, 2)]
    state = won_by(state, HOME)
    (final,) = state.unplayed
    assert (final.name, set(final.teams), final.day) == ("Final", {0, 2}, 7)


def test_a_tie_that_keeps_nobody_out_is_not_played_off():
    assert [game.name for game in finished([0, 1], places=2).unplayed] == ["Final"]
    assert [game.name for game in finished([0, 1], divisions="EWW").unplayed] == ["Final"]


def test_other_leagues_go_by_run_difference():
    assert finished([0, 1], tie_breaks=False).champion == 0
