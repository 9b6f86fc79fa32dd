"""Each game's look and controls, loaded when they are first asked for."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ui.kit.inks import GOLD, NAVY, RED
from ui.table.dice import Die

if TYPE_CHECKING:
    from engine.core.timeline import Timeline
    from ui.table.presenter import Presenter


class GameListing(NamedTuple):
    """How a game is shown where games are chosen, and where its form and presenter are."""

    folder: str  # in ui/games
    classes: str  # how the names of its form and its presenter begin
    die: Die
    name: str
    blurb: str
    suits: str
    takes: str

    @property
    def rulebook(self) -> str:
        """In assets/rules."""
        return self.folder.replace("_", "-") + ".md"

    @property
    def form(self) -> str:
        return f"ui.games.{self.folder}.form:{self.classes}Form"

    @property
    def presenter(self) -> str:
        return f"ui.games.{self.folder}.presenter:{self.classes}Presenter"


LISTINGS: Final = {
    "wab-basic": GameListing(
        "what_about",
        "WhatAbout",
        Die("CONTACT", "#2f9e55"),
        "What About Baseball",
        "Roll the pitch, roll the hit, run the bases. The one to start with.",
        "Ages 5 and up",
        "15 minutes",
    ),
    "wab-advanced": GameListing(
        "what_about",
        "WhatAbout",
        Die("STEAL", "#8a5a33"),
        "What About Baseball, advanced",
        "The brown die adds steals, errors, wild pitches and double plays.",
        "Ages 7 and up",
        "20 minutes",
    ),
    "commons": GameListing(
        "commons",
        "Commons",
        Die("6"),
        "Commons Baseball",
        "Real players' cards, one die, and a hand of baseball gods to play at the right moment.",
        "Card fans, 10 and up",
        "25 minutes",
    ),
    "party": GameListing(
        "party",
        "Party",
        Die("8", RED, shape="d8"),
        "Party Ball",
        "Everyone in the room is a ballplayer, with an eight-sided die.",
        "2 to 18 people, 7 and up",
        "30 minutes",
    ),
    "shuffle": GameListing(
        "shuffle",
        "Shuffle",
        Die("3", GOLD),
        "Baseball Shuffle",
        "Flick a die across the table, and knock the other side's out of the way.",
        "Steady hands, 4 and up",
        "20 minutes",
    ),
    "draft": GameListing(
        "draft",
        "Draft",
        Die("00", NAVY, shape="d10"),
        "Draft League",
        "Draft real seasons under a salary cap, and manage them with a hundred-sided roll.",
        "Managers, 12 and up",
        "20 minutes",
    ),
}


def presenter_for(timeline: "Timeline[Any]") -> "Presenter[Any]":
    presenter: Presenter[Any] = resolve_name(LISTINGS[timeline.game.key].presenter)(timeline)
    return presenter
