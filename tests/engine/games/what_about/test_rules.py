"""The rulebook of What About Baseball, in its own order."""

from collections import defaultdict
from itertools import product
from random import Random

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from engine.core.events import HalfOver
from engine.core.game import Level
from engine.core.prompts import End
from engine.core.teams import AWAY, HOME, Player
from engine.core.timeline import Timeline
from engine.errors import IllegalStep
from engine.games import game_named
from engine.games.what_about.setup import WhatAboutSetup
from engine.games.what_about.state import State
from engine.scoring.box_score import batting_table, pitching_table
from engine.scoring.scorebook import Scorebook
from tests.support import last_play, play

OUT, SINGLE, DOUBLE, HOMER, TRIPLE = (f"contact {r} " for r in ("1-2", "4-5", "4-6", "5-6", "6-6"))
WALK, BROWN = "ball " * 4, "contact 2-2 "
BASES = ["", "1", "2", "3", "12", "13", "23", "123"]


def new_game(key="wab-advanced", away=(), home=(), **options):
    setup = {"options": options, "away": {"players": away}, "home": {"players": home}}
    return Timeline(game_named(key), msgspec.convert(setup, WhatAboutSetup), 1)


def runners_on(bases):
    return tuple(Player(6 + b, f"Runner {b}") if str(b) in bases else None for b in (1, 2, 3))


def spot(bases="", game=None, **situation):
    game = game or new_game()
    now = replace(game.state.situation, bases=runners_on(bases), **situation)
    return Timeline.resume(game.game, game.setup, 1, [], State(now))


def on(state):
    return "".join(str(b) for b, runner in enumerate(state.situation.bases, 1) if runner)


def picture(game):
    """Bases, outs, the visitors' runs and the visitors' batter, from 1."""
    state = game.state
    return on(state), state.situation.outs, state.situation.runs[AWAY], state.slots[AWAY] + 1


def count(game):
    return game.state.balls, game.state.strikes


def die(game):
    prompt = game.prompt
    return prompt.side, prompt.die, dict(zip(prompt.answers, prompt.weights, strict=True))


def last_line(game, side=AWAY):
    return Scorebook.of(game).teams[side].batting[last_play(game).batter]


class TestTeamsAndDice:
    def test_people_fill_the_nine_slots_in_turn(self):
        game = new_game(away=["Ann", "Bo"])
        names = [last_play(play(game, HOMER)).batter.name for _ in range(11)]
        assert names == ["Ann", "Bo"] * 4 + ["Ann", "Ann", "Bo"]
        assert len(Scorebook.of(game).halves[0].boxes) == 11

    def test_people_pitch_an_inning_each(self):
        game, names = new_game(home=["Cy", "Di"]), []
        for _ in range(3):
            names.append(last_play(play(game, OUT * 3)).pitcher.name)
            play(game, OUT * 3)
        assert names == ["Cy", "Di", "Cy"]

    def test_the_pitcher_rolls_green_and_black_and_the_batter_white_and_brown(self):
        game = spot("1")
        assert die(game) == (HOME, "green", {"ball": 2, "strike": 1, "foul": 1, "contact": 2})
        white = {f"{a}-{b}": 1 for a, b in product("123456", repeat=2)}
        assert die(play(game, "contact")) == (AWAY, "white", white)
        brown = ("error", "steal", "sac-fly", "balk", "wild-pitch", "double-play")
        assert die(play(game, "1-1")) == (AWAY, "brown", dict.fromkeys(brown, 1))
        assert die(play(game, "steal")) == (HOME, "black", {"safe": 3, "out": 3})

    def test_edited_dice_roll_only_the_faces_that_they_have(self):
        game = spot("1", new_game(green_die={"ball": 5, "contact": 1}, black_die={"safe": 6}))
        assert die(game)[2] == {"ball": 5, "contact": 1}
        with pytest.raises(IllegalStep):
            game.play("strike")
        assert die(play(game, BROWN + "steal"))[2] == {"safe": 6}

    @pytest.mark.parametrize(
        ("options", "cause"),
        [
            ({"green_die": {"ball": 3, "strike": 3}}, "one contact"),
            ({"green_die": {"ball": 3, "contact": 4}}, "six faces, not 7"),
            ({"green_die": {"ball": -1, "contact": 6, "foul": 1}}, "ball"),
            ({"black_die": {"safe": 2, "out": 3}}, "six faces, not 5"),
        ],
    )
    def test_an_impossible_die_is_refused(self, options, cause):
        with pytest.raises(msgspec.ValidationError, match=cause):
            new_game(**options)


