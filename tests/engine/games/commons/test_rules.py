"""The rulebook of Commons Baseball, in its own order."""

import pytest

from engine.core.events import PlayKind
from engine.core.prompts import End
from engine.core.teams import AWAY, HOME
from engine.errors import IllegalStep
from engine.games.commons.state import Hand
from engine.scoring.scorebook import Scorebook
from tests.engine.games.commons.plain_cards import (
    DOUBLE,
    HOMER,
    OUT,
    PITCH,
    PITCHERS_HIT,
    SINGLE,
    TRIPLE,
    WALK,
    deck,
    moved_to,
    new_game,
    spot,
)
from tests.support import last_play, play

TRADED = {"traded": True}


def on(game):
    return "".join(str(b) for b, runner in enumerate(game.state.situation.bases, 1) if runner)


def outs(game):
    return game.state.situation.outs


def runs(game):
    return game.state.situation.runs


def up(game, side=AWAY):
    return game.state.dugouts[side].batters[0]


def hand(game, side):
    return game.state.dugouts[side].hand


def offered(game):
    """Every answer that could be given next, and whose it is."""
    return {a: prompt.side for _, prompt, _ in game.open_prompts() for a in prompt.answers}


class TestReadingTheDie:
    def test_rolling_goes_on_only_while_the_result_is_in_doubt(self):
        away = deck("Away", {1: {"single": "3324"}})
        for faces, kind in (("2", "out"), ("34", "single"), ("3323", "out"), ("3324", "single")):
            game = play(new_game(away=away), PITCH + " ".join(faces[:-1]))
            assert (game.state.faces, up(game)) == (faces[:-1], 1)
            game.play(faces[-1])
            assert (last_play(game).kind, game.state.faces) == (kind, "")

    def test_the_die_is_rolled_once_even_if_only_one_result_is_possible(self):
        hitless = dict.fromkeys(("single", "double", "triple", "homer"))
        game = play(new_game(away=deck("Away", {1: hitless})), PITCH)
        assert outs(game) == 0
        assert outs(play(game, "6")) == 1

    def test_the_fences_stop_sooner_having_two_results(self):
        away = deck("Away", {1: {"double": "6111", "triple": "6333", "homer": "6444"}})
        assert play(new_game(away=away), PITCH + "6").state.faces == "6"
        assert runs(play(new_game(away=away), PITCH + "fences 6")) == (1, 0)

    def test_no_call_can_be_made_between_two_faces(self):
        game = play(new_game(away=deck("Away", {1: {"single": "3324"}})), PITCH + "3")
        assert set(offered(game)) == set("123456")


