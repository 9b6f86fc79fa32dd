from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from engine.ai.chances import forecast, forecast_words
from engine.core.events import GameOver, Play, PlayKind
from engine.core.game import Level, no_progress
from engine.core.innings import Situation
from engine.core.prompts import Choice, End, Roll
from engine.core.teams import AWAY, HOME, Player
from engine.core.timeline import Timeline
from engine.errors import IllegalStep, SandlotError
from engine.games import game_named
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from engine.games.what_about.solver import Solution, solved
from engine.games.what_about.state import State
from engine.record import from_record, record_of
from engine.scoring.scorebook import Scorebook
from tests.support import last_play, play, played_game

NONE, THREE = WhatAboutTeam(), WhatAboutTeam(do_overs=3)
HELPED, MUCH_HELPED = WhatAboutTeam(helping_hand=1), WhatAboutTeam(helping_hand=2)
OUT = "contact 1-2 "


def setup(away=NONE, home=NONE, **options):
    return WhatAboutSetup(options=WhatAboutOptions(**options), away=away, home=home)


def game(steps, away=NONE, home=NONE, key="wab-advanced", **options):
    return play(Timeline(game_named(key), setup(away, home, **options), 1), steps)


@cache
def solution(chosen, advanced=False):
    return Solution(WhatAboutRules(chosen, advanced))


@pytest.mark.parametrize(
    ("team", "roll", "kind"),
    [
        (HELPED, "2-6", "single"),
        (HELPED, "4-4", "single"),
        (HELPED, "3-4", "out"),
        (MUCH_HELPED, "3-4", "single"),
        (MUCH_HELPED, "1-5", "out"),
    ],
)
def test_a_helping_hand(team, roll, kind):
    assert last_play(game(f"contact {roll}", away=team)).kind == kind


def test_a_helping_hand_is_for_one_side_alone():
    assert last_play(game("contact 2-6", home=MUCH_HELPED)).kind is PlayKind.OUT


@pytest.mark.parametrize(
    ("roll", "side"),
    [("1-2", AWAY), ("4-5", HOME), ("5-5", HOME), ("6-6", HOME), ("5-6", None), ("2-2", None)],
)
def test_who_may_call_a_do_over(roll, side):
    prompt = game(f"contact {roll}", THREE, THREE).prompt
    assert (prompt.side if prompt.topic == "do-over" else None) is side


def test_a_do_over_is_offered_only_to_a_side_that_has_one_left():
    assert game(OUT, home=THREE).prompt.topic == "pitch"
    spent = game(OUT + "do-over 1-3 " + OUT, WhatAboutTeam(do_overs=1))
    assert (spent.prompt.topic, spent.state.situation.outs) == ("pitch", 2)


def test_the_second_roll_stands_and_the_first_leaves_no_mark():
    timeline = game(OUT + "do-over 4-5", THREE, THREE)
    plays = [e.kind for step in timeline.steps for e in step.events if isinstance(e, Play)]
    assert (plays, timeline.state.do_overs) == ([PlayKind.SINGLE], (2, 3))
    with pytest.raises(IllegalStep):
        timeline.play("do-over")
    assert game(OUT + "do-over 3-3", THREE).prompt.die == "brown"


def test_whatever_step_comes_next_lets_the_play_stand():
    sent = game("contact 4-5 contact 4-5 send safe", home=THREE, send_runner=True)
    assert [bool(runner) for runner in sent.state.situation.bases] == [True, False, True]
    assert Scorebook.of(game(OUT * 3 + "ball", THREE)).teams[HOME].line == [0]
    assert Scorebook.of(game("contact 4-5 concede:home", home=THREE)).teams[AWAY].hits == 1
    called = game(OUT * 6 + "pass call-game", THREE, THREE)
    assert from_record(record_of(called)).steps[-1].events[-1] == GameOver(None, "called")


def test_the_last_play_hangs_until_it_is_passed_and_unused_ones_carry_into_extra_innings():
    timeline = game("contact 5-6 " + OUT * 6, THREE, THREE, innings=1)
    assert not timeline.finished
    assert play(timeline, "pass").prompt == End(AWAY)
    assert record_of(timeline)["steps"][-1] == "pass"
    extra = game(OUT * 6 + "pass", THREE, THREE, innings=1).state
    assert (extra.situation.inning, extra.do_overs) == (2, (3, 3))


