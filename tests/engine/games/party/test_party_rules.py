from itertools import combinations
from random import Random

import msgspec
import numpy as np
import pytest

from engine.core.bases import occupied
from engine.core.events import GameOver, HalfOver, Note, Play, PlayKind, Substitution
from engine.core.game import Level
from engine.core.prompts import HOUSE, Choice, End
from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.errors import IllegalStep, SandlotError
from engine.games.party.game import PARTY
from engine.games.party.odds import Defence, runs_a_half
from engine.games.party.roster import join_step, leave_step, may_leave
from engine.games.party.setup import NPC, PRESETS, Character, PartyOptions, PartySetup, PartyTeam
from engine.match import Match
from engine.record import from_record, record_of
from engine.scoring.scorebook import Scorebook
from engine.simulation import simulate
from tests.support import last_play, play, played_game, take_turn

OUT, SINGLE, HOMER = "8-1 1 1-1", "8-1 1 2-1", "8-1 1 8-1"


def setup_of(away, home, **options):
    """A letter is a person with no modifiers."""
    away, home = (
        PartyTeam(people=tuple(Character(p) if isinstance(p, str) else p for p in side))
        for side in (away, home)
    )
    return PartySetup(away=away, home=home, options=PartyOptions(**options))


def start(away="ABC", home="XYZ", **options):
    return Timeline(PARTY, setup_of(away, home, **options), 1)


def to_the_plate(game):
    while game.prompt.topic in ("roster", "position"):
        game.play(game.prompt.answers[0])
    return game


def bat(game, *turns):
    for turn in turns:
        if to_the_plate(game).prompt.topic == "approach":
            game.play("contact")
        play(game, turn)
    return game


def up(game):
    return to_the_plate(game).state.person(game.state.batter).name


@pytest.mark.parametrize("people", ["A", "AB", "ABCD"])
def test_a_half_inning_solved_from_the_rules_averages_the_rulebooks_runs(people):
    rules = (game := to_the_plate(start(people))).rules

    def spot(state):  # with no modifiers, who is who makes no difference
        now = state.situation
        count = (state.balls, state.strikes) if state.phase == "pitch" else None
        return now.outs, occupied(now.bases), state.phase, count

    states, index = [game.state], {spot(game.state): 0}
    onward, runs = np.zeros((400, 400)), np.zeros(400)
    for row, state in enumerate(states):
        answers = rules.prompt(state).answers
        for answer in answers:
            then, _ = rules.apply(state, answer)
            runs[row] += (then.situation.runs[AWAY] - state.situation.runs[AWAY]) / len(answers)
            if then.situation.batting is AWAY:
                if index.setdefault(spot(then), len(states)) == len(states):
                    states.append(then)
                onward[row, index[spot(then)]] += 1 / len(answers)
    assert np.linalg.solve(np.eye(400) - onward, runs)[0] == pytest.approx(0.409289, abs=5e-7)


def test_the_experts_odds_give_the_same_figure():
    assert runs_a_half([NPC], Defence(0, (0,) * 6, (0,) * 3, (0, 0))) == pytest.approx(
        0.409289, abs=5e-7
    )


def test_a_pitch_adds_pitching_and_nothing_for_the_batter():
    ace = Character("X", pitching=1, positions=("pitcher",))
    calls = {}
    for face in range(2, 9):
        game = bat(start([Character("A", contact=2, power=2)], [ace]), f"{face}-4")
        calls[face - 5] = game.steps[-1].events[0].call
    assert list(calls.values()) == ["strike", "strike", "foul", "foul", "ball", "ball", "contact"]
    assert game.steps[-1].events[0].reason == "A's 8 against X's 4 + 1 Pitching is 3 ahead"


def test_a_foul_is_never_the_third_strike_and_a_walk_moves_only_the_forced():
    game = bat(start(), "8-1 1 5-1", "4-4 4-4 4-4 4-4")
    assert game.state.strikes == 2
    play(game, "2-1 2-1 2-1 2-1")
    assert [runner and runner.name for runner in game.state.situation.bases] == ["B", "A", None]
    assert last_play(bat(game, "1-8 1-8 1-8")).kind is PlayKind.STRIKEOUT


