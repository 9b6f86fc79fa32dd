import json

import pytest
from msgspec.structs import replace

from engine.core.events import Substitution
from engine.core.teams import AWAY, HOME
from engine.errors import IllegalStep, SandlotError
from engine.record import from_record, record_of
from engine.scoring.decisions import decisions
from engine.scoring.scorebook import Scorebook
from tests.engine.games.draft.support import HOMER, STRIKEOUT, WALK, club, new_game, spot
from tests.support import play, played_game

SIDE = STRIKEOUT * 3


@pytest.mark.parametrize(
    ("on", "outs", "expected"),
    [
        ("", 0, set()),
        ("1", 0, {"steal:2", "bunt"}),
        ("1", 2, {"steal:2"}),
        ("2", 1, {"steal:3", "bunt", "walk"}),
        ("12", 0, {"steal:3", "bunt"}),
        ("13", 0, {"steal:2"}),
        ("23", 0, {"walk"}),
        ("123", 0, set()),
    ],
)
def test_calls_are_offered_only_in_their_spots(on, outs, expected):
    offered = [a for _, p, _ in spot(on, outs).open_prompts() for a in p.answers if a != "pass"]
    assert set(offered) & {"steal:2", "steal:3", "bunt", "walk"} == expected
    assert len(offered) == len(set(offered))  # so a record needs no passes


def test_the_three_settings_are_set_apart_and_stay_until_changed():
    game = play(new_game(), "infield:corners runner:hold outfield:deep infield:in " + SIDE * 2)
    assert game.state.defence.settings == ("infield:in", "outfield:deep", "runner:hold")
    assert game.state.offence.settings == ("infield:normal", "outfield:normal", "runner:free")
    assert not play(game, "runner:free").state.defence.held


@pytest.mark.parametrize(
    ("steps", "infield", "runner"),
    [
        ("infield:in infield:hold", "infield:normal", "runner:hold"),
        ("infield:hold infield:in", "infield:in", "runner:free"),
        ("infield:hold infield:normal", "infield:normal", "runner:free"),
        ("infield:hold infield:hold", "infield:normal", "runner:hold"),
        (f"infield:hold {SIDE} infield:in {SIDE}", "infield:normal", "runner:hold"),
        (f"infield:hold {SIDE} {SIDE} infield:corners", "infield:corners", "runner:free"),
        ("runner:hold infield:in", "infield:in", "runner:hold"),
        ("infield:hold runner:free", "infield:normal", "runner:free"),
    ],
)
def test_the_hold_of_older_records_excludes_the_other_infield_settings(steps, infield, runner):
    game = new_game()
    assert "infield:hold" not in game.prompt.answers
    read = from_record(record_of(game) | {"steps": steps.split()})
    assert from_record(record_of(read)).state == read.state
    assert read.state.defence.settings == (infield, "outfield:normal", runner)


def test_the_batter_leads_off_after_a_runner_makes_the_third_out():
    game = play(spot("1", 2, up=5), "steal:2 100 " + SIDE)
    assert (game.state.offence.up, game.state.defence.faced) == (5, 0)


@pytest.mark.parametrize(("leash", "limit"), [("short", 22), ("normal", 28), ("long", 35)])
def test_a_starter_leaves_at_his_limit(leash, limit):
    game = play(spot(both=replace(club(), leash=leash), faced=limit - 2), WALK)
    assert game.prompt.topic == "defence" and game.rules.batters_left(game.state, HOME) == 1
    assert play(game, WALK).prompt.answers == ("pitcher:6", "pitcher:7", "pitcher:8", "pitcher:9")
    (change,) = game.play("pitcher:7").events
    assert isinstance(change, Substitution) and f"limit of {limit}" in change.reason
    assert game.rules.batters_left(game.state, HOME) == 6


def test_five_runs_drive_out_a_starter_and_three_a_reliever_but_the_last_stays():
    game = new_game()
    for reliever, runs in zip((6, 7, 8, 9), (5, 3, 3, 3), strict=True):
        assert play(game, HOMER * (runs - 1)).prompt.topic == "defence"
        assert play(game, HOMER).prompt.topic == "bullpen"
        game.play(f"pitcher:{reliever}")
    assert play(game, HOMER * 12).state.defence.pitcher == 9


