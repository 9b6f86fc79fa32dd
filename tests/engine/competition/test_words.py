import pytest

from engine.competition.result import Result
from engine.competition.state import CompetitionState
from engine.competition.tables import tie_breaks
from engine.competition.words import Billing, free_name, how_won, progress
from engine.core.teams import AWAY, HOME
from tests.engine.competition.contests import contest, played_out


def after_day_one(*scores):
    winners = [None if away == home else AWAY if away > home else HOME for away, home in scores]
    return CompetitionState(contest(4, rounds=1), map(Result, (1, 2), scores, winners))


@pytest.mark.parametrize(
    ("scores", "reason"),
    [
        ([(5, 1), (2, 3)], "Run diff."),
        ([(5, 4), (2, 3)], "Runs"),
        ([(3, 2), (2, 3)], "Lot"),
    ],
)
def test_the_standings_say_what_broke_each_tie(scores, reason):
    assert tie_breaks(after_day_one(*scores).standings) == [reason, "", reason, ""]


def test_nothing_is_said_of_ties_before_a_game_is_played():
    assert tie_breaks(after_day_one().standings) == [""] * 4


def test_a_record_shows_ties_only_when_there_are_some():
    season = after_day_one((1, 0), (2, 2))
    assert [row.record for row in season.standings] == [
        "1–0",
        "0–0–1",
        "0–0–1",
        "0–1",
    ]
    assert progress(season) == "Day 2 of 3"


def test_a_name_that_is_taken_is_numbered_on():
    taken = {"Cup", "Cup 2", "Summer 2026"}
    names = [free_name(name, taken) for name in ("Shield", "Cup", "Summer 2026")]
    assert names == ["Shield", "Cup 3", "Summer 2027"]


def test_what_is_at_stake_in_a_series_before_and_after_each_game():
    state = played_out(contest(2, best_of=(3,)), lambda fixture: HOME)
    games = [Billing(state, fixture) for fixture in state.playoffs]
    assert [game.stake for game in games] == [
        "Game 1 of 3",
        "Game 2 of 3: A lead 1–0",
        "Game 3 of 3: Level at 1–1",
    ]
    assert [game.title_for for game in games] == [[], [AWAY], [AWAY, HOME]]
    assert games[1].outcome(AWAY) == "Game 2 of 3: A win 2–0"
    assert (progress(state), how_won(state)) == ("Champions: A", "Beat B 2–1 in the series")


def test_the_rounds_of_a_cup_have_their_names():
    state = played_out(contest(9, best_of=(1, 3)), lambda fixture: HOME)
    assert list(dict.fromkeys(fixture.name for fixture in state.playoffs)) == [
        *("Round 1", "Quarter-final", "Semi-final"),
        *(f"Final, game {game} of 3" for game in (1, 2, 3)),
    ]
    assert progress(CompetitionState(contest(4))) == "The semi-finals"
