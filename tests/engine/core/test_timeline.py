import pytest

from engine.core.events import GameOver, Step
from engine.core.game import Level
from engine.core.prompts import End, Roll
from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.errors import IllegalStep, SandlotError
from engine.games import game_named
from tests.support import play, played_game

HALF, HOMER = "contact 1-2 " * 3, "contact 5-6 "


def new_game(key="wab-basic", seed=1):
    game = game_named(key)
    return Timeline(game, game.exhibition(), seed)


def reopened(timeline, steps=None):
    steps = timeline.steps if steps is None else steps
    return Timeline.resume(timeline.game, timeline.setup, timeline.seed, steps, timeline.state)


@pytest.mark.parametrize("key", ["wab-basic", "commons"])
def test_roll_undo_quit_reopen_and_roll_gives_the_same_roll(key):
    timeline = new_game(key)
    for taken in range(30):
        rolled = timeline.roll()
        assert timeline.rewind(taken) == [rolled]
        timeline = reopened(timeline)
        assert timeline.roll() == rolled


def test_a_person_and_the_computer_get_the_same_dice():
    computer, person = played_game("commons", 5, Level.REGULAR), new_game("commons", 5)
    for step in computer.steps:
        again = person.roll(by_computer=True) if step.die else person.play(step.answer)
        assert again.answer == step.answer
    assert person.state == computer.state


def test_a_finished_game_can_be_reopened_undone_and_played_on():
    finished = played_game("wab-advanced", 2)
    timeline = reopened(finished)
    assert timeline.finished
    timeline.rewind(len(timeline.steps) - 1)
    assert isinstance(timeline.prompt, Roll)
    assert timeline.roll() == finished.steps[-1]


def test_a_step_declines_the_calls_before_it_and_pass_declines_one():
    timeline = new_game("commons")
    topics = [prompt.topic for _, prompt, _ in timeline.open_prompts()]
    assert topics == ["skip", "out-card", "walk", "pitch"]
    assert play(timeline, "pass").prompt.topic == "out-card"
    assert play(new_game("commons"), "walk").state == play(timeline, "pass walk").state


def test_a_choice_cannot_be_rolled_or_passed():
    timeline = play(new_game("commons"), "out-card")
    with pytest.raises(IllegalStep, match="nothing to roll"):
        timeline.roll()
    with pytest.raises(IllegalStep, match="expected no-challenge, challenge"):
        timeline.play("pass")
    assert len(timeline.steps) == 1


@pytest.mark.parametrize(("step", "winner"), [("concede:away", HOME), ("concede:home", AWAY)])
def test_conceding_loses_whatever_the_score_and_can_be_taken_back(step, winner):
    timeline = play(new_game(), HOMER + step)
    assert timeline.steps[-1].events == (GameOver(winner, "conceded"),)
    with pytest.raises(IllegalStep, match="already over"):
        timeline.play("ball")
    timeline.rewind(2)
    assert not timeline.finished


@pytest.mark.parametrize(("steps", "winner"), [(HALF * 2, None), (HOMER + HALF * 2, AWAY)])
def test_a_called_games_score_stands_a_tie_included(steps, winner):
    assert play(new_game(), steps + "call-game").prompt == End(winner)


@pytest.mark.parametrize("steps", ["", HALF, HALF * 2 + "ball", HALF * 3])
def test_a_game_is_called_only_after_a_full_inning(steps):
    with pytest.raises(IllegalStep, match="full inning"):
        play(new_game(), steps).play("call-game")


@pytest.mark.parametrize("stored", [["contact", "balk"], ["contact", "4-5"]])
def test_a_save_that_todays_rules_would_not_reach_plays_on_but_cannot_go_back(stored):
    timeline = reopened(play(new_game(), HOMER), [Step(answer, die="die") for answer in stored])
    with pytest.raises(SandlotError, match="corrected"):
        timeline.rewind(1)
    assert play(timeline, HOMER).state.situation.runs == (2, 0)
