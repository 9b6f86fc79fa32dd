"""Giving a game that has begun other names."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from engine.core.game import S
from engine.core.names import name_key
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.match import Match


def people_named(match: Match[Any]) -> list[str]:
    """Every name in the game that may be a person's, once each."""
    setup = match.timeline.setup
    everyone = match.seats if match.timeline.game.seats else setup.away.players + setup.home.players
    return list(dict.fromkeys(everyone))


def renamed(match: Match[S], teams: Sequence[str], people: Mapping[str, str]) -> Match[S]:
    """The same game, with the same dice, as if it had been set up with these names.

    `people` maps old names to new. Events hold names, so the steps are played again.
    """
    old = match.timeline
    old.states()  # refuses a game that today's rules would play differently
    try:
        setup = renamed_setup(old.setup, teams, people)
    except ValueError as error:
        raise SandlotError(f"Those names will not do: {error}.") from error
    timeline = Timeline(old.game, setup, old.seed, old.contest)
    for step, answer in zip(old.steps, renamed_answers(old, people), strict=True):
        timeline.play(answer, step.by_computer)
    timeline.day = old.day
    return Match(timeline, match.computers, match.marks, match.real_dice, match.stop_after)


def renamed_setup(setup: Setup, teams: Sequence[str], people: Mapping[str, str]) -> Setup:
    sides = zip((setup.away, setup.home), teams, strict=True)
    away, home = (replace(team, name=name).with_names(people) for team, name in sides)
    return replace(setup, away=away, home=home)


def renamed_answers(timeline: Timeline[Any], people: Mapping[str, str]) -> list[str]:
    answers = [step.answer for step in timeline.steps]
    return [_with_names(each, people) for each in answers] if timeline.game.seats else answers


def check_apart(names: Sequence[str]) -> None:
    """Raises `SandlotError` unless these names can be those of the people in one game."""
    keys = [name_key(name) for name in names]
    if not all(keys):
        raise SandlotError("Every person needs a name.")
    if any("," in name for name in names):
        raise SandlotError("A name cannot have a comma, since commas go between names.")
    if len(set(keys)) < len(keys):
        raise SandlotError("Two people would have one name. Add an initial to one of them.")


def _with_names(answer: str, people: Mapping[str, str]) -> str:
    """The step by which somebody joins has several parts, and ends in their name."""
    for old in sorted(people, key=len, reverse=True):
        if answer.endswith(f":{old}") and ":" in answer.removesuffix(f":{old}"):
            return answer.removesuffix(old) + people[old]
    return answer
