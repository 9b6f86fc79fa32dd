"""Shorthand for setting games up and playing them."""

from pathlib import Path
from random import Random

from engine.core.events import Play
from engine.core.game import Level
from engine.core.prompts import PASS, Flick, Roll
from engine.core.timeline import Timeline
from engine.games import game_named

CASES = Path(__file__).parent / "cases"
RECORDS = CASES / "records"


def play(timeline, steps):
    """Give the answers in a string, and return the timeline."""
    for step in steps.split():
        timeline.play(step)
    return timeline


def last_play(timeline):
    return [e for step in timeline.steps for e in step.events if isinstance(e, Play)][-1]


def take_turn(timeline, manager):
    prompt = timeline.prompt
    if isinstance(prompt, Roll):
        return timeline.roll()
    answer = manager.choose(timeline.state, prompt)
    if isinstance(prompt, Flick) and answer != PASS:
        return timeline.flick(answer)
    return timeline.play(answer)


def played_game(key, seed, level=Level.ROOKIE, setup=None):
    """A whole game between two computer managers."""
    game = game_named(key)
    timeline = Timeline(game, setup or game.exhibition(), seed)
    manager = game.managers[level](timeline.rules, Random(seed))
    while not timeline.finished:
        take_turn(timeline, manager)
    return timeline
