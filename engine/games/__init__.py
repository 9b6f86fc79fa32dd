"""The games, each loaded when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.errors import SandlotError

if TYPE_CHECKING:  # `sandlot --help` should not wait for the engine
    from engine.core.game import Game
    from engine.practice.course import Course

_GAMES = {
    "wab-basic": "engine.games.what_about.game:BASIC",
    "wab-advanced": "engine.games.what_about.game:ADVANCED",
    "commons": "engine.games.commons.game:COMMONS",
    "party": "engine.games.party.game:PARTY",
    "shuffle": "engine.games.shuffle.game:SHUFFLE",
    "draft": "engine.games.draft.game:DRAFT",
}
GAME_KEYS = tuple(_GAMES)
_COURSES = {
    "commons": "engine.games.commons.practice.course:COURSE",
    "wab-basic": "engine.games.what_about.practice:BASIC_COURSE",
    "wab-advanced": "engine.games.what_about.practice:ADVANCED_COURSE",
}
COURSE_KEYS = tuple(_COURSES)  # the games that can be practised


def game_named(key: str) -> "Game[Any]":
    if key not in GAME_KEYS:
        raise SandlotError(f"there is no game {key[:40]!r}; the games are {', '.join(GAME_KEYS)}")
    module, _, name = _GAMES[key].partition(":")
    game: Game[Any] = getattr(import_module(module), name)
    return game


def course_for(key: str) -> "Course[Any]":
    if key not in COURSE_KEYS:
        raise SandlotError(
            f"{game_named(key).title} ({key}) has no puzzles; "
            f"the games that do are {', '.join(COURSE_KEYS)}"
        )
    module, _, name = _COURSES[key].partition(":")
    course: Course[Any] = getattr(import_module(module), name)
    return course
