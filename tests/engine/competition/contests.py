"""Competitions of lettered teams, whose results are chosen rather than played."""

from engine.competition.competition import Competition, Entrant, Format
from engine.competition.result import Result
from engine.competition.state import CompetitionState
from engine.core.teams import Options, Team


def contest(teams, seed=7, **format_):
    entrants = tuple(
        Entrant(team=Team(name=chr(ord("A") + n % 26) * (1 + n // 26))) for n in range(teams)
    )
    return Competition(
        game="wab-basic", options=Options(), entrants=entrants, format=Format(**format_), seed=seed
    )


def played_out(competition, winner, results=(), until=lambda state: False):
    """`winner` gives the side that wins each fixture, by 1–0."""
    state = CompetitionState(competition, results)
    while state.unplayed and not until(state):
        day = [(f.number, winner(f)) for f in state.unplayed if f.day == state.today]
        state = state.after(Result(n, (int(s == 0), int(s == 1)), s) for n, s in day)
    return state