class TestBasic:
    def test_four_balls_walk_and_three_strikes_retire(self):
        game = play(new_game(), "ball ball ball strike strike")
        assert count(game) == (3, 2)
        assert (last_play(play(game, "ball")).kind, count(game)) == ("walk", (0, 0))
        assert last_play(play(game, "strike " * 3)).kind == "strikeout"
        assert picture(game) == ("1", 1, 0, 3)

    def test_a_foul_is_a_strike_except_with_two(self):
        game = new_game()
        assert [count(play(game, "foul"))[1] for _ in range(4)] == [1, 2, 2, 2]

    @pytest.mark.parametrize(
        ("before", "after", "runs"),
        [("2", "12", 0), ("3", "13", 0), ("13", "123", 0), ("23", "123", 0), ("123", "123", 1)],
    )
    def test_a_walk_moves_only_forced_runners(self, before, after, runs):
        assert picture(play(spot(before), WALK)) == (after, 0, runs, 2)

    @pytest.mark.parametrize("key", ["wab-basic", "wab-advanced"])
    def test_the_white_dice(self, key):
        for a, b in product(range(1, 7), repeat=2):
            game = play(new_game(key), f"contact {a}-{b}")
            if key == "wab-advanced" and a == b <= 4:
                assert game.prompt.die == "brown"
            else:
                hits = {9: "single", 10: "double", 11: "home-run", 12: "triple"}
                assert last_play(game).kind == hits.get(a + b, "out")

    @pytest.mark.parametrize("before", BASES)
    def test_runners_hold_on_an_out_and_move_as_far_as_a_hit(self, before):
        assert picture(play(spot(before), OUT)) == (before, 1, 0, 2)
        for bases, hit in enumerate((SINGLE, DOUBLE, TRIPLE, HOMER), 1):
            ends = [int(base) + bases for base in "0" + before]
            after = "".join(str(end) for end in ends if end < 4)
            assert picture(play(spot(before), hit)) == (after, 0, len(ends) - len(after), 2)