@pytest.mark.parametrize(
    ("inning", "on", "call"), [(8, 1, "pass"), (8, 2, "do-over"), (9, 0, "do-over")]
)
def test_regular_calls_one_with_two_on_or_from_the_last_inning(inning, on, call):
    basic = game_named("wab-basic")
    rules = basic.rules(setup(THREE))
    bases = tuple(Player(base, "Runner") if base < on else None for base in range(3))
    state = State(Situation(9, inning, bases=bases), phase="do-over", do_overs=(3, 0), roll="1-2")
    assert basic.managers[Level.REGULAR](rules, Random()).choose(state, rules.prompt(state)) == call


@pytest.mark.parametrize("people", range(1, 12))
def test_people_bat_in_strict_rotation(people):
    team = WhatAboutTeam(players=tuple(f"Child {n}" for n in range(people)), helping_hand=2)
    timeline = played_game("wab-basic", people, setup=setup(team, innings=4, strict_rotation=True))
    book = Scorebook.of(timeline).teams[AWAY]
    batters = [box.play.batter.name for half in book.halves for box in half.boxes]
    assert batters == [team.players[turn % people] for turn in range(len(batters))]
    assert book.runs == timeline.state.situation.runs[AWAY]


@pytest.mark.parametrize(
    ("chosen", "advanced", "home_wins"),
    [
        (setup(THREE, THREE), False, 0.502743),
        (setup(NONE, THREE), False, 0.694441),
        (setup(THREE, THREE), True, 0.502409),
        (setup(home=HELPED), False, 0.775852),
        (setup(home=HELPED, mercy=3, ties=True), False, 0.729155),
        (setup(home=HELPED, innings=3), False, 0.675899),
        (setup(home=MUCH_HELPED), False, 0.975771),
    ],
)
def test_the_rulebooks_chances(chosen, advanced, home_wins):
    start = WhatAboutRules(chosen, advanced).start()
    assert solution(chosen, advanced).home_win(start) == pytest.approx(home_wins, abs=1e-6)


@pytest.mark.parametrize("options", [{}, {"mercy": 2}, {"ties": True}])
@pytest.mark.parametrize("key", ["wab-basic", "wab-advanced"])
def test_every_chance_follows_from_the_next_by_the_real_rules(key, options):
    away, home = WhatAboutTeam(do_overs=2), WhatAboutTeam(do_overs=1, helping_hand=2)
    chosen = setup(away, home, innings=2, send_runner=True, **options)
    assert_each_chance_follows(key, chosen, Solution(game_named(key).rules(chosen)).home_win)


def assert_each_chance_follows(key, chosen, home_win):
    rules = game_named(key).rules(chosen)
    for seed, level in enumerate([Level.ROOKIE, Level.REGULAR] * 2):
        for state in played_game(key, seed, level, chosen).states()[:-1]:
            prompt = rules.prompt(state)
            wins = [home_win(rules.apply(state, answer)[0]) for answer in prompt.answers]
            if isinstance(prompt, Roll):
                due = sum(map(float.__mul__, wins, prompt.weights)) / sum(prompt.weights)
            else:
                due = max(wins) if prompt.side is HOME else min(wins)
            assert home_win(state) == pytest.approx(due, abs=2e-7)


def test_expert_keeps_a_do_over_early_and_spends_it_to_save_the_game():
    expert = solution(setup(THREE, THREE))
    early = State(Situation(9, 1, outs=2), phase="do-over", do_overs=(3, 3), roll="1-2")
    last_out = replace(early, situation=Situation(9, 9, outs=2, runs=(2, 3)))
    rules = WhatAboutRules(setup(THREE, THREE), False)

    def better(state):
        assert rules.prompt(state) == Choice(AWAY, "do-over", ("pass", "do-over"), None, (), True)
        return min(("pass", "do-over"), key=lambda a: expert.home_win(rules.apply(state, a)[0]))

    assert (better(early), better(last_out)) == ("pass", "do-over")
    assert expert.explain(early, "do-over").startswith(
        "The new roll is a hit 10 times in 36. You would have 2 left. Used now, a do-over gains "
    )
    assert expert.explain(last_out, "pass").startswith("The game ends here")
    assert expert.home_win(replace(early, situation=Situation(9, runs=(0, 90)))) == pytest.approx(1)