class TestGods:
    def test_the_opening_hands(self):
        expected = Hand(hit=3, out=3, advance=3, challenge=2, double=True, two_outs=True)
        assert hand(new_game(), AWAY) == hand(new_game(), HOME) == expected

    def test_an_out_card_retires_the_batter_and_is_gone(self):
        game = play(new_game(), "out-card")
        assert offered(game) == {"no-challenge": AWAY, "challenge": AWAY}
        play(game, "no-challenge")
        assert (outs(game), up(game), hand(game, HOME).out) == (1, 2, 2)
        assert hand(game, AWAY) == Hand()

    def test_a_hit_card_is_a_single_and_comes_after_the_pitch(self):
        game = new_game()
        assert "hit-card" not in offered(game)
        play(game, PITCH + "hit-card")
        assert offered(game) == {"no-challenge": HOME, "challenge": HOME}
        play(game, "no-challenge")
        assert (last_play(game).kind, on(game), hand(game, AWAY).hit) == ("single", "1", 2)

    def test_a_challenged_out_costs_both_cards_and_no_other_follows_it(self):
        game = play(new_game(), "out-card challenge")
        assert (outs(game), up(game)) == (0, 1)
        assert (hand(game, HOME), hand(game, AWAY)) == (Hand(out=2), Hand(challenge=1))
        assert set(offered(game)) == {"pass", "walk", *"123456"}
        assert "out-card" in offered(play(game, "walk"))

    def test_a_challenged_hit_costs_both_cards_and_no_other_follows_it(self):
        game = play(new_game(), PITCH + "hit-card challenge")
        assert (hand(game, AWAY), hand(game, HOME)) == (Hand(hit=2), Hand(challenge=1))
        assert set(offered(game)) == {"pass", "fences", *"123456"}

    def test_a_side_whose_out_was_challenged_may_challenge_once_the_die_is_rolled(self):
        game = play(new_game(), "out-card challenge 2 hit-card challenge")
        assert hand(game, HOME) == Hand(out=2, challenge=1)

    def test_a_side_without_a_challenge_is_not_asked(self):
        none = {"hand": Hand(challenge=0)}
        assert outs(play(spot(offence=none), "out-card")) == 1
        assert on(play(spot(defence=none), PITCH + "hit-card")) == "1"

    def test_a_challenge_must_be_answered(self):
        with pytest.raises(IllegalStep, match="no-challenge, challenge"):
            play(new_game(), "out-card 2")

    def test_three_cards_are_all_that_there_are(self):
        game = play(new_game(), "out-card no-challenge " * 3 + OUT * 3)
        assert "out-card" not in offered(game)
        play(game, "2 hit-card no-challenge " * 3 + PITCH)
        assert "hit-card" not in offered(game) and "double-card" in offered(game)

    def test_playing_double_gives_two_outs_to_the_opponent(self):
        game = play(new_game(), PITCH + "double-card")
        assert (last_play(game).kind, on(game)) == ("double", "2")
        assert hand(game, AWAY) == Hand(double=False, two_outs=False)
        assert hand(game, HOME) == Hand(double=False)
        play(game, "two-outs-card")
        assert hand(game, AWAY) == hand(game, HOME) == Hand(double=False, two_outs=False)

    def test_playing_two_outs_gives_double_to_the_opponent(self):
        game = play(new_game(), "two-outs-card")
        assert hand(game, HOME) == Hand(double=False, two_outs=False)
        assert hand(game, AWAY) == Hand(two_outs=False)
        assert offered(play(game, PITCH))["double-card"] == AWAY

    @pytest.mark.parametrize(
        "steps", ["two-outs-card", PITCH + "double-card", DOUBLE + SINGLE + "advance:2"]
    )
    def test_super_gods_and_advance_cannot_be_challenged(self, steps):
        assert "challenge" not in offered(play(new_game(), steps))

    def test_two_outs_takes_two_batters_and_leaves_the_runners(self):
        game = play(spot("13"), "two-outs-card")
        assert (outs(game), up(game), on(game)) == (2, 3, "13")

    @pytest.mark.parametrize("before", [1, 2])
    def test_two_outs_takes_nobody_once_the_half_is_over(self, before):
        game = play(new_game(), OUT * before + "two-outs-card pass")
        assert (game.state.situation.batting, outs(game)) == (HOME, 0)
        assert (up(game, AWAY), up(game, HOME)) == (4, 1)


class TestHalfInning:
    def test_each_half_has_the_next_pitcher_and_batters_do_not_come_round(self):
        game = play(new_game(), OUT * 24)
        assert game.rules.pitcher_card(game.state).name == "Home Pitcher 5"
        assert game.rules.batter_card(game.state).name == "Away Batter 13"

    def test_skipped_pitchers_are_lost_for_good(self):
        game = play(new_game(), "skip skip" + " 6" * 3)
        assert last_play(game).pitcher.name == "Home Pitcher 3"
        assert last_play(play(game, OUT * 3)).pitcher.name == "Away Pitcher 1"
        assert last_play(play(game, OUT)).pitcher.name == "Home Pitcher 4"

    def test_a_pitcher_cannot_be_skipped_once_he_has_begun(self):
        assert offered(new_game())["skip"] == HOME
        assert "skip" not in offered(play(new_game(), OUT))


class TestThePitch:
    @pytest.mark.parametrize(
        ("steps", "kind", "bases"),
        [
            (OUT, "out", ""),
            (PITCHERS_HIT, "single", "1"),
            (WALK, "walk", "1"),
            ("walk", "intentional-walk", "1"),
        ],
    )
    def test_the_pitchers_card_can_end_the_turn(self, steps, kind, bases):
        game = play(new_game(), steps)
        assert (last_play(game).kind, on(game), up(game)) == (kind, bases, 2)

    @pytest.mark.parametrize(
        ("bats", "throws", "right_column"),
        [
            ("R", "R", True),
            ("R", "L", True),
            ("L", "L", False),
            ("B", "L", True),
            ("B", "R", False),
        ],
    )
    def test_the_column_is_for_the_hand_that_he_bats_with(self, bats, throws, right_column):
        away, home = deck("Away", {1: {"bats": bats}}), deck("Home", None, {1: {"throws": throws}})
        assert outs(play(new_game(away=away, home=home), "6")) == right_column

    @pytest.mark.parametrize("steps", [WALK, "walk"])
    @pytest.mark.parametrize(
        ("before", "after", "scored"), [("23", "123", 0), ("13", "123", 0), ("123", "123", 1)]
    )
    def test_a_walk_moves_only_forced_runners(self, steps, before, after, scored):
        game = play(spot(before), steps)
        assert (on(game), runs(game)) == (after, (scored, 0))

    def test_the_fielders_roll_the_pitch_and_the_batters_the_swing(self):
        assert offered(new_game())["1"] == HOME
        assert offered(play(new_game(), PITCH))["1"] == AWAY