class TestAdvanced:
    @pytest.mark.parametrize(
        ("before", "steps", "expected", "same_count"),
        [
            ("", "error", ("1", 0, 0, 2), False),
            ("", "steal", ("", 1, 0, 2), False),
            ("", "sac-fly", ("", 1, 0, 2), False),
            ("", "balk", ("", 1, 0, 2), False),
            ("", "double-play", ("", 1, 0, 2), False),
            ("23", "error", ("13", 0, 1, 2), False),
            ("1", "steal safe", ("2", 0, 0, 1), True),
            ("12", "steal safe", ("13", 0, 0, 1), True),
            ("13", "steal safe", ("1", 0, 1, 1), True),
            ("12", "steal out", ("1", 1, 0, 1), True),
            ("13", "sac-fly safe", ("2", 1, 1, 2), False),
            ("12", "sac-fly safe", ("23", 1, 0, 2), False),
            ("123", "sac-fly out", ("23", 2, 0, 2), False),
            ("13", "balk", ("2", 0, 1, 1), True),
            ("1", "double-play", ("", 2, 0, 2), False),
            ("123", "double-play", ("12", 2, 0, 2), False),
        ],
    )
    def test_the_brown_die(self, before, steps, expected, same_count):
        game = play(spot(before), "ball strike " + BROWN + steps)
        assert (picture(game), count(game)) == (expected, (1, 1) if same_count else (0, 0))
        assert game.prompt.die == "green"

    @pytest.mark.parametrize(
        ("before", "black", "expected"),
        [("", "", ("", 0, 0, 1)), ("13", "safe", ("2", 0, 1, 1)), ("13", "out", ("2", 1, 0, 1))],
    )
    def test_a_wild_pitch_on_one_and_one_makes_it_two_and_one(self, before, black, expected):
        game = play(spot(before), f"ball strike {BROWN} wild-pitch {black}")
        assert (picture(game), count(game)) == (expected, (2, 1))

    @pytest.mark.parametrize(("before", "black", "after"), [("", "", "1"), ("12", "safe", "123")])
    def test_a_wild_pitch_can_be_ball_four(self, before, black, after):
        game = play(spot(before), f"ball ball ball {BROWN} wild-pitch {black}")
        assert (last_play(game).kind, picture(game)) == ("walk", (after, 0, 0, 2))

    @pytest.mark.parametrize("face", ["steal", "wild-pitch"])
    def test_after_a_runners_third_out_the_batter_leads_off_afresh(self, face):
        game = play(new_game(), f"{HOMER}{OUT * 2}{SINGLE} ball ball ball foul {BROWN}{face} out")
        assert (game.state.situation.batting, count(game)) == (HOME, (0, 0))
        play(game, OUT * 3)
        assert (picture(game), count(game)) == (("", 0, 1, 5), (0, 0))
        assert last_line(play(game, OUT)).plate_appearances == 1

    @pytest.mark.parametrize("face", ["sac-fly", "double-play"])
    def test_with_two_outs_only_the_batter_is_out_and_nobody_scores(self, face):
        game = play(new_game(), TRIPLE + OUT * 2 + BROWN + face)
        half = Scorebook.of(game).halves[0]
        assert (half.over, half.outs, half.runs, half.left_on_base) == (True, 3, 0, 1)

    def test_a_fly_with_one_out_and_the_runner_caught_ends_the_half(self):
        game = play(spot("23", outs=1), BROWN + "sac-fly out")
        assert (game.state.situation.batting, game.state.situation.runs) == (HOME, (0, 0))

    @pytest.mark.parametrize(
        ("hit", "black", "expected"),
        [(TRIPLE, "safe", (1, 0, 1)), (DOUBLE, "safe", (0, 1, 0)), (TRIPLE, "out", (0, 1, 0))],
    )
    def test_a_fly_is_a_sacrifice_only_if_a_run_scores(self, hit, black, expected):
        line = last_line(play(new_game(), f"{hit}{BROWN} sac-fly {black}"))
        assert (line.sacrifice_flies, line.at_bats, line.rbi) == expected

    @pytest.mark.parametrize("steps", ["error", "balk", "steal safe", "wild-pitch safe"])
    def test_nobody_bats_in_a_run_that_the_brown_die_gives(self, steps):
        away, home = Scorebook.of(play(new_game(), TRIPLE + BROWN + steps)).teams
        assert (away.runs, away.hits, sum(line.rbi for line in away.batting.values())) == (1, 1, 0)
        assert (away.errors, home.errors) == (0, steps == "error")

    def test_a_home_run_after_a_caught_stealing_is_one_run(self):
        game = play(new_game(), SINGLE + BROWN + "steal out " + HOMER)
        half = Scorebook.of(game).halves[0]
        assert (half.runs, [box.out_number for box in half.boxes]) == (1, [1, 0])


