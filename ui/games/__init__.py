"""Each game's look and controls, loaded when they are first asked for."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final, NamedTuple

if TYPE_CHECKING:
    from engine.core.timeline import Timeline
    from ui.table.presenter import Presenter


class Box(NamedTuple):
    """What the lid of a game's box would say, and where to find what is inside."""

    name: str
    blurb: str
    suits: str
    takes: str
    rulebook: str  # in assets/rules
    form: str
    presenter: str


def _box(folder: str, classes: str, name: str, blurb: str, suits: str, takes: str) -> Box:
    form = f"ui.games.{folder}.form:{classes}Form"
    presenter = f"ui.games.{folder}.presenter:{classes}Presenter"
    return Box(name, blurb, suits, takes, folder.replace("_", "-") + ".md", form, presenter)


BOXES: Final = {
    "wab-basic": _box(
        "what_about",
        "WhatAbout",
        "What About Baseball",
        "Roll the pitch, roll the hit, run the bases. The one to start with.",
        "Ages 5 and up",
        "15 minutes",
    ),
    "wab-advanced": _box(
        "what_about",
        "WhatAbout",
        "What About Baseball, advanced",
        "The brown die adds steals, errors, wild pitches and double plays.",
        "Ages 7 and up",
        "20 minutes",
    ),
    "commons": _box(
        "commons",
        "Commons",
        "Commons Baseball",
        "Real players' cards, one die, and a hand of baseball gods to play at the right moment.",
        "Card fans, 10 and up",
        "25 minutes",
    ),
    "party": _box(
        "party",
        "Party",
        "Party Ball",
        "Everyone in the room is a ballplayer, with an eight-sided die.",
        "2 to 18 people, 7 and up",
        "30 minutes",
    ),
    "shuffle": _box(
        "shuffle",
        "Shuffle",
        "Baseball Shuffle",
        "Flick a die across the table, and knock the other side's out of the way.",
        "Steady hands, 4 and up",
        "20 minutes",
    ),
    "draft": _box(
        "draft",
        "Draft",
        "Draft League",
        "Draft real seasons under a salary cap, and manage them with a hundred-sided roll.",
        "Managers, 12 and up",
        "20 minutes",
    ),
}


def presenter_for(timeline: "Timeline[Any]") -> "Presenter[Any]":
    presenter: Presenter[Any] = resolve_name(BOXES[timeline.game.key].presenter)(timeline)
    return presenter