class TestStealing:
    @pytest.mark.parametrize("bases", ["", "1", "2", "3", "12", "13", "23", "123"])
    def test_only_from_first_with_second_empty_and_after_the_pitch(self, bases):
        assert "steal" not in offered(spot(bases))
        assert ("steal" in offered(play(spot(bases), PITCH))) == (bases in ("1", "13"))

    @pytest.mark.parametrize(("faces", "bases", "down"), [("2 3 4 5", "2", 0), ("2 3 4 4", "", 1)])
    def test_the_runners_own_threshold_decides_and_the_pitch_stands(self, faces, bases, down):
        game = new_game(away=deck("Away", {1: {"steal": "2345"}}))
        play(game, WALK + PITCH + "steal " + faces)
        assert (on(game), outs(game), up(game)) == (bases, down, 2)
        assert "hit-card" in offered(game) and "steal" not in offered(game)

    def test_a_runner_with_no_threshold_is_always_out(self):
        game = new_game(away=deck("Away", {1: {"steal": None}}))
        assert outs(play(game, WALK + PITCH + "steal 6")) == 1

    def test_after_a_third_out_the_batter_leads_off_with_nothing_charged(self):
        game = play(new_game(), HOMER + OUT * 2 + WALK + PITCH + "steal 1 " + OUT * 3)
        assert (game.state.situation.inning, up(game)) == (2, 5)
        assert [batter.number for batter in Scorebook.of(game).teams[AWAY].batting] == [1, 2, 3, 4]

    def test_a_home_run_after_a_caught_stealing_is_one_run(self):
        game = play(new_game(), WALK + PITCH + "steal 1 6")
        runner, hitter = Scorebook.of(game).halves[0].boxes
        assert (runs(game), runner.out_number, runner.reached, hitter.rbi) == ((1, 0), 1, 1, 1)


class TestPinchHitting:
    def game(self):
        return new_game(away=deck("Away", {1: TRADED, 7: TRADED}))

    def test_only_for_a_traded_batter_after_the_pitch_by_anyone_left(self):
        def pinches(game):
            return [answer for answer in offered(game) if answer.startswith("pinch")]

        assert pinches(play(new_game(), PITCH)) == pinches(self.game()) == []
        assert pinches(play(self.game(), PITCH)) == [f"pinch:{n}" for n in range(2, 51)]

    def test_once_a_turn_and_the_pitch_stands(self):
        game = play(self.game(), PITCH + "pinch:7")
        assert "pinch:8" not in offered(game)
        assert last_play(play(game, "6")).batter.number == 7
        assert runs(game) == (1, 0)
        assert game.state.offence.batters == (2, 3, 4, 5, 6, *range(8, 51))

    def test_it_comes_after_the_steal(self):
        game = play(moved_to(self.game(), "1"), PITCH + "steal 6 pinch:9")
        assert (on(game), up(game)) == ("2", 9)
        assert "steal" not in offered(play(moved_to(self.game(), "1"), PITCH + "pinch:9"))

    def test_the_last_batter_in_the_deck_must_bat(self):
        game = play(moved_to(self.game(), offence={"batters": (1,)}), PITCH)
        assert game.state.phase == "hit-card"

    def test_he_comes_back_with_the_other_discards(self):
        game = play(moved_to(self.game(), offence={"batters": (1, 2)}), PITCH + "pinch:2 1")
        assert "remove:1" in offered(game)


