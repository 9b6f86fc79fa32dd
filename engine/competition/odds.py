"""Each team's chance of making the playoffs."""

from collections import Counter
from itertools import chain
from typing import Final

import numpy as np

from engine.competition.standings import qualifiers
from engine.competition.state import CompetitionState

TRIALS: Final = 2000
# A team's strength is its record with this many games of even play added, as few games tell little.
EVEN_GAMES: Final = 70
_UNSURE: Final = 0.001  # what no trial showed is still possible, unless the arithmetic rules it out


def playoff_chances(state: CompetitionState) -> list[float]:
    """By team, from playing out the regular season many times. 0 and 1 are certain."""
    competition, teams = state.competition, range(len(state.competition.entrants))
    if state.in_playoffs:
        return [float(team in chain(*state.seeds.values())) for team in teams]
    rows = [state.standing(team) for team in teams]
    wins = np.array([row.wins + row.ties / 2 for row in rows])
    played = np.array([row.games for row in rows])
    odds = (wins + EVEN_GAMES / 2) / (played - wins + EVEN_GAMES / 2)
    rng = np.random.default_rng(competition.seed_for(-len(state.results)))
    final = np.tile(wins, (TRIALS, 1))
    left = np.zeros(len(rows))
    for (away, home), games in Counter(fixture.teams for fixture in state.unplayed).items():
        won = rng.binomial(games, odds[home] / (odds[home] + odds[away]), TRIALS)
        final[:, home] += won
        final[:, away] += games - won
        left[[away, home]] += games
    # Run difference settles ties. Each game to come is won by about as much as those so far.
    margins = [abs(result.runs[0] - result.runs[1]) for result in state.results.values()] or [1]
    difference = np.array([row.runs - row.runs_against for row in rows], dtype=float)
    difference = difference + np.mean(margins) * (2 * (final - wins) - left)
    difference += rng.normal(size=final.shape) * (np.std(margins) + 0.1) * np.sqrt(left)
    made: Counter[int] = Counter()
    for order in np.lexsort((-difference, -final)).tolist():
        made.update(chain(*qualifiers(competition, order).values()))
    chances = [min(max(made[team] / TRIALS, _UNSURE), 1 - _UNSURE) for team in teams]
    if len({(each.league, each.division) for each in competition.entrants}) == 1:
        places, counted = competition.format.qualifiers, played + left
        if not state.results:  # trials would show differences that are only their own luck
            return [min(places / len(teams), 1) for _ in teams]
        if competition.format.void_ties:
            ties = np.array([row.ties for row in rows])
            wins, counted = wins - ties / 2, np.maximum(counted - ties, 1)
        least, most = wins / counted, (wins + left) / counted
        for team in teams:
            if (most >= least[team]).sum() <= places:
                chances[team] = 1
            elif (least > most[team]).sum() >= places:
                chances[team] = 0
    return chances
