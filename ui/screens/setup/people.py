"""Reading people's names as they are typed, and finding their faces."""

import re
from collections.abc import Iterable
from typing import Final

from engine.core.names import name_key
from engine.core.teams import Team
from engine.errors import SandlotError
from saves.games import SavedGame
from saves.people import PeopleStore
from ui.art.faces import Look, look_of
from ui.kit.widgets import typed_name
from ui.screens.shell import Shell

LONGEST_NAME: Final = 30
_MOST_ONLOOKERS: Final = 5
_BETWEEN_NAMES: Final = re.compile(r"[,;&+/\uff0c\u3001]|(?<!\S)and(?!\S)", re.IGNORECASE)


def looks_of(shell: Shell, names: Iterable[str]) -> dict[str, Look]:
    """Of those who have these names now, as on a form."""
    try:
        people = PeopleStore(shell.database).named(names)
    except SandlotError:  # a game can go on without them, and its next save tells the trouble
        return {}
    return {name: look_of(person) for name, person in people.items()}


def looks_in(shell: Shell, saved: SavedGame) -> dict[str, Look]:
    """Of the people in a game, by the names that they have in it. A guest has none."""
    try:
        return {name: look_of(person) for name, person in shell.games.people(saved).items()}
    except SandlotError:  # a game can go on without them, and its next save tells the trouble
        return {}


def onlookers_of(shell: Shell, saved: SavedGame) -> tuple[Look, ...]:
    """The looks of those who have played lately, or are new, and are not in this game."""
    if not shell.database.path.exists():  # only looking at a record makes no saves
        return ()
    try:
        playing = {person.id for person in shell.games.people(saved).values()}
        family = PeopleStore(shell.database).recent(len(playing) + _MOST_ONLOOKERS)
    except SandlotError:  # a game can go on without them, and its next save tells the trouble
        return ()
    return tuple(look_of(person) for person in family if person.id not in playing)


def family_looks(shell: Shell, most: int) -> list[tuple[str, Look]]:
    """The names and looks of those who have played lately, in the order in which they came."""
    try:
        people = sorted(PeopleStore(shell.database).recent(most), key=lambda person: person.id)
    except SandlotError:  # whatever needs the saves tells the trouble
        return []
    return [(person.name, look_of(person)) for person in people]


def known_people(shell: Shell) -> list[str]:
    """Whoever played last comes first."""
    try:
        return [person.name for person in PeopleStore(shell.database).everyone()]
    except SandlotError:  # a game can go on without them, and its next save tells the trouble
        return []


def check_apart(clubs: Iterable[Team]) -> None:
    """The record book cannot score somebody against himself."""
    seen: set[str] = set()
    for club in clubs:
        if twice := next((name for name in club.players if name_key(name) in seen), None):
            raise SandlotError(f"{twice} is with two teams, and can play for only one.")
        seen.update(map(name_key, club.players))


def names_in(text: str) -> tuple[str, ...]:
    """The people in a list as it would be said or typed, each once."""
    names: dict[str, str] = {}
    for name in filter(None, map(typed_name, _BETWEEN_NAMES.split(text))):
        names.setdefault(name_key(name), name)
    return tuple(names.values())
