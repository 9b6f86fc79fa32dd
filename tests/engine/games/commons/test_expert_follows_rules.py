"""For speed, Expert restates the turn twice: to search it, and to build its table.

Here both are set against a search that knows nothing but `prompt` and `apply`. The ends of the turn
are given arbitrary worths, so that any difference in where a call or a roll leads will show.
"""

from functools import cache
from itertools import product
from random import Random
from zlib import crc32

import numpy as np
import pytest

from engine.ai.chances import chance_for
from engine.core.bases import occupied
from engine.core.prompts import Roll
from engine.core.teams import AWAY, HOME
from engine.games.commons.charts import pitch_chart, steal_chart, swing_chart
from engine.games.commons.expert import build, reduced
from engine.games.commons.expert.evaluator import CommonsEvaluator
from engine.games.commons.expert.scouting import delivery_of, swing_of
from engine.games.commons.expert.turn import TurnOdds
from engine.games.commons.state import Hand
from tests.engine.games.commons.plain_cards import deck, moved_to, new_game

# Two faces settle some of these rolls, and no two results are equally likely.
UNEVEN = {"single": "2111", "double": "4111", "triple": "5311", "homer": "6111", "steal": "3111"}
LAYOUTS = ("", "1", "2", "3", "12", "13", "23", "123")
SUPER_GODS = ("DT DT", "D -", "T -", "- D", "- T", "- -")  # the batting side's, then the other's


def turns(traded):
    """The start of a turn at every outs and bases, with each lie of the super gods in turn."""
    cards = {place: UNEVEN | {"traded": traded} for place in range(1, 51)}
    game, rng = new_game(away=deck("Away", cards)), Random(0)
    for outs, on, gods in product(range(3), LAYOUTS, SUPER_GODS):
        if traded and rng.random() < 0.75:
            continue
        ours, theirs = (
            Hand(*rng.choices(range(3), k=4), "D" in held, "T" in held) for held in gods.split()
        )
        # With a bench of one, Expert's shortlist of pinch hitters is the whole of it.
        offence = {"hand": ours} | ({"batters": (1, 2)} if traded else {})
        yield game.rules, moved_to(game, on, offence, {"hand": theirs}, outs=outs).state


def searched(rules, start, worth):
    """The visitors' chance at each state of one turn, given the `worth` of each way it can end."""
    chances = {}

    @cache
    def chance(state):
        now, batters = state.situation, state.dugouts[AWAY].batters
        if now.batting is HOME or (state.phase != "advance" and has_batted(state)):
            cards = reduced.cards_in_play(*(dugout.hand for dugout in state.dugouts))
            spot = (3, 0) if now.batting is HOME else (now.outs, occupied(now.bases))
            return worth(cards, now.runs[AWAY], *spot, batters)
        prompt = rules.prompt(state)
        after = {answer: chance(rules.apply(state, answer)[0]) for answer in prompt.answers}
        if isinstance(prompt, Roll):
            best = sum(map(float.__mul__, after.values(), prompt.weights)) / sum(prompt.weights)
        else:
            best = (max if prompt.side is AWAY else min)(after.values())
        chances[state] = best, after
        return best

    def has_batted(state):
        moved_on = state.offence.batters != start.offence.batters
        return moved_on and state.phase in ("out-card", "walk", "remove")

    chance(start)
    return chances


def arbitrary(*end):
    return crc32(repr(end).encode()) / 2**32


@pytest.mark.parametrize("traded", [False, True])
def test_the_search_gives_every_call_and_roll_the_chance_that_the_rules_do(monkeypatch, traded):
    def worth(cards, runs, outs, bases, batters):
        # A deck that has run out is refilled, which is past the end of the turn.
        left = batters if 0 < len(batters) < 40 else ()
        return arbitrary(cards, runs, outs, bases if outs < 3 else 0, left)

    def after(turn, cards, runs, outs, bases, batters=1):
        so_far = turn._now.runs[AWAY]
        return worth(cards, so_far + runs, outs, bases, turn._batters[batters:])

    monkeypatch.setattr(TurnOdds, "_after", after)
    evaluator, phases = None, set()
    for rules, start in turns(traded):
        evaluator = evaluator or CommonsEvaluator(rules)
        for state, (best, calls) in searched(rules, start, worth).items():
            phases.add(state.phase)
            assert abs(chance_for(AWAY, evaluator.home_win(state)) - best) < 1e-9, state
            if not isinstance(prompt := rules.prompt(state), Roll):
                for call, home_win in evaluator.after_each(state, prompt).items():
                    assert abs(chance_for(AWAY, home_win) - calls[call]) < 1e-9, (call, state)
    assert len(phases) == 13 + traded  # all but the three that come before a turn


def test_the_table_is_built_from_turns_that_go_as_the_rules_do(monkeypatch):
    starts = list(turns(traded=False))
    rules, first = starts[0]
    batter, pitcher = rules.batter_card(first), rules.pitcher_card(first)
    monkeypatch.setattr(reduced, "ORDINARY_SWING", swing_of(swing_chart(batter).chances()))
    monkeypatch.setattr(reduced, "ORDINARY_STEAL", steal_chart(batter).chances()["safe"])
    delivery = delivery_of(pitch_chart(pitcher, False).chances())
    monkeypatch.setattr(reduced, "ORDINARY_DELIVERY", delivery)
    monkeypatch.setattr(build, "MAX_LEAD", 4)
    monkeypatch.setattr(build, "WON", np.ones(reduced.CARDS_SHAPE))
    at_end = np.random.default_rng(0).random((9, *reduced.CARDS_SHAPE))
    half = build.SolvedHalf(dict(enumerate(at_end, -4)), walk_off=False)

    def worth(cards, runs, outs, bases, batters):
        return float(half.at(runs, outs, bases)[cards])

    for _, start in starts:
        now = start.situation
        cards = reduced.cards_in_play(start.offence.hand, start.defence.hand)
        solved = half.at(0, now.outs, occupied(now.bases))[cards]
        assert solved == pytest.approx(searched(rules, start, worth)[start][0]), start