@pytest.mark.parametrize(
    ("lead", "topic"), [(0, "defence"), (1, "closer"), (3, "closer"), (4, "defence")]
)
def test_the_best_reliever_closes_a_lead_of_one_to_three(lead, topic):
    game = play(spot(outs=2, inning=8, batting=HOME, runs=(0, lead), free=False), STRIKEOUT)
    assert game.prompt.topic == topic
    assert topic == "defence" or game.prompt.answers == ("pitcher:8",)


def test_only_a_quick_game_lets_a_manager_choose_freely():
    game = play(spot(outs=2, inning=8, batting=HOME, runs=(0, 1)), STRIKEOUT + "stay " + STRIKEOUT)
    assert game.prompt.topic == "defence"
    assert play(game, "pitcher:6").state.defence.pitcher == 6
    with pytest.raises(IllegalStep):
        spot(free=False).play("pitcher:6")


def credited(steps, innings):
    book = Scorebook.of(play(new_game(innings=innings), steps))
    return [man and man.number for man in decisions(book)]


@pytest.mark.parametrize(
    ("innings", "steps", "expected"),
    [
        (1, "HR S stay S", [1, 1, None]),
        (3, "HR SS SS S pitcher:8 S", [1, 1, 8]),
        (3, "HR HR HR HR SS SS S pitcher:8 S", [1, 1, None]),
        # One inning of three is too few, so the longest relief wins, and cannot also save.
        (3, "HR SS S pitcher:6 K pitcher:7 K K S pitcher:8 S", [8, 1, None]),
        (9, "HR SS SS SS SS S pitcher:6 SS SS pitcher:7 SS SS pitcher:8 S", [6, 1, 8]),
        (9, "HR SS SS SS SS SS S pitcher:6 SS pitcher:7 SS SS pitcher:8 S", [1, 1, 8]),
        # The loser is the one who let the winning run on.
        (1, "S BB pitcher:6 HR", [1, 1, None]),
        # A lead that is lost wins the starter nothing.
        (2, "HR SS S pitcher:8 HR S pitcher:7 HR S pitcher:6 S", [8, 7, 6]),
        (1, "HR concede:away", [None, None, None]),
        (1, "HR concede:home", [None, 1, None]),
        (1, "HR", [None, None, None]),
    ],
)
def test_wins_losses_and_saves(innings, steps, expected):
    words = {"HR": HOMER, "BB": WALK, "K": STRIKEOUT, "S": SIDE, "SS": SIDE * 2}
    assert credited(" ".join(words.get(word, word) for word in steps.split()), innings) == expected


def spoil(change):
    record = json.loads(json.dumps(record_of(played_game("draft", 1))))
    change(record["away"])
    return record


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda c: c["lineup"].pop(), "9 hitters"),
        (lambda c: c["lineup"][0].update(price=50_000_000), r"over the \$100.00M cap"),
        (lambda c: c["lineup"][0].update(player=c["starters"][0]["player"]), "only one season"),
        (lambda c: c["positions"].reverse(), "cannot be its"),
        (lambda c: c.update(positions=["DH"] * 9), "positions must be"),
        (lambda c: c["starters"][0].update(role="RP"), "cannot be its starter"),
        (lambda c: c["lineup"][0].update(shares=[1] * 7), "total 100"),
        (lambda c: c["lineup"][0].update(shares=[100] + [0] * 6), "an out"),
        (lambda c: c["lineup"][0].update(name="A\x00"), "cannot be printed"),
        (lambda c: c.update(starter=6), "starter"),
    ],
)
def test_a_record_with_an_illegal_club_is_refused(change, cause):
    with pytest.raises(SandlotError, match=cause):
        from_record(spoil(change))


def test_a_game_can_start_with_any_starter():
    game = new_game(replace(club(), starter=4))
    assert game.state.dugouts[AWAY].pitcher == 4