@pytest.mark.parametrize(("approach", "fielders"), [("contact", "213465"), ("power", "789")])
def test_the_direction_die_names_the_fielder(approach, fielders):
    for face, fielder in enumerate(fielders, 1):
        game = play(to_the_plate(start()), f"{approach} 8-1")
        assert game.prompt.die == f"d{len(fielders)}"
        assert last_play(play(game, f"{face} 1-1")).fielder == int(fielder)


def test_the_contest_adds_both_modifiers_and_a_pitcher_fields_with_infield():
    pitcher = Character("X", pitching=1, infield=1, positions=("pitcher",))
    kinds = []
    for roll in ("1-2", "1-1", "2-1", "3-1", "4-1", "5-1", "6-1", "7-1", "8-1"):
        game = bat(start([Character("A", contact=2)], [pitcher]), f"8-1 2 {roll}")
        kinds.append(last_play(game).kind)
    assert kinds == ["out", *["single"] * 3, *["double"] * 2, "triple", *["home-run"] * 2]
    reason = "A's 8 + 2 Contact against X's 1 + 1 Infield is 8 ahead"
    assert last_play(game).reason == reason


@pytest.mark.parametrize(("people", "each"), [(1, 5), (2, 4), (3, 3), (4, 2), (5, 1), (9, 1)])
def test_defenders_choose_their_share_in_turn_and_npcs_fill_the_rest(people, each):
    game, asked = start("A", "RSTUVWXYZ"[:people]), []
    while game.prompt.topic == "position":
        asked.append(game.prompt.person)
        game.play(game.prompt.answers[-1])
    assert asked == list(range(1, people + 1)) * each
    assert game.state.defence.count(HOUSE) == 9 - people * each
    game.play("power")
    npc_pitches = people * each < 9
    assert (game.prompt.person == game.state.batter) == npc_pitches
    assert game.rules.rollers(game.state)[1].modifier == 0


def test_a_batter_on_base_is_passed_over_and_the_swing_flips_until_the_half_ends():
    game = bat(start("AB"), SINGLE, OUT)
    assert (up(game), game.prompt.topic) == ("B", "pitch")
    assert play(game, "8-1").prompt.die == "d3"
    assert play(game, "1 1-1 8-1").prompt.die == "d6"
    bat(play(game, "1 1-1"), OUT, OUT, OUT)
    assert (up(game), game.prompt.topic) == ("A", "approach")


def test_an_npc_runs_for_the_one_furthest_along_and_no_person_is_credited():
    game = bat(start("AB"), SINGLE, SINGLE)
    (sub,) = (event for event in game.steps[-1].events if isinstance(event, Substitution))
    assert (sub.role, sub.outgoing.name, up(game)) == ("runner", "A", "A")
    assert game.state.situation.bases[1] == sub.incoming
    bat(game, HOMER)
    assert game.state.situation.runs == (3, 0)
    assert [(m.runs, m.rbi) for m in game.state.members[:2]] == [(1, 3), (1, 0)]
    assert Scorebook.of(game).teams[AWAY].batting[sub.incoming].runs == 1


def test_one_person_can_load_the_bases_with_npcs():
    game = bat(start("A"), SINGLE, SINGLE, SINGLE, SINGLE)
    assert len(set(game.state.situation.bases)) == 3
    assert Scorebook.of(game).teams[AWAY].runs == 1


def test_whoever_has_waited_longest_leads_off_and_a_newcomer_soon_bats():
    game = bat(start("ABCDE"), *[OUT] * 6)
    assert game.prompt.person == HOUSE
    game.play(join_step(Character("N: the 2nd", power=2), AWAY))
    assert to_the_plate(game).state.names(game.state.order) == "D, E, N: the 2nd, A, B, C"
    assert PARTY.seats(game.rules, game.state)[8] == "N: the 2nd"
    assert from_record(record_of(game)).state == game.state