@pytest.mark.parametrize("key", ["wab-basic", "wab-advanced"])
class TestSending:
    def test_it_is_off_unless_chosen(self, key):
        assert play(spot("1", new_game(key)), SINGLE).prompt.die == "green"

    @pytest.mark.parametrize(
        ("before", "steps", "expected"),
        [
            ("1", SINGLE + "hold", ("12", 0, 0, 2)),
            ("1", SINGLE + "send safe", ("13", 0, 0, 2)),
            ("12", SINGLE + "send safe", ("12", 0, 1, 2)),
            ("12", SINGLE + "send out", ("12", 1, 0, 2)),
            ("13", DOUBLE + "send safe", ("2", 0, 2, 2)),
        ],
    )
    def test_the_lead_runner_goes_once_and_the_others_hold(self, key, before, steps, expected):
        game = play(spot(before, new_game(key, send_runner=True)), steps)
        assert (picture(game), game.prompt.die) == (expected, "green")

    @pytest.mark.parametrize(
        ("before", "steps"),
        [("", SINGLE), ("2", DOUBLE), ("123", TRIPLE), ("1", WALK), ("12", OUT)],
    )
    def test_never_the_batter_and_only_after_a_hit(self, key, before, steps):
        assert play(spot(before, new_game(key, send_runner=True)), steps).prompt.topic == "pitch"

    def test_runs_already_home_count_when_he_is_the_third_out(self, key):
        game = play(spot("123", new_game(key, send_runner=True), outs=2), DOUBLE + "send out")
        assert (picture(game), game.state.situation.batting) == (("", 0, 2, 2), HOME)

    def test_his_run_is_batted_in_by_the_hit(self, key):
        game = play(new_game(key, send_runner=True), DOUBLE + SINGLE + "send safe")
        assert [box.rbi for box in Scorebook.of(game).halves[0].boxes] == [0, 1]

    def test_regular_sends_only_from_third_with_two_outs(self, key):
        for before, outs in product(("1", "2", "12", "13"), range(3)):
            game = play(spot(before, new_game(key, send_runner=True), outs=outs), SINGLE)
            regular = game.game.managers[Level.REGULAR](game.rules, Random(0))
            sends = regular.choose(game.state, game.prompt) == "send"
            assert (game.prompt.side, sends) == (AWAY, "2" in before and outs == 2)

    def test_rookie_never_risks_the_last_out_while_behind(self, key):
        def calls(runs):
            last_chance = {"inning": 9, "outs": 2, "batting": HOME, "runs": runs}
            game = play(spot("1", new_game(key, send_runner=True), **last_chance), SINGLE)
            rookie = game.game.managers[Level.ROOKIE](game.rules, Random(0))
            return {rookie.choose(game.state, game.prompt) for _ in range(40)}

        assert (calls((3, 0)), calls((0, 0))) == ({"hold"}, {"hold", "send"})


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (WALK * 3 + DOUBLE, (1, 1, "single", 3)),
        (WALK * 3 + HOMER, (4, 4, "home-run", 0)),
        (DOUBLE + TRIPLE, (1, 1, "double", 1)),
        (SINGLE + TRIPLE, (1, 1, "triple", 1)),
        (DOUBLE + SINGLE + "send safe", (1, 1, "single", 1)),
        (TRIPLE + "ball ball ball " + BROWN + "wild-pitch safe", (1, 0, "triple", 0)),
    ],
)
def test_the_game_stops_as_the_winning_run_scores(steps, expected):
    game = play(new_game(innings=1, send_runner=True), OUT * 3 + steps)
    half = Scorebook.of(game).halves[-1]
    assert (half.runs, half.boxes[-1].rbi, half.boxes[-1].kind, half.left_on_base) == expected
    assert game.prompt == End(HOME)


def test_innings_are_thirds_and_nothing_to_divide_by_is_a_dash():
    def innings_and_era(game):
        table = pitching_table(Scorebook.of(game).teams[HOME])
        return table.rows[-1][table.header.index("IP")], table.rows[-1][table.header.index("ERA")]

    game = play(new_game(home=["Cy", "Di"]), HOMER * 5 + OUT * 2)
    assert innings_and_era(game) == ("0.2", "67.50")
    assert innings_and_era(play(game, OUT * 4 + HOMER)) == ("0.0", "–")
    table = batting_table(Scorebook.of(play(new_game(), WALK)).teams[AWAY])
    assert table.rows[0][table.header.index("AVG")] == "–"


def test_an_error_is_no_hit_so_nobody_is_sent():
    assert play(spot("1", new_game(send_runner=True)), BROWN + "error").prompt.topic == "pitch"


@pytest.mark.parametrize(("key", "exact"), [("wab-basic", 0.502969), ("wab-advanced", 0.582336)])
def test_the_runs_in_a_half_inning_are_the_rulebooks_to_six_places(key, exact):
    rules = new_game(key).rules
    states, numbers = [rules.start()], {rules.start(): 0}
    flow, gains = defaultdict(float), defaultdict(float)
    for number, state in enumerate(states):
        prompt = rules.prompt(state)
        for answer, weight in zip(prompt.answers, prompt.weights, strict=True):
            after, events = rules.apply(state, answer)
            chance = weight / sum(prompt.weights)
            gains[number] += chance * after.situation.runs[AWAY]
            if not isinstance(events[-1], HalfOver):
                now = replace(after.situation, runs=(0, 0), bases=runners_on(on(after)))
                after = replace(after, situation=now, slots=(0, 0))
                if numbers.setdefault(after, len(states)) == len(states):
                    states.append(after)
                flow[number, numbers[after]] += chance
    (sources, targets), chances = np.array(list(flow)).T, np.array(list(flow.values()))
    gain = runs = np.array(list(gains.values()))
    for _ in range(500):
        runs = gain + np.bincount(sources, chances * runs[targets], len(states))
    assert runs[0] == pytest.approx(exact, abs=5e-7)
