"""A made-up turn with known odds: the home side has two prompts, the visitors one, then a roll."""

import pytest

from engine.ai.coach import Coach
from engine.ai.expert import Expert
from engine.core.prompts import PASS, Choice, Roll
from engine.core.teams import AWAY, HOME

PROMPTS = {
    "steal?": Choice(HOME, "steal", (PASS, "steal"), free=("lead:",)),
    "swing?": Choice(HOME, "approach", (PASS, "fences", "bunt")),
    "shift?": Choice(AWAY, "shift", (PASS, "shift")),
}
DECLINED = {"steal?": "swing?", "swing?": "shift?", "shift?": "roll"}
HOME_WINS = {"steal?": 0.6, "steal": 0.59, "lead:9": 0.2}
HOME_WINS |= {"swing?": 0.6, "fences": 0.6, "bunt": 0.4}
HOME_WINS |= {"shift?": 0.5, "shift": 0.5, "roll": 0.55}


class MadeUp:
    exact = True

    def prompt(self, state):
        return PROMPTS.get(state, Roll(HOME, "swing", ("1", "2"), "d2", (1, 1)))

    def apply(self, state, answer):
        return DECLINED[state] if answer == PASS else answer, ()

    def home_win(self, state):
        return HOME_WINS[state]

    def explain(self, state, answer):
        return f"{answer} at {state}"


COACH = Coach(MadeUp(), MadeUp())


def test_a_hint_ranks_the_calls_of_all_a_sides_open_prompts():
    calls = COACH.hint("steal?")
    assert [(call.answer, call.chance) for call in calls] == [
        ("fences", 0.6),
        ("steal", 0.59),
        (PASS, 0.5),
        ("bunt", 0.4),
    ]
    assert [call.cost for call in calls] == pytest.approx([0, 0.01, 0.1, 0.2])
    assert calls[0].reason == "fences at swing?"


def test_the_waiting_side_sees_its_own_calls_by_its_own_chance():
    calls = COACH.hint("steal?", AWAY)
    assert [call.answer for call in calls] == ["shift", PASS]
    assert [call.chance for call in calls] == pytest.approx([0.5, 0.45])
    assert COACH.hint("shift?", HOME) == COACH.hint("roll") == COACH.next_decision("roll") == []


def test_the_next_decision_is_one_prompt_only():
    assert [call.answer for call in COACH.next_decision("steal?")] == [PASS, "steal"]


@pytest.mark.parametrize(
    ("answer", "side", "better", "cost"),
    [
        (None, HOME, "fences", 0.1),
        ("2", HOME, "fences", 0.1),
        ("bunt", HOME, "fences", 0.2),
        ("shift", HOME, "fences", 0.1),
        ("lead:9", HOME, PASS, 0.4),
        (None, AWAY, "shift", 0.05),
    ],
)
def test_a_step_is_charged_for_the_calls_that_it_declines(answer, side, better, cost):
    doubt = COACH.doubt("steal?", answer, side)
    assert (doubt.better.answer, doubt.cost) == (better, pytest.approx(cost))


def test_no_doubt_over_the_best_call_a_small_loss_or_a_pass_that_leaves_it_open():
    assert not any(COACH.doubt("steal?", answer, HOME) for answer in ("fences", "steal", PASS))
    assert COACH.doubt("steal?", "bunt", AWAY) is None
    assert COACH.doubt("steal?", "steal", HOME, threshold=0.005).cost == pytest.approx(0.01)


def test_expert_waits_for_its_first_choice_to_get_ready():
    made = []
    expert = Expert(MadeUp(), lambda rules, progress: made.append(rules) or rules)
    assert not made
    assert [expert.choose(*asked) for asked in PROMPTS.items()] == [PASS, "fences", "shift"]
    assert len(made) == 1
