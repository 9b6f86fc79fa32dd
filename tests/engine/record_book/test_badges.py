from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from benchmarks.badges import FAMILIES, new_badges
from engine.core.game import Level
from engine.core.teams import HOME
from engine.record_book.appearances import appearances
from engine.record_book.badges import GOALS, Badge, shelves
from engine.record_book.careers import FinishedGame, Person
from engine.record_book.feats import Feat
from tests.engine.record_book.family import (
    AWAY_WIN,
    HOME_WIN,
    SIDE_OUT,
    party_game,
    short_game,
)

PEOPLE = {"Mia": Person(1, "Mia", ""), "Dad": Person(2, "Dad", "")}
SINGLE = "contact 4-5 "


def shelf(*matches, name="Mia", apart=timedelta()):
    games = []
    for number, match in zip(count(), matches):
        lines, when = tuple(appearances(match)), datetime(2020, 1, 1, tzinfo=UTC) + number * apart
        who = tuple(PEOPLE.get(line.name) for line in lines)
        games.append(FinishedGame(number, match.timeline.game.key, number, when, (), lines, who))
    return shelves(games)[PEOPLE[name]]


def test_every_badge_is_a_goal_or_a_milestone_and_says_how_it_is_earned():
    assert {*GOALS, *map(Badge, Feat)} == set(Badge)
    assert len({badge.how for badge in Badge}) == len(Badge)


def test_a_first_game_leaves_something_for_the_winner_and_the_loser():
    assert shelf(short_game(AWAY_WIN)).earned_in(0) == [
        *("goose egg", "first home run", "first win", "home again", "first hit", "play ball")
    ]
    assert shelf(short_game(AWAY_WIN), name="Dad").badges == ["play ball"]


def test_a_total_is_reached_once_in_the_game_that_reaches_it():
    losses = shelf(*[short_game(HOME_WIN)] * 6)
    assert [(award.badge, award.game.id) for award in losses.awards] == [
        ("play ball", 0),
        ("good sport", 2),
        ("high five", 4),
    ]
    assert losses.progress[Badge.PIECE_OF_CAKE] == 6


def test_hits_in_one_game_do_not_add_up_over_several():
    three, four = (short_game(SINGLE * hits + AWAY_WIN) for hits in (2, 3))
    assert shelf(three, three).progress[Badge.LIGHTNING] == 3
    assert Badge.LIGHTNING in shelf(three, four).earned_in(1)


def test_only_a_new_kind_of_game_counts_for_an_explorer():
    games = short_game(AWAY_WIN), short_game(AWAY_WIN), party_game(False)
    assert shelf(*games).progress[Badge.EXPLORER] == 2


def test_only_a_win_over_the_computer_counts_towards_taming_it():
    won, lost = (
        short_game(s, home="", computers={HOME: Level.ROOKIE}) for s in (AWAY_WIN, HOME_WIN)
    )
    assert shelf(won, lost, short_game(AWAY_WIN), won).progress[Badge.ROBOT_TAMER] == 2


def test_a_game_given_up_before_the_first_pitch_earns_nothing():
    assert shelf(short_game("concede:home")).awards == []
    assert shelf(short_game(SIDE_OUT + "concede:home")).badges == ["first win", "play ball"]


def test_the_days_that_games_were_played_on_make_no_difference():
    games = [short_game(AWAY_WIN)] * 12
    assert shelf(*games, apart=timedelta(1)).badges == shelf(*games, apart=timedelta(90)).badges


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_badges_come_steadily_and_do_not_run_out(family):
    children = [new_badges(family, 10, seed) for seed in range(10)]
    assert sum(bool(games[0]) for games in children) >= 9
    assert sum(bool(game) for games in children for game in games) >= 50
    assert sum(map(len, new_badges(family, 50, seed=10))) < len(Badge)