class TestTheSwing:
    @pytest.mark.parametrize(
        ("face", "plain", "fences"),
        [
            ("2", "out", "out"),
            ("3", "single", "out"),
            ("4", "double", "home-run"),
            ("5", "triple", "home-run"),
            ("6", "home-run", "home-run"),
        ],
    )
    def test_the_batters_card_with_and_without_the_fences(self, face, plain, fences):
        assert last_play(play(new_game(), PITCH + face)).kind == plain
        assert last_play(play(new_game(), f"{PITCH} fences {face}")).kind == fences

    @pytest.mark.parametrize("face", "23456")
    @pytest.mark.parametrize(
        ("before", "after"), [("1", "2"), ("2", "3"), ("12", "23"), ("13", "23")]
    )
    def test_a_good_bunt_moves_runners_from_first_and_second(self, face, before, after):
        game = play(spot(before), f"{PITCH} bunt {face}")
        assert (on(game), outs(game), runs(game), up(game)) == (after, 1, (0, 0), 2)

    def test_a_bunt_is_an_at_bat_only_if_it_fails(self):
        for face, bases, at_bats in (("1", "1", 1), ("2", "2", 0)):
            game = play(new_game(), f"{WALK}{PITCH} bunt {face}")
            line = Scorebook.of(game).teams[AWAY].batting[last_play(game).batter]
            assert (on(game), outs(game), line.at_bats) == (bases, 1, at_bats)

    @pytest.mark.parametrize(
        ("bases", "down"), [("", 0), ("3", 0), ("23", 1), ("123", 0), ("1", 2)]
    )
    def test_no_bunt_with_two_outs_or_nobody_who_can_move(self, bases, down):
        assert "bunt" not in offered(play(spot(bases, outs=down), PITCH))

    def test_a_bunt_and_the_fences_exclude_each_other(self):
        for call in ("bunt", "fences"):
            assert set(offered(play(spot("1"), PITCH + call))) == set("123456")


class TestRunning:
    # Before, then the bases and runs after a single and after a double.
    @pytest.mark.parametrize(
        ("before", "single", "double"),
        [
            ("", ("1", 0), ("2", 0)),
            ("1", ("12", 0), ("23", 0)),
            ("2", ("12", 0), ("23", 0)),
            ("3", ("13", 0), ("23", 0)),
            ("12", ("123", 0), ("23", 1)),
            ("13", ("123", 0), ("23", 1)),
            ("23", ("123", 0), ("23", 1)),
            ("123", ("123", 1), ("23", 2)),
        ],
    )
    def test_runners_go_only_as_far_as_they_are_pushed(self, before, single, double):
        triple, homer = ("3", len(before)), ("", len(before) + 1)
        results = {
            SINGLE: single,
            PITCHERS_HIT: single,
            DOUBLE: double,
            TRIPLE: triple,
            HOMER: homer,
        }
        for steps, expected in results.items():
            game = play(spot(before), steps)
            assert (on(game), runs(game)[AWAY]) == expected

    def test_the_table_is_told_why_a_runner_stayed(self):
        stayed = last_play(play(spot("2"), SINGLE)).moves[0]
        assert (stayed.start, stayed.end) == (2, 2) and "pushes" in stayed.why

    @pytest.mark.parametrize(
        "hit", [SINGLE, PITCHERS_HIT, "2 hit-card no-challenge ", "2 double-card "]
    )
    def test_advance_follows_any_hit(self, hit):
        game = play(spot("3"), hit + "advance:3")
        assert (runs(game), hand(game, AWAY).advance) == ((1, 0), 2)

    @pytest.mark.parametrize("steps", [WALK, "walk", OUT, "2 bunt 2", "2 steal 6"])
    def test_advance_follows_nothing_else(self, steps):
        assert "advance:3" not in offered(play(spot("13"), steps))

    def test_advance_is_one_open_base_a_runner_and_never_the_batter(self):
        def advances(game):
            return [answer for answer in offered(game) if answer.startswith("advance")]

        game = play(spot("12"), SINGLE)
        assert advances(game) == ["advance:3"]
        assert advances(play(game, "advance:3")) == ["advance:2"]
        assert advances(play(game, "advance:2")) == []
        assert (on(game), runs(game)) == ("13", (1, 0))

    def test_advance_needs_a_card_and_is_not_saved_for_the_next_batter(self):
        assert "advance:3" not in offered(
            play(spot("3", offence={"hand": Hand(advance=0)}), SINGLE)
        )
        assert "advance:3" not in offered(play(spot("3"), SINGLE + OUT))

    def test_a_run_on_an_advance_is_batted_in_by_the_hit(self):
        game = play(new_game(), TRIPLE + SINGLE + "advance:3")
        assert [box.rbi for box in Scorebook.of(game).halves[0].boxes] == [0, 1]


