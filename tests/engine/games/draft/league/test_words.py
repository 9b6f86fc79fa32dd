import pytest

from engine.core.teams import AWAY, HOME
from engine.games.draft.league.league import League, Member
from engine.games.draft.league.result import Result
from engine.games.draft.league.season import Season
from engine.games.draft.league.words import free_name, progress, record, tie_breaks
from engine.games.draft.ready_clubs import ready_clubs


def after_day_one(*scores):
    league = League(members=tuple(Member(club=club) for club in ready_clubs()[:4]), rounds=1)
    winners = [None if away == home else AWAY if away > home else HOME for away, home in scores]
    return Season(league, map(Result, (1, 2), scores, winners))


@pytest.mark.parametrize(
    ("scores", "reason"),
    [
        ([(5, 1), (2, 3)], "Run diff."),
        ([(5, 4), (2, 3)], "Runs"),
        ([(3, 2), (2, 3)], "Joined first"),
    ],
)
def test_the_standings_say_what_broke_each_tie(scores, reason):
    assert tie_breaks(after_day_one(*scores)) == [reason, "", reason, ""]


def test_nothing_is_said_of_ties_before_a_game_is_played():
    assert tie_breaks(after_day_one()) == [""] * 4


def test_a_record_shows_ties_only_when_there_are_some():
    season = after_day_one((1, 0), (2, 2))
    assert [record(season, row.club) for row in season.standings] == [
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
