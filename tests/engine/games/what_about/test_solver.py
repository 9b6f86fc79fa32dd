from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from engine.core.game import Level
from engine.core.innings import Situation
from engine.core.prompts import Choice, Roll
from engine.core.teams import AWAY, HOME, Player
from engine.games import game_named
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.setup import BlackDie, GreenDie, WhatAboutOptions, WhatAboutSetup
from engine.games.what_about.solver import Solution
from engine.games.what_about.state import State
from tests.support import played_game

FIRST_PITCH = State(Situation(9))
ONE_DOWN = State(Situation(9, 9, HOME, runs=(4, 3)))
TIED = State(Situation(9, 9, HOME, runs=(2, 2)))
MIA, SAM = Player(1, "Mia"), Player(2, "Sam")


def setup(**options):
    return WhatAboutSetup(options=WhatAboutOptions(**options))


@cache
def solved(advanced, send_runner, tossing=()):
    return Solution(WhatAboutRules(setup(send_runner=send_runner), advanced), tossing=tossing)


@pytest.mark.parametrize(
    ("state", "sending", "tossing", "figures"),
    [
        (FIRST_PITCH, False, (), (0.5, 0.5)),
        (ONE_DOWN, False, (), (0.204470, 0.229720)),
        (TIED, False, (), (0.638835, 0.653355)),
        (FIRST_PITCH, True, (), (0.500923, 0.500805)),
        (ONE_DOWN, True, (), (0.210777, 0.234043)),
        (FIRST_PITCH, True, (AWAY,), (0.517992, 0.519520)),
    ],
)
def test_the_rulebooks_chances(state, sending, tossing, figures):
    found = [solved(advanced, sending, tossing).home_win(state) for advanced in (False, True)]
    assert found == pytest.approx(figures, abs=1e-6)


def test_the_rulebooks_run_rates():
    found = [solved(advanced, False, ()).runs_per_half() for advanced in (False, True)]
    assert found == pytest.approx([0.502969, 0.582336], abs=1e-6)


@pytest.mark.parametrize(
    "options",
    [
        {"innings": 1},
        {"innings": 2, "green_die": GreenDie(ball=5, contact=1), "black_die": BlackDie(safe=6)},
        {"innings": 3, "green_die": GreenDie(foul=5, contact=1), "black_die": BlackDie(out=6)},
        {"innings": 1, "green_die": GreenDie(strike=5, contact=1)},
    ],
)
def test_every_chance_follows_from_the_next_by_the_real_rules(options):
    """Only the true odds can do this at every state, walk-offs and extra innings included."""
    chosen = setup(send_runner=True, **options)
    rules = WhatAboutRules(chosen, advanced=True)
    solution = Solution(rules)
    for seed in range(5):
        for state in played_game("wab-advanced", seed, setup=chosen).states()[:-1]:
            prompt = rules.prompt(state)
            wins = [solution.home_win(rules.apply(state, a)[0]) for a in prompt.answers]
            if isinstance(prompt, Roll):
                weighted = zip(wins, prompt.weights, strict=True)
                due = sum(win * weight for win, weight in weighted) / sum(prompt.weights)
            else:
                due = max(wins) if prompt.side is HOME else min(wins)
            assert solution.home_win(state) == pytest.approx(due, abs=1e-9)


def test_any_margin_and_any_extra_inning():
    solution = solved(True, True, ())
    assert solution.home_win(State(Situation(9, 2, runs=(0, 900)))) == pytest.approx(1)
    assert solution.home_win(State(Situation(9, 2, runs=(900, 0)))) == pytest.approx(0)
    assert solution.home_win(State(Situation(9, 31, HOME, runs=(8, 7)))) == pytest.approx(
        0.234043, abs=1e-6
    )


def test_expert_sends_the_winning_run_but_not_a_run_that_cannot_tie():
    game = game_named("wab-basic")
    expert = game.managers[Level.EXPERT](game.rules(setup(send_runner=True)), Random(0))
    prompt = Choice(HOME, "send", ("hold", "send"))
    tied = Situation(9, 9, HOME, 2, (SAM, None, MIA), (3, 3))
    assert expert.choose(State(tied, phase="send"), prompt) == "send"
    assert expert.choose(State(replace(tied, runs=(5, 3)), phase="send"), prompt) == "hold"


def test_the_reasons_name_the_runner_the_odds_and_the_stakes():
    state = State(Situation(9, 9, HOME, 2, (SAM, None, MIA), (4, 3)), phase="send")
    explain = solved(False, True, ()).explain
    assert explain(state, "send").startswith(
        "Mia ties the game on 3 of the die's 6 faces. If not, the game is lost. Safe gains "
    )
    assert explain(state, "hold").startswith("Mia stays safe on third")


def test_a_solution_is_shared_only_while_the_options_are_the_same():
    game, shares = game_named("wab-basic"), []
    first, again, other = (
        game.evaluator(game.rules(setup(innings=n, green_die=GreenDie(contact=6))), shares.append)
        for n in (2, 2, 3)
    )
    assert first is again and first is not other and shares[-1] == 1
