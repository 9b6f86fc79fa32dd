from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from engine.ai.chances import after_each, chance_for
from engine.ai.coach import Coach
from engine.core.game import Level
from engine.core.innings import Situation
from engine.core.prompts import PASS, Choice
from engine.core.teams import AWAY, HOME, Player
from engine.games.commons.cards import BatterCard, Column, PitcherCard
from engine.games.commons.deck import CommonsOptions, CommonsSetup, Deck
from engine.games.commons.expert import build, reduced, table
from engine.games.commons.expert.evaluator import CommonsEvaluator
from engine.games.commons.game import COMMONS
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import Dugout, Hand, State
from engine.record import read_record
from engine.simulation import simulate
from tests.support import RECORDS, played_game

BATTER = BatterCard(
    name="B", rank=5, bats="R", single="5322", double="6413", triple="6555", homer="6611"
)
HOPELESS = replace(BATTER, rank=1, single=None, double=None, triple=None, homer=None)
PITCHER = PitcherCard(
    name="P", rank=5, throws="R", walk="1355", vs_left=Column(), vs_right=Column(out="6545")
)
BATTING_PRACTICE = replace(PITCHER, rank=1, vs_right=Column(hit="4666"))
NO_CARDS = Hand(0, 0, 0, 0, False, False)
RUNNERS = Player(48, "First"), Player(49, "Second"), Player(50, "Third")


def deck(batters=None, pitchers=None, batter=BATTER):
    """Ordinary cards, but for those given by place."""
    return Deck(
        batters=tuple(replace((batters or {}).get(n, batter), name=f"B{n}") for n in range(1, 51)),
        pitchers=tuple(
            replace((pitchers or {}).get(n, PITCHER), name=f"P{n}") for n in range(1, 11)
        ),
    )


ORDINARY = deck()


@cache
def coach(away=ORDINARY, home=ORDINARY, innings=9):
    rules = CommonsRules(
        CommonsSetup(options=CommonsOptions(innings=innings), away=away, home=home)
    )
    return Coach(rules, CommonsEvaluator(rules))


def ninth(phase, runs, outs=2, on=(), home=NO_CARDS, away=NO_CARDS, **more):
    bases = tuple(RUNNERS[base - 1] if base in on else None for base in (1, 2, 3))
    dugouts = tuple(Dugout(hand, tuple(range(30, 48)), pitcher=9) for hand in (away, home))
    return State(Situation(9, 9, HOME, outs, bases, runs), dugouts, phase, **more)


def best(state, **decks):
    return coach(**decks).next_decision(state)[0]


def test_a_sure_win_is_seen_and_taken():
    call = best(ninth("hit-card", (3, 3), on=(1, 2, 3), home=replace(NO_CARDS, hit=1)))
    assert (call.answer, call.chance) == ("hit-card", 1)
    assert call.reason.startswith(
        "A single that scores 1 run. They have no Challenge left to stop it. "
        "It is your last Hit card."
    )
    state = ninth("advance", (3, 3), on=(1, 3), home=replace(NO_CARDS, advance=1), may_advance=(3,))
    assert best(state).answer == "advance:3"
    call = best(ninth("out-card", (4, 3), outs=1, away=replace(NO_CARDS, two_outs=True)))
    assert (call.answer, call.chance) == ("two-outs-card", 1)


def test_it_never_walks_in_the_winning_run():
    first, last = coach().next_decision(ninth("walk", (3, 3), on=(1, 2, 3)))
    assert (first.answer, last.answer, last.chance) == (PASS, "walk", 0)


def test_the_last_out_is_challenged():
    state = ninth("challenge-out", (4, 3), home=replace(NO_CARDS, challenge=1))
    assert best(state).answer == "challenge"


def test_fences_when_one_run_will_do_but_not_when_runners_are_needed():
    assert best(ninth("approach", (4, 3))).answer == "fences"
    assert best(ninth("approach", (6, 3))).answer == PASS


def test_a_slugger_is_walked_to_get_at_a_batter_who_cannot_hit():
    slugger = replace(BATTER, rank=10, homer="4111")
    state = ninth("walk", (4, 3))
    assert best(state, home=deck({30: slugger, 31: HOPELESS})).answer == "walk"
    assert best(state).answer == PASS


def test_the_pinch_hitter_is_the_best_on_the_bench():
    home = deck({30: replace(HOPELESS, traded=True), 41: replace(BATTER, homer="5111")})
    assert best(ninth("pinch", (4, 3)), home=home).answer == "pinch:41"


def test_only_a_fast_runner_steals():
    state = ninth("steal", (3, 3), outs=0, on=(1,), home=replace(NO_CARDS, advance=1))
    assert best(state, home=deck({48: replace(BATTER, steal="1111")})).answer == "steal"
    assert best(state, home=deck({48: replace(BATTER, steal="6111")})).answer == PASS


def test_the_spare_pitcher_is_saved_for_the_worst():
    for pitchers, answer in (({1: BATTING_PRACTICE}, "skip"), ({5: BATTING_PRACTICE}, PASS)):
        helper = coach(home=deck(pitchers=pitchers))
        assert helper.next_decision(helper.rules.start())[0].answer == answer