class TestRunningOut:
    def test_the_opponent_picks_any_of_the_ten_for_the_rest_of_the_game(self):
        game = play(new_game(), "skip " * 10)
        assert offered(game) == {f"pitcher:{n}": AWAY for n in range(1, 11)}
        play(game, "pitcher:4 " + OUT * 6)
        assert "skip" not in offered(game)
        assert last_play(play(game, OUT)).pitcher.name == "Home Pitcher 4"

    def test_the_eleventh_inning_needs_a_pick(self):
        game = play(new_game(), OUT * 60)
        assert (game.state.situation.inning, game.prompt.topic) == (11, "pick-pitcher")

    def test_discards_who_did_not_score_return_in_order_less_five(self):
        game = play(spot("2", offence={"batters": (50,), "gone": tuple(range(1, 31))}), HOMER)
        discards = [n for n in range(31, 50) if n != 42]
        assert offered(game) == {f"remove:{n}": HOME for n in discards}
        play(game, "remove:49 remove:31 remove:40 remove:33 remove:44")
        assert game.state.offence.batters == (32, 34, 35, 36, 37, 38, 39, 41, 43, 45, 46, 47, 48)
        assert game.prompt.topic == "out-card"

    def test_runners_on_base_are_not_discards(self):
        game = play(spot("3", offence={"batters": (50,)}), WALK)
        assert set(range(1, 51)) - set(game.state.offence.batters) == {43, 50}

    def test_removed_batters_are_still_gone_the_next_time(self):
        game = play(spot(offence={"batters": (50,), "gone": tuple(range(1, 36))}), OUT)
        play(game, " ".join(f"remove:{n}" for n in range(36, 41)))
        again = {"batters": (50,), "gone": game.state.offence.gone}
        assert play(spot(offence=again), OUT).state.offence.batters == tuple(range(41, 51))

    def test_ten_discards_are_enough_for_removals(self):
        game = play(spot(offence={"batters": (50,), "gone": tuple(range(1, 41))}), OUT)
        assert (game.prompt.topic, len(game.prompt.answers)) == ("remove", 10)

    def test_with_nine_everyone_off_base_returns_and_none_is_removed(self):
        game = play(spot(offence={"batters": (50,), "gone": tuple(range(1, 41))}), WALK)
        assert (game.prompt.topic, game.state.offence.batters) == ("out-card", tuple(range(1, 50)))

    def test_the_deck_is_refilled_only_when_a_batter_is_due_and_after_the_pitcher(self):
        game = play(spot(outs=2, offence={"batters": (50,)}), OUT + OUT * 3)
        assert game.prompt.topic == "skip"
        assert "skip" not in offered(play(game, "skip remove:1"))

    def test_advance_comes_before_the_refill_so_its_scorer_does_not_return(self):
        game = play(spot("3", offence={"batters": (50,)}), SINGLE + "advance:3")
        assert "remove:43" not in offered(game) and "remove:42" in offered(game)

    def test_two_outs_waits_for_the_refill_to_take_its_second_batter(self):
        game = play(spot(offence={"batters": (50,)}), "two-outs-card")
        play(game, " ".join(f"remove:{n}" for n in range(1, 6)))
        assert (last_play(game).batter.number, outs(game), up(game)) == (6, 2, 7)


class TestEnding:
    def last_half(self, steps):
        game = play(new_game(innings=1), OUT * 3 + steps)
        assert game.prompt == End(HOME)
        half = Scorebook.of(game).halves[-1]
        return half.runs, half.boxes[-1].rbi, half.boxes[-1].kind, half.left_on_base

    def test_a_winning_double_with_the_bases_full_is_a_single(self):
        assert self.last_half(WALK * 3 + DOUBLE) == (1, 1, PlayKind.SINGLE, 3)

    def test_a_winning_home_run_scores_them_all(self):
        assert self.last_half(WALK * 3 + HOMER) == (4, 4, PlayKind.HOME_RUN, 0)

    def test_a_hit_and_its_advance_are_one_play_to_the_scorer(self):
        assert self.last_half(TRIPLE + DOUBLE + "advance:3") == (1, 1, PlayKind.SINGLE, 1)
        assert self.last_half(WALK + DOUBLE + "advance:3") == (1, 1, PlayKind.DOUBLE, 1)

    def test_a_walk_can_force_in_the_winning_run(self):
        assert self.last_half(WALK * 3 + "walk") == (1, 1, PlayKind.INTENTIONAL_WALK, 3)