@pytest.mark.parametrize(
    ("chosen", "words"),
    [
        (setup(home=HELPED, innings=3), "Owls will win about 2 games in 3."),
        (setup(away=HELPED), "Bears will win about 4 games in 5."),
        (setup(home=MUCH_HELPED), "Owls will win about 39 games in 40."),
        (
            setup(
                home=WhatAboutTeam(players=tuple("ABCD"), helping_hands=(1, 1, 1, 0)),
                strict_rotation=True,
                innings=3,
            ),
            "Owls will win about 3 games in 5. (An estimate.)",
        ),
        (setup(innings=1), "An even game: each side will win about half."),
    ],
)
def test_the_forecast(chosen, words):
    home_win = forecast(game_named("wab-basic"), chosen, no_progress)
    assert forecast_words(home_win, ["Bears", "Owls"]) == words


def family(*hands, **more):
    return WhatAboutTeam(players=tuple("ABCDEFGHI"[: len(hands)]), helping_hands=hands, **more)


def test_a_batter_gets_the_larger_of_her_own_hand_and_her_teams():
    team = family(0, 2, helping_hand=1)
    rolls = ["contact 3-4", "contact 3-4", "contact 2-6"]
    kinds = [
        last_play(game(" ".join(rolls[:count]), team, strict_rotation=True)).kind
        for count in (1, 2, 3)
    ]
    assert kinds == ["out", "single", "single"]
    assert "B: A big helping hand" in [
        rule.name.translate({0x2068: None, 0x2069: None})
        for rule in setup(team, strict_rotation=True).rules_in_force
    ]


@pytest.mark.parametrize(
    ("options", "hands", "cause"),
    [
        ({}, [1, 0], "needs `strict_rotation`"),
        ({"strict_rotation": True}, [1], "one number for each"),
        ({"strict_rotation": True}, [3, 0], "at most 2"),
    ],
)
def test_hands_that_fit_nobody_are_refused(options, hands, cause):
    team = {"players": ["Mia", "Dad"], "helping_hands": hands}
    with pytest.raises(SandlotError, match=cause):
        from_record(
            {"format": 1, "game": "wab-basic", "options": options, "home": team, "steps": []}
        )


@pytest.mark.parametrize(
    ("hands", "innings", "home_wins"),
    [((1, 0), 9, 0.637448), ((1, 0), 3, 0.586018), ((0, 1), 3, 0.581089)],
)
def test_the_rulebooks_chances_with_one_persons_hand(hands, innings, home_wins):
    chosen = setup(family(0, 0), family(*hands), innings=innings, strict_rotation=True)
    rules = WhatAboutRules(chosen, False)
    odds = solved(rules, no_progress)
    assert odds.exact and odds.home_win(rules.start()) == pytest.approx(home_wins, abs=1e-6)


@pytest.mark.parametrize("options", [{}, {"mercy": 2}, {"ties": True}])
def test_with_three_a_side_every_chance_follows_from_the_next(options):
    away, home = family(0, 1, 2), family(1, 0)
    chosen = setup(away, home, innings=2, send_runner=True, strict_rotation=True, **options)
    rules = WhatAboutRules(chosen, True)
    assert_each_chance_follows("wab-advanced", chosen, solved(rules, no_progress).home_win)


def test_beyond_that_the_odds_are_an_estimate_which_says_so():
    def odds(*hands, **more):
        chosen = setup(home=family(*hands, **more), innings=3, strict_rotation=True)
        rules = WhatAboutRules(chosen, False)
        evaluator = solved(rules, no_progress)
        return evaluator.exact, evaluator.home_win(rules.start())

    assert odds(1, 1, 1, 1) == (True, pytest.approx(0.675899, abs=1e-6))
    assert odds(1, 0, 1, 0) == (True, pytest.approx(0.586018, abs=1e-6))
    assert odds(1, 0, 0, 1) == (False, pytest.approx(0.584, abs=0.01))
    assert not odds(1, 0, do_overs=1)[0]