def test_a_side_keeps_one_person_and_one_who_returns_has_the_same_seat():
    game = bat(start("A", "XY"), *[OUT] * 6)
    assert may_leave(game.setup, game.state) == (1, 2)
    play(game, leave_step(1))
    for step in ("leave:1", "leave:2", "leave:3", "leave:0", "leave:x"):
        with pytest.raises(IllegalStep, match="each side keeps one person"):
            game.play(step)
    assert to_the_plate(game).state.defence.count(2) == 5
    with pytest.raises(IllegalStep):
        game.play(join_step(Character("X")))
    bat(game, *[OUT] * 6).play(join_step(Character("x"), HOME))
    assert game.state.sides == ((0,), (2, 1))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("join:", "written like"),
        ("join:home:0,0,0,0:N", "written like"),
        ("join:home:0,0,0,0,0: ", "needs a name"),
        ("join:home:0,0,0,0,0:N\n", "cannot be printed"),
        ("join:home:3,0,0,0,0:N", "Contact must be"),
        ("join:home:1,0,2,0,0:N", "spends 5"),
        ("join:home:0,0,0,0,0:a", "already playing"),
        ("join:away:0,0,0,0,0:N", "already have 9"),
    ],
)
def test_a_bad_newcomer_is_refused_with_the_cause(step, cause):
    with pytest.raises(IllegalStep, match=cause):
        bat(start("ABCDEFGHI"), *[OUT] * 6).play(step)


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        ([], "1 to 9 people"),
        ([{"name": str(n)} for n in range(10)], "1 to 9 people"),
        ([{"name": "x"}], "two people are called"),
        ([{"name": "A", "power": 3}], "Power must be"),
        ([{"name": "A", "power": -1}], "Power must be"),
        ([{"name": "A", "pitching": 2, "power": 1}], "spends 5"),
        ([{"name": "A", "positions": ["left", "left"]}], "left twice"),
        ([{"name": n, "positions": ["left", "right"] * (n == "A")} for n in "ABCDE"], "takes 1"),
    ],
)
def test_an_illegal_side_is_refused(people, cause):
    sides = {"away": {"people": people}, "home": {"people": [{"name": "X"}]}}
    with pytest.raises(SandlotError, match=cause):
        from_record({"format": 1, "game": "party", "steps": [], **sides})


def test_presets_spend_the_budget_and_the_budget_and_limit_can_be_raised():
    assert {person.cost for person in setup_of(PRESETS, "X").away.people} == {4}
    assert start([Character("A", pitching=3)], budget=6, limit=3).state.person(0).pitching == 3
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"limit": 4}, PartyOptions)


def test_a_team_game_ends_on_a_walk_off_and_has_no_leaderboard():
    game = bat(start(innings=1), OUT, OUT, OUT, HOMER)
    assert (game.prompt, game.leaderboard) == (End(HOME), None)


def test_a_mixer_plays_both_halves_and_ties_share_the_win():
    game = bat(start("AB", "XY", mixer=True, innings=1), OUT, OUT, OUT, HOMER, HOMER)
    assert not game.finished
    bat(game, OUT, OUT, OUT)
    ending = (HalfOver(1, HOME), Note("X and Y share the win!", "With 2 points"), GameOver(None))
    assert game.steps[-1].events[1:] == ending
    entrants, sides = game.leaderboard
    assert entrants[1:3] == (("Y", 1, 1, 1, 2), ("A", 3, 0, 0, 0))
    assert sides == ((("A", "B"), ("X", "Y")),)


@pytest.mark.parametrize("people", [2, 3, 4, 7, 18])
def test_a_mixer_deals_evenly_and_its_points_agree_with_the_scorebook(people):
    game = played_game("party", 3, setup=setup_of(map(str, range(people)), "", mixer=True))
    state, book = game.state, Scorebook.of(game)
    assert len(book.halves) == 18 and game.rules.prompt(state) == End(None)
    for away, home in state.deals:
        assert sorted(away + home) == list(range(people)) and abs(len(away) - len(home)) <= 1
    for seat, member in enumerate(state.members):
        lines = [team.batting[state.player(seat)] for team in book.teams]
        assert member.points == sum(line.runs + line.rbi for line in lines)
    assert sum(step.answer.startswith("position:") for step in game.steps) >= 9 * 10
    assert from_record(record_of(game)).state == state


