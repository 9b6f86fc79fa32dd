from itertools import chain
from random import Random

import pytest

from engine.competition.odds import playoff_chances
from engine.competition.state import CompetitionState
from engine.core.teams import Side
from tests.engine.competition.contests import contest, played_out


def test_before_a_game_everyone_has_the_same_chance():
    assert playoff_chances(CompetitionState(contest(8, rounds=1))) == [0.5] * 8


@pytest.mark.parametrize("teams", [5, 8])
def test_in_and_out_are_never_taken_back_and_the_chances_share_out_the_places(teams):
    certain = 0
    for seed in range(4):
        rng, days = Random(seed), []
        end = played_out(
            contest(teams, seed, rounds=2),
            lambda fixture, rng=rng: rng.choice([*Side, *Side, None]),
            until=lambda state, days=days: days.append(state) or state.in_playoffs,
        )
        through = set(chain(*end.seeds.values()))
        for state in days[-5:]:
            chances = playoff_chances(state)
            assert sum(chances) == pytest.approx(4, abs=0.01)
            sure = {team: chance for team, chance in enumerate(chances) if chance in (0, 1)}
            assert all(chance == (team in through) for team, chance in sure.items())
            certain += len(sure) * (state is not end)
    assert certain


def test_a_better_record_is_a_better_chance():
    state = played_out(
        contest(8, rounds=2), lambda f: Side(f.home < f.away), until=lambda state: state.today == 8
    )
    chances = playoff_chances(state)
    assert (
        chances == sorted(chances, reverse=True) and 1 > chances[0] > 0.99 > 0.01 > chances[7] > 0
    )