def test_choosing_for_an_opponent_who_has_run_out():
    away = deck(pitchers={4: BATTING_PRACTICE})
    assert best(ninth("pick-pitcher", (3, 3), outs=0), away=away).answer == "pitcher:4"
    home = deck({31: replace(BATTER, homer="4111")})
    assert best(ninth("remove", (3, 3), outs=0, to_remove=1), home=home).answer == "remove:31"


@pytest.mark.parametrize("innings", [1, 2, 5, 9])
def test_equal_decks_start_about_even_and_a_far_better_one_far_ahead(innings):
    even, uneven = coach(innings=innings), coach(away=deck(batter=HOPELESS), innings=innings)
    start = even.rules.start()
    assert even.evaluator.home_win(start) == pytest.approx(0.5, abs=0.12)
    assert uneven.evaluator.home_win(start) > even.evaluator.home_win(start) + 0.02 * innings


def test_a_bigger_lead_is_never_worse_even_beyond_the_table():
    start = coach().rules.start()
    states = [replace(start, situation=Situation(9, 3, runs=(40, runs))) for runs in range(81)]
    chances = [coach().evaluator.home_win(state) for state in states]
    assert min(np.diff(chances)) > -0.001 and chances[0] < 1e-6 < 1 - 1e-6 < chances[-1]


@pytest.mark.parametrize("name", ["super-gods", "out-of-batters", "out-of-pitchers"])
def test_the_search_agrees_with_the_real_rules_and_explains_every_call(name):
    """Within a turn the two must match. Across turns they differ by one turn's further search."""
    timeline = read_record(RECORDS / f"commons-{name}.json")
    rules, evaluator = timeline.rules, CommonsEvaluator(timeline.rules)
    across_turns = []
    for state in timeline.states()[:-1:2]:
        prompt = rules.prompt(state)
        then = {answer: rules.apply(state, answer)[0] for answer in prompt.answers}
        if not isinstance(prompt, Choice):
            due = np.mean([evaluator.home_win(after) for after in then.values()])
            across_turns.append(abs(due - evaluator.home_win(state)))
            continue
        calls = after_each(rules, evaluator, state, prompt)
        most = max(chance_for(prompt.side, home_win) for home_win in calls.values())
        assert chance_for(prompt.side, evaluator.home_win(state)) == pytest.approx(most, abs=0.005)
        for answer, after in then.items():
            assert evaluator.explain(state, answer).endswith(".")
            miss = abs(calls[answer] - evaluator.home_win(after))
            if after.situation == state.situation and state.phase != "advance":
                assert miss < 1e-6
            else:
                across_turns.append(miss)
    assert np.mean(across_turns) < 0.01


def test_the_shipped_table_is_what_the_builder_gives(monkeypatch):
    """Down one or two in the last half, with the worth of a tie read from the table."""
    monkeypatch.setattr(build, "MAX_LEAD", 2)
    tie = (table.MAX_LEAD + 1) * len(table.SPOTS) - 1
    cards, waiting = reduced.PlayableCards(reduced.NO_GODS, 1, 1, 0, 1, 1), (0, 0, 0)
    if_tied = np.zeros(build.SHAPE, np.float32)
    for held in np.ndindex(1, 2, 2, 1, 2, 2):
        if_tied[held + waiting] = np.sin(table.angles(0, waiting, held)[tie]) ** 2
    half, row = build.last_half(if_tied), table.angles(0, waiting, cards)
    for lead in (-2, -1):
        for spot in table.SPOTS:
            shipped = np.sin(row[(lead + table.MAX_LEAD) * len(table.SPOTS) + spot]) ** 2
            solved = half.at(lead, *divmod(spot, 8))[cards + waiting]
            assert shipped == pytest.approx(solved, abs=0.03)


def test_cards_that_always_or_never_succeed():
    perfect = replace(BATTER, homer="1111")
    wild = replace(PITCHER, walk="6666", vs_right=Column(hit="1111"))
    unhittable = replace(PITCHER, walk=None, vs_right=Column(out="1111"))
    away = deck(batter=perfect, pitchers=dict.fromkeys(range(1, 11), unhittable))
    home = deck(batter=HOPELESS, pitchers=dict.fromkeys(range(1, 11), wild))
    helper = coach(away, home)
    assert helper.evaluator.home_win(helper.rules.start()) < 0.01
    assert all(0 <= call.chance <= 1 for call in helper.hint(helper.rules.start()))


def test_two_threads_get_the_same_answers_as_one():
    timeline = played_game("commons", 1)
    states = list(timeline.states())
    alone = list(map(CommonsEvaluator(timeline.rules).home_win, states))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(CommonsEvaluator(timeline.rules).home_win, states)) == alone


def test_expert_beats_rookie_from_either_dugout():
    setup = replace(COMMONS.exhibition(), options=CommonsOptions(innings=3))
    for side, levels in (
        (AWAY, (Level.EXPERT, Level.ROOKIE)),
        (HOME, (Level.ROOKIE, Level.EXPERT)),
    ):
        games = simulate(COMMONS, setup, levels, 30, seed=1)
        assert sum(final.leader is side for _, _, final in games) >= 20


def test_expert_gives_the_coachs_first_call():
    helper = coach()
    expert = COMMONS.managers[Level.EXPERT](helper.rules, Random(0))
    state = ninth("approach", (4, 3))
    assert expert.choose(state, helper.rules.prompt(state)) == helper.hint(state)[0].answer