def test_each_deal_makes_as_many_new_team_mates_as_any_could():
    deals = played_game("party", 1, setup=setup_of("ABCDEFG", "", mixer=True)).state.deals

    def mates(*sides):
        return {pair for side in sides for pair in combinations(sorted(side), 2)}

    met, splits = set(), [mates(c, set(range(7)) - set(c)) for c in combinations(range(7), 3)]
    for sides in deals:
        assert len(mates(*sides) - met) == max(len(split - met) for split in splits)
        met |= mates(*sides)


def test_people_come_and_go_in_a_mixer():
    game, rng = start("AB", "X", mixer=True), Random(2)
    manager = PARTY.managers[Level.EXPERT](game.rules, rng)
    while not game.finished:
        if isinstance(game.prompt, Choice) and game.prompt.topic == "roster":
            game.play(join_step(Character(f"New {game.state.situation.inning}", contact=2)))
            game.play(leave_step(rng.choice(may_leave(game.setup, game.state))))
        take_turn(game, manager)
    plays = [(step, e) for step in game.steps for e in step.events if isinstance(e, Play)]
    assert all(len(away + home) == 3 for away, home in game.state.deals)
    assert len({play.batter for _, play in plays}) > 3
    assert from_record(record_of(game)).state == game.state


def test_expert_hits_away_from_the_gloves_and_leaves_the_mound_to_the_ace():
    wall = Character("X", outfield=2, positions=("left", "centre", "right"))
    game = to_the_plate(start([Character("A", power=1)], [wall]))
    expert, regular = (PARTY.managers[n](game.rules, None) for n in (Level.EXPERT, Level.REGULAR))
    assert expert.choose(game.state, game.prompt) == "contact"
    assert regular.choose(game.state, game.prompt) == "power"
    game = start("A", [Character("X", pitching=1), Character("Y", pitching=2)])
    while game.prompt.topic == "position":
        take_turn(game, expert)
    assert game.state.pitcher.name == "Y"


def test_expert_beats_rookie_with_the_same_characters():
    away, home = (
        [msgspec.structs.replace(PRESETS[n], name=f"{side}{n}") for n in (1, 2, 4)] for side in "AH"
    )
    games = simulate(PARTY, setup_of(away, home), (Level.EXPERT, Level.ROOKIE), 30, 1)
    assert sum(game.final.leader is AWAY for game in games) > 20


def test_the_win_chance_follows_the_dice_and_a_mixer_has_none():
    game = start([Character("A", power=2), Character("B", pitching=1)], "XY", innings=2)
    odds = PARTY.evaluator(game.rules, print)
    assert odds.home_win(game.state) < 0.3
    play(to_the_plate(game), "power")
    assert "Power gets on base" in odds.explain(game.states()[-2], "power")
    for answer in ("2-1", "1-8", "4-4", "8-1", "2", "8-1"):
        rolls = [game.rules.apply(game.state, roll)[0] for roll in game.prompt.answers]
        average = np.mean([odds.home_win(state) for state in rolls])
        assert odds.home_win(game.state) == pytest.approx(average, abs=0.01)
        game.play(answer)
    assert odds.home_win(bat(start(innings=1), OUT, OUT, OUT, HOMER).state) == 1
    assert PARTY.evaluator(start(mixer=True).rules, print) is None


@pytest.mark.parametrize(
    ("computer_pitches", "real_dice", "automatic"),
    [(False, False, [True, True]), (True, False, [False, True]), (False, True, [False, False])],
)
def test_a_press_is_a_whole_pitch(computer_pitches, real_dice, automatic):
    """A batter whom the computer pitches to has the press instead."""
    game = start()
    while game.prompt.topic != "pitch":
        game.play(game.prompt.answers[0])
    match, found = Match(game, real_dice=real_dice), []
    game.play("8-1", by_computer=computer_pitches)
    for answer in ("1", "1-1"):
        found.append(match.turn().automatic)
        game.play(answer, by_computer=found[-1])
    assert found == automatic
    assert not match.turn().automatic
