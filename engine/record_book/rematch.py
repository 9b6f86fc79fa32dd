"""The same people, playing again."""

from typing import Any

from msgspec.structs import replace

from engine.core.timeline import Timeline
from engine.match import Match


def rematch(old: Match[Any], change_ends: bool = False) -> Match[Any]:
    game, setup = old.timeline.game, old.timeline.setup
    if change_ends:
        away, home = setup.team_names
        setup = replace(
            setup, away=replace(setup.home, name=home), home=replace(setup.away, name=away)
        )
    match = Match(Timeline(game, setup), real_dice=old.real_dice)
    for seat, name in enumerate(match.seats):
        was = old.seats.index(name) if game.seats else seat ^ change_ends
        match.seat(seat, old.computers.get(was))
    return match
