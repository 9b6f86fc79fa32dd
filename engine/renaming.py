"""Mending a name in a game that has begun."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from engine.core.game import S
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.match import Match
from engine.record_book.appearances import name_key


def people_named(match: Match[Any]) -> list[str]:
    """Everyone whose name a person typed, once each."""
    setup = match.timeline.setup
    everyone = match.seats if match.timeline.game.seats else setup.away.players + setup.home.players
    return list(dict.fromkeys(everyone))


def renamed(match: Match[S], teams: Sequence[str], people: Mapping[str, str]) -> Match[S]:
    """The same game, with the same dice, as if it had been set up with these names.

    `people` maps old names to new. Events hold names, so the steps are played again.
    """
    old, game = match.timeline, match.timeline.game
    _check([people.get(name, name) for name in people_named(match)])
    old.states()  # refuses a game that today's rules would play differently
    document = msgspec.to_builtins(old.setup)
    for side, name in zip(Side, teams, strict=True):
        team = document[side.name.lower()]
        team.update(name=name, players=[people.get(each, each) for each in team["players"]])
        # Where the seats are people, each is a named part of the team. Elsewhere those are cards.
        if game.seats:
            for part in _named_parts(team):
                part["name"] = people.get(part["name"], part["name"])
    try:
        timeline = Timeline(game, msgspec.convert(document, game.setup_type), old.seed, old.contest)
    except msgspec.ValidationError as error:
        raise SandlotError(
            f"Those names will not do: {str(error).partition(' - at ')[0]}."
        ) from error
    for step in old.steps:
        timeline.play(
            _with_names(step.answer, people) if game.seats else step.answer, step.by_computer
        )
    timeline.day = old.day
    return Match(timeline, match.computers, match.marks, match.real_dice, match.stop_after)


def _named_parts(team: dict[str, Any]) -> list[dict[str, Any]]:
    lists = (value for value in team.values() if isinstance(value, list | tuple))
    return [part for each in lists for part in each if isinstance(part, dict)]


def _with_names(answer: str, people: Mapping[str, str]) -> str:
    """The step by which somebody joins has several parts, and ends in their name."""
    for old in sorted(people, key=len, reverse=True):
        if answer.endswith(f":{old}") and ":" in answer.removesuffix(f":{old}"):
            return answer.removesuffix(old) + people[old]
    return answer


def _check(names: Sequence[str]) -> None:
    keys = [name_key(name) for name in names]
    if not all(keys):
        raise SandlotError("Every person needs a name.")
    if any("," in name for name in names):
        raise SandlotError("A name cannot have a comma, since commas go between names.")
    if len(set(keys)) < len(keys):
        raise SandlotError("Two people would have one name. Add an initial to one of them.")
