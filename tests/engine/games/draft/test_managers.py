from random import Random

import pytest

from engine.core.teams import HOME
from engine.games.draft.cards.card import RealBatting
from engine.games.draft.managers import PageManager, steal_rate
from engine.games.draft.page import QUICK_GAME, ManagerPage
from tests.engine.games.draft.support import HOMER, club, spot
from tests.support import play

RANKED = club(runs_plus=(50, 20, 40, 30, 25, 10, 3, 2, 1))
THIEVES = club(steal_rate=9.0, real=RealBatting(steals=60))


def calls(game, page=QUICK_GAME):
    """What both managers call before the next roll."""
    manager, made = PageManager(game.rules, Random(1), page), []
    while game.prompt.topic in ("defence", "offence", "bullpen") and "walk" not in made:
        made.append(game.play(manager.choose(game.state, game.prompt)).answer)
    return [call for call in made if call != "pass"]


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({}, []),
        ({"infield": "in", "outfield": "deep"}, ["infield:normal", "outfield:normal"]),
        ({"on": "1"}, ["infield:double-play"]),
        ({"on": "13"}, []),
        ({"on": "13", "inning": 7}, ["infield:in"]),
        ({"on": "13", "inning": 7, "runs": (2, 0)}, []),
        ({"on": "13", "inning": 9, "batting": HOME}, ["infield:in", "outfield:in"]),
        ({"inning": 8, "runs": (0, 3)}, ["outfield:deep"]),
        ({"inning": 8, "runs": (0, 4)}, []),
        ({"on": "1", "up": 7, "both": RANKED}, ["infield:corners", "bunt"]),
        ({"on": "1", "up": 6, "both": RANKED}, ["infield:double-play"]),
        ({"on": "1", "up": 7, "both": RANKED, "runs": (3, 0)}, ["infield:double-play"]),
        ({"on": "1", "both": THIEVES}, ["infield:double-play", "runner:hold", "steal:2"]),
        ({"on": "13", "both": THIEVES, "inning": 7, "runs": (4, 0)}, ["runner:hold"]),
        ({"held": True}, ["runner:free"]),
        ({"held": True}, ["runner:free"]),
        ({"on": "2", "inning": 6, "both": RANKED}, ["walk"]),
        ({"on": "2", "inning": 5, "both": RANKED}, []),
        ({"on": "2", "inning": 6, "both": RANKED, "outs": 2}, []),
        ({"on": "3", "inning": 6, "both": RANKED, "outs": 2}, ["walk"]),
        ({"on": "2", "inning": 6, "both": RANKED, "up": 3}, []),
        ({"on": "2", "inning": 6, "both": RANKED, "runs": (1, 0)}, []),
    ],
)
def test_regular(where, expected):
    assert calls(spot(**where)) == expected


def test_a_computer_club_in_a_league_only_sets_its_defence():
    assert calls(spot("1", both=THIEVES), ManagerPage()) == ["infield:double-play", "runner:hold"]
    assert calls(spot("1", both=THIEVES), ManagerPage(defence=("runner:hold",))) == ["runner:hold"]
    assert calls(spot("1", up=7, both=RANKED), ManagerPage(defence=())) == []
    assert calls(spot("2", inning=6, both=RANKED), ManagerPage()) == []


def test_the_bullpen_follows_the_page_or_keeps_the_closer_back():
    assert calls(play(spot(allowed=4), HOMER)) == ["pitcher:7"]
    assert calls(play(spot(allowed=4), HOMER), ManagerPage(bullpen=(9, 8, 7, 6))) == ["pitcher:9"]


def test_aggressive_runs_a_third_more_and_sends_the_sure_footed():
    def rates(**card):
        runner = club(**card).lineup[0]
        return [steal_rate(runner, steals) for steals in ("off", "selective", "aggressive")]

    assert rates(steal_rate=0.3) == pytest.approx([0, 0.3, 0.4])
    assert rates() == [0, 0, 0]
    assert rates(steal_rate=0.015, real=RealBatting(steals=2, caught_stealing=1))[2] > 0.1
    assert rates(steal_rate=0.015, real=RealBatting(steals=1, caught_stealing=2))[2] < 0.03


@pytest.mark.parametrize(
    "bad", [{"rotation": (1, 1, 2, 3, 4)}, {"bullpen": (6,)}, {"defence": ("x",)}]
)
def test_a_page_must_make_sense(bad):
    with pytest.raises(ValueError):
        ManagerPage(**bad)
